"""The choices between the auction and the play: discarding, robbing, taking back."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from trainer.core.cards import Cards, among, without
from trainer.core.reason import Reason
from trainer.games.pedro.rules.trumps import Trumps


@dataclass(frozen=True)
class Selection:
    """Choose `least` to `most` cards of `pool`: all of `must`, and none of `barred`.

    The three ids name the rule broken by leaving out a `must`, by choosing a `barred` card,
    and by choosing too few or too many.
    """

    pool: Cards
    must: Cards
    barred: Cards
    least: int
    most: int
    trumps: Trumps
    left_out: str = ""
    forbidden: str = ""
    miscount: str = "discard-count"

    @property
    def free(self) -> Cards:
        return without(self.pool, self.must + self.barred)

    @property
    def only(self) -> Cards | None:
        """The one legal choice, if there is just one."""
        if self.most == len(self.must) or not self.free:
            return self.must
        return self.must + self.free if self.least == len(self.must + self.free) else None

    def __iter__(self) -> Iterator[Cards]:
        """Every legal choice, lazily: robbing the discards can have millions."""
        for size in range(max(self.least, len(self.must)), self.most + 1):
            for extra in combinations(self.free, size - len(self.must)):
                yield self.must + extra

    def fault(self, cards: Cards) -> Reason | None:
        if strangers := without(cards, self.pool):
            return Reason("not-on-offer", cards=strangers)
        barred, missing = among(self.barred, cards), without(self.must, cards)
        slips = barred or missing
        if slips and all(map(self.trumps.is_off_five, slips)):
            return Reason("off-five-thrown-away", five=slips[0], trump=self.trumps.suit)
        if slips:
            rule = self.forbidden if barred else self.left_out
            return Reason(rule, cards=self.trumps.sorted(slips), trump=self.trumps.suit)
        if len(set(cards)) < len(cards) or not self.least <= len(cards) <= self.most:
            size, due = (
                self.trumps.rules.spec.hand_size,
                min(max(len(cards), self.least), self.most),
            )
            return Reason(self.miscount, chosen=len(set(cards)), due=due, size=size)
        return None


def discarding(hand: Cards, trumps: Trumps) -> Selection:
    """What a player throws away once trumps are named."""
    rules = trumps.rules
    if rules.spec.free_discard:
        points = trumps.point_cards(hand)
        most = len(hand) - len(points)
        return Selection(hand, (), points, 0, most, trumps, forbidden="discarded-point-card")
    kept = trumps.among(hand)
    others = without(hand, kept)
    least = min(len(others), max(0, len(hand) - rules.spec.hand_size))
    must = () if rules.keep_non_trumps and least < len(others) else others
    least = max(least, len(must))
    later = len(kept) > rules.spec.hand_size and rules.extra_trumps == "discard"
    forbidden = "extra-trumps-go-later" if later else "discarded-trump"
    return Selection(hand, must, kept, least, len(others), trumps, "kept-non-trump", forbidden)


def robbing(hand: Cards, stock: Cards, discards: Cards, trumps: Trumps) -> Selection:
    """What the dealer takes from the stock, and under `rob_discards` from the others' discards."""
    pool = stock + (discards if trumps.rules.rob_discards else ())
    if trumps.rules.spec.free_discard:
        must = trumps.point_cards(stock)
        size = trumps.rules.spec.hand_size
        # More than a whole new hand could never be kept.
        most = min(len(pool), max(len(must), size - len(trumps.point_cards(hand))))
        return Selection(pool, must, (), len(must), most, trumps, "left-point-card", "", "rob-most")
    must = trumps.among(stock)
    due = min(len(pool), max(len(must), trumps.rules.spec.hand_size - len(hand)))
    return Selection(pool, must, (), due, due, trumps, "left-trump", "", "rob-count")


def taking_back(hand: Cards, discards: Cards, trumps: Trumps) -> Selection:
    """What a player whom the stock left short takes back."""
    due = max(0, trumps.rules.spec.hand_size - len(hand))
    return Selection(discards, (), (), due, due, trumps, miscount="take-back-count")


def trimming(hand: Cards, trumps: Trumps) -> Selection:
    """What goes from a hand that is too large, before the play."""
    rules, points = trumps.rules, trumps.point_cards(hand)
    extra = max(0, len(hand) - rules.spec.hand_size)
    kept = trumps.among(hand)
    others = without(hand, kept)
    if rules.spec.free_discard:
        return Selection(hand, (), points, extra, extra, trumps, forbidden="discarded-point-card")
    if len(others) >= extra:
        return Selection(hand, (), kept, extra, extra, trumps, forbidden="discarded-trump")
    if rules.buries:
        due = len(others)
        return Selection(hand, others, kept, due, due, trumps, "kept-non-trump", "discarded-trump")
    rule_ids = ("kept-non-trump", "discarded-point-card")
    return Selection(hand, others, points, extra, extra, trumps, *rule_ids)
