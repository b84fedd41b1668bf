"""The tricks are over. How many points did each side take, and who has high, low or game?"""

from collections.abc import Iterator
from random import Random
from typing import Annotated, Any, ClassVar, Self

from pydantic import model_validator

from trainer.core.answering import ByButton, check_count, mixed
from trainer.core.cards import Cards, without
from trainer.core.fields import GroupsField, one_of, read_numbers, refuse_repeats
from trainer.core.question import Slot, Theme
from trainer.core.reason import BadInput, Reason, Reasons
from trainer.core.scene import Row, Scene
from trainer.games.pedro.questions import simulate
from trainer.games.pedro.questions.layout import TRUMP_SLOT, WithTrumps
from trainer.games.pedro.rules.counting import Award, awards, game_count, piles_won, points_taken
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.trumps import by_suit

Points = tuple[int, ...]
_SIDES = ("us", "them")
_RULES = ("award-misplaced", "award-missed", "hand-miscounted")


class Count(WithTrumps[Points], ByButton[Points]):
    """`piles` are the cards that count for us and for them; a two lies with whoever scores it.

    The forms `high`, `low` and `game` ask for that one point, in the same shape as the total.
    """

    ask: ClassVar[str] = "count"
    themes: ClassVar[tuple[Theme, ...]] = (Theme("counting", 28, "points", _RULES),)

    piles: GroupsField
    form: Annotated[str, one_of("points", "high", "low", "game")] = "points"

    @model_validator(mode="after")
    def _can_be(self) -> Self:
        if len(self.piles) != 2:
            raise BadInput(Reason("two-piles", count=len(self.piles)), "piles")
        refuse_repeats(*self.piles)
        check_count(sum(self.piles, ()), "piles", 4 * self.rules.spec.hand_size + 8)
        if self.form != "points" and not self._awards:
            raise BadInput(Reason("no-such-point", point=self.form), "form")
        return self

    @property
    def _awards(self) -> tuple[Award, ...]:
        return tuple(a for a in awards(self.piles, self.trumps) if self.form in ("points", a.name))

    def solve(self) -> Points:
        if self.form == "points":
            return points_taken(self.piles, self.trumps)
        return tuple(int(self._awards[0].side == side) for side in (0, 1))

    def explain(self) -> Reasons:
        if self.form != "points":
            return (told_award(self._awards[0], self.piles),)
        if self.rules.spec.counting == "high-low":
            lines = tuple(told_award(award, self.piles) for award in self._awards)
            return (*lines, Reason("count-total", points=self.label(self.solve())))
        return self._told_side(0), self._told_side(1)

    def _told_side(self, side: int) -> Reason:
        won = tuple(_named(award) for award in self._awards if award.side == side)
        return Reason("side-counts", side=_SIDES[side], won=won, total=self.solve()[side])

    def caveats(self) -> Reasons:
        trumps, cards = self.trumps, sum(self.piles, ())
        assumed = tuple(
            Reason("two-assumed", card=award.card, side=_SIDES[award.side])
            for award in self._awards
            if award.name == "two" and award.card and award.side is not None
        )
        # Where the dealer robs, every point card is played.
        missing = without(trumps.point_cards(trumps.all()), cards) * self.rules.spec.robbing
        return (*assumed, *[Reason("points-in-neither-pile", cards=missing)] * bool(missing))

    def hint(self) -> Reason:
        if self.rules.spec.counting == "high-low":
            return Reason("hint-high-low", form=self.form)
        return Reason("hint-point-cards", counting=self.rules.spec.counting)

    def read_try(self, raw: Any) -> Points:
        return read_numbers(raw, 2)

    def _slips(self) -> Iterator[tuple[Points, Reason]]:
        right = self.solve()
        for award in reversed(self._awards):
            why = told_award(award, self.piles)
            less = [right[side] - award.points * (side == award.side) for side in (0, 1)]
            for side in (0, 1):
                if side != award.side:
                    moved = tuple(less[s] + award.points * (s == side) for s in (0, 1))
                    yield moved, Reason("award-misplaced", why=why)
            yield tuple(less), Reason("award-missed", why=why)

    def fault(self, answer: Points) -> Reason | None:
        if answer == self.solve():
            return None
        slips = [reason for points, reason in self._slips() if points == answer]
        if len(slips) == 1:
            return slips[0]
        side = int(answer[0] == self.solve()[0])
        return Reason("hand-miscounted", why=self._told_side(side))

    def options(self) -> list[Points]:
        if self.form != "points":
            return [(1, 0), (0, 1), (0, 0)]
        ours, theirs = right = self.solve()
        slips = [points for points, _ in self._slips()]
        return mixed(self, (right, *slips[::3], *slips, (ours + 1, theirs), (ours, theirs + 1)))

    def label(self, option: Points) -> Reason:
        if self.form == "points":
            return Reason("pedro-points", us=option[0], them=option[1])
        return Reason("pedro-side", side=_SIDES[option[1]] if any(option) else "nobody")

    def scene(self) -> Scene:
        rows = tuple(
            Row(Reason("row-won", side=side), by_suit(pile), "pile")
            for side, pile in zip(_SIDES, self.piles, strict=True)
        )
        prompt = Reason("ask-count", form=self.form)
        return Scene(prompt, rows, trump=self.trump, choices=self.choices())

    @classmethod
    def slots(cls, rules: PedroRules) -> tuple[Slot, ...]:
        return (
            TRUMP_SLOT,
            Slot("piles", "cards", "won-us", 0),
            Slot("piles", "cards", "won-them", 1),
        )

    @classmethod
    def candidates(cls, rng: Random, rules: PedroRules, theme: str) -> Iterator[Self]:
        deal = simulate.finished(rng, rules)
        piles = tuple(map(by_suit, piles_won(deal.tricks, deal.trumps)))
        high_low = rules.spec.counting == "high-low" and deal.trumps.among(sum(piles, ()))
        form = rng.choice(("points", "points", "low", "game")) if high_low else "points"
        yield cls.read({"trump": deal.trump, "piles": piles, "form": form}, rules)

    def points(self) -> set[str]:
        return {"counting"} if min(points_taken(self.piles, self.trumps)) > 1 else set()


def told_award(award: Award, piles: tuple[Cards, ...]) -> Reason:
    """Who wins one point, and with what. Side 0 is told as "us"."""
    side = "nobody" if award.side is None else _SIDES[award.side]
    if award.card is None:
        ours, theirs = map(game_count, piles)
        return Reason("game-goes-to", side=side, ours=ours, theirs=theirs)
    return Reason("award-goes-to", name=award.name, card=award.card, points=award.points, side=side)


def _named(award: Award) -> Reason:
    if award.name in ("high", "low", "game") or award.card is None:
        return Reason("point-name", name=award.name)
    return Reason("card-worth", card=award.card, points=award.points)
