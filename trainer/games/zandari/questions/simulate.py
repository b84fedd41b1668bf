"""Quick, plausible deals from which questions take their positions."""

from collections.abc import Iterator
from random import Random

from trainer.core.cards import JACK
from trainer.games.zandari.rules.deal import Deal, Move
from trainer.games.zandari.rules.options import ZandariRules
from trainer.games.zandari.rules.scoring import BIG_ONE, SMALL_ONE, clubs


def positions(rng: Random, rules: ZandariRules) -> Iterator[Deal]:
    """Every position of one deal between casual players, the finished deal last."""
    deal = Deal.shuffled(rules, rng)
    while not deal.over:
        yield deal
        deal = deal.play(max(deal.moves(), key=lambda move: _appeal(move) + 4 * rng.random()))
    yield deal


def finished(rng: Random, rules: ZandariRules) -> Deal:
    *_, deal = positions(rng, rules)
    return deal


def _appeal(move: Move) -> float:
    won = (move.card, *move.takes) if move.takes else ()
    prizes = sum(card in (SMALL_ONE, BIG_ONE) for card in won)
    return (len(won) + clubs(won)) / 2 + 4 * prizes - 3 * (move.card.rank == JACK)
