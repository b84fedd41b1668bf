"""How many points does each pile score?"""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any, ClassVar, Self

from pydantic import model_validator

from trainer.core.answering import ByButton, mixed
from trainer.core.cards import PACK, Cards, without
from trainer.core.fields import GroupsField, read_numbers, refuse_repeats
from trainer.core.question import Slot, Theme
from trainer.core.reason import BadInput, Reason, Reasons
from trainer.core.scene import Row, Scene
from trainer.games.zandari.questions import simulate
from trainer.games.zandari.questions.layout import one_player_each, side_label, side_phrase
from trainer.games.zandari.rules.options import ZandariRules
from trainer.games.zandari.rules.scoring import BIG_ONE, SMALL_ONE, Prize, deal_points, prizes

Points = tuple[int, ...]
_SLIPS = ("tie-scores-nothing", "cards-score-two", "prize-missed", "prize-to-wrong-side")


class Score(ByButton[Points]):
    ask: ClassVar[str] = "score"
    themes: ClassVar[tuple[Theme, ...]] = (
        Theme("scoring", 16, "scoring", (*_SLIPS, "five-points-at-most", "piles-miscounted")),
    )

    rules: ZandariRules
    piles: GroupsField

    @model_validator(mode="after")
    def _can_be(self) -> Self:
        if len(self.piles) not in (2, 3):
            raise BadInput(Reason("pile-count", count=len(self.piles)), "piles")
        refuse_repeats(*self.piles)
        if missing := without(PACK, sum(self.piles, ())):
            held = len(PACK) - len(missing)
            raise BadInput(Reason("piles-incomplete", count=held, missing=missing[:5]), "piles")
        return self

    def solve(self) -> Points:
        return deal_points(self.piles)

    def explain(self) -> Reasons:
        return (
            *map(told_prize, prizes(self.piles)),
            Reason("deal-scores", points=self.label(self.solve())),
        )

    def hint(self) -> Reason:
        return Reason("hint-zandari-score", small=SMALL_ONE, big=BIG_ONE)

    def read_try(self, raw: Any) -> Points:
        return read_numbers(raw, len(self.piles))

    def _slips(self) -> Iterator[tuple[Points, Reason]]:
        """What each usual mistake would score."""
        won, right = prizes(self.piles), self.solve()

        def moved(prize: Prize, gains: dict[int, int]) -> Points:
            base = (p - prize.points * (side == prize.side) for side, p in enumerate(right))
            return tuple(p + gains.get(side, 0) for side, p in enumerate(base))

        for prize in won:
            if prize.side is None:
                tied = [side for side, n in enumerate(prize.counts) if n == max(prize.counts)]
                shares = (dict.fromkeys(tied, 1), *({side: prize.points} for side in tied))
                for gains in (*shares, dict.fromkeys(tied, prize.points)):
                    yield moved(prize, gains), Reason("tie-scores-nothing", why=told_prize(prize))
        sides = range(len(right))
        for prize in won:
            if prize.side is not None:
                other = max((s for s in sides if s != prize.side), key=lambda s: prize.counts[s])
                reason = Reason("prize-to-wrong-side", why=told_prize(prize))
                yield moved(prize, {other: prize.points}), reason
        if (cards := won[0]).side is not None:
            yield moved(cards, {cards.side: 1}), Reason("cards-score-two", why=told_prize(cards))
        for prize in won:
            yield moved(prize, {}), Reason("prize-missed", why=told_prize(prize))

    def fault(self, answer: Points) -> Reason | None:
        if answer == self.solve():
            return None
        slips = [reason for points, reason in self._slips() if points == answer]
        # Several slips can give the same numbers; then only a full count is sure to help.
        if len(set(slips)) == 1 or (slips and slips[0].id == "tie-scores-nothing"):
            return slips[0]
        if sum(answer) > 5:
            return Reason("five-points-at-most", total=sum(answer))
        side = next(s for s, right in enumerate(self.solve()) if answer[s] != right)
        won = tuple(_prize_name(prize) for prize in prizes(self.piles) if prize.side == side)
        who = side_label(side, len(self.piles))
        return Reason("piles-miscounted", side=who, said=answer[side], won=won)

    def options(self) -> list[Points]:
        return mixed(self, (self.solve(), *(points for points, _ in self._slips())))

    def label(self, option: Points) -> Reason:
        return told_points(option)

    def scene(self) -> Scene:
        rows = tuple(
            Row(
                Reason("row-pile", side=side_label(side, len(self.piles)), count=len(pile)),
                _sorted(pile),
                "pile",
            )
            for side, pile in enumerate(self.piles)
        )
        return Scene(Reason("ask-score-piles"), rows, choices=self.choices())

    @classmethod
    def slots(cls, rules: ZandariRules) -> tuple[Slot, ...]:
        first = (Slot("piles", "cards", f"pile-{n + 1}", n) for n in range(rules.sides - 1))
        return (*first, Slot("piles", "rest", "pile-rest", rules.sides - 1))

    @classmethod
    def slots_for(cls, position: Mapping[str, Any], rules: ZandariRules) -> tuple[Slot, ...]:
        return cls.slots(one_player_each(position.get("piles"), 3, rules))

    @classmethod
    def candidates(cls, rng: Random, rules: ZandariRules, theme: str) -> Iterator[Self]:
        yield cls(rules=rules, piles=tuple(map(_sorted, simulate.finished(rng, rules).piles)))

    def _margins(self) -> list[int]:
        counts = (sorted(prize.counts) for prize in prizes(self.piles)[:2])
        return [ranked[-1] - ranked[-2] for ranked in counts]

    def points(self) -> set[str]:
        if len(self.piles) != self.rules.sides:
            return set()
        cards, clubs = self._margins()
        return {"scoring"} if cards <= 2 or (clubs <= 1 and max(self.solve()) < 5) else set()


def told_points(points: Points) -> Reason:
    if len(points) == 2:
        return Reason("points-two-sides", us=points[0], them=points[1])
    return Reason("points-three-sides", you=points[0], left=points[1], right=points[2])


def told_prize(prize: Prize) -> Reason:
    """Who wins one of the four prizes, and with what."""
    most, what = max(prize.counts), _prize_name(prize)
    if prize.side is None:
        return Reason("prize-tied", prize=what, count=most)
    side = side_phrase(prize.side, len(prize.counts))
    if prize.name in ("small", "big"):
        return Reason("prize-card-won", prize=what, side=side)
    second = sorted(prize.counts)[-2]
    return Reason("prize-won", prize=what, side=side, most=most, second=second, points=prize.points)


def _prize_name(prize: Prize) -> Reason:
    if prize.name in ("small", "big"):
        return Reason("prize-card", card=SMALL_ONE if prize.name == "small" else BIG_ONE)
    return Reason("prize-most", what=prize.name)


def _sorted(pile: Cards) -> Cards:
    return tuple(sorted(pile, key=lambda card: ("CDSH".index(card.suit), card.rank)))
