"""What a teacher can do about one learner: hand their nickname back, or remove them."""

from collections.abc import Callable, Sequence
from typing import Any

from trainer.app import ui
from trainer.app.pages.teach.context import TeachContext
from trainer.classroom.handing_back import RETURN_MINUTES
from trainer.core.reason import Reason

_EVERYONE = " "  # no nickname is only a space


def member_tools(context: TeachContext, nicknames: Sequence[str]) -> ui.Node:
    visit, say = context.visit, context.visit.say

    def hand_back(nickname: str) -> None:
        context.teacher.hand_back(None if nickname == _EVERYONE else nickname)
        visit.tell(Reason("teach-handed-back", minutes=RETURN_MINUTES))

    def tool(name: str, act: Callable[[str], object], look: ui.Look, *more: ui.Node) -> ui.Node:
        def submit(value: Any) -> None:
            act(ui.typed(value, "nickname")[:200])

        options = (ui.el("option", one, key=one, value=one) for one in ("", *nicknames))
        choice = ui.el("select", *options, *more, name="nickname", required=True)
        field = ui.el("label", ui.el("span", say("teach-column-nickname")), choice, cls="field")
        action = visit.on_value("remove member" if look == "danger" else "hand back", submit)
        return ui.folded(
            say(name),
            ui.paragraph(say(f"{name}-warning", minutes=RETURN_MINUTES)),
            ui.form(action, say(f"{name}-yes"), field, look=look, cls="inline"),
            key=name,
        )

    everyone = ui.el("option", say("teach-everyone"), key=_EVERYONE, value=_EVERYONE)
    return ui.el(
        "div",
        tool("teach-hand-back", hand_back, "plain", everyone),
        tool("teach-expel", context.teacher.remove_member, "danger"),
    )
