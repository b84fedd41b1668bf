"""The Pedro coach. It is given a seat's View, so it knows only what that seat can know."""

from dataclasses import replace
from functools import lru_cache
from random import Random

from trainer.core.advice import Advice, Grade, Level, Valued
from trainer.core.cards import Card, without
from trainer.core.reason import Illegal, Reason, Reasons
from trainer.games.pedro.coach import bid_talk, bids, cards, rule_of_thumb
from trainer.games.pedro.coach.bids import Weighed
from trainer.games.pedro.coach.ideas import Idea, Spot, idea_between, idea_of
from trainer.games.pedro.coach.open_cards import Ending, card_values
from trainer.games.pedro.coach.picks import hand_after, sensible_picks
from trainer.games.pedro.coach.simple import simple_move
from trainer.games.pedro.rules.deal import Deal
from trainer.games.pedro.rules.moves import Bid, Move, Name, Pick, Play
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.view import Phase, View

# How many deals are sampled: for a call, suit or discard; and for a later pick or a card.
COACH = (5_000, 3_000)
EFFORT = {Level.CLUB: (60, 10), Level.EXPERT: (1_000, 1_500)}
MOST_PLAYS = 16  # beyond this, only each card's cheapest burial is weighed


def warm_up() -> None:
    """Compiles every kernel, or loads it from numba's cache."""
    deal = Deal.shuffled(PedroRules(), Random(0))
    while deal.phase is not Phase.PLAY:
        deal = deal.play(bot_move(deal.view(deal.turn), Level.CLUB, 0))
    view = deal.view(deal.turn)
    _weigh(view, _candidates(view), EFFORT[Level.CLUB], 0)
    card_values(Ending(deal.trumps, tuple(hand[:2] for hand in deal.hands)))


def advise(view: View) -> Advice[Move]:
    """The moves of the seat to play, the best first: all of them, or the sensible few of many."""
    return weighed(view).advice


def weighed(view: View) -> Weighed:
    """The advice, with the trumps and the chance to make each call or suit."""
    return _weighed(_tidy(view))


def grade(view: View, move: Move) -> Valued[Move]:
    """Any legal move, weighed or not. Raises Illegal for one that breaks a rule."""
    if fault := view.fault(move):
        raise Illegal(fault)
    if valued := advise(view).of(move):
        return valued
    valued = _weighed(_tidy(view), move).advice.of(move)
    assert valued is not None
    return valued


def explain(view: View, move: Move) -> Reasons:
    """Why a move is good; or the idea that it misses, what that costs, and a better move."""
    if fault := view.fault(move):
        return (fault,)
    if grade(view, move).grade.good:
        return praise(view, move)
    return (*criticise(view, move), Reason("pedro-better-is", move=named(advise(view).best.move)))


def praise(view: View, move: Move) -> Reasons:
    """Why a good move is good."""
    valued, advice = grade(view, move), advise(view)
    match move:
        case Bid():
            reasons = bid_talk.praise_call(view, weighed(view), valued)
        case Name():
            reasons = bid_talk.explain_suit(view, weighed(view), valued)
        case Play(card) if idea := idea_behind(view, card):
            reasons = (idea.seen(card),)
        case Pick() if view.selection.only is None:
            return (Reason("pedro-good-pick"),)
        case _:
            return (Reason("pedro-all-close" if len(advice.moves) > 1 else "pedro-no-choice"),)
    if valued.grade is Grade.FINE:
        return (*reasons, Reason("pedro-as-good", move=named(advice.best.move)))
    return reasons


def criticise(view: View, move: Move) -> Reasons:
    """The idea that a poor move misses and what it costs, without naming a better move."""
    valued, best = grade(view, move), advise(view).best
    match move, best.move:
        case Bid(), _:
            return bid_talk.criticise_call(view, weighed(view), valued)
        case Name(), _:
            return bid_talk.explain_suit(view, weighed(view), valued)
        case Play(card, buried), Play(better):
            alone = Reason("pedro-poor-burial", cards=buried) if card == better else None
            fault = alone or idea_between(Spot.of(view), better, card).missed(card)
        case Pick() as pick, Pick() as plainer:
            fault = _poor_pick(view, pick, plainer)
    return fault, bid_talk.cost(valued, best)


def hint(view: View) -> Reason:
    """A nudge towards the best move that does not name it."""
    advice = advise(view)
    match advice.best.move:
        case Bid():
            return bid_talk.hint_call(view, weighed(view))
        case Name():
            return Reason("pedro-suit-hint", off_five=view.rules.form.off_five)
        case Pick():
            return Reason("pedro-pick-hint", phase=view.phase.value)
        case Play(card) if idea := idea_behind(view, card):
            return idea.hint()
    return Reason("pedro-all-close" if len(advice.moves) > 1 else "pedro-no-choice")


def bot_move(view: View, level: Level, seed: int) -> Move:
    view = _tidy(view)
    if level is Level.BEGINNER:
        return simple_move(view)
    if level is Level.CLUB and view.phase is Phase.BID:
        return Bid(rule_of_thumb.call(view.hand, view.calls, view.rules))
    moves = _candidates(view)
    if len(moves) == 1 or (moves and not cards.worth_weighing(view, moves)):
        return moves[0]
    return _weigh(view, moves, EFFORT[level], seed).advice.best.move


def idea_behind(view: View, card: Card) -> Idea | None:
    """What a good card gets right; None if there is no error to make."""
    plays = [(v.move.card, v.grade.good) for v in advise(view).moves if isinstance(v.move, Play)]
    poor = without((card for card, _ in plays), (card for card, good in plays if good))
    return idea_of(Spot.of(view), card, poor)


def named(move: Move) -> Reason:
    """A move in words, such as "a bid of 8"."""
    match move:
        case Bid(call):
            return Reason("pedro-move-call", call=call)
        case Name(suit):
            return Reason("just", fact=suit)
        case Pick(picked):
            return Reason("pedro-move-pick", cards=picked)
        case Play(card, buried):
            return Reason("pedro-move-play", card=card, buried=buried)


def _tidy(view: View) -> View:
    """The same position, whatever order the cards were held in."""
    piles = (view.hand, view.discards, view.stock, view.others_discards)
    hand, discards, stock, others = (tuple(sorted(pile)) for pile in piles)
    return replace(view, hand=hand, discards=discards, stock=stock, others_discards=others)


@lru_cache(maxsize=512)
def _weighed(view: View, extra: Move | None = None) -> Weighed:
    return _weigh(view, _candidates(view) + ([extra] if extra else []), COACH, 0)


def _weigh(view: View, moves: list[Move], effort: tuple[int, int], seed: int) -> Weighed:
    if view.phase is Phase.BID:
        return bids.weigh_calls(view, effort[0], seed)
    if view.phase is Phase.NAME:
        return bids.weigh_suits(view, effort[0], seed)
    if plays := [move for move in moves if isinstance(move, Play)]:
        return Weighed(cards.weigh_plays(view, plays, effort[1], seed), {}, {})
    picks = [move for move in moves if isinstance(move, Pick)]
    size = effort[view.phase is not Phase.DISCARD]
    return Weighed(cards.weigh_picks(view, picks, size, seed), {}, {})


def _candidates(view: View) -> list[Move]:
    """The picks or plays to weigh, the plainest first. In the auction, every move is weighed."""
    if view.phase in (Phase.BID, Phase.NAME):
        return []
    if view.phase is not Phase.PLAY:
        return list(sensible_picks(view))
    plays = cards.plays_of(view)
    if len(plays) > MOST_PLAYS:
        plays = list({play.card: play for play in reversed(plays)}.values())[::-1]
    return list(plays)


def _poor_pick(view: View, pick: Pick, better: Pick) -> Reason:
    if view.phase is Phase.DISCARD:
        kept, wanted = without(view.hand, pick.cards), without(view.hand, better.cards)
    else:
        kept, wanted = hand_after(view, pick), hand_after(view, better)
    if lost := view.trumps.among(without(wanted, kept)):
        return Reason("pedro-trump-let-go", cards=lost)
    if len(kept) > len(wanted):
        return Reason("pedro-side-cards-kept", cards=without(kept, wanted))
    suits = [set(map(view.trumps.suit_of, hand)) for hand in (kept, wanted)]
    if view.rules.follow == "strict" and (voids := sorted(suits[0] - suits[1])):
        return Reason("pedro-void-missed", suit=voids[0])
    return Reason("pedro-poor-pick", cards=without(wanted, kept))
