"""Markdown as a small tree of known tags, so that a lesson can never carry markup of its own."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, TypeAlias

from trainer.core.rules import Setting
from trainer.language import Language

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

# Text, or a tag and its children. The first child of a link is its address,
# and that of a numbered list is its first number.
Node: TypeAlias = "str | tuple[str, tuple[Node, ...]]"
Prose: TypeAlias = tuple[Node, ...]

PLACEHOLDER = re.compile(r"\{([a-z_]+) ?([+-] ?[0-9]{1,4})?\}")
# In a glossary: other words by which a term is found in a text, or is not. It is never shown.
FORMS = re.compile(r" ?\{(also|only|not):([^{}]*)\}")
_CARD = "(?:10|[2-9AJQK])[♠♥♦♣]"
# Right-to-left text would reverse these: a sum of cards, and 28-56 in its own digits.
_RUN = re.compile(rf"{_CARD}(?: \+ {_CARD})+|(?![0-9])\d+-\d+")
_OWN_ADDRESS = re.compile(r"/(?:[a-z]+)?(?:\?[\w=&:,.%-]*)?")
_TAGS = {"p", "ul", "li", "strong", "em", "blockquote"}
_TAGS |= {"table", "thead", "tbody", "tr", "th", "td"}


def to_prose(nodes: "Sequence[SyntaxTreeNode]") -> Prose:
    return tuple(made for node in nodes for made in _converted(node))


def _converted(node: "SyntaxTreeNode") -> Prose:
    if node.type in ("text", "code_inline"):
        return (node.content,)
    if node.type in ("softbreak", "hardbreak"):
        return (" ",)
    if node.type in ("fence", "code_block"):
        return (("p", (node.content,)),)
    children = to_prose(node.children)
    if node.type == "link" and _OWN_ADDRESS.fullmatch(address := str(node.attrs["href"])):
        return (("a", (address, *children)),)
    if node.type == "ordered_list":
        return (("ol", (str(node.attrs.get("start", 1)), *children)),)
    if node.type == "heading":
        return (("p", (("strong", children),)),)
    # Of a picture, or a link to another host, only the words remain.
    return ((node.tag, children),) if node.tag in _TAGS and not node.hidden else children


def texts(prose: Prose) -> Iterator[str]:
    for node in prose:
        if isinstance(node, str):
            yield node
        else:
            tag, children = node
            yield from texts(children[1:] if tag in ("a", "ol") else children)


def placeholders(prose: Prose) -> set[str]:
    return {found[1] for text in texts(prose) for found in PLACEHOLDER.finditer(text)}


def fill(text: str, facts: Mapping[str, Setting], say: Language | None = None) -> str:
    """Puts the rules' numbers in for `{target}` or `{target-7}`."""

    def number(found: re.Match[str]) -> str:
        if not isinstance(value := facts.get(found[1]), int):
            return found[0]
        value += int((found[2] or "0").replace(" ", ""))
        return say.fact(value) if say else str(value)

    text = PLACEHOLDER.sub(number, FORMS.sub("", text))
    return _RUN.sub(lambda run: say.left_to_right(run[0]), text) if say else text


def filled(prose: Prose, facts: Mapping[str, Setting], say: Language) -> Prose:
    return tuple(
        fill(node, facts, say) if isinstance(node, str) else (node[0], filled(node[1], facts, say))
        for node in prose
    )
