"""A game's rules as the learner's table plays them; with `?view=reminder`, in short.

`?view=habits` lists its habits instead.
"""

from trainer.app import ui
from trainer.app.pages.rules.habits import habits_page
from trainer.app.runtime.visit import Visit
from trainer.app.ui.card_table import picture
from trainer.app.ui.layout import told_rules
from trainer.app.ui.own_rules import own_rules_tag
from trainer.core.reason import BadInput, Reason
from trainer.course.lessons.library import shelf


def view(visit: Visit) -> ui.Node:
    if visit.query.get("view") == "habits":
        return habits_page(visit)
    say, rules, wanted = visit.say, visit.page_rules, visit.query.get("section")
    part = "reminder" if visit.query.get("view") == "reminder" else "reference"
    written = shelf(visit.game, visit.site.content).part(visit.game, part)
    if not written:
        raise BadInput(Reason("rules-none"))
    reference = written[-1 if part == "reminder" else 0]  # a teacher's card replaces ours
    head = reference.text(None, say, rules)
    visit.title = head.title
    contents: list[ui.Node] = []
    sections: list[tuple[str, list[ui.Node]]] = []
    for step in reference.steps_for(rules):
        words = reference.text(step, say, rules)
        # A step with no title goes on with the section before it.
        if words.title or not sections:
            contents.append(ui.el("a", words.title, cls="chip", href=visit.here(section=step.id)))
            top = visit.tab.address if step.id == wanted else None
            sections.append((step.id, [ui.heading(words.title, 2, focus=top, data_top=top)]))
        sections[-1][1].extend((ui.prose(words.prose), picture(*step.pictures, small=True)))
    back = visit.way_back()
    change = visit.link("house-rules", back=visit.here())
    told = ui.tile(change, told_rules(say, rules), say("rules-change"), ui.icon("house-rules"))
    return ui.stack(
        ui.heading(head.title),
        ui.prose(head.prose),
        told if rules == visit.rules else own_rules_tag(visit, rules),
        ui.el("nav", *contents, cls="chips", aria_label=say("rules-contents"))
        if part == "reference"
        else None,
        *(
            ui.panel(*parts, cls=ui.classes(wanted=name == wanted), key=name)
            for name, parts in sections
        ),
        back and ui.el("div", ui.link(say("rules-back"), back, "primary"), cls="pinned"),
        cls="narrow",
    )
