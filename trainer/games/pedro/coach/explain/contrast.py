"""A good card beside a poor one, and the idea that tells them apart."""

from collections.abc import Mapping
from dataclasses import dataclass

from trainer.core.cards import Card, Cards, without
from trainer.core.reason import Fact, Reason, Reasons
from trainer.games.pedro.coach.explain import facts
from trainer.games.pedro.playbook.situation import FIVE, Situation

WORTH_TELLING = 0.3  # a point card must shift this much of what the largest does
FIVE_FIRST = 1.5  # people count the fives first


@dataclass(frozen=True)
class Idea:
    """A fact, and what follows from it for the poor card and for the good one."""

    case: str
    fact: Reason
    follows: Reason
    prize: Card | None = None
    granted: Reasons = ()  # what can be said for the poor card

    @property
    def rule(self) -> str:
        return f"pedro-{self.case}"

    def told(self, card: Card, good: bool) -> Reasons:
        follows = Reason(self.follows.id, card=card, good=good, **self.follows.facts)
        return *(() if good else self.granted), self.fact, follows


@dataclass(frozen=True)
class Contrast:
    """`gains` has the points that the good card wins over the poor one, by point card."""

    now: Situation
    good: Card
    poor: Card
    gains: Mapping[Card, float]

    @property
    def prizes(self) -> Cards:
        """The point cards that change hands, the weightiest first."""
        now = self.now
        weights = {
            card: gain * (FIVE_FIRST if now.stake(card) == FIVE else 1)
            for card, gain in self.gains.items()
        }
        least = max(0, WORTH_TELLING * max(weights.values(), default=0))
        order = sorted(weights, key=lambda card: -weights[card])
        return tuple(card for card in order if weights[card] > least)

    @property
    def equals(self) -> bool:
        """Whether the two cards win and risk just the same."""
        now, cards = self.now, (self.good, self.poor)
        if not all(card in now.trumps for card in cards) or any(map(now.stake, cards)):
            return False
        low, high = sorted(map(now.height, cards))
        others = (*now.out, *now.trick)
        return not any(low < now.height(card) < high for card in others)

    @property
    def higher(self) -> bool:
        now = self.now
        return self.good in now.trumps and now.height(self.good) > now.height(self.poor)

    @property
    def lower(self) -> bool:
        now = self.now
        return self.poor in now.trumps and now.height(self.poor) > now.height(self.good)

    def shut_out(self) -> Cards:
        """The trumps that could win the trick after the poor card, but not after the good one."""
        now = self.now
        if not (now.beats(self.good) and self.higher):
            return ()
        return without(now.threats(self.poor), now.threats(self.good))

    def danger(self) -> Reason:
        return facts.danger(self.now, self.now.threats(self.poor))

    def like(self, prize: Card) -> Cards:
        """Two fives that are both out are told together."""
        fives = self.now.fives(self.now.out)
        return fives if prize in fives else (prize,)


def so(name: str, **told: Fact) -> Reason:
    """The sentence on what follows from a fact."""
    return Reason(f"pedro-so-{name}", **told)
