"""A game's habits on one page."""

from trainer.coaching.worth import worth_told
from trainer.core.game import Game
from trainer.core.reason import Reason, Refusal
from trainer.core.rules import Rules
from trainer.language import Language
from trainer.sheets.paper import render


def habits_sheet(game: Game, rules: Rules, say: Language) -> str:
    if not game.habits:
        raise Refusal(Reason("habits-none"))
    say = say.of(game)
    habits = game.habits_under(rules)
    return render(
        "habits.html",
        say,
        title=say("habits-title", game=Reason(f"game-{game.id}")),
        rules=[say("habits-about")],
        habits=[(say.fact(one.text), say.fact(worth_told(game, one.id))) for one in habits],
    )
