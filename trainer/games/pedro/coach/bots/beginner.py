"""A plain way to play, with no search: the beginner bot, and the baseline of the benchmarks."""

from typing import Any

from trainer.core.cards import ACE, KING, QUEEN, Card, Cards, Suit, without
from trainer.games.pedro.playbook.picks import best_first, sensible_picks
from trainer.games.pedro.rules.bidding import PASS, Call, legal_calls, naming_fault
from trainer.games.pedro.rules.moves import Bid, Move, Name, Play
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.tricks import legal_cards, to_bury, winning_card
from trainer.games.pedro.rules.trumps import Trumps
from trainer.games.pedro.rules.view import Phase, View


def simple_move(view: View) -> Move:
    if view.phase is Phase.BID:
        return Bid(_call(view))
    if view.phase is Phase.NAME:
        suits = [s for s in Suit if not naming_fault(view.bid, s, view.hand, view.rules)]
        return Name(max(suits, key=lambda suit: _limit_and_length(view, suit)))
    if view.phase is not Phase.PLAY:
        return sensible_picks(view)[0]
    card, trumps = _card(view), view.trumps
    cheapest = best_first(without(view.hand, [card]), trumps)[::-1]
    return Play(card, cheapest[: to_bury(view.hand, trumps)])


def limit(rules: PedroRules, ace: Any, king: Any, queen: Any, length: Any) -> Any:
    """With the ace, half the points, and one more each for the king, the queen and four trumps."""
    return ace * (rules.spec.top_bid // 2 + king + queen + (length >= 4))


def _limit_and_length(view: View, suit: Suit) -> tuple[int, int]:
    held = Trumps(suit, view.rules).among(view.hand)
    ace, king, queen = (Card(rank, suit) in held for rank in (ACE, KING, QUEEN))
    return limit(view.rules, ace, king, queen, len(held)), len(held)


def _call(view: View) -> Call:
    calls = legal_calls(view.calls, view.hand, view.rules)
    if PASS not in calls:
        return calls[0]
    most = max(_limit_and_length(view, suit)[0] for suit in Suit)
    lowest = next((call for call in calls if isinstance(call, int)), None)
    return PASS if lowest is None or lowest > most or view.bidder == view.seat ^ 2 else lowest


def _card(view: View) -> Card:
    trumps, trick = view.trumps, view.trick_cards
    legal = best_first(legal_cards(view.hand, trick, trumps), trumps)[::-1]
    gone = [card for old in view.tricks for card in old.cards + sum(old.buried, ())]
    out = without(trumps.all(), (*view.hand, *trick, *gone))
    top_out = max(map(trumps.rank_of, out), default=0)
    masters = [c for c in legal if c in trumps and trumps.rank_of(c) > top_out]
    cheapest = min(legal, key=lambda card: _risk(card, trumps))
    if not trick:
        return max(masters, key=trumps.rank_of) if masters and out else cheapest
    winner, last = winning_card(trick, trumps), len(trick) == 3
    richest = max(legal, key=lambda c: (_risk(c, trumps)[0] * (c.rank != ACE), -legal.index(c)))
    safe = last or (winner in trumps and trumps.rank_of(winner) > top_out)
    if trick.index(winner) == len(trick) - 2 and safe:
        return richest
    winners: Cards = tuple(c for c in legal if winning_card((*trick, c), trumps) == c)
    sure = winners if last else tuple(card for card in winners if card in masters)
    if rich := [card for card in sure if _risk(card, trumps)[0] and card.rank != ACE]:
        return max(rich, key=trumps.points)
    if winners and any(_risk(card, trumps)[0] for card in trick):
        return min(sure, key=trumps.rank_of) if sure else max(winners, key=trumps.rank_of)
    if len(trick) == 2 and any(trumps.points(card) == 5 for card in out):
        cinches = [card for card in winners if card in trumps and card.rank > 5]
        if cinches and (winner not in trumps or winner.rank <= 5):
            return cinches[0]
    return cheapest


def _risk(card: Card, trumps: Trumps) -> tuple[int, bool, float]:
    return (
        0 if trumps.stays_home(card) else trumps.points(card),
        card in trumps,
        trumps.rank_of(card),
    )
