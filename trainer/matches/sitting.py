"""A deal or a match against bots, which always stands at the learner's turn or a deal's end."""

from dataclasses import dataclass, replace
from itertools import pairwise
from random import Random
from typing import Any, Self

from trainer.core.advice import Level
from trainer.core.cards import shuffled
from trainer.core.fields import read_flag, read_number, read_word
from trainer.core.game import Game
from trainer.core.play import FIRST_DEAL, LEARNER, Guide, Start
from trainer.core.reason import BadInput, Reason
from trainer.core.rules import Rules
from trainer.matches import record
from trainer.matches.guided import guided_deal
from trainer.matches.history import History

VERSION = 2
COACHING = ("off", "warn", "talk")
SEEDS = 2**64


@dataclass(frozen=True)
class Sitting:
    history: History
    seed: int  # of the bots' choices and the deals to come
    level: Level
    coaching: str
    is_match: bool = False
    number: int = 1  # of this deal in the match
    guide: str = ""  # which guided deal this is, if it is one

    @classmethod
    def begin(
        cls,
        game: Game,
        rules: Rules,
        seed: int,
        level: Level,
        coaching: str,
        is_match: bool,
        opponents: str | None = None,
    ) -> Self:
        """`opponents` is the learner's setting for how the others bid."""
        seats, sides = game.play.seats_and_sides(rules)
        rng = Random(seed)
        start = Start(rules, rng.randrange(seats), (0,) * sides, shuffled(rng))
        history = History.begin(game, start, game.play.style_of_bots(level, opponents)).with_bots(
            level, seed
        )
        return cls(history, seed, level, coaching if game.has_coach else "off", is_match)

    @classmethod
    def first_deal(cls, game: Game, rules: Rules, guide: str = FIRST_DEAL) -> Self:
        """A guided deal. Raises BadInput if the game has none of that kind."""
        guides = {one.id: one for one in game.play.guides}
        found = guides[read_word(guide, guides)]
        coaching = "talk" if game.has_coach else "off"
        history = guided_deal(game, rules, found)
        return cls(history, 0, Level.BEGINNER, coaching, guide=found.id)

    @property
    def next_guide(self) -> Guide | None:
        """The guided deal that follows this one."""
        pairs = pairwise(self.history.play.guides)
        return next((then for now, then in pairs if now.id == self.guide), None)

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
        history = History.begin(old.game, start, old.opponents).with_bots(self.level, seed)
        return replace(self, history=history, seed=seed, number=self.number + 1)

    def document(self) -> dict[str, Any]:
        return {
            "record": record.to_text(self.history, with_hands=False),
            "seed": f"{self.seed:x}",
            "level": self.level.value,
            "coaching": self.coaching,
            "match": self.is_match,
            "number": self.number,
            "guide": self.guide or "none",
            "opponents": self.history.opponents or "none",
        }

    @classmethod
    def read(cls, game: Game, version: int, document: dict[str, Any]) -> Self:
        """Raises BadInput. A progress file can bring any document."""
        if version not in (1, VERSION):
            raise BadInput(Reason("play-saved-newer"))
        if version == 1:
            document = document | {"guide": "none", "opponents": "none"}
        try:
            coaching = read_word(document["coaching"], COACHING)
            guide = read_word(document["guide"], ("none", *(one.id for one in game.play.guides)))
            history = record.from_text(document["record"][: record.LARGEST_RECORD])
            level = Level(read_word(document["level"], tuple(Level)))
            style = read_word(document["opponents"], ("none", *game.play.styles))
            opponents = game.play.style_of_bots(level, None if style == "none" else style)
            sitting = cls(
                replace(history, opponents=opponents),
                int(document["seed"][:16], 16),
                level,
                coaching if game.has_coach else "off",
                read_flag(document["match"]),
                read_number(document["number"]),
                "" if guide == "none" else guide,
            )
        except (KeyError, TypeError, ValueError, AttributeError):
            raise BadInput(Reason("play-saved-damaged")) from None
        if history.game is not game or not (history.now.over or history.now.turn == LEARNER):
            raise BadInput(Reason("play-saved-damaged"))
        return sitting
