"""What Pedro's questions for the coach share."""

from abc import abstractmethod
from collections.abc import Iterator
from random import Random
from typing import TYPE_CHECKING, Any, Generic

from trainer.coaching.question import CoachedQuestion
from trainer.core.advice import Advice, Level, Valued
from trainer.core.question import Answer, Slot
from trainer.core.reason import BadInput, Fact, Reason, Reasons, Signed
from trainer.core.scene import Figures
from trainer.games.pedro.coach import load_coach
from trainer.games.pedro.coach.styles import USUAL
from trainer.games.pedro.coach.values.weighed import Weighed
from trainer.games.pedro.rules.deal import Deal
from trainer.games.pedro.rules.moves import Move
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.scoring import Pair
from trainer.games.pedro.rules.view import Phase, View

if TYPE_CHECKING:
    from trainer.games.pedro.coach.advisor import PedroCoach

CLEARLY = 1.0  # points: a move that loses less is too close to make a puzzle, or to blame a rule
CLEARLY_OF_NINE = 0.75  # where a hand holds nine points, neighbouring bids lie closer
SCORE_SLOTS = (
    Slot("score", "number", "pedro-our-score", 0),
    Slot("score", "number", "pedro-their-score", 1),
)


class Coached(CoachedQuestion[Answer], Generic[Answer]):
    """A question about the best move in a View, whose seat 0 is the learner's."""

    rules: PedroRules

    @property
    def coach(self) -> "PedroCoach":
        return load_coach()

    @property
    @abstractmethod
    def view(self) -> View: ...

    @property
    def style(self) -> str:
        return USUAL

    @property
    def weighed(self) -> Weighed:
        return self.coach.analyse(self.view, self.style)

    @property
    def advice(self) -> Advice[Move]:
        return self.weighed.advice

    def _decided_by(self, option: str, answer: Answer | None) -> bool:
        """Only a clear change counts: a move near the edge of its band may flip by chance."""
        if option in ("keep_non_trumps", "extra_trumps"):
            return False  # in the play-outs, everyone keeps just their trumps and drops low ones
        try:
            other = self.read(self.position(), self.rules.reset(option))
        except BadInput:
            return False
        if answer is None:
            moves = [self.advice.best.move, other.advice.best.move]
        else:
            moves = [self.move(answer)]
            if bool(self.view.fault(moves[0])) != bool(other.view.fault(moves[0])):
                return True
        for move in moves:
            here, there = self.advice.of(move), other.advice.of(move)
            if (here is None) != (there is None):
                return True
            far = here and there and abs(here.loss - there.loss) >= CLEARLY / 2
            if here and there and far and here.grade.good != there.grade.good:
                return True
        return False

    def clear_cut(self) -> bool:
        """Whether few moves are good and every other one clearly loses."""
        moves = self.advice.moves
        poor = [valued.loss for valued in moves if not valued.grade.good]
        clearly = CLEARLY if self.rules.spec.top_bid == 14 else CLEARLY_OF_NINE
        return 2 * len(poor) >= len(moves) and min(poor) >= clearly

    def worth_table(self) -> Figures:
        moves = self.advice.moves
        at_stake = moves[0].win is not None
        columns = ["move", "value", *(["win"] if at_stake else []), "grade"]
        rows: tuple[tuple[Fact, ...], ...] = tuple(
            (
                self.coach.explainer.named(valued.move),
                Signed(valued.value, 1),
                *([] if valued.win is None else [percent(valued.win)]),
                Reason("grade", grade=valued.grade.value),
            )
            for valued in moves
        )
        return Figures(Reason("pedro-figures-worth"), headings(*columns), rows)


def entry(valued: Valued[Move]) -> dict[str, Any]:
    """What every item of `values` has, beside its move."""
    win = {} if valued.win is None else {"win": round(valued.win, 4)}
    figures = {"value": round(valued.value, 3), "error": round(valued.error, 3)}
    return figures | win | {"grade": valued.grade.value}


def headings(*columns: str) -> Reasons:
    return tuple(Reason("pedro-column", column=column) for column in columns)


def percent(chance: float) -> Reason:
    return Reason("pedro-percent", percent=round(100 * chance))


def score_facts(score: Pair, rules: PedroRules) -> Reasons:
    if score == (0, 0):
        return ()
    return Reason("pedro-points", us=score[0], them=score[1]), Reason(
        "fact-target", target=rules.target
    )


def played_deal(
    rng: Random, rules: PedroRules, until: Phase, score: Pair = (0, 0)
) -> Iterator[Deal]:
    """Every position of one hand between club bots, before the phase `until`."""
    deal = Deal.shuffled(rules, rng, rng.randrange(4), score)
    while deal.phase is not until:
        yield deal
        deal = deal.play(
            load_coach().bot_move(deal.view(deal.turn), Level.CLUB, rng.getrandbits(32))
        )
