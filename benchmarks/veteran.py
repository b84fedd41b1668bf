"""A progress file of someone who has used the app for a long time."""

from collections.abc import Iterator
from datetime import timedelta
from random import Random

from trainer.core.cards import shuffled
from trainer.core.game import Game
from trainer.core.play import Start
from trainer.games import GAMES
from trainer.matches import record
from trainer.matches.history import History
from trainer.matches.played_deals import OwnPlay, PlayedDeal
from trainer.progress.attempts import Attempt
from trainer.progress_file.contents import GameState, State
from trainer.progress_file.file import write_file
from trainer.scorepad.models import PadLine, Scorepad
from trainer.storage.clock import now

DAYS = 400
PUZZLES = {
    "zandari": {"game": "zandari", "ask": "captures", "table": "9H AS AD 4C 6S KD", "card": "10C"},
    "pedro": {"game": "pedro", "ask": "bid", "hand": "8S 7S 4S 2S KH JH 6H 10C 9D", "bids": [7]},
}


def veteran_file(answers: int = 20_000, deals: int = 500, scorepads: int = 50) -> bytes:
    rng = Random(answers)
    games = {
        game.id: GameState(deals=dict(_deals(game, deals // len(GAMES), rng)))
        for game in GAMES.values()
    }
    line = PadLine(dealer=0, answers={"bidder": "0", "bid": "7", "taken": "9"})
    pad = Scorepad(game="pedro", rules={"target": 900}, players=[""] * 4, lines=[line] * 40)
    state = State(
        games=games,
        scorepads={f"pad-{number}": pad for number in range(scorepads)},
        days=[now().date() - timedelta(days=ago) for ago in range(DAYS, 0, -1)],
    )
    return write_file("Veteran", state, reversed(list(_answers(answers, rng))), {})


def _answers(count: int, rng: Random) -> Iterator[Attempt]:
    start = now() - timedelta(days=DAYS)
    for number in range(count):
        game, right = rng.choice(list(GAMES.values())), rng.random() < 0.75
        yield Attempt(
            key=str(number),
            game=game.id,
            theme=rng.choice(list(game.themes)),
            correct=right,
            rule=None if right else f"rule-{rng.randrange(30)}",
            difficulty=rng.random(),
            shape=f"shape {number}",
            puzzle=PUZZLES[game.id] | {"seen": number},
            at=start + timedelta(days=DAYS) * number / count,
        )


def _deals(game: Game, count: int, rng: Random) -> Iterator[tuple[str, PlayedDeal]]:
    for number in range(count):
        history = History.begin(game, Start(game.rules.read(), 0, (0, 0), shuffled(rng)))
        while not history.now.over:
            history = history.then(rng.choice(list(history.now.view(history.now.turn).moves())))
        play = OwnPlay(record=record.to_text(history, with_hands=False))
        yield f"deal-{number}", PlayedDeal(at=now(), won=number % 2 == 0, cost=1.5, play=play)
