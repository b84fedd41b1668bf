"""Values and grades every legal move: exactly when nothing is hidden, else by sampling."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from trainer.coaching.estimates import graded_advice
from trainer.coaching.explaining import GradedMove
from trainer.coaching.grading import Grading
from trainer.core.advice import Advice, Valued
from trainer.games.zandari.coach.kernels.captures import Floats
from trainer.games.zandari.coach.kernels.masks import Position, cards_in, likeness
from trainer.games.zandari.coach.kernels.playout import PRIZES, play_out
from trainer.games.zandari.coach.kernels.search import Continuation, best_line, joined, solve
from trainer.games.zandari.coach.naive_appeal import appeal
from trainer.games.zandari.coach.sampling import sample_deals
from trainer.games.zandari.rules.deal import Move, View, legal_moves
from trainer.games.zandari.rules.options import ZandariRules
from trainer.games.zandari.rules.scoring import Prize, prizes

GRADING = Grading(
    fine=0.15, doubtful=0.4, mistake=1.0, standard_errors=2, discounts_every_loss=True
)
DEALS = 3000
FINALISTS = 8  # of more moves than this, a shorter first round picks those worth every deal
SEED = 1


class Prospect(NamedTuple):
    """How one of the four prizes goes after a move."""

    lead: float  # its share of the move's value
    ours: float  # the chance that we win it


@dataclass(frozen=True, eq=False)
class Weighing:
    position: Position
    advice: Advice[Move]
    deals: int  # 0 when exact
    by_prize: Mapping[tuple[int, ...], Floats]  # by likeness, when sampled: leads, then chances

    @cached_property
    def errors(self) -> tuple[Valued[Move], ...]:
        """The poor moves, one of each kind, the most tempting first."""
        poor = {likeness(v.move): v for v in self.advice.moves if not v.grade.good}
        return tuple(sorted(poor.values(), key=lambda valued: appeal(valued.move), reverse=True))

    def line(self, move: Move) -> Continuation | None:
        return None if self.deals else best_line(self.position, move)

    def prospects(self, move: Move) -> dict[str, Prospect]:
        if line := self.line(move):
            return ending_prospects(line)
        leads, chances = self.by_prize[likeness(move)].tolist()
        return dict(zip(PRIZES, map(Prospect, leads, chances), strict=True))

    def leads(self, move: Move) -> dict[str, float]:
        """The move's value, split by prize."""
        return {name: prospect.lead for name, prospect in self.prospects(move).items()}

    def gaps(self, better: Move, poorer: Move) -> dict[str, float]:
        """The gap between two moves by prize, the part that most favors `better` first."""
        ahead, behind = self.leads(better), self.leads(poorer)
        gaps = {name: lead - behind[name] for name, lead in ahead.items()}
        return dict(sorted(gaps.items(), key=lambda item: -item[1]))


def ending_prospects(line: Continuation) -> dict[str, Prospect]:
    return {prize.name: _settled(prize, len(line.piles) - 1) for prize in prizes(line.piles)}


def _settled(prize: Prize, others: int) -> Prospect:
    ours, theirs = prize.side == 0, bool(prize.side)
    return Prospect(prize.points * (ours - theirs / others), ours)


Graded = GradedMove[View, Move, Weighing]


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
    if position.open_hands is None:
        deals = deals * 4 // max(4, len(position.hands))  # more players make longer play-outs
        rows = _sampled(position, tried, deals, seed)
        results = [row[:, 0].sum(axis=1) for row in rows]
    else:
        deals, rows = 0, []
        results = list(solve(position, tried)[:, None])
    by_group = graded_advice(range(len(groups)), results, GRADING, ddof=1)
    advice = Advice(
        tuple(
            Valued(move, group.value, group.grade, group.loss, group.error)
            for group in by_group.moves
            for move in groups[group.move]
        )
    )
    prospects = _prospects(rows, by_group.best.move) if rows else ()
    by_prize = {likeness(moves[0]): one for moves, one in zip(groups, prospects, strict=False)}
    return Weighing(position, advice, deals, by_prize)


# Enough for every decision of a class's deals, which their reviews come back to.
_recent, _recent_crowded = lru_cache(maxsize=2048)(weigh), lru_cache(maxsize=4)(weigh)


def _prospects(rows: list[Floats], best: int) -> Floats:
    """By move: its leads and chances, measured from the best move on the deals that both met."""
    prospects = np.empty((len(rows), *rows[0].shape[1:]))
    for deals in {len(row) for row in rows}:
        places = [place for place, row in enumerate(rows) if len(row) == deals]
        behind = rows[best][:deals] - np.stack([rows[place] for place in places])
        prospects[places] = rows[best].mean(axis=0) - behind.mean(axis=1)
    return prospects


def _sampled(position: Position, moves: list[int], deals: int, seed: int) -> list[Floats]:
    """Each move's leads and chances, by deal and prize."""
    hands, stocks = sample_deals(position, deals, seed)
    first = deals if len(moves) <= FINALISTS else max(8, deals * FINALISTS // 2 // len(moves))

    def results(tried: list[int], part: slice) -> Floats:
        found = play_out(position, tried, (hands[part], stocks[part]))
        return np.stack([found.leads, found.chances], axis=2)

    rows = list(results(moves, slice(first)))

    def shortfall(place: int) -> float:
        return -float(rows[place][:, 0].mean())

    if first < deals:
        finalists = sorted(range(len(moves)), key=shortfall)[:FINALISTS]
        more = results([moves[place] for place in finalists], slice(first, None))
        for place, row in zip(finalists, more, strict=True):
            rows[place] = np.concatenate([rows[place], row])
    return rows
