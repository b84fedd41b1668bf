"""Chooses the move to compare with, and the habit that tells the two apart."""

from trainer.coaching.playbook import Habit
from trainer.core.advice import Grade, Valued
from trainer.core.cards import Card
from trainer.core.reason import Reason
from trainer.games.pedro.coach.values.weighed import GRADING, Graded
from trainer.games.pedro.playbook import PLAYBOOK, rule_of_thumb
from trainer.games.pedro.playbook.situation import FIVE, RIGHT, Situation, situation
from trainer.games.pedro.rules.bidding import PASS, height
from trainer.games.pedro.rules.moves import Bid, Move, Play
from trainer.games.pedro.rules.view import View

PARTS = ("first", "second", "third", "fourth", "fifth", "sixth")
CLEARLY_LONGER = 2  # trumps


def better_moves(graded: Graded) -> tuple[Habit[View, Move] | None, list[Valued[Move]]]:
    """The habit that a poor move breaks, and the good moves to compare it with, the best first.

    A habit is not blamed unless keeping it would have done clearly better, and points the same
    way as the moves that are told. If it would not, the later habits are asked without it.
    """
    poor, good = graded.valued, [one for one in graded.advice.moves if one.grade.good]
    playbook = PLAYBOOK
    while step := next((s for s in playbook.applied(graded.view) if poor.move not in s[1]), None):
        habit, left = step
        if keeping := [one for one in good if one.move in left]:
            return habit, keeping
        kept = next((one for one in graded.advice.moves if one.move in left), poor)
        alike = [one for one in good if _way(graded, one.move) == _way(graded, kept.move)]
        if alike and kept.loss < poor.loss - GRADING.fine:
            return habit, alike
        playbook = playbook.without(habit.id)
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


def exception_told(poor: Valued[Move]) -> Reason:
    return Reason("coach-exception-close" if poor.grade is Grade.DOUBTFUL else "coach-exception")


def habit_told(habit: Habit[View, Move], view: View, poor: Move) -> Reason:
    """Of a habit with several parts, the one that the move breaks."""
    return Reason(habit.text.id, part=PARTS[_part_broken(habit.id, view, poor)])


def _part_broken(habit: str, view: View, poor: Move) -> int:
    if isinstance(poor, Bid):
        limit = rule_of_thumb.jump_limit(view.hand, view.calls, view.rules)
        return poor.call != PASS if habit == "bid-up" else height(poor.call) <= limit
    if not isinstance(poor, Play):
        return 0
    now, card = situation(view), poor.card
    match habit:
        case "five-home":
            return not any(map(now.safe, now.fives(now.held)))
        case "take-points" if any(map(now.safe, (card, *(now.held or view.hand)))):
            return 2 if now.safe(card) else 0
        case "take-points":
            return 3 if now.stake(card) and now.beats(card) else 1
        case "cinch" if card in now.trumps and card.rank > FIVE and now.beats(card):
            return 1 if any(now.stake(one) == 1 and now.beats(one) for one in now.held) else 2
        case "lead-side":
            return RIGHT in now.void
        case "draw-trumps":
            return _why_draw(now, card)
        case "play-low":
            return _why_low(now, card)
    return 0


def _why_draw(now: Situation, card: Card) -> int:
    if card in now.trumps:
        return 4 if now.stake(card) else 5 if card == now.held[0] else 3
    if now.our_length >= max(now.their_length, 2) + CLEARLY_LONGER:
        return 0
    return 1 if now.our_length >= now.their_length else 2


def _why_low(now: Situation, card: Card) -> int:
    if now.trick[0] not in now.trumps and not now.only_trumps:
        return 1
    if now.ours() and now.safe(card) and (now.last or not now.beats(card)):
        return 2
    if not now.at_stake or now.ours() or not any(map(now.beats, now.held)):
        return 3
    return 0 if now.beats(card) else 1
