"""Chooses the move to compare with and the habit, and hands each kind of move to its words."""

from collections.abc import Iterable

from trainer.coaching.explaining import Explainer
from trainer.coaching.playbook import Habit
from trainer.core.advice import Explanation, Grade, Odds, Valued
from trainer.core.reason import Reason, Reasons
from trainer.games.pedro.coach.explain import explain_pick, explain_play, explain_suit
from trainer.games.pedro.coach.explain.contrast import Idea
from trainer.games.pedro.coach.explain.explain_bid import CLOSE, Auction
from trainer.games.pedro.coach.explain.odds import odds_between
from trainer.games.pedro.coach.values.weighed import GRADING, Graded, Weighed
from trainer.games.pedro.playbook import PLAYBOOK
from trainer.games.pedro.rules.bidding import height
from trainer.games.pedro.rules.moves import Bid, Move, Name, Pick, Play
from trainer.games.pedro.rules.view import View


class PedroExplainer(Explainer[View, Move, Weighed]):
    def named(self, move: Move) -> Reason:
        match move:
            case Bid(call):
                return Reason("pedro-move-call", call=call)
            case Name(suit):
                return Reason("just", fact=suit)
            case Pick(picked):
                return Reason("pedro-move-pick", cards=picked)
            case Play(card, buried):
                return Reason("pedro-move-play", card=card, buried=buried)

    def criticise(self, graded: Graded) -> Explanation:
        view, weighed = graded.view, graded.analysis
        habit, good = better_move(graded)
        close = graded.valued.loss < CLOSE
        opening: Reasons = (Reason("pedro-exception", close=close),) if graded.excepted else ()
        match graded.move, good.move:
            case Bid(), _:
                auction = Auction(view, weighed)
                text, rule = auction.against(graded.valued, good), auction.rule(graded.valued, good)
            case Name(poor), Name(suit):
                text, rule = opening + explain_suit.against(view, poor, suit), "weaker-suit"
            case Pick() as pick, Pick() as better:
                text = (explain_pick.against(view, pick, better),)
                rule = text[0].id
            case Play() as play, Play() as other if play.card == other.card:
                text, rule = explain_play.poor_burial(other, play), "pedro-poor-burial"
            case _:
                idea = _idea(graded, good.move, graded.move, habit)
                assert isinstance(graded.move, Play)
                text, rule = opening + idea.told(graded.move.card, good=False), idea.rule
        best = self.named(graded.best.move)
        return Explanation(
            text,
            habit=habit.text if habit else None,
            broken=habit.id if habit else None,
            exception=graded.excepted is not None,
            rule=rule,
            better=Reason("pedro-better-is", move=self.named(good.move))
            if good.grade.good
            else Reason("pedro-better-and-best", move=self.named(good.move), best=best),
            details=self._odds(graded, good.move),
        )

    def praise(self, graded: Graded) -> Explanation:
        view, weighed, rival = graded.view, graded.analysis, tempting_move(graded)
        match graded.move:
            case Bid(call):
                auction = Auction(view, weighed)
                text = auction.merit(call)
                text += () if graded.best.win is None else (auction.score(),)
            case Name(suit):
                text = explain_suit.merit(view, suit, weighed.trump[rival] if rival else None)
            case Pick() if view.selection.only is None:
                text = (Reason("pedro-good-pick"),)
            case Play(card) if rival:
                text = _idea(graded, graded.move, rival, graded.kept).told(card, good=True)
            case Play() if len(graded.advice.moves) > 1:
                return Explanation((explain_play.nothing_to_lose(view),))
            case _:
                return Explanation((Reason("pedro-no-choice"),))
        if graded.valued.grade is Grade.FINE:
            text += (Reason("pedro-as-good", move=self.named(graded.best.move)),)
        habit = habit_kept(graded, rival)
        details = self._odds(graded, rival) if rival else ()
        return Explanation(text, habit=habit.text if habit else None, details=details)

    def hint(self, best: Graded) -> Reason:
        view = best.view
        match best.move:
            case Bid():
                return Auction(view, best.analysis).hint()
            case Name():
                return Reason("pedro-suit-hint", off_five=view.rules.spec.off_five)
            case Pick():
                return Reason("pedro-pick-hint", phase=view.phase.value)
        if idea := idea_behind(best):
            habit = habit_kept(best, tempting_move(best))
            return Reason("pedro-card-hint", fact=idea.fact, habit=habit.text if habit else "")
        return Reason("pedro-all-close" if len(best.advice.moves) > 1 else "pedro-no-choice")

    def _odds(self, graded: Graded, other: Move) -> tuple[Odds, ...]:
        names = {move: self.named(move) for move in (graded.move, other)}
        return tuple(odds_between(graded.view, graded.analysis, names))


def better_move(graded: Graded) -> tuple[Habit[View, Move] | None, Valued[Move]]:
    """The habit that a poor move breaks, and the best move that keeps it.

    The habit is not blamed unless keeping it would have done clearly better.
    """
    view, poor = graded.view, graded.valued
    steps = [(habit, left) for habit, left in PLAYBOOK.applied(view) if poor.move not in left]
    if not steps:
        return None, graded.best
    # A later habit may rule the move out too, for a better one than the first habit allows.
    moves = PLAYBOOK.moves(view)
    later = PLAYBOOK.habits[PLAYBOOK.habits.index(steps[0][0]) + 1 :]
    broken = [steps[0], *((habit, habit.allows(view, moves)) for habit in later)]
    kept = [
        (habit, best)
        for habit, left in broken
        if poor.move not in left and (best := _best_of(graded, left))
    ]
    good = (pair for pair in kept if pair[1].grade.good)
    better = (pair for pair in kept if pair[1].loss < poor.loss - GRADING.fine)
    return next(good, None) or next(better, (None, graded.best))


def tempting_move(graded: Graded) -> Move | None:
    """The poor move that a person would have thought of in place of a good one."""
    move = graded.move
    poor = [valued.move for valued in graded.advice.moves if not valued.grade.good]
    if isinstance(move, Bid):
        calls = [other for other in poor if isinstance(other, Bid)]
        return min(calls, key=lambda c: abs(height(c.call) - height(move.call)), default=None)
    if isinstance(move, Play):
        good = {other.card for other in graded.advice.good if isinstance(other, Play)}
        poor = [other for other in poor if isinstance(other, Play) and other.card not in good]
    if graded.kept:
        poor = [
            other for other in poor if PLAYBOOK.broken(graded.view, other) is graded.kept
        ] or poor
    return next(iter(poor), None)


def habit_kept(graded: Graded, rival: Move | None) -> Habit[View, Move] | None:
    """The habit that tells a good move from the tempting one. A good exception keeps none."""
    if isinstance(graded.move, Bid) and rival:
        allowed = graded.move in PLAYBOOK.allowed(graded.view)
        return PLAYBOOK.broken(graded.view, rival) if allowed else None
    return graded.kept


def idea_behind(graded: Graded) -> Idea | None:
    """What a good card gets right; None if there is no error to make."""
    rival = tempting_move(graded)
    return _idea(graded, graded.move, rival, graded.kept) if rival else None


def _idea(graded: Graded, good: Move, poor: Move, habit: Habit[View, Move] | None) -> Idea:
    assert isinstance(good, Play) and isinstance(poor, Play)
    name = habit.id if habit else None
    return explain_play.idea_between(graded.view, graded.analysis, good, poor, name)


def _best_of(graded: Graded, moves: Iterable[Move]) -> Valued[Move] | None:
    among = set(moves)
    return next((valued for valued in graded.advice.moves if valued.move in among), None)
