"""A game's rules on one page, to keep beside the cards."""

from pathlib import Path

from trainer.core.game import Game
from trainer.core.reason import Reason, Refusal
from trainer.core.rules import Rules
from trainer.course.lessons.library import shelf
from trainer.language import Language
from trainer.sheets.paper import render, rules_line


def reminder_card(game: Game, rules: Rules, say: Language, content: Path | None = None) -> str:
    """A reminder in the teacher's `content` folder takes the place of the built-in one."""
    if not (written := shelf(game, content).part(game, "reminder")):
        raise Refusal(Reason("sheet-no-reminder"))
    reminder = written[-1]
    head = reminder.text(None, say, rules)
    return render(
        "reminder.html",
        say,
        title=head.title,
        rules=[rules_line(say, rules)],
        summary=head.prose,
        sections=reminder.sections(say, rules),
    )
