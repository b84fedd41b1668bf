"""Judges the learner's decisions in a deal, each by what they could know then."""

from collections import defaultdict
from collections.abc import Collection, Container, Hashable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from operator import itemgetter
from threading import Lock
from typing import Any, Literal

from cachetools import LRUCache, cached

from trainer.coaching.queue import COACH_QUEUE, Priority
from trainer.core.advice import Grade, Valued
from trainer.core.cards import written
from trainer.core.game import AnyQuestion
from trainer.core.play import LEARNER
from trainer.core.reason import Reason
from trainer.matches import record
from trainer.matches.doubts import Settled, settled
from trainer.matches.from_memory import can_grade, has_hindsight, stand_ins
from trainer.matches.history import History
from trainer.progress.habits.record import Example
from trainer.progress.habits.store import CheckedMove
from trainer.storage.keys import fingerprint

# Luck is worth telling when it is this share of the deal's widest swing, and at least this much.
_NOTABLE_SHARE, _NOTABLE_POINTS, _NOTABLE_CHANCE = 0.5, 1.0, 0.05
_WORTH_PRACTICE = (Grade.MISTAKE, Grade.BLUNDER)


@dataclass(frozen=True)
class Decision:
    at: int  # the move's place in the deal
    valued: Valued[Any]
    cost: float  # points that the move gave up, on average
    luck: float  # how far the outlook then moved, up to the next decision or the end
    fortune: Literal["bad", "good", "none"]
    until: int = 0  # the place of the next decision, or the number of moves
    best_chance: float | None = None  # to win the match with the best move, if it is at stake
    later_chance: float | None = None  # at `until`, if the whole review goes by chances
    tried: tuple[tuple[Any, Any], ...] = ()  # after forgotten cards, as in `Settled`


@dataclass(frozen=True)
class Review:
    """`expected - cost + luck == result`, all as our lead in points.

    A deal that is not known to the end, with every hand, has no luck and so no real result.
    """

    decisions: tuple[Decision, ...]
    expected: float  # with the coach's play, seen from the first decision
    result: float
    chances: tuple[float, float] | None = None  # to win the match: as `expected`, and at the end
    left_out: tuple[tuple[int, Reason], ...] = ()  # by place, why forgotten cards allow no grade

    @property
    def cost(self) -> float:
        return sum(decision.cost for decision in self.decisions)

    @property
    def chance_cost(self) -> float:
        """The chance to win the match that the decisions gave up."""
        return sum((d.best_chance or 0) - (d.valued.win or 0) for d in self.decisions)

    @property
    def luck(self) -> float:
        """The hidden cards, and how the others played them."""
        return sum(decision.luck for decision in self.decisions)

    @property
    def errors(self) -> list[Decision]:
        """The costliest first."""
        poor = (decision for decision in self.decisions if not decision.valued.grade.good)
        return sorted(poor, key=lambda decision: -decision.valued.loss)

    @property
    def unlucky(self) -> list[Decision]:
        """Good moves that turned out badly, the worst first."""
        good = (d for d in self.decisions if d.valued.grade.good and d.fortune == "bad")
        return sorted(good, key=_swing)

    def of(self, at: int) -> Decision | None:
        return next((decision for decision in self.decisions if decision.at == at), None)


def review(history: History, skip: Container[int] = ()) -> Review:
    """`skip` holds the places of moves that someone else made in the learner's seat."""
    coach = history.coach
    ours = [at for at, d in enumerate(history.deals[:-1]) if d.turn == LEARNER and at not in skip]
    in_doubt = [at for at in ours if stand_ins(history, at)]
    turns = [at for at in ours if at not in in_doubt and can_grade(history, at)]
    views = [history.deals[at].view(LEARNER) for at in turns]
    made = coach.grade_all(views, [history.moves[at] for at in turns])
    best = [coach.advise(view).best for view in views]
    if not has_hindsight(history):
        return _with_doubts(_without_luck(turns, made, best), history, in_doubt)
    result = history.outcome.lead
    points = [*(valued.value for valued in best), result]
    chances = _chances(history, best)
    decisions = [
        Decision(
            at,
            made[n],
            points[n] - made[n].value,
            points[n + 1] - made[n].value,
            "none",
            until,
            best[n].win,
            chances[n + 1] if chances else None,
        )
        for n, (at, until) in enumerate(pairwise([*turns, len(history.moves)]))
    ]
    widest = max((abs(_swing(decision)) for decision in decisions), default=0)
    notable = max(_NOTABLE_CHANCE if chances else _NOTABLE_POINTS, _NOTABLE_SHARE * widest)
    judged = tuple(
        replace(d, fortune="good" if _swing(d) > 0 else "bad") if abs(_swing(d)) >= notable else d
        for d in decisions
    )
    return Review(judged, points[0], result, (chances[0], chances[-1]) if chances else None)


def _luckless(at: int, made: Valued[Any], best: Valued[Any]) -> Decision:
    cost = best.value - made.value
    return Decision(at, made, cost, luck=0, fortune="none", until=at + 1, best_chance=best.win)


def _without_luck(turns: list[int], made: list[Valued[Any]], best: list[Valued[Any]]) -> Review:
    decisions = tuple(_luckless(*turn) for turn in zip(turns, made, best, strict=True))
    expected = best[0].value if best else 0
    return Review(decisions, expected, expected - sum(decision.cost for decision in decisions))


def _with_doubts(sure: Review, history: History, places: list[int]) -> Review:
    """Adds the decisions that follow a forgotten card."""
    decisions, left_out = list(sure.decisions), []
    for at in places:
        match settled(history, at):
            case Settled(valued, tried):
                best = history.coach.advise(history.deals[at].view(LEARNER)).best
                decisions.append(replace(_luckless(at, valued, best), tried=tried))
            case Reason() as why:
                left_out.append((at, why))
    result = sure.expected - sum(decision.cost for decision in decisions)
    return replace(sure, decisions=tuple(decisions), result=result, left_out=tuple(left_out))


def _chances(history: History, best: list[Valued[Any]]) -> list[float]:
    """To win the match, at each decision and at the end; empty unless the coach played for it."""
    wins = [valued.win for valued in best if valued.win is not None]
    if not best or len(wins) < len(best):
        return []
    winner = history.outcome.winner
    end = history.play.chance_to_win(history.now) if winner is None else float(winner == LEARNER)
    return [] if end is None else [*wins, end]


def _swing(decision: Decision) -> float:
    """The luck after a decision, in the chance to win where the review goes by that."""
    if decision.later_chance is None or decision.valued.win is None:
        return decision.luck
    return decision.later_chance - decision.valued.win


@dataclass(frozen=True)
class Findings:
    """A review, with what a learner's progress keeps of it."""

    judged: Review
    puzzles: tuple[tuple[AnyQuestion, str], ...]  # those worth practicing, each with its theme
    moves: tuple[CheckedMove, ...]
    marks: Mapping[int, str]  # by place, the key among mistakes of each error that makes a puzzle

    @property
    def cost(self) -> float:
        return round(max(0, self.judged.cost), 2)


def _deal_key(history: History, skip: Collection[int] = ()) -> Hashable:
    return record.to_text(history), history.opponents, frozenset(skip)


# Worked out as a deal ends, so its review opens at once, also for a whole class.
@cached(LRUCache(256), _deal_key, Lock())
def findings(history: History, skip: Collection[int] = ()) -> Findings:
    judged = review(history, skip)
    # A class that opens one link is all here together, and shares the rest.
    key = ("findings", _deal_key(history, skip))
    return COACH_QUEUE.run(key, partial(_findings, history, judged), Priority.REVIEW)


def _findings(history: History, judged: Review) -> Findings:
    posed = {d.at: puzzle for d in judged.errors if (puzzle := as_puzzle(history, d.at))}
    serious = sorted(d.at for d in judged.errors if d.valued.grade in _WORTH_PRACTICE)
    puzzles = tuple(posed[at] for at in serious if at in posed)
    marks = {at: fingerprint(question.shape()) for at, (question, _) in posed.items()}
    return Findings(judged, puzzles, checked_moves(history, judged), marks)


def as_puzzle(history: History, at: int) -> tuple[AnyQuestion, str] | None:
    """The position before a poor move and its theme, if some kind of puzzle can hold it."""
    if (question := history.play.puzzle_at_table(history.deals[at], history.opponents)) is None:
        return None
    told = history.coach.explanation(history.deals[at].view(LEARNER), history.moves[at])
    missed = history.game.theme_of(told.rule_id)
    return question, missed.id if missed and missed in question.themes else ""


def checked_moves(history: History, judged: Review) -> tuple[CheckedMove, ...]:
    """How each decision stands with the playbook."""
    decisions = judged.decisions if history.game.habits else ()
    return tuple(_checked_move(history, decision) for decision in decisions)


def _checked_move(history: History, decision: Decision) -> CheckedMove:
    deal, move, play = history.deals[decision.at], history.moves[decision.at], history.play
    checks, example = history.coach.habit_checks(deal.view(LEARNER), move), None
    for way in decision.tried:  # a habit counts only if it was kept, or broken, in every way
        there = {(check.habit, check.kept) for check in history.coach.habit_checks(*way)}
        checks = tuple(check for check in checks if (check.habit, check.kept) in there)
    if not decision.valued.grade.good and (asked := play.puzzle_at_table(deal, history.opponents)):
        example = Example.of(history.game, asked, play.taps_for(deal, move))
    # Only the learner's own cards are sure to stay as they are in a deal from memory.
    key = fingerprint(f"{written(sorted(deal.hands[LEARNER]))} {decision.at}")
    return CheckedMove(key, checks, not decision.valued.grade.good, example, in_deal=True)


def habit_to_take(moves: Iterable[CheckedMove]) -> tuple[str, float] | None:
    """The habit whose breaking cost a deal the most, and how much. Only poor moves name one."""
    costs: defaultdict[str, float] = defaultdict(float)
    for move in moves:
        for check in move.checks:
            if move.is_poor and not check.kept:
                costs[check.habit] += check.cost
    return max(costs.items(), key=itemgetter(1), default=None)
