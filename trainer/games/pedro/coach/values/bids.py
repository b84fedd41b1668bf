"""Values calls and trump suits, by playing out deals that fit the auction so far."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from statistics import median_low

import numpy as np

from trainer.coaching.grading import NO_LOSS
from trainer.coaching.racing import Race
from trainer.core.cards import Suit
from trainer.games.pedro.coach.kernels import dealing
from trainer.games.pedro.coach.kernels.masks import DEALER, SUITS, TRUMPS, Array, mask_of, seeded
from trainer.games.pedro.coach.kernels.payoffs import LEVELS, level_of
from trainer.games.pedro.coach.network.learned import learned
from trainer.games.pedro.coach.sampling.auction import Auction, state_of
from trainer.games.pedro.coach.sampling.deals import Deals
from trainer.games.pedro.coach.sampling.fixed_auction import FixedAuction, fixed_auction
from trainer.games.pedro.coach.sampling.seen import place_of
from trainer.games.pedro.coach.styles import EXPERTS, USUAL
from trainer.games.pedro.coach.values.call_gaps import Endings, call_gap
from trainer.games.pedro.coach.values.play_gaps import take_apart
from trainer.games.pedro.coach.values.points_or_match import graded, merit
from trainer.games.pedro.coach.values.stakes import Stakes, stakes_of
from trainer.games.pedro.coach.values.weighed import GRADING, PARTNER, THEM, YOU, Weighed
from trainer.games.pedro.rules.bidding import (
    PASS,
    SLAM,
    Call,
    all_calls,
    legal_calls,
    naming_fault,
)
from trainer.games.pedro.rules.moves import Bid, Move, Name
from trainer.games.pedro.rules.options import SLAM_RANKS
from trainer.games.pedro.rules.scoring import needed
from trainer.games.pedro.rules.trumps import Trumps
from trainer.games.pedro.rules.view import View

MAKE_DEALS = 2_600  # enough for a standard error under 0.01, whatever the chance
HOPELESS = 24  # a suit this much weaker than the best, 1.5 points in 14, is never worth naming
PILOT = 500  # deals in which rival suits are tried before the clearly worse ones are dropped
LONG_SHOT = 0.3  # a bid made less often than this gets no play-outs of its own
NEGLIGIBLE = 0.004  # a deal is not played out for a seat that ends with the bid less often
_PILOT_RACE = Race(worth_finding=-NO_LOSS, standard_errors=GRADING.standard_errors)


def auction_at(stakes: Stakes, style: str) -> Auction | FixedAuction:
    if style == EXPERTS:
        return stakes.experts_auction
    return stakes.auction if style == USUAL else fixed_auction(stakes.rules, style)


def sample(
    view: View, calls: Sequence[Call], stakes: Stakes, size: int, seed: object, style: str = USUAL
) -> Deals:
    """Deals in which the others would have made `calls`, and named the trumps if there are any."""
    auction = auction_at(stakes, style)
    fits = np.repeat(auction.fit(calls)[..., None], 4, 2)
    if view.trump:
        fits[state_of(calls)[0]] *= np.array(SUITS) == view.trump
    skill, hand = learned(view.rules), tuple(sorted(view.hand))
    ranking = auction.ranking if isinstance(auction, FixedAuction) else None
    place = place_of(view.seat, view)
    return Deals.sample(view.rules, skill, size, seeded(seed), place, hand, fits, ranking)


def strengths(view: View) -> dict[Suit, int]:
    table = learned(view.rules).strength
    return {s: int(table[mask_of(view.hand, Trumps(s, view.rules)) & TRUMPS]) for s in SUITS}


def chance_to_make(
    view: View, bid: Call, suit: Suit, seed: object = 0, style: str = USUAL, size: int = MAKE_DEALS
) -> float:
    """If the seat bids this at its turn and all after it pass."""
    place, need = place_of(view.seat, view), needed(bid, view.rules)
    calls = (*view.calls[:place], bid, *[PASS] * (DEALER - place))
    deals = sample(view, calls, stakes_of(view, bid == SLAM), size, seed, style)
    return float((deals.points(place, need, SUITS.index(suit))[:, 0] >= need).mean())


def weigh_suits(view: View, size: int, seed: int = 0, style: str = USUAL) -> Weighed:
    stakes, place = stakes_of(view, view.bid == SLAM), place_of(view.seat, view)
    deals, need = sample(view, view.calls, stakes, size, seed, style), needed(view.bid, view.rules)
    suits = [s for s in SUITS if not naming_fault(view.bid, s, view.hand, view.rules)]
    points = np.stack([deals.points(place, need, SUITS.index(suit)) for suit in suits])
    moves: list[Move] = [Name(suit) for suit in suits]
    payoffs = stakes.payoffs(place, place, level_of(view.bid), points)
    found = take_apart(moves, graded(moves, payoffs, stakes), points, payoffs, stakes, need, True)
    make = {move: found.fates[move].made for move in moves}
    return replace(found, trump=dict(zip(moves, suits, strict=True)), make=make)


def weigh_calls(
    view: View, size: int, seed: int = 0, style: str = USUAL, explained: bool = True
) -> Weighed:
    """Unless `explained`, only the advice and the trumps are worked out."""
    calls, place = legal_calls(view.calls, view.hand, view.rules), len(view.calls)
    stakes = stakes_of(view, SLAM in calls)
    deals = sample(view, view.calls, stakes, size, seed, style)
    chances, sums = _rest_of_auction(view, calls, stakes, deals, style)
    own = _own_contracts(view, calls, stakes, deals, chances[:, YOU])
    endings, trump = dict[Move, Endings](), dict[Move, Suit]()
    for at, call in enumerate(calls):
        move, stands = Bid(call), chances[at, YOU]
        if call != PASS:
            trump[move], points = own[call]
            made = points[:, 0] >= needed(call, view.rules)
            sums[at, :2, YOU] = stakes.payoffs(place, place, level_of(call), points) * stands
            sums[at, 2, YOU] = made * stands
        endings[move] = Endings(call, chances[at], sums[at, :2], sums[at, 2])
    advice = graded(list(endings), sums[:, :2].sum(2).swapaxes(0, 1), stakes)
    if not explained:
        return Weighed(advice, trump)
    best = endings[advice.best.move]
    because = {move: call_gap(best, e, stakes) for move, e in endings.items() if e is not best}
    prospects = {move: ending.prospects() for move, ending in endings.items()}
    stood = {move: endings[move].chances[YOU] for move in trump}
    known = {move: int(s.sum() ** 2 / max((s**2).sum(), 1e-30)) for move, s in stood.items()}
    found = {move: (prospects[move].made[YOU], known[move]) for move in trump}
    make = _Makes(view, style, trump, found, min(2 * size, MAKE_DEALS))
    return Weighed(advice, trump, make, because, prospects=prospects)


@dataclass(frozen=True, eq=False)
class _Makes(Mapping[Move, float]):
    """A bid that seldom stands needs more deals in which it does. They are played on demand."""

    view: View
    style: str
    trump: Mapping[Move, Suit]
    found: dict[Move, tuple[float, int]]  # the chance so far, and how many deals it is worth
    wanted: int

    def __getitem__(self, move: Move) -> float:
        make, known = self.found[move]
        if (more := self.wanted - known) > 0 and isinstance(move, Bid):
            again = chance_to_make(self.view, move.call, self.trump[move], "more", self.style, more)
            make = (make * known + again * more) / self.wanted
            self.found[move] = make, self.wanted
        return make

    def __iter__(self) -> Iterator[Move]:
        return iter(self.found)

    def __len__(self) -> int:
        return len(self.found)


def may_slam(deals: Deals) -> Array:
    """By deal: whether the dealer's best suit has the cards for 28-56."""
    cards = sum(1 << rank - 2 for rank in SLAM_RANKS[deals.rules.dealer_slam])
    return deals.hands[:, DEALER] >> 16 * deals.suits[:, DEALER] & cards == cards


def _rest_of_auction(
    view: View, calls: Sequence[Call], stakes: Stakes, deals: Deals, style: str
) -> tuple[Array, Array]:
    """Averages over every way that the later seats may bid, deal by deal.

    Gives the chances by [call, who ends with the bid, deal], and by [call, figure, who, deal]
    those chances times our points, our chance to win and whether the bid is made. The figures of
    our own contracts are left at 0.
    """
    place, size = len(view.calls), len(deals.hands)
    levels = np.array([level_of(call) for call in all_calls(view.rules)[1:]])
    needs = np.minimum(levels, view.rules.spec.top_bid)[:, None]
    starts = np.array([state_of((*view.calls, call)) for call in calls])
    ends = np.empty((len(calls), 4, len(levels), size), np.float32)
    model = (auction_at(stakes, style).habits, deals.classes, may_slam(deals), levels)
    dealing.finish_auctions(*model, starts, place, np.empty((4, LEVELS)), ends)
    chances, sums = np.zeros((len(calls), 3, size)), np.zeros((len(calls), 3, 3, size))
    chances[:, YOU] = ends[:, place].sum(1)
    for bidder in sorted({0, 1, 2, 3} - {place}):
        chance = ends[:, bidder].sum(1)
        if not (played := chance.max(0) > NEGLIGIBLE).any():
            continue
        # Each deal is played out once for this seat, for the bid that it has there on average.
        by_level = ends[:, bidder].sum(0)
        need = ((by_level * needs).sum(0) / (by_level.sum(0) + 1e-30)).round() * played
        points = deals.points(bidder, need)
        payoffs = stakes.payoffs(place, bidder, levels[:, None], points)
        figures = np.concatenate([payoffs, [points[:, 0] >= needs]], dtype=np.float32)
        who = PARTNER if bidder == place ^ 2 else THEM
        chances[:, who] += chance * played
        sums[:, :, who] += np.einsum("cld,fld->cfd", ends[:, bidder], figures) * played
    total = chances.sum(1)
    sums /= total[:, None, None]
    return chances / total[:, None], sums


def _own_contracts(
    view: View, calls: Sequence[Call], stakes: Stakes, deals: Deals, stands: Array
) -> dict[Call, tuple[Suit, Array]]:
    """For each of our bids: the best trumps, and how each deal then ends.

    Neighboring bids share their play-outs: those that can spare a five, those that can spare a
    few small points, and those that can spare next to nothing.
    """
    place, rules, strength = len(view.calls), view.rules, strengths(view)
    played = cache(lambda suit, need: deals.points(place, need, SUITS.index(suit)))
    bands: dict[tuple[bool, ...], list[Call]] = {}
    for call in calls:
        if call != PASS:
            spare = rules.spec.top_bid - needed(call, rules)
            bands.setdefault((spare >= 5, spare >= 2), []).append(call)

    def worth(call: Call, points: Array) -> Array:
        payoffs = stakes.payoffs(place, place, level_of(call), points)
        return merit(payoffs, stakes) * stands[calls.index(call), : len(points)]

    def rivals(call: Call, need: int) -> list[Suit]:
        suits = [s for s in SUITS if not naming_fault(call, s, view.hand, rules)]
        suits = [
            s for s in suits if strength[s] >= max(map(strength.__getitem__, suits)) - HOPELESS
        ]
        if len(suits) == 1:
            return suits
        pilot = deals.first(PILOT)
        tried = np.stack([worth(call, pilot.points(place, need, SUITS.index(s))) for s in suits])
        return [suits[at] for at in sorted(_PILOT_RACE.contenders(tried))]

    own: dict[Call, tuple[Suit, Array]] = {}
    suits: list[Suit] = []
    need = 0
    for band in bands.values():
        middle, least = median_low(needed(call, rules) for call in band), needed(band[0], rules)
        if not suits:
            need, suits = middle, rivals(band[-1] if band[-1] != SLAM else band[0], middle)
        elif max((played(suit, need)[:, 0] >= least).mean() for suit in suits) >= LONG_SHOT:
            need = middle
        for call in band:
            among = rivals(call, need) if call == SLAM else suits
            suit = max(among, key=lambda s: (worth(call, played(s, need)).sum(), strength[s]))
            own[call] = suit, played(suit, need)
    return own
