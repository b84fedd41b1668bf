"""A good card beside a poor one, and the idea that tells them apart."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from trainer.core.cards import Card, Cards, without
from trainer.core.reason import Fact, Reason, Reasons
from trainer.games.pedro.coach.values.weighed import ThisTrick
from trainer.games.pedro.playbook.situation import Situation

OFTEN = 0.07  # a smaller change in the chance of something is not told as a cause
SOONER = 0.03  # points
SLIGHT = 0.25  # points
LIKELY = 0.8
CERTAIN = 3  # the plainness of a gain that can be seen in this trick


@dataclass(frozen=True)
class Idea:
    """A fact that names no card of ours, and what follows from it for each of the two cards."""

    case: str
    sentences: Reasons  # the fact first
    plainness: float = 1  # less for an idea that is harder to believe
    implied: bool = False  # whether the rest repeats the fact, so that only a hint needs it
    rebuttal: Reasons = ()  # for a learner who chose the poor card

    @property
    def told(self) -> Reasons:
        return self.sentences[self.implied :]

    @property
    def rule(self) -> str:
        return f"pedro-{self.case}"

    def clue(self, good: Card) -> Reasons:
        """As much as can be told without giving the good card away."""
        return tuple(takewhile(lambda one: good not in one.cards, self.told)) or self.sentences[:1]


@dataclass(frozen=True)
class Contrast:
    now: Situation
    good: Card
    poor: Card
    gains: Mapping[Card, float]  # by point card: the points that the good card wins over the poor
    home: Mapping[Card, float]  # and the chance that it is ours in the end, after the good card
    after_good: ThisTrick
    after_poor: ThisTrick

    def gain(self, cards: Cards) -> float:
        """Points that are made sure of now count a little, even if as many would come later."""
        sooner = self.stops(cards) or self.feeds(cards)
        return sum(self.gains.get(card, 0) for card in cards) + SOONER * sooner

    def stops(self, cards: Cards) -> bool:
        """Whether they take these in this very trick less often after the good card."""
        good, poor = self.after_good.theirs, self.after_poor.theirs
        return sum(poor.get(card, 0) - good.get(card, 0) for card in cards) > OFTEN

    def feeds(self, cards: Cards) -> bool:
        """Whether we take these in this very trick more often after the good card."""
        good, poor = self.after_good.ours, self.after_poor.ours
        return sum(good.get(card, 0) - poor.get(card, 0) for card in cards) > OFTEN

    @cached_property
    def higher(self) -> bool:
        now = self.now
        return self.good in now.trumps and now.height(self.good) > now.height(self.poor)

    @cached_property
    def lower(self) -> bool:
        now = self.now
        return self.poor in now.trumps and now.height(self.poor) > now.height(self.good)

    @cached_property
    def shut_out(self) -> Cards:
        """The trumps that could win the trick after the poor card, but not after the good one."""
        now = self.now
        if not (now.beats(self.good) and self.higher):
            return ()
        return without(now.threats(self.poor), now.threats(self.good))

    @property
    def let_in(self) -> Cards:
        """The trumps that could win the trick after the good card, but not after the poor one."""
        return without(self.now.threats(self.good), self.now.threats(self.poor))

    def guards_left(self, prize: Card) -> int:
        """Our other trumps after the poor card. One five is no guard for another."""
        now = self.now
        return len(set(now.guards if now.fives([prize]) else now.held) - {prize, self.poor})

    @property
    def risks_points(self) -> bool:
        return bool(self.now.stake(self.good)) and not self.now.safe(self.good)

    def comes_home(self, card: Card) -> bool:
        return self.home.get(card, 0) > LIKELY

    @property
    def equals(self) -> bool:
        """Whether the two are trumps with none still out between them."""
        now = self.now
        both = self.good in now.trumps and self.poor in now.trumps
        return both and now.above(self.good) == now.above(self.poor)

    def so(self, name: str, **facts: Fact) -> Reason:
        """What is wrong with the poor card."""
        return Reason(f"pedro-so-{name}", card=self.poor, **facts)

    def but(self, name: str, **facts: Fact) -> Reason:
        """What the good card does instead."""
        return Reason(f"pedro-but-{name}", card=self.good, **facts)
