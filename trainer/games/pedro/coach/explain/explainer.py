"""Chooses the move to compare with and the habit, and hands each kind of move to its words."""

from dataclasses import replace

from trainer.coaching.explaining import Explainer
from trainer.coaching.playbook import Habit
from trainer.core.advice import Explanation, Grade, Odds, Valued, hint_with_habit
from trainer.core.reason import Reason, Reasons
from trainer.games.pedro.coach.explain import explain_pick, explain_play, explain_suit
from trainer.games.pedro.coach.explain.contrast import Idea
from trainer.games.pedro.coach.explain.explain_bid import Auction
from trainer.games.pedro.coach.explain.odds import odds_between
from trainer.games.pedro.coach.values.weighed import GRADING, Graded, Weighed
from trainer.games.pedro.playbook import PLAYBOOK, rule_of_thumb
from trainer.games.pedro.playbook.situation import situation
from trainer.games.pedro.rules.bidding import PASS, height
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
        good, told = self._against(graded, better)
        if graded.excepted and not isinstance(graded.move, Bid):
            opening = Reason("pedro-exception")
            clue = (opening, *told.clue) if told.clue else ()
            told = replace(told, text=(opening, *told.text), clue=clue)
        return replace(
            told,
            habit=_habit_told(habit, graded.view, graded.move) if habit else None,
            broken=habit.id if habit else None,
            exception=graded.excepted is not None,
            details=self._odds(graded, good),
        )

    def _against(self, graded: Graded, better: list[Valued[Move]]) -> tuple[Move, Explanation]:
        """The better move that is told, and the words without the habit."""
        view, weighed, good = graded.view, graded.analysis, better[0].move
        named = Reason("pedro-better-is", move=self.named(good))
        match graded.move, good:
            case Bid(), _:
                auction = Auction(view, weighed)
                text = auction.against(graded.valued, better[0])
                rule = auction.rule(graded.valued, better[0])
                if any(told.facts.get("better") for told in text):
                    clue = tuple(told for told in text if "better" not in told.facts)
                    return good, Explanation(text, rule=rule, clue=clue)
                if text[0].id == "pedro-call-limit" and Bid(auction.limit) == good:
                    return good, Explanation(text, rule=rule)
                return good, Explanation(text, rule=rule, better=named)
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
        play, idea = explain_play.plainest(view, weighed, plays, graded.move)
        return play, Explanation(idea.told, rule=idea.rule, clue=idea.clue(play.card))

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
        return Explanation(text, habit=_habit_kept(graded, rival), details=details)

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
            return hint_with_habit(idea.sentences[0], _habit_kept(best, tempting_move(best)))
        return Reason("pedro-all-close" if len(best.advice.moves) > 1 else "pedro-no-choice")

    def _odds(self, graded: Graded, other: Move) -> tuple[Odds, ...]:
        names = {move: self.named(move) for move in (graded.move, other)}
        return tuple(odds_between(graded.view, graded.analysis, names))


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
        return min(calls, key=lambda c: abs(height(c.call) - height(move.call)), default=None)
    if isinstance(move, Play):
        good = {other.card for other in graded.advice.good if isinstance(other, Play)}
        poor = [other for other in poor if isinstance(other, Play) and other.card not in good]
    if graded.kept:
        poor = [
            other for other in poor if PLAYBOOK.broken(graded.view, other) is graded.kept
        ] or poor
    return next(iter(poor), None)


def idea_behind(graded: Graded) -> Idea | None:
    """What a good card gets right; None if there is no error to make."""
    good, rival = graded.move, tempting_move(graded)
    if isinstance(good, Play) and isinstance(rival, Play):
        return explain_play.plainest(graded.view, graded.analysis, [good], rival)[1]
    return None


def _habit_kept(graded: Graded, rival: Move | None) -> Reason | None:
    """The habit that tells a good move from the tempting one. A good exception keeps none."""
    if rival is None or graded.move not in PLAYBOOK.allowed(graded.view):
        return None
    habit = PLAYBOOK.broken(graded.view, rival)
    return _habit_told(habit, graded.view, rival) if habit else None


def _habit_told(habit: Habit[View, Move], view: View, poor: Move) -> Reason:
    """Of a habit with two sentences, the one that the move breaks."""
    part = "all"
    match habit.id, poor:
        case "bid-limit", Bid(call):
            limit = rule_of_thumb.jump_limit(view.hand, view.calls, view.rules)
            part = "first" if height(call) > limit else "second"
        case "bid-up", Bid(call):
            part = "first" if call == PASS else "second"
        case "take-points", _:
            now = situation(view)
            part = "first" if any(map(now.safe, now.held or view.hand)) else "second"
        case "keep-top", _:
            now = situation(view)
            part = "first" if now.fives(now.out) else "second"
        case "play-low", Play(card):
            now = situation(view)
            part = "first" if now.at_stake and now.ours(card) and not now.ours() else "second"
        case "cash-points", _:
            part = "first"
        case "cinch", _:
            part = "first" if view.bidder == view.seat ^ 2 else "second"
        case "lead-side", _:
            part = "second" if situation(view).longer else "first"
        case "draw-trumps", Play(card):
            part = "second" if card in view.trumps else "first"
    return Reason(habit.text.id, part=part)
