"""Chooses the move to compare with, and the habit that tells the two apart."""

from trainer.coaching.playbook import Habit
from trainer.core.advice import Valued
from trainer.core.cards import Card
from trainer.core.reason import Reason
from trainer.games.pedro.coach.values.weighed import GRADING, Graded
from trainer.games.pedro.playbook import PLAYBOOK, rule_of_thumb
from trainer.games.pedro.playbook.situation import PARTNER, RIGHT, Situation, situation
from trainer.games.pedro.rules.bidding import PASS, height
from trainer.games.pedro.rules.moves import Bid, Move, Play
from trainer.games.pedro.rules.view import View

PARTS = ("first", "second", "third")


def better_moves(graded: Graded) -> tuple[Habit[View, Move] | None, list[Valued[Move]]]:
    """The habit that a poor move breaks, and the good moves to compare it with, the best first.

    The habit is not blamed unless keeping it would have done clearly better, and points the same
    way as the moves that are told.
    """
    poor, good = graded.valued, [one for one in graded.advice.moves if one.grade.good]
    for habit, left in PLAYBOOK.applied(graded.view):
        if poor.move not in left:
            kept = next((one for one in graded.advice.moves if one.move in left), poor)
            way = _way(graded, kept.move)
            alike = [one for one in good if one.move in left or _way(graded, one.move) == way]
            if alike and (kept.grade.good or kept.loss < poor.loss - GRADING.fine):
                return habit, alike
            break
    return None, good


def _way(graded: Graded, move: Move) -> tuple[bool, ...]:
    """How a move differs from the graded one: whether it is higher, a trump, and a five."""
    match graded.move, move:
        case Play(card), Play(other):
            now = situation(graded.view)
            return (
                now.height(other) > now.height(card),
                other in now.trumps,
                bool(now.fives([other])),
            )
        case Bid(call), Bid(another):
            limit = rule_of_thumb.jump_limit(graded.view.hand, graded.view.calls, graded.view.rules)
            return height(another) > height(call), limit < height(another) < height(call)
    return ()


def tempting_move(graded: Graded) -> Move | None:
    """The poor move that a person would have thought of in place of a good one."""
    move = graded.move
    poor = [valued.move for valued in graded.advice.moves if not valued.grade.good]
    if isinstance(move, Bid):
        calls = [other for other in poor if isinstance(other, Bid)]
        # After a jump, the call to think of is the lower one.
        calls = [c for c in calls if 0 < height(c.call) < height(move.call)] or calls
        return min(calls, key=lambda c: abs(height(c.call) - height(move.call)), default=None)
    if isinstance(move, Play):
        good = {other.card for other in graded.advice.good if isinstance(other, Play)}
        poor = [other for other in poor if isinstance(other, Play) and other.card not in good]
    if graded.kept:
        poor = [
            other for other in poor if PLAYBOOK.broken(graded.view, other) is graded.kept
        ] or poor
    return next(iter(poor), None)


def habit_kept(graded: Graded, rival: Move | None) -> Reason | None:
    """The habit that tells a good move from the tempting one. A good exception keeps none."""
    if rival is None or graded.move not in PLAYBOOK.allowed(graded.view):
        return None
    habit = PLAYBOOK.broken(graded.view, rival)
    return habit_told(habit, graded.view, rival) if habit else None


def habit_told(habit: Habit[View, Move], view: View, poor: Move) -> Reason:
    """Of a habit with several parts, the one that the move breaks."""
    return Reason(habit.text.id, part=PARTS[_part_broken(habit.id, view, poor)])


def _part_broken(habit: str, view: View, poor: Move) -> int:
    if isinstance(poor, Bid):
        limit = rule_of_thumb.jump_limit(view.hand, view.calls, view.rules)
        return poor.call != PASS if habit == "bid-up" else height(poor.call) <= limit
    if not isinstance(poor, Play):
        return 0
    now = situation(view)
    return {
        "lead-top": PARTNER in now.void,
        "risk-five": len(now.fives(now.held)) > 1,
        "take-points": not any(map(now.safe, now.held or view.hand)),
        "keep-top": not now.fives(now.out),
        "play-low": _why_low(now, poor.card),
        "cinch": now.bidder != PARTNER,
        "cover": len(now.held) == 1,
        "lead-side": 1 if RIGHT in now.void else 2 if now.bidder == RIGHT else 0,
        "draw-trumps": 1 if poor.card in now.trumps else 0 if now.longer else 2,
    }.get(habit, 0)


def _why_low(now: Situation, card: Card) -> int:
    if now.trick and now.ours() and now.safe(card) and (now.last or not now.beats(card)):
        return 2
    return not (now.at_stake and now.ours(card) and not now.ours())
