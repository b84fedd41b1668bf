"""Tells a move as a good player would: the fact that decides, what follows, and the habit."""

from collections.abc import Iterator

from trainer.coaching.explaining import Explainer
from trainer.core.advice import Explanation, Odds, hint_with_habit
from trainer.core.cards import JACK
from trainer.core.reason import Reason
from trainer.games.zandari.coach.explain.asides import risked
from trainer.games.zandari.coach.explain.clues import clue
from trainer.games.zandari.coach.explain.comparison import (
    MOST_RIGHT,
    UNNAMED,
    Comparison,
    prize_named,
)
from trainer.games.zandari.coach.explain.deciding import Decision, ZandariHabit, decide, habits_for
from trainer.games.zandari.coach.kernels.masks import likeness
from trainer.games.zandari.coach.labels import move_told, short_move_told
from trainer.games.zandari.coach.naive_appeal import appeal
from trainer.games.zandari.coach.weighing import Graded, Weighing
from trainer.games.zandari.playbook import PLAYBOOK
from trainer.games.zandari.playbook.habits import WORTH_A_JACK
from trainer.games.zandari.rules.deal import Move, View

CLEARLY_WORSE = 0.05  # points, for an error to show what a good move gets right
NEARLY_LEVEL = 0.12  # points, between a right move and a wrong one
SMALL_TABLE = 1  # cards
WORTH_SHOWING = 0.02  # the least change in the chance of a prize


class ZandariExplainer(Explainer[View, Move, Weighing]):
    def named(self, move: Move) -> Reason:
        return move_told(move)

    def criticise(self, graded: Graded) -> Explanation:
        pair = against_a_good_move(graded)
        decision, better = decide(pair), pair.good.move
        exception = graded.move in PLAYBOOK.allowed(graded.view)
        habit = None if exception else decision.habit
        named = {card for reason in decision.text for card in reason.cards}
        opening = (Reason("coach-exception"),) if exception else ()
        return Explanation(
            (*opening, *decision.text),
            clue=(*opening, clue(pair, decision)),
            habit=_habit_told(pair, habit),
            broken=habit.id if habit else None,
            exception=exception,
            rule=decision.rule,
            better=(
                None
                if better.card in named
                else Reason("zandari-coach-better-is", move=move_told(better))
            ),
            details=tuple(_odds(pair, graded.move, better)),
        )

    def praise(self, graded: Graded) -> Explanation:
        edge = Reason("zandari-coach-as-good", move=move_told(graded.best.move))
        if not (lesson := _lesson(graded)):
            return _among_equals(graded, edge)
        pair, decision = lesson
        text = decision.text
        if not graded.analysis.deals:  # the learner's own line comes first
            text = (Reason("zandari-part-ending-won", **text[0].facts),)
        return Explanation(
            (*text, edge) if graded.valued.loss else text,
            habit=_habit_told(pair, decision.habit),
            details=tuple(_odds(pair, graded.move, pair.poor.move)),
        )

    def hint(self, best: Graded) -> Reason:
        if not (lesson := _lesson(best)):
            told = self.praise(best)
            return hint_with_habit(told.text[0], told.habit)
        pair, decision = lesson
        return hint_with_habit(clue(pair, decision), _habit_told(pair, decision.habit))


def against_a_good_move(graded: Graded) -> Comparison:
    """Sets a move beside the right one that a learner would doubt least."""
    found = []
    for good in graded.advice.good[:MOST_RIGHT]:
        pair = Comparison.of(graded.view, graded.analysis, good, graded.move)
        found.append((_doubts(pair, graded), pair))
        if not found[-1][0]:
            break
    return min(found, key=lambda one: one[0])[1]


def _doubts(pair: Comparison, graded: Graded) -> int:
    decision, good = decide(pair), pair.good
    doubts = 3 if graded.broken and not decision.habit else 0
    if not pair.weighing.deals:
        return doubts
    passes_a_capture = not good.takes and any(
        move.takes and move.card.rank != JACK for move in pair.view.moves()
    )
    return (
        doubts
        + 4 * (decision.rule == UNNAMED)
        + 3 * any(name != decision.prize or not good.laid for name in risked(pair))
        + 2 * (sum(pair.gaps.values()) < NEARLY_LEVEL)
        + 2 * (decision.rule == "use-the-jack" and len(good.takes) <= SMALL_TABLE)
        + 2 * (good.card.rank == JACK and not good.takes)
        + decision.slight
        + passes_a_capture
    )


def _habit_told(pair: Comparison, habit: ZandariHabit | None) -> Reason | None:
    """Of the jack's habit, only the half that the poorer move breaks."""
    if not habit or habit.id != "keep-the-jack":
        return habit.text if habit else None
    too_few = len(pair.poor.takes) < WORTH_A_JACK and not pair.good.takes
    return Reason(habit.text.id, part="table" if too_few else "others")


def _lesson(graded: Graded) -> tuple[Comparison, Decision] | None:
    """What sets a good move apart from the most tempting error that a fact tells it from."""
    found = []
    for poor in graded.analysis.errors[:3]:
        if poor.loss > graded.valued.loss + CLEARLY_WORSE:
            pair = Comparison.of(graded.view, graded.analysis, graded.move, poor.move)
            found.append((pair, decide(pair)))
            if found[-1][1].rule != UNNAMED:
                return found[-1]
    return found[0] if found else None


def _among_equals(graded: Graded, edge: Reason) -> Explanation:
    """Where there is no error to make: how the moves stand, and the habit that would choose."""
    advice, move = graded.advice, graded.move
    if len(advice.moves) == 1:
        return Explanation((Reason("zandari-coach-only-move"),))
    if graded.valued.loss:
        told, pair = edge, (advice.best.move, move)
    elif not graded.analysis.deals:
        return Explanation((Reason("zandari-coach-all-equal"),))
    else:
        rivals = (other for other in advice.good if likeness(other) != likeness(move))
        rival = max(rivals, key=appeal, default=move)
        told, pair = Reason("zandari-coach-all-close"), (move, rival)
    habits = habits_for(graded.view, *pair)
    return Explanation((told,), habit=habits[0].text if habits else None)


def _odds(pair: Comparison, ours: Move, other: Move) -> Iterator[Odds]:
    """Our chance of each prize that the choice changes. An ending has no odds."""
    if not pair.weighing.deals:
        return
    prospects = {move: pair.weighing.prospects(move) for move in (ours, other)}
    for prize in pair.gaps:
        chances = tuple(
            (short_move_told(move), min(1.0, max(0.0, found[prize].ours)))
            for move, found in prospects.items()
        )
        if abs(chances[0][1] - chances[1][1]) >= WORTH_SHOWING:
            team = pair.view.rules.players > 3
            yield Odds(Reason("zandari-coach-we-win", prize=prize_named(prize), team=team), chances)
