"""Deals the unseen cards at random, in ways that fit all that a seat has seen."""

import numpy as np

from trainer.games.zandari.coach.kernels.captures import Ints
from trainer.games.zandari.coach.kernels.inference import fit_to_moves
from trainer.games.zandari.coach.kernels.masks import BIG, BIT, SMALL, Position


def sample_deals(position: Position, count: int, seed: int) -> tuple[Ints, Ints]:
    """Hands and stocks, one deal to a row."""
    rng = np.random.default_rng(seed)
    hands, stocks = _any_deals(position, count, rng)
    fit_to_moves(position, hands, stocks, rng)
    return hands, stocks


def _any_deals(position: Position, count: int, rng: np.random.Generator) -> tuple[Ints, Ints]:
    """Captured cards that a puzzle does not list are drawn afresh for each deal.

    They count for nobody, and are never the 2♣ or the 10♦.
    """
    unseen = np.array([bit for bit in BIT.values() if bit & position.unseen], np.int64)
    hidden = position.hidden
    in_play = sum(hidden) + position.stock_size - len(position.under)
    cards = np.tile(unseen, (count, 1))
    if in_play < len(unseen):
        lots = rng.random(cards.shape) - (unseen & (SMALL | BIG) != 0)
        cards = unseen[lots.argsort(axis=1)[:, :in_play]]
    *drawn, stock = np.split(rng.permuted(cards, axis=1), np.cumsum(hidden), axis=1)
    hands = np.stack([part.sum(axis=1) for part in drawn], axis=1) + np.array(position.hands)
    under = np.tile(np.array(position.under, np.int64), (count, 1))
    return np.ascontiguousarray(hands), np.ascontiguousarray(np.hstack([stock, under]))
