"""What decides between moves: their points, or near the end of a match their chance to win."""

from collections.abc import Sequence

from trainer.coaching.estimates import graded_advice
from trainer.core.advice import Advice
from trainer.games.pedro.coach.kernels.masks import Array
from trainer.games.pedro.coach.values.stakes import POINT_AS_CHANCE, Stakes
from trainer.games.pedro.coach.values.weighed import GRADING
from trainer.games.pedro.rules.moves import Move


def merit(payoffs: Array, stakes: Stakes) -> Array:
    """On the scale of points. See `Stakes.payoffs` for the input."""
    if stakes.wins is None:
        return payoffs[0]
    return payoffs[1] / (POINT_AS_CHANCE * stakes.scale) + 1e-7 * payoffs[0]


def graded(
    moves: Sequence[Move], payoffs: Array, stakes: Stakes, weights: Array | None = None
) -> Advice[Move]:
    """`payoffs` is by [points or chance to win, move, deal]."""
    at_stake = None if stakes.wins is None else payoffs
    merits = merit(payoffs, stakes)
    return graded_advice(moves, merits, GRADING, weights=weights, points_and_wins=at_stake)
