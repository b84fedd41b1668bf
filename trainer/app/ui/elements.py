"""The parts that pages are made of: plain data, which `static/dom.js` turns into elements.

Text only ever becomes text nodes, so nothing that a user writes can be markup.
"""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypeAlias

from trainer.course.lessons.markdown import Prose

Node: TypeAlias = "str | list[Any] | None"
Look = Literal["primary", "plain", "quiet", "danger"]


def el(tag: str, *children: Node, cls: str = "", **attributes: Any) -> Node:
    """An element. `aria_label` becomes `aria-label`; None and False leave an attribute out.

    `click`, `change`, `submit` and `upload` name an action from `Visit.on`. `key` keeps an
    element's identity. When the value of `focus` or `reveal` is new, the element takes the focus
    or is scrolled into view. `copy` is an address that a click puts on the clipboard.

    A field with `change` is sent as it is typed. A second tap on a control is dropped while the
    first is under way, unless it has `data_repeat`, as a stepper does.
    """
    given = {}
    for name, value in attributes.items():
        if value is not None and value is not False:
            given[name.replace("_", "-")] = value
    if cls:
        given["class"] = cls
    return [tag, given, *filter(None, children)]


def classes(*always: str, **only_if: bool) -> str:
    """For `cls`: `classes("badge", up_next=True, done=False)` is `badge up-next`."""
    chosen = (name.replace("_", "-") for name, applies in only_if.items() if applies)
    return " ".join((*always, *chosen))


def widget(name: str, /, *children: Node, **data: Any) -> Node:
    """A part that the browser draws itself, from `static/<name>.js`."""
    return [f"x-{name}", data, *children]


def icon(name: str) -> Node:
    return widget("icon", icon=name)


def heading(text: str, level: int = 1, **attributes: Any) -> Node:
    return el(f"h{level}", text, **attributes)


def paragraph(*children: Node, cls: str = "") -> Node:
    return el("p", *children, cls=cls)


def users_text(text: str) -> Node:
    """A name, title or note, which may run in the other direction from the page."""
    return el("bdi", text)


def stack(*children: Node, cls: str = "", **attributes: Any) -> Node:
    return el("div", *children, cls=f"stack {cls}".strip(), **attributes)


def row(*children: Node, cls: str = "", **attributes: Any) -> Node:
    return el("div", *children, cls=f"row {cls}".strip(), **attributes)


def grid(*children: Node) -> Node:
    return el("div", *children, cls="grid")


def panel(*children: Node, cls: str = "", **attributes: Any) -> Node:
    return el("section", *children, cls=f"panel stack {cls}".strip(), **attributes)


def button(label: Node, action: str, look: Look = "plain", **attributes: Any) -> Node:
    return el("button", label, cls=f"button {look}", type="button", click=action, **attributes)


def popover_button(popover: str, *label: Node, cls: str = "") -> Node:
    """Opens or closes it in the browser, with no word to the server."""
    look = f"button quiet {cls}".strip()
    return el("button", *label, cls=look, type="button", popovertarget=popover)


def link(label: Node, href: str, look: Look | None = None, **attributes: Any) -> Node:
    """With a `look`, it is drawn as a button."""
    return el("a", label, cls=f"button {look}" if look else "", href=href, **attributes)


def tool(name: str, label: str, **attributes: Any) -> Node:
    """A button that shows only an icon, or with an `href`, such a link."""
    tag, kind = ("a", None) if "href" in attributes else ("button", "button")
    named = {"aria_label": label, "title": label, "key": name}
    return el(tag, icon(name), cls="button quiet", type=kind, **named, **attributes)


def tile(href: str, title: Node, about: Node = None, lead: Node = None, end: Node = None) -> Node:
    """A whole box that is one link."""
    words = el("span", el("strong", title), about and el("small", about), cls="tile-words")
    return el("a", lead, words, end, cls="tile", href=href)


def notice(text: Node, tone: Literal["info", "good", "bad"] = "info") -> Node:
    return el("p", text, cls=f"notice {tone}", role="alert" if tone == "bad" else "status")


def meter(share: float, label: str) -> Node:
    bar = el("span", style=f"width:{round(100 * max(0, min(1, share)))}%")
    return el("span", bar, cls="meter", role="img", aria_label=label)


def chips(label: str, options: Iterable[tuple[Node, str, bool]]) -> Node:
    """A choice of one: each option is its label, its action, and whether it is the chosen one."""
    buttons = (
        el("button", text, cls="chip", type="button", click=action, aria_pressed=str(on).lower())
        for text, action, on in options
    )
    return el("div", *buttons, cls="chips", role="group", aria_label=label)


def switch(label: Node, action: str, on: bool) -> Node:
    state = {"role": "switch", "aria_checked": str(on).lower()}
    return el("button", el("span", label), cls="switch", type="button", click=action, **state)


def field(label: str, name: str, value: str = "", tag: str = "input", **attributes: Any) -> Node:
    """A labelled input. In a `form`, its text arrives under `name`."""
    box = el(tag, name=name, value=value, **{"dir": "auto", "autocomplete": "off"} | attributes)
    return el("label", el("span", label), box, cls="field")


def number_field(label: str, name: str, value: int, action: str) -> Node:
    """It is plain text, since a browser's field for numbers refuses Persian digits, and a phone's
    keys for them have no minus."""
    return field(label, name, str(value), change=action, dir="ltr", maxlength=8)


def form(
    action: str,
    submit: str,
    *fields: Node,
    look: Look = "primary",
    cls: str = "",
    autosave: bool = False,
) -> Node:
    """With `autosave`, what is typed is also sent when the form is left, ahead of the next tap."""
    send = el("button", submit, cls=f"button {look}", type="submit")
    cls = f"form {cls}".strip()
    return el("form", *fields, send, cls=cls, submit=action, key=action, data_autosave=autosave)


def upload(label: str, action: str, most_bytes: int, accept: str = "") -> Node:
    """A button that picks a file; read it with `visit.uploaded`. A larger one is never sent."""
    box = el("input", type="file", upload=action, data_most=most_bytes, accept=accept or None)
    return el("label", label, box, cls="button plain upload")


def folded(summary: str, *children: Node, **attributes: Any) -> Node:
    return el("details", el("summary", summary), stack(*children), **attributes)


def every(seconds: float, action: str) -> Node:
    """Runs an action again and again while it is on the page, and draws the page anew."""
    return el("span", hidden=True, data_every=seconds, data_action=action)


def table(columns: Iterable[Node], rows: Iterable[Iterable[Node]], caption: str = "") -> Node:
    head = el("thead", el("tr", *(el("th", column, scope="col") for column in columns)))
    body = el("tbody", *(el("tr", *(el("td", cell) for cell in cells)) for cells in rows))
    return el("table", caption and el("caption", caption), head, body)


def prose(text: Prose) -> Node:
    return el("div", *written(text), cls="prose") if text else None


def written(text: Prose) -> Iterable[Node]:
    for node in text:
        if isinstance(node, str):
            yield node
        elif node[0] == "a":
            yield el("a", *written(node[1][1:]), href=node[1][0])
        elif node[0] == "ol":
            yield el("ol", *written(node[1][1:]), start=node[1][0])
        else:
            yield el(node[0], *written(node[1]))


def typed(value: Any, name: str = "") -> str:
    """The text that a field, or a form's field of this name, sent; whatever was really sent."""
    if name:
        value = value.get(name) if isinstance(value, Mapping) else None
    return value if isinstance(value, str) else ""
