"""Names the cards behind a turn of luck, for the review."""

from collections.abc import Sequence

from trainer.core.cards import Cards, among
from trainer.core.play import LEARNER
from trainer.core.reason import Reason
from trainer.games.zandari.play.table import in_order, name_of
from trainer.games.zandari.rules.deal import Deal
from trainer.games.zandari.rules.scoring import BIG_ONE, SMALL_ONE, clubs

_MOST_NAMED = 3
_PRIZE, _CLUB = 8, 1  # roughly what each adds to a capture, counted in plain cards


def turning_point(deals: Sequence[Deal], lucky: bool) -> Reason | None:
    before, after = deals[0], deals[-1]
    rules = after.rules
    since = [(seat, move) for seat, move in after.plays[len(before.plays) :] if seat != LEARNER]
    events: list[tuple[int, Reason]] = []
    for seat, move in since:
        if move.takes and (rules.side(seat) == LEARNER) == lucky:
            named = sorted(move.takes, key=lambda card: -_worth((card,)))[:_MOST_NAMED]
            told = Reason(
                "play-zandari-luck-capture",
                who=name_of(seat, rules),
                card=move.card,
                takes=tuple(named),
                count=len(move.takes),
                all=len(move.takes) == len(named),
            )
            events.append((_worth((move.card, *move.takes)), told))
    if after.leftovers and (after.last_capture == LEARNER) == lucky:
        named = sorted(after.leftovers, key=lambda card: -_worth((card,)))[:_MOST_NAMED]
        told = Reason("play-zandari-luck-leftovers", ours=lucky, cards=tuple(named))
        events.append((_worth(after.leftovers), told))
    if len(after.stock) < len(before.stock):
        hand = in_order(after.hands[LEARNER])
        prizes = among((SMALL_ONE, BIG_ONE), hand)
        events.append((_PRIZE * len(prizes) * lucky, Reason("play-zandari-luck-dealt", cards=hand)))
    if events:
        return max(events, key=lambda event: event[0])[1]
    if not since:
        return None
    seat, move = max(since, key=lambda play: _worth((play[1].card,)))
    return Reason("play-zandari-luck-played", who=name_of(seat, rules), card=move.card)


def _worth(cards: Cards) -> int:
    return len(cards) + _CLUB * clubs(cards) + _PRIZE * len(among((SMALL_ONE, BIG_ONE), cards))
