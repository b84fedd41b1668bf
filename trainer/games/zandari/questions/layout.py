"""What Žandari's questions share: limits, labels and the telling of a capture."""

from typing import Annotated, Any

from trainer.core.answering import check_count
from trainer.core.cards import JACK, Card, Cards
from trainer.core.fields import optional, read_number
from trainer.core.reason import Reason, Sum
from trainer.games.zandari.coach.labels import seat_label
from trainer.games.zandari.rules.captures import sets_in, total
from trainer.games.zandari.rules.options import ZandariRules

LARGEST_TABLE = 16
TABLE, HAND = Reason("row-table"), Reason("row-hand")
PlayersField = Annotated[int | None, optional(read_number)]  # left out, the rules say


def check_table(table: Cards) -> None:
    check_count(table, "table", LARGEST_TABLE, may_be_empty=True)


def one_player_each(items: Any, most: int, rules: ZandariRules) -> ZandariRules:
    """The rules with a player for each of these hands, piles or scores, if so many can play."""
    if isinstance(items, list | tuple) and 2 <= len(items) <= most:
        return rules.changed(players=len(items))
    return rules


def seat_phrase(place: int, players: int) -> Reason:
    """The same seat, as it is named inside a sentence."""
    label = seat_label(place, players)
    return Reason(f"{label.id}-phrase", **label.facts)


def side_label(side: int, sides: int) -> Reason:
    return Reason(
        "zandari-side", side=("us", "them")[side] if sides == 2 else ("you", "left", "right")[side]
    )


def side_phrase(side: int, sides: int) -> Reason:
    """The same side, as it is named after "for" or "to"."""
    return Reason("zandari-for-side", **side_label(side, sides).facts)


def told_capture(card: Card, takes: Cards, rules: ZandariRules) -> Reason:
    """Why a legal move is legal."""
    if card.rank == JACK:
        return (
            Reason("jack-clears", card=card, table=takes)
            if takes
            else Reason("jack-dries", card=card)
        )
    if not takes:
        return Reason("card-stays", card=card, kind="picture" if 10 < card.rank < 14 else "number")
    sets = sets_in(takes, card, rules)
    if len(sets) > 1 and rules.multiple_captures:
        return Reason("takes-several", card=card, sets=tuple(map(Sum, sets)))
    if len(takes) == 1:
        return Reason("takes-match", card=card, match=takes[0])
    return Reason("takes-sum", card=card, takes=Sum(takes), total=total(takes))
