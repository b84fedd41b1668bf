"""Draws positions for bid puzzles, so that each theme covers the auction.

The rule of thumb guesses what kind of call a position needs. Only the coach can say for sure.
"""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from trainer.core.cards import PACK, Cards
from trainer.games.pedro.coach.bots.beginner import simple_move
from trainer.games.pedro.coach.styles import BOLD, BOLDER_BY, CAUTIOUS, STYLES
from trainer.games.pedro.playbook import rule_of_thumb as thumb
from trainer.games.pedro.questions.auctions import auction_view
from trainer.games.pedro.rules.bidding import PASS, SEATS, Call, height, legal_calls
from trainer.games.pedro.rules.deal import facing
from trainer.games.pedro.rules.moves import Bid
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.scoring import Pair
from trainer.games.pedro.rules.trumps import by_suit

MOST_DEALS = 400  # then any position will do, since some rules have none of a kind
STYLE_SHARES = (1, 4, 1)
# By theme: how often each kind of position is drawn. `high` ones follow a bid above the usual
# opening. The shares allow for the kinds that the coach less often finds clear.
KINDS: Mapping[str, Mapping[str, int]] = {
    "bid-or-pass": {"pass": 2, "high pass": 2, "lowest": 1, "high lowest": 2, "jump": 4},
    "how-high": {"jump": 12, "high jump": 1},
    "dealer-bids": {"stuck": 1, "pass": 1, "high pass": 4, "lowest": 1, "high lowest": 5},
    "partners-bid": {"pass": 1, "high pass": 2, "lowest": 2, "high lowest": 1, "jump": 5},
    "bid-by-score": {"pass": 2, "high pass": 3, "lowest": 1, "high lowest": 2, "jump": 4},
}


class BidPosition(NamedTuple):
    hand: Cards
    calls: tuple[Call, ...]
    score: Pair
    style: str


def draw(rng: Random, rules: PedroRules, theme: str) -> BidPosition:
    kinds, [style] = KINDS[theme], rng.choices(STYLES, STYLE_SHARES)
    [wanted], score = rng.choices(list(kinds), list(kinds.values())), (0, 0)
    if theme == "bid-by-score":
        near, far = (max(0, rules.target - rng.randint(1, most)) for most in (8, 16))
        score = facing((near, far), rng.randrange(2))
    places = {"dealer-bids": (3,), "partners-bid": (2, 2, 3), "how-high": (0, 1, 2)}
    ours = _hand(rng, rules, wanted)
    for _ in range(MOST_DEALS):
        calls = _auction(rng, rules, ours, rng.choice(places.get(theme, range(SEATS))), style)
        partners = thumb.over_partner(calls)
        if _kind(ours, calls, rules) == wanted and partners == (theme == "partners-bid"):
            break
        ours = _hand(rng, rules, wanted)
    return BidPosition(by_suit(ours), calls, score, style)


def _hand(rng: Random, rules: PedroRules, wanted: str) -> Cards:
    """One with something to tempt a bid, and with much more if a jump is wanted."""
    small, _ = thumb.JUMPS[rules.spec.top_bid]
    least = small.limit + 1 if wanted.endswith("jump") else small.limit * 3 // 5
    while True:
        hand = tuple(rng.sample(PACK, rules.spec.dealt))
        if thumb.count(hand, thumb.best_suit(hand, rules), rules) >= least:
            return hand


def _auction(
    rng: Random, rules: PedroRules, ours: Cards, place: int, style: str
) -> tuple[Call, ...]:
    size, calls = rules.spec.dealt, tuple[Call, ...]()
    rest = rng.sample([card for card in PACK if card not in ours], size * place)
    for at in range(place):
        hand = tuple(rest[at * size : (at + 1) * size])
        if style == CAUTIOUS:
            move = simple_move(auction_view(rules, hand, calls, (0, 0)))
            calls += (move.call if isinstance(move, Bid) else PASS,)
        elif style == BOLD:
            calls += (thumb.call(hand, calls, rules, BOLDER_BY),)
        else:
            calls += (thumb.jump_call(hand, calls, rules),)
    return calls


def _kind(hand: Cards, calls: tuple[Call, ...], rules: PedroRules) -> str:
    legal, call = legal_calls(calls, hand, rules), thumb.jump_call(hand, calls, rules)
    if PASS not in legal:
        return "stuck"
    high = max(map(height, calls), default=0) > max(rules.min_bid, rules.spec.top_bid // 2 - 1)
    return "high " * high + ("pass" if call == PASS else "lowest" if call == legal[1] else "jump")
