"""Hands each kind of move to its words."""

from dataclasses import replace

from trainer.coaching.explaining import Explainer
from trainer.core.advice import Explanation, Grade, Odds, Valued, hint_with_habit
from trainer.core.reason import Reason, Reasons
from trainer.games.pedro.coach.explain import explain_pick, explain_play, explain_suit
from trainer.games.pedro.coach.explain.comparing import (
    better_moves,
    exception_told,
    habit_kept,
    habit_told,
    tempting_move,
)
from trainer.games.pedro.coach.explain.contrast import Idea
from trainer.games.pedro.coach.explain.explain_bid import Auction
from trainer.games.pedro.coach.explain.odds import odds_between
from trainer.games.pedro.coach.values.weighed import Graded, Weighed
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
        habit, better = better_moves(graded)
        good, told = self._against(graded, better, habit.id if habit else None)
        if graded.excepted and not isinstance(graded.move, Bid):
            opening = exception_told(graded.valued)
            clue = (opening, *told.clue) if told.clue else ()
            told = replace(told, text=(opening, *told.text), clue=clue)
        return replace(
            told,
            habit=habit_told(habit, graded.view, graded.move) if habit else None,
            broken=habit.id if habit else None,
            exception=graded.excepted is not None,
            details=self._odds(graded, good),
        )

    def _against(
        self, graded: Graded, better: list[Valued[Move]], habit: str | None
    ) -> tuple[Move, Explanation]:
        """The better move that is told, and the words without the habit."""
        view, weighed, good = graded.view, graded.analysis, better[0].move
        if isinstance(graded.move, Bid):
            auction = Auction(view, weighed)
            call = auction.likeliest(graded.valued, better)
            return call.move, auction.criticism(graded.valued, call, self._better_is(call.move))
        named = self._better_is(good)
        match graded.move, good:
            case Name(poor), Name(suit):
                text = explain_suit.against(view, poor, suit)
                return good, Explanation(text, rule="weaker-suit", clue=text[:1])
            case Pick() as pick, Pick() as other:
                return good, Explanation((explain_pick.against(view, pick, other),), better=named)
            case Play() as play, Play() as other if play.card == other.card:
                return good, Explanation(explain_play.poor_burial(other, play), better=named)
        assert isinstance(graded.move, Play)
        plays = [one.move for one in better if isinstance(one.move, Play)]
        plays = [play for play in plays if play.card != graded.move.card]
        play, idea = explain_play.plainest(view, weighed, plays, graded.move, habit)
        text = idea.told + idea.rebuttal
        return play, Explanation(text, rule=idea.rule, clue=idea.clue(play.card))

    def _better_is(self, move: Move) -> Reason:
        return Reason("pedro-better-is", move=self.named(move))

    def praise(self, graded: Graded) -> Explanation:
        view, weighed, rival = graded.view, graded.analysis, tempting_move(graded)
        text: Reasons
        match graded.move:
            case Bid(call):
                auction = Auction(view, weighed)
                text = auction.merit(call)
                text += () if graded.best.win is None else (auction.score(),)
            case Name(suit):
                text = explain_suit.merit(view, suit, weighed.trump[rival] if rival else None)
            case Pick() if view.selection.only is None:
                text = (Reason("pedro-good-pick"),)
            case Play() if idea := idea_behind(graded):
                text = idea.told
            case Play() if len(graded.advice.moves) > 1:
                return Explanation((explain_play.nothing_to_lose(view),))
            case _:
                return Explanation((Reason("pedro-no-choice"),))
        if graded.valued.grade is Grade.FINE:
            text += (Reason("pedro-as-good", move=self.named(graded.best.move)),)
        details = self._odds(graded, rival) if rival else ()
        return Explanation(text, habit=habit_kept(graded, rival), details=details)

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
            return hint_with_habit(idea.sentences[0], habit_kept(best, tempting_move(best)))
        return Reason("pedro-all-close" if len(best.advice.moves) > 1 else "pedro-no-choice")

    def _odds(self, graded: Graded, other: Move) -> tuple[Odds, ...]:
        names = {move: self.named(move) for move in (graded.move, other)}
        return tuple(odds_between(graded.view, graded.analysis, names))


def idea_behind(graded: Graded) -> Idea | None:
    """What a good card gets right; None if there is no error to make."""
    good, rival = graded.move, tempting_move(graded)
    if isinstance(good, Play) and isinstance(rival, Play):
        return explain_play.plainest(graded.view, graded.analysis, [good], rival)[1]
    return None
