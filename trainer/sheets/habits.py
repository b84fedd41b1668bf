"""A game's habits on one page."""

from trainer.coaching.worth import worth_told
from trainer.core.game import Game
from trainer.core.reason import Reason, Refusal
from trainer.language import Language
from trainer.sheets.paper import render


def habits_sheet(game: Game, say: Language) -> str:
    if not game.habits:
        raise Refusal(Reason("habits-none"))
    say = say.of(game)
    return render(
        "habits.html",
        say,
        title=say("habits-title", game=Reason(f"game-{game.id}")),
        rules=[say("habits-about")],
        habits=[(say.fact(one.text), say.fact(worth_told(game, one.id))) for one in game.habits],
    )
