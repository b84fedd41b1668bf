"""Finds the best move by batches of deals, each spent on the moves still in the running."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from trainer.coaching.estimates import Floats, best_first, mean_and_error
from trainer.core.advice import Move


class Batch(NamedTuple):
    deals: int
    seed: int


class Samples(NamedTuple):
    points: Floats  # by [move, deal]
    weights: Floats | None = None  # by deal, unless all are equally likely


@dataclass(frozen=True, kw_only=True)
class Race:
    worth_finding: float  # points; a move that can hardly be better by this much drops out
    standard_errors: float = 1.8  # what "hardly" means
    most_rivals: Callable[[int], int] = lambda running: running  # kept beside the leader

    def contenders(self, points: Floats, weights: Floats | None = None) -> list[int]:
        """The places of the leader and of the moves that may yet beat it, the best first."""
        leader, *others = best_first(points.sum(1) if weights is None else points @ weights)
        gains, errors = mean_and_error(points - points[leader], weights)
        hopes = gains + self.standard_errors * errors
        rivals = [place for place in others if hopes[place] > self.worth_finding]
        return [leader, *rivals[: self.most_rivals(len(points))]]

    def winner(
        self,
        moves: Sequence[Move],
        play_out: Callable[[Sequence[Move], Batch], Samples],
        batches: Iterable[Batch],
    ) -> Move:
        """`play_out` tries each move that it is given on the same new deals."""
        points, weights = np.empty((len(moves), 0)), np.empty(0)
        for batch in batches:
            if len(moves) == 1:
                break
            new_points, new_weights = play_out(moves, batch)
            if new_weights is None:
                new_weights = np.ones(new_points.shape[1])
            points, weights = np.hstack([points, new_points]), np.hstack([weights, new_weights])
            kept = self.contenders(points, weights)
            moves, points = [moves[place] for place in kept], points[kept]
        return moves[0]
