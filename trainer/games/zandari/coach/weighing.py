"""Values and grades every legal move: exactly when nothing is hidden, else by sampling."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from trainer.core.advice import Advice, Grade, Valued
from trainer.games.zandari.coach.masks import Position, cards_in, likeness
from trainer.games.zandari.coach.playout import PRIZES, sampled_leads
from trainer.games.zandari.coach.sampling import sample_deals
from trainer.games.zandari.coach.search import Line, best_line, joined, solve
from trainer.games.zandari.coach.temptation import appeal
from trainer.games.zandari.rules.deal import Move, legal_moves
from trainer.games.zandari.rules.options import ZandariRules
from trainer.games.zandari.rules.scoring import prizes

# The most that each grade may lose, in points, beyond twice the sampling error.
BANDS = ((0.15, Grade.FINE), (0.4, Grade.DOUBTFUL), (1.0, Grade.MISTAKE))
DEALS = 3000
FINALISTS = 8  # of more moves than this, a shorter first round picks those worth every deal
SEED = 1


@dataclass(frozen=True)
class Weighing:
    position: Position
    advice: Advice[Move]
    deals: int  # 0 when exact
    by_prize: Mapping[tuple[int, ...], tuple[float, ...]]  # by likeness, when sampled

    def line(self, move: Move) -> Line | None:
        return None if self.deals else best_line(self.position, move)

    def leads(self, move: Move) -> dict[str, float]:
        """The move's value, split by prize."""
        line = self.line(move)
        if line is None:
            return dict(zip(PRIZES, self.by_prize[likeness(move)], strict=True))
        theirs = -1 / (len(line.piles) - 1)
        return {
            prize.name: 0 if prize.side is None else prize.points * (theirs if prize.side else 1)
            for prize in prizes(line.piles)
        }


def graded(loss: float, error: float) -> Grade:
    """The grade for losing `loss` points, where `error` is the standard error of that loss."""
    return next((grade for most, grade in BANDS if loss - 2 * error <= most), Grade.BLUNDER)


def weighed(position: Position) -> Weighing:
    """`weigh`, remembered. A crowded table can have thousands of moves, so few are kept."""
    crowded = position.multiple_captures and position.table.bit_count() > 8
    return (_recent_crowded if crowded else _recent)(position)


def weigh(position: Position, deals: int = DEALS, seed: int = SEED) -> Weighing:
    rules = ZandariRules(
        ace_eleven=position.ace_eleven, multiple_captures=position.multiple_captures
    )
    alike: dict[tuple[int, ...], list[Move]] = {}
    for move in legal_moves(cards_in(position.table), cards_in(position.hands[0]), rules):
        alike.setdefault(likeness(move), []).append(move)
    # The most natural move comes first, and so stays first among equals.
    groups = sorted(alike.values(), key=lambda moves: -appeal(moves[0]))
    tried = [joined(moves[0]) for moves in groups]
    by_prize = {}
    if position.open_hands is None:
        deals = deals * 4 // max(4, len(position.hands))  # more players make longer play-outs
        rows, best = _sampled(position, tried, deals, seed)
        totals = [row.sum(axis=1) for row in rows]
        gaps = [totals[best][: len(total)] - total for total in totals]
        losses = [max(0.0, float(gap.mean())) for gap in gaps]
        doubts = [float(gap.std(ddof=1)) / len(gap) ** 0.5 for gap in gaps]
        errors = [float(total.std(ddof=1)) / len(total) ** 0.5 for total in totals]
        top = float(totals[best].mean())
        for moves, row in zip(groups, rows, strict=True):
            by_prize[likeness(moves[0])] = tuple(row.mean(axis=0).tolist())
    else:
        values = solve(position, tried)
        deals, top, best = 0, float(values.max()), int(values.argmax())
        losses = (top - values).tolist()
        doubts = errors = [0.0] * len(groups)
    valued = [
        Valued(move, top - loss, graded(loss, doubt) if loss else Grade.BEST, loss, error)
        for place in sorted(range(len(groups)), key=lambda place: (place != best, losses[place]))
        for loss, doubt, error in [(round(losses[place], 9), doubts[place], errors[place])]
        for move in groups[place]
    ]
    return Weighing(position, Advice(tuple(valued)), deals, by_prize)


_recent, _recent_crowded = lru_cache(maxsize=256)(weigh), lru_cache(maxsize=4)(weigh)


def _sampled(
    position: Position, moves: list[int], deals: int, seed: int
) -> tuple[list[np.ndarray], int]:
    """Each move's leads by deal and prize, and which move is best."""
    hands, stocks = sample_deals(position, deals, seed)
    finalists = list(range(len(moves)))
    first = deals if len(moves) <= FINALISTS else max(8, deals * FINALISTS // 2 // len(moves))
    rows = list(sampled_leads(position, moves, (hands[:first], stocks[:first])))

    def shortfall(place: int) -> float:
        return -float(rows[place].mean())

    if first < deals:
        finalists = sorted(finalists, key=shortfall)[:FINALISTS]
        later = hands[first:], stocks[first:]
        more = sampled_leads(position, [moves[place] for place in finalists], later)
        for place, row in zip(finalists, more, strict=True):
            rows[place] = np.concatenate([rows[place], row])
    return rows, min(finalists, key=shortfall)
