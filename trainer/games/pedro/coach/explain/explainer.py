"""Hands each kind of move to the words for it."""

from trainer.coaching.explaining import Explainer
from trainer.core.advice import Explanation, Grade
from trainer.core.reason import Reason, Reasons
from trainer.games.pedro.coach.explain import explain_bid, explain_play
from trainer.games.pedro.coach.explain.frequency_text import cost
from trainer.games.pedro.coach.values.weighed import Graded, Weighed
from trainer.games.pedro.rules.moves import Bid, Move, Name, Pick, Play
from trainer.games.pedro.rules.view import View


class PedroExplainer(Explainer[View, Move, Weighed]):
    def named(self, move: Move) -> Reason:
        match move:
            case Bid(call):
                return explain_bid.named_call(call)
            case Name(suit):
                return Reason("just", fact=suit)
            case Pick(picked):
                return Reason("pedro-move-pick", cards=picked)
            case Play(card, buried):
                return Reason("pedro-move-play", card=card, buried=buried)

    def praise(self, graded: Graded) -> Explanation:
        return graded.explained(self._merits(graded))

    def criticise(self, graded: Graded) -> Explanation:
        view, found, valued = graded.view, graded.analysis, graded.valued
        match graded.move:
            case Bid():
                text = explain_bid.criticise_call(view, found, valued)
            case Name():
                text = explain_play.explain_suit(view, found, valued)
            case Play() as play:
                text = (*explain_play.criticise_play(view, found, play), cost(valued, graded.best))
            case Pick() as pick:
                text = (*explain_play.criticise_pick(view, found, pick), cost(valued, graded.best))
        better = Reason("pedro-better-is", move=self.named(graded.best.move))
        return graded.explained(text, better=better)

    def hint(self, best: Graded) -> Reason:
        view, found = best.view, best.analysis
        match best.move:
            case Bid():
                return explain_bid.hint_call(view, found)
            case Name():
                return Reason("pedro-suit-hint", off_five=view.rules.spec.off_five)
            case Pick():
                return Reason("pedro-pick-hint", phase=view.phase.value)
            case Play(card) if idea := explain_play.idea_behind(view, found, card):
                return idea.hint()
        return Reason("pedro-all-close" if len(best.advice.moves) > 1 else "pedro-no-choice")

    def _merits(self, graded: Graded) -> Reasons:
        view, found, valued = graded.view, graded.analysis, graded.valued
        match graded.move:
            case Bid():
                return explain_bid.praise_call(view, found, valued)
            case Name():
                reasons = explain_play.explain_suit(view, found, valued)
            case Pick() if view.selection.only is None:
                return (Reason("pedro-good-pick"),)
            case Play() as play if len(found.advice.moves) > 1:
                if not (reasons := explain_play.praise_play(view, found, play)):
                    return (Reason("pedro-all-close"), *explain_play.habit(view, found))
            case _:
                return (Reason("pedro-no-choice"),)
        if valued.grade is Grade.FINE:
            return (*reasons, Reason("pedro-as-good", move=self.named(graded.best.move)))
        return reasons
