"""Names the cards behind a turn of luck, for the review."""

from collections.abc import Sequence

from trainer.core.cards import without
from trainer.core.play import LEARNER
from trainer.core.reason import Reason
from trainer.games.pedro.play.table import AUCTION
from trainer.games.pedro.questions.layout import seat_label
from trainer.games.pedro.rules.deal import Deal
from trainer.games.pedro.rules.moves import Play
from trainer.games.pedro.rules.tricks import winning_card

_MOST_NAMED = 3


def turning_point(deals: Sequence[Deal], lucky: bool) -> Reason | None:
    before, after = deals[0], deals[-1]
    if after.trump is None:
        return Reason("play-pedro-luck-unopposed")
    side = LEARNER if lucky else 1 - LEARNER
    return (
        _richest_trick(before, after, side)
        or _trumps_named(before, after)
        or _draw(before, after, lucky)
        or _cards_played(before, after)
    )


def _richest_trick(before: Deal, after: Deal, side: int) -> Reason | None:
    trumps, best, most = after.trumps, None, 0
    for trick in after.tricks[len(before.tricks) :]:
        caught = tuple(c for c in trumps.point_cards(trick.cards) if not trumps.stays_home(c))
        winner, card = trick.winner(trumps), winning_card(trick.cards, trumps)
        # A point card that the learner played and won with was their own doing.
        caught = without(caught, [card]) if winner == LEARNER else caught
        if winner % 2 == side and (points := sum(map(trumps.points, caught))) > most:
            who, caught = seat_label(winner), without(caught, [card])
            best, most = Reason("play-pedro-luck-trick", who=who, card=card, caught=caught), points
    return best


def _trumps_named(before: Deal, after: Deal) -> Reason | None:
    if before.phase not in AUCTION or after.bidder is None or after.bidder == LEARNER:
        return None
    trumps = after.trumps
    held = trumps.sorted(trumps.among(before.hands[after.bidder]))[:_MOST_NAMED]
    who = seat_label(after.bidder)
    return Reason("play-pedro-luck-named", who=who, suit=trumps.suit, cards=held)


def _draw(before: Deal, after: Deal, lucky: bool) -> Reason | None:
    if before.trick is not None or before.drawn == after.drawn:
        return None
    seen = after.hands[LEARNER] + after.view(LEARNER).stock
    new = after.trumps.among(without(seen, before.hands[LEARNER] + before.view(LEARNER).stock))
    return Reason("play-pedro-luck-draw", cards=after.trumps.sorted(new), lucky=lucky)


def _cards_played(before: Deal, after: Deal) -> Reason | None:
    """With no points at stake, the news is in the trumps that fell, or failed to."""
    since = after.plays[len(before.plays) + 1 :]
    cards = tuple(move.card for seat, move in since if isinstance(move, Play) and seat != LEARNER)
    told = after.trumps.sorted(after.trumps.among(cards) or cards)[:_MOST_NAMED]
    return Reason("play-pedro-luck-played", cards=told) if told else None
