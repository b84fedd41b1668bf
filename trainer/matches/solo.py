"""One learner's match against bots, which always stands at their turn or at a deal's end."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, Self

from trainer.core.advice import Level
from trainer.core.fields import read_word
from trainer.core.game import Game
from trainer.core.play import Guide
from trainer.core.rules import Rules
from trainer.matches.deal_record import DealRecord
from trainer.matches.guided import guided_deal
from trainer.matches.history import History
from trainer.matches.match import Match, first_start, new_seed

YOU = "you"  # the learner, whose id would change with an import


@dataclass(frozen=True)
class SoloMatch:
    match: Match
    coaching: str = "off"
    guide: str = ""  # which guided deal this is, if it is one
    helped: bool = False  # by the coach at any turn, or by having played these cards before
    to_beat: tuple[int, ...] = ()  # the points, by side, of an earlier play of these cards

    @classmethod
    def going_on_from(
        cls,
        history: History,
        seed: int,
        level: Level,
        coaching: str = "off",
        to_target: bool = False,
    ) -> Self:
        """The moves that `history` holds are not the learner's: they were made before the match."""
        game, moves = history.game, tuple(map(str, history.moves))
        style = game.play.style_of_bots(level, history.opponents)
        deal = DealRecord(history.start, seed, style, moves=moves, played_by=(None,) * len(moves))
        match = with_learner(Match(game, deal, level, to_target))
        return cls(_after_bots(match), coaching if game.has_coach else "off")

    @classmethod
    def begin(
        cls,
        game: Game,
        rules: Rules,
        level: Level,
        coaching: str,
        to_target: bool,
        opponents: str | None,
    ) -> Self:
        """`opponents` is the learner's setting for how the others bid."""
        history = History.begin(game, first_start(game, rules), opponents)
        return cls.going_on_from(history, new_seed(), level, coaching, to_target)

    @classmethod
    def guided(cls, game: Game, rules: Rules, guide: str) -> Self:
        """Raises BadInput if the game has no guided deal of that kind."""
        guides = {one.id: one for one in game.play.guides}
        found = guides[read_word(guide, guides)]
        solo = cls.going_on_from(guided_deal(game, rules, found), 0, Level.BEGINNER, "talk")
        return replace(solo, guide=found.id)

    @property
    def history(self) -> History:
        return self.match.history

    @property
    def is_untouched(self) -> bool:
        """Whether the learner has yet to make the first move of the match."""
        deal = self.match.deal
        return deal.number == 1 and not deal.moves_of(YOU)

    @property
    def next_guide(self) -> Guide | None:
        """The guided deal that follows this one."""
        pairs = pairwise(self.history.play.guides)
        return next((then for now, then in pairs if now.id == self.guide), None)

    def then(self, move: Any) -> Self:
        """The learner's move and the bots' answers. Raises Illegal."""
        helped = self.helped or self.coaching != "off"
        return replace(self, match=_after_bots(self.match.play(YOU, move)), helped=helped)

    def next_deal(self) -> Self:
        return replace(self, match=_after_bots(self.match.next_deal()), helped=False)


def with_learner(match: Match) -> Match:
    bots = [None] * (len(match.history.now.hands) - 1)
    return match.seated([YOU, *bots])


def _after_bots(match: Match) -> Match:
    return match.after_bots(match.bot_moves())
