"""Turns what each move came to, in the same sampled deals, into graded advice."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from trainer.coaching.grading import Grading
from trainer.core.advice import Advice, Move, Valued

Floats: TypeAlias = NDArray[np.floating[Any]]
_DIGITS = 9  # moves that differ by less are equal


def mean_and_error(
    samples: Floats, weights: Floats | None = None, ddof: int = 0
) -> tuple[Floats, Floats]:
    """Over the last axis, which is the deals. `ddof` is as in `numpy.std`."""
    deals = samples.shape[-1]
    share = np.full(deals, 1 / deals) if weights is None else weights / weights.sum()
    mean = (samples * share).sum(-1)
    variance = (((samples - mean[..., None]) * share) ** 2).sum(-1)
    return mean, np.sqrt(variance * deals / max(1, deals - ddof))


def best_first(values: Floats) -> list[int]:
    """The places of the moves. Of equal moves, the earlier leads."""
    return [int(place) for place in np.argsort(-values.round(_DIGITS), kind="stable")]


def graded_advice(
    moves: Sequence[Move],
    results: Sequence[Floats] | Floats,
    grading: Grading,
    *,
    weights: Floats | None = None,
    ddof: int = 0,
    points_and_wins: Floats | None = None,
) -> Advice[Move]:
    """`results` is by [move, deal], on the scale of points. An exact value is a single deal.

    A move that was dropped early has fewer deals, and is measured from the best on those.
    Where the match is at stake, the results are chances to win, told in points. Then
    `points_and_wins`, by [points or chance, move, deal], gives each move's `value` and `win`.
    """
    lengths = np.array([len(row) for row in results])
    finalists = np.flatnonzero(lengths == lengths.max()).tolist()
    means, _ = mean_and_error(np.stack([results[at] for at in finalists]), weights)
    leader = best_first(means)[0]
    best = finalists[leader]

    losses, loss_errors, errors = np.empty((3, len(moves)))
    for deals in set(lengths.tolist()):
        places = np.flatnonzero(lengths == deals).tolist()
        rows = np.stack([results[at] for at in places])
        gaps = results[best][:deals] - rows
        losses[places], loss_errors[places] = mean_and_error(gaps, weights, ddof)
        errors[places] = mean_and_error(rows, weights, ddof)[1]
    grades = list(map(grading.grade, losses, loss_errors))
    losses = losses.clip(0).round(_DIGITS)

    values, wins = means[leader] - losses, None
    if points_and_wins is not None:
        (values, wins), (errors, _) = mean_and_error(points_and_wins, weights, ddof)
    order = [best, *(at for at in best_first(-losses) if at != best)]
    return Advice(
        tuple(
            Valued(
                moves[at],
                value=float(values[at]),
                grade=grades[at],
                loss=float(losses[at]),
                error=float(errors[at]),
                win=None if wins is None else float(wins[at]),
            )
            for at in order
        )
    )
