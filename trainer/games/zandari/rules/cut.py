"""The cut: four cards for the table, and where its jacks go."""

from dataclasses import dataclass

from trainer.core.cards import JACK, Cards
from trainer.core.reason import Illegal, Reason
from trainer.games.zandari.rules.options import ZandariRules

TABLE_SIZE = 4
LEAST_CUT = 4


@dataclass(frozen=True)
class Cut:
    table: Cards
    jacks: Cards
    stock: Cards  # top first


def cut_pack(pack: Cards, at: int, rules: ZandariRules) -> Cut:
    """Lifts `at` cards, puts them under the rest, and turns up the table."""
    if not LEAST_CUT <= at <= len(pack) - LEAST_CUT:
        raise Illegal(Reason("cut-too-thin", least=LEAST_CUT))
    return turn_up(pack[at:] + pack[:at], rules)


def turn_up(stock: Cards, rules: ZandariRules) -> Cut:
    table = tuple(card for card in stock if card.rank != JACK)[:TABLE_SIZE]
    turned = stock.index(table[-1]) + 1
    jacks = tuple(card for card in stock[:turned] if card.rank == JACK)
    return Cut(table, jacks, stock[turned:] + (jacks if rules.opening_jacks == "bottom" else ()))
