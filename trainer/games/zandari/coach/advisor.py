"""The Žandari coach. It is given a seat's View, so it knows only what that seat can know."""

from random import Random

from trainer.core.advice import Advice, Grade, Level, Valued
from trainer.core.cards import among
from trainer.core.reason import Illegal, Reason, Reasons
from trainer.games.zandari.coach.ideas import Idea, idea_between
from trainer.games.zandari.coach.masks import Position, cards_in, likeness, mask
from trainer.games.zandari.coach.playout import careful_choice
from trainer.games.zandari.coach.reading import passed_over
from trainer.games.zandari.coach.search import Line
from trainer.games.zandari.coach.temptation import appeal, greedy_move
from trainer.games.zandari.coach.weighing import Weighing, weigh, weighed
from trainer.games.zandari.rules.deal import Deal, Move, View, move_fault
from trainer.games.zandari.rules.options import ZandariRules
from trainer.games.zandari.rules.scoring import BIG_ONE, SMALL_ONE, deal_points

EXPERT_DEALS = 400
BEGINNER_SLIPS = 0.25  # how often the beginner plays any card at all


def warm_up() -> None:
    """Compiles every kernel, or loads it from numba's cache."""
    rng = Random(0)
    deal = Deal.shuffled(ZandariRules(), rng)
    weigh(Position.of(deal.view(deal.turn)), deals=8)
    while deal.stock:
        deal = deal.play(bot_move(deal.view(deal.turn), Level.CLUB, 0))
    view = deal.view(deal.turn)
    explain(view, advise(view).best.move)


def advise(view: View) -> Advice[Move]:
    """Every legal move, the best first. The view's seat must be the one to play."""
    return weighing(view).advice


def grade(view: View, move: Move) -> Valued[Move]:
    """Raises Illegal for a move that breaks a rule."""
    if fault := move_fault(view.table, view.hand, move, view.rules):
        raise Illegal(fault)
    valued = advise(view).of(move)
    assert valued is not None
    return valued


def explain(view: View, move: Move) -> Reasons:
    """Why a move is good; or the idea that it misses, what that costs, and a better move."""
    if fault := move_fault(view.table, view.hand, move, view.rules):
        return (fault,)
    valued, best = grade(view, move), advise(view).best.move
    if not valued.grade.good:
        return (*criticise(view, move), Reason("zandari-coach-better-is", move=named(best)))
    lesson, line = idea_of(view, move), weighing(view).line(move)
    reasons = [lesson.told("seen") if lesson else _no_difference(view)]
    if move.takes:
        # A point won is the first thing that a player sees, whatever else the move gets right.
        for prize in among((SMALL_ONE, BIG_ONE), (move.card, *move.takes)):
            won = "bring-the-point-card-home" if prize == move.card else "take-the-point-card"
            if (told := Reason(f"{won}-seen", prize=prize)) not in reasons:
                reasons.insert(0, told)
    if line:
        reasons.append(Reason("zandari-coach-deal-ends", score=_score(line)))
    elif lesson and valued.grade is Grade.FINE:
        reasons.append(Reason("zandari-coach-as-good", move=named(best)))
    return tuple(reasons)


def criticise(view: View, move: Move) -> Reasons:
    """The idea that a poor move misses and what it costs, without naming a better move."""
    figures = weighing(view)
    missed = idea_missed(view, move).missed
    line, best = figures.line(move), figures.line(figures.advice.best.move)
    if line and best:
        return missed, Reason(
            "zandari-coach-deal-ends-worse", score=_score(line), best=_score(best)
        )
    loss = round(grade(view, move).loss, 1)
    return missed, Reason("zandari-coach-costs", points=int(loss) if loss.is_integer() else loss)


def hint(view: View) -> Reason:
    """A nudge towards the best move that does not name it."""
    lesson = idea_of(view, advise(view).best.move)
    return lesson.told("hint") if lesson else _no_difference(view)


def bot_move(view: View, level: Level, seed: int) -> Move:
    moves, rng = sorted(view.moves(), key=str), Random(seed)
    if len(set(map(likeness, moves))) == 1:
        return moves[0]
    if level is Level.BEGINNER:
        return rng.choice(moves) if rng.random() < BEGINNER_SLIPS else greedy_move(moves, rng)
    position = Position.of(view)
    if level is Level.CLUB:
        both = careful_choice(position)
        return Move(cards_in(both & ~position.table)[0], cards_in(both & position.table))
    position = position._replace(unlikely=mask(passed_over(view)))
    return weigh(position, EXPERT_DEALS, rng.getrandbits(32)).advice.best.move


def weighing(view: View) -> Weighing:
    return weighed(Position.of(view))


def poor_moves(view: View) -> list[Move]:
    """The moves graded as errors, one of each kind, the most tempting first."""
    poor = {likeness(v.move): v.move for v in advise(view).moves if not v.grade.good}
    return sorted(poor.values(), key=appeal, reverse=True)


def idea_missed(view: View, move: Move) -> Idea:
    """What a poor move misses, beside the best move."""
    return idea_between(weighing(view), advise(view).best.move, move)


def idea_of(view: View, move: Move) -> Idea | None:
    """What a good move gets right, beside a tempting error; None if there is no error to make."""
    ideas = [idea_between(weighing(view), move, poor) for poor in poor_moves(view)[:4]]
    return max(ideas, key=lambda idea: idea.named, default=None)


def named(move: Move) -> Reason:
    """A move in words, such as "the 7♥, taking 3♠ and 4♦"."""
    return Reason("zandari-coach-move", card=move.card, takes=move.takes, count=len(move.takes))


def _no_difference(view: View) -> Reason:
    if len(advise(view).moves) == 1:
        return Reason("zandari-coach-only-move")
    return Reason("zandari-coach-all-close" if weighing(view).deals else "zandari-coach-all-equal")


def _score(line: Line) -> Reason:
    ours, *theirs = deal_points(line.piles)
    return Reason("zandari-coach-score", ours=ours, theirs=tuple(theirs))
