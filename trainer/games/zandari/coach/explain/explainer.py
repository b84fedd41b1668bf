"""Tells a move as a good player would: the fact that decides, what follows, and the habit."""

from collections.abc import Iterator
from itertools import chain

from trainer.coaching.explaining import Explainer
from trainer.core.advice import Explanation, Odds, hint_with_habit
from trainer.core.cards import JACK
from trainer.core.reason import Reason
from trainer.games.zandari.coach.explain.clues import clue
from trainer.games.zandari.coach.explain.comparison import MOST_RIGHT, Comparison, prize_named
from trainer.games.zandari.coach.explain.deciding import MINOR, Decision, decide, habits_for
from trainer.games.zandari.coach.explain.fates import UNNAMED
from trainer.games.zandari.coach.kernels.masks import likeness
from trainer.games.zandari.coach.labels import move_told, short_move_told
from trainer.games.zandari.coach.naive_appeal import appeal
from trainer.games.zandari.coach.weighing import Graded, Weighing
from trainer.games.zandari.playbook import PLAYBOOK
from trainer.games.zandari.rules.deal import Move, View
from trainer.games.zandari.rules.scoring import BIG_ONE

CLEARLY_WORSE = 0.05  # points, for an error to show what a good move gets right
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
            habit=habit.text if habit else None,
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
            habit=decision.habit.text if decision.habit else None,
            details=tuple(_odds(pair, graded.move, pair.poor.move)),
        )

    def hint(self, best: Graded) -> Reason:
        if not (lesson := _lesson(best)):
            told = self.praise(best)
            return hint_with_habit(told.text[0], told.habit)
        habit = lesson[1].habit
        return hint_with_habit(clue(*lesson), habit.text if habit else None)


def against_a_good_move(graded: Graded) -> Comparison:
    """Sets a move beside a right one, from which a plain fact tells it, if there is one."""
    first, others = _against_the_natural_move(graded), graded.advice.good[:MOST_RIGHT]
    rivals = (Comparison.of(graded.view, graded.analysis, good, graded.move) for good in others)
    return next(filter(_is_plain, chain([first], rivals)), first)


def _is_plain(pair: Comparison) -> bool:
    """Whether a fact decides, and the better move invites no objection of its own."""
    decision, good = decide(pair), pair.good
    if decision.rule == UNNAMED or decision.text[-1].id == "zandari-part-worth-the-risk":
        return False
    if decision.rule == "use-the-jack":
        return len(good.takes) > SMALL_TABLE
    captures = any(move.takes and move.card.rank != JACK for move in pair.view.moves())
    bait = good.card.rank == BIG_ONE.rank and BIG_ONE in pair.unseen
    return not (decision.rule == "keep-the-jack" and (captures or bait) and not good.takes)


def _against_the_natural_move(graded: Graded) -> Comparison:
    """The best one, or a right one that keeps the habit which the move breaks."""
    view, move = graded.view, graded.move
    pair = Comparison.of(view, graded.analysis, graded.best.move, move)
    decision = decide(pair)
    if not graded.broken or (graded.broken.id in MINOR and decision.rule != UNNAMED):
        return pair
    kept = next(set(left) for habit, left in PLAYBOOK.applied(view) if habit == graded.broken)
    better = next(good for good in graded.advice.good if good in kept)
    if decision.habit and not (decision.slight and better.takes):
        return pair
    return Comparison.of(view, graded.analysis, better, move)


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
        told, pair = (
            Reason("zandari-coach-all-close"),
            (move, max(rivals, key=appeal, default=move)),
        )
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
