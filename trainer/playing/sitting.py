"""A deal or a match against bots, which always stands at the learner's turn or a deal's end."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from random import Random
from typing import Any, Self

from trainer.core.advice import Level
from trainer.core.cards import shuffled
from trainer.core.fields import read_flag, read_number, read_word
from trainer.core.game import Game
from trainer.core.play import LEARNER, Start
from trainer.core.reason import BadInput, Reason
from trainer.core.rules import Rules
from trainer.playing import record
from trainer.playing.history import History

VERSION = 1
COACHING = ("off", "warn", "talk")
SEEDS = 2**64
_MOST_SEEDS, _MOST_TRIALS = 5000, 30  # looked at, and played out, to find a first deal
_CLEAR_WIN = 3  # points


@dataclass(frozen=True)
class Sitting:
    history: History
    seed: int  # of the bots' choices and the deals to come
    level: Level
    coaching: str
    is_match: bool = False
    number: int = 1  # of this deal in the match

    @classmethod
    def begin(
        cls, game: Game, rules: Rules, seed: int, level: Level, coaching: str, is_match: bool
    ) -> Self:
        seats, sides = game.play.seats_and_sides(rules)
        rng = Random(seed)
        start = Start(rules, rng.randrange(seats), (0,) * sides, shuffled(rng))
        history = History.begin(game, start).with_bots(level, seed)
        return cls(history, seed, level, coaching, is_match)

    @classmethod
    def first_deal(cls, game: Game, rules: Rules) -> Self:
        return cls(_friendly(game, rules), 0, Level.BEGINNER, "talk")

    @property
    def finished(self) -> bool:
        history = self.history
        return history.now.over and not (self.is_match and history.outcome.winner is None)

    def then(self, move: Any) -> Self:
        """The learner's move and the bots' answers. Raises Illegal."""
        return replace(self, history=self.history.then(move).with_bots(self.level, self.seed))

    def next_deal(self) -> Self:
        old, rng = self.history, Random(f"{self.seed} next")
        dealer = (old.start.dealer + 1) % len(old.now.hands)
        start = Start(old.start.rules, dealer, old.outcome.score, shuffled(rng))
        seed = rng.randrange(SEEDS)
        history = History.begin(old.game, start).with_bots(self.level, seed)
        return replace(self, history=history, seed=seed, number=self.number + 1)

    def document(self) -> dict[str, Any]:
        return {
            "record": record.to_text(self.history, with_hands=False),
            "seed": f"{self.seed:x}",
            "level": self.level.value,
            "coaching": self.coaching,
            "match": self.is_match,
            "number": self.number,
        }

    @classmethod
    def read(cls, game: Game, version: int, document: dict[str, Any]) -> Self:
        """Raises BadInput. A progress file can bring any document."""
        if version != VERSION:
            raise BadInput(Reason("play-saved-newer"))
        try:
            history = record.from_text(document["record"][: record.LARGEST_RECORD])
            sitting = cls(
                history,
                int(document["seed"][:16], 16),
                Level(read_word(document["level"], tuple(Level))),
                read_word(document["coaching"], COACHING),
                read_flag(document["match"]),
                read_number(document["number"]),
            )
        except (KeyError, TypeError, ValueError, AttributeError):
            raise BadInput(Reason("play-saved-damaged")) from None
        if history.game is not game or not (history.now.over or history.now.turn == LEARNER):
            raise BadInput(Reason("play-saved-damaged"))
        return sitting


@lru_cache(maxsize=32)
def _friendly(game: Game, rules: Rules) -> History:
    """The learner starts, has cards worth playing, and comes out ahead by playing sensibly."""
    seats, sides = game.play.seats_and_sides(rules)
    starts = (
        Start(rules, seats - 1, (0,) * sides, shuffled(Random(n))) for n in range(_MOST_SEEDS)
    )
    deals = (History.begin(game, start) for start in starts)
    friendly = (history for history in deals if history.play.is_friendly(history.now))
    for history in islice(friendly, _MOST_TRIALS):
        # The club player is quick, and sifts the deals for the coach.
        if _goes_well(history, coached=False) and _goes_well(history, coached=True):
            break
    return history


def _goes_well(history: History, coached: bool) -> bool:
    coach = history.game.coach
    while not history.now.over:
        view = history.now.view(LEARNER)
        move = coach.advise(view).best.move if coached else coach.bot_move(view, Level.CLUB, 0)
        history = history.then(move).with_bots(Level.BEGINNER, 0)
    return history.play.is_friendly(history.now) and history.outcome.lead >= _CLEAR_WIN
