"""Values calls and trump suits, by playing out deals that fit the auction so far."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from trainer.core.advice import Advice
from trainer.core.cards import Suit
from trainer.games.pedro.coach.auction import allowed_calls, state_of
from trainer.games.pedro.coach.deals import Deals
from trainer.games.pedro.coach.grading import graded, merit
from trainer.games.pedro.coach.learned import learned
from trainer.games.pedro.coach.masks import DEALER, SUITS, TRUMPS, Array, mask_of, seeded
from trainer.games.pedro.coach.payoffs import LEVELS, PASS_LEVEL, SLAM_LEVEL, level_of
from trainer.games.pedro.coach.seen import place_of
from trainer.games.pedro.coach.stakes import Stakes, stakes_of
from trainer.games.pedro.rules.bidding import PASS, SLAM, Call, legal_calls, naming_fault
from trainer.games.pedro.rules.moves import Bid, Move, Name
from trainer.games.pedro.rules.options import SLAM_RANKS
from trainer.games.pedro.rules.scoring import needed
from trainer.games.pedro.rules.trumps import Trumps
from trainer.games.pedro.rules.view import View

MAKE_DEALS = 2_600  # enough for a standard error under 0.01, whatever the chance
HOPELESS = 24  # a suit this much weaker than the best, 1.5 points in 14, is never worth naming


@dataclass(frozen=True)
class Weighed:
    """Advice on calls or suits. For each but a pass: its trumps, and the chance to make it."""

    advice: Advice[Move]
    trump: dict[Move, Suit]
    make: dict[Move, float]


def sample(view: View, calls: Sequence[Call], stakes: Stakes, size: int, seed: int) -> Deals:
    """Deals in which the others would have made `calls`, and named the trumps if there are any."""
    fits = np.repeat(stakes.auction.fit(calls)[..., None], 4, 2)
    if view.trump:
        fits[state_of(calls)[0]] *= np.array(SUITS) == view.trump
    skill, hand = learned(view.rules.variant), tuple(sorted(view.hand))
    return Deals.sample(
        view.rules, skill, size, seeded(seed), place_of(view.seat, view), hand, fits
    )


def strengths(view: View) -> dict[Suit, int]:
    table = learned(view.rules.variant).strength
    return {s: int(table[mask_of(view.hand, Trumps(s, view.rules)) & TRUMPS]) for s in SUITS}


def chance_to_make(view: View, bid: Call, suit: Suit, seed: int = 0) -> float:
    """If the seat bids this at its turn and all after it pass."""
    place = place_of(view.seat, view)
    calls = (*view.calls[:place], bid, *[PASS] * (DEALER - place))
    deals = sample(view, calls, stakes_of(view, bid == SLAM), MAKE_DEALS, seed)
    return float((deals.points(place, SUITS.index(suit))[:, 0] >= needed(bid, view.rules)).mean())


def weigh_suits(view: View, size: int, seed: int = 0) -> Weighed:
    stakes, place = stakes_of(view, view.bid == SLAM), place_of(view.seat, view)
    deals = sample(view, view.calls, stakes, size, seed)
    suits = [s for s in SUITS if not naming_fault(view.bid, s, view.hand, view.rules)]
    points = np.stack([deals.points(place, SUITS.index(suit)) for suit in suits])
    moves: list[Move] = [Name(suit) for suit in suits]
    advice = graded(moves, stakes.payoffs(place, place, level_of(view.bid), points), stakes)
    makes = (points[..., 0] >= needed(view.bid, view.rules)).mean(1).tolist()
    return Weighed(
        advice, dict(zip(moves, suits, strict=True)), dict(zip(moves, makes, strict=True))
    )


def weigh_calls(view: View, size: int, seed: int = 0) -> Weighed:
    """With MAKE_DEALS or more, every `make` has a standard error under 0.01."""
    calls, place = legal_calls(view.calls, view.hand, view.rules), len(view.calls)
    stakes = stakes_of(view, SLAM in calls)
    deals = sample(view, view.calls, stakes, size, seed)
    rest = _RestOfAuction(view, stakes, deals)
    strength = strengths(view)
    ours = cache(lambda suit: deals.points(place, SUITS.index(suit)))
    columns, trump, make = [], dict[Move, Suit](), dict[Move, float]()
    for call in calls:
        holder, level = state_of((*view.calls, call))
        stands, outbid = rest.after(place + 1, holder, level)
        if call == PASS:
            columns.append(outbid + stands * rest.payoffs(holder)[:, level] if level else outbid)
            continue
        suits = [s for s in SUITS if not naming_fault(call, s, view.hand, view.rules)]
        least = max(strength[suit] for suit in suits) - HOPELESS
        payoffs = {
            suit: stakes.payoffs(place, place, level, ours(suit)) * stands
            for suit in suits
            if strength[suit] >= least
        }
        suit = trump[Bid(call)] = max(payoffs, key=lambda s: merit(payoffs[s], stakes).sum())
        columns.append(outbid + payoffs[suit])
        if size >= MAKE_DEALS and stands.sum() ** 2 < MAKE_DEALS * (stands**2).sum():
            make[Bid(call)] = chance_to_make(view, call, suit, seed)
        else:
            made = ours(suit)[:, 0] >= needed(call, view.rules)
            make[Bid(call)] = float((made * stands).sum() / stands.sum())
    return Weighed(graded([Bid(c) for c in calls], np.stack(columns, 1), stakes), trump, make)


class _RestOfAuction:
    """Averages over every way that the later seats may bid, deal by deal."""

    def __init__(self, view: View, stakes: Stakes, deals: Deals) -> None:
        self.stakes, self.deals, self.rules = stakes, deals, view.rules
        self._payoffs: dict[int, Array] = {}
        self._outbidding: dict[int, Array] = {}

    def payoffs(self, bidder: int) -> Array:
        """Ours if another seat plays the contract, by [points or chance, level, deal]."""
        if bidder not in self._payoffs:
            points, levels = self.deals.points(bidder), np.arange(LEVELS)[:, None]
            self._payoffs[bidder] = self.stakes.payoffs(self.deals.ours, bidder, levels, points)
        return self._payoffs[bidder]

    def after(self, place: int, holder: int, level: int) -> tuple[Array, Array]:
        """By deal: the chance that the bid stands, and our payoff from the cases where not."""
        size = len(self.deals.hands)
        stands, outbid = np.ones(size), np.zeros((2, size))
        for later in range(place, 4):
            habits = self._habits(later, holder, level)
            outbid += stands * np.einsum("dl,kld->kd", habits[:, 1:], self._bid_by(later)[:, 1:])
            stands = stands * habits[:, PASS_LEVEL]
        return stands, outbid

    def _bid_by(self, place: int) -> Array:
        """Our payoff if that place bids, by [points or chance, level, deal]."""
        if place not in self._outbidding:
            worth = self.payoffs(place).copy()
            for level in np.flatnonzero(allowed_calls(self.rules)[place, PASS_LEVEL]).tolist():
                if level and place < DEALER:
                    stands, outbid = self.after(place + 1, place, level)
                    worth[:, level] = stands * worth[:, level] + outbid
            self._outbidding[place] = worth
        return self._outbidding[place]

    def _habits(self, place: int, holder: int, level: int) -> Array:
        habits = self.stakes.auction.habits[place, holder, level][self.deals.classes[:, place]]
        if place == DEALER and (ranks := SLAM_RANKS[self.rules.dealer_slam]):
            cards = sum(1 << rank - 2 for rank in ranks)
            lane = self.deals.hands[:, place] >> 16 * self.deals.suits[:, place]
            habits[:, SLAM_LEVEL] *= lane & cards == cards
            habits /= habits.sum(1, keepdims=True)
        return habits
