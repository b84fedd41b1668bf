"""Each move of a hand of Pedro, told and shown. Nobody else's discards are named."""

from collections.abc import Iterator
from dataclasses import replace

from trainer.core.cards import put, without
from trainer.core.play import LEARNER, Frame
from trainer.core.reason import Fact, Reason, Reasons
from trainer.games.pedro.play.table import table_scene
from trainer.games.pedro.questions.layout import seat_label
from trainer.games.pedro.questions.trick import WhoWins
from trainer.games.pedro.rules.bidding import SEATS
from trainer.games.pedro.rules.deal import Deal
from trainer.games.pedro.rules.moves import Bid, Move, Name, Pick, Play
from trainer.games.pedro.rules.scoring import needed
from trainer.games.pedro.rules.tricks import trick_points, winning_card
from trainer.games.pedro.rules.view import Phase


def actor(seat: int) -> dict[str, Fact]:
    return {"who": seat_label(seat), "you": seat == LEARNER}


def told_move(deal: Deal, move: Move) -> Reason:
    who = actor(deal.turn)
    match move:
        case Bid(call):
            return Reason("play-pedro-calls", call=call, **who)
        case Name(suit):
            return Reason("play-pedro-names", suit=suit, **who)
        case Pick(cards):
            doing = Phase.DISCARD if deal.phase is Phase.TRIM else deal.phase
            return Reason(f"play-pedro-{doing}", count=len(cards), **who)
        case Play(card, buried):
            return Reason("play-pedro-plays", card=card, buried=buried, **who)


def _frame(deal: Deal, told: Reason, seat: int, lesson: Reasons = ()) -> Frame:
    return Frame(table_scene(deal.view(LEARNER), told), seat, lesson=lesson)


def dealing(deal: Deal) -> Frame:
    rules = deal.rules
    told = Reason("play-deals", count=rules.spec.dealt, **actor(deal.dealer))
    about = Reason("play-pedro-about-bidding", least=rules.min_bid, top=rules.spec.top_bid)
    if deal.dealer == LEARNER:
        about = Reason(
            "play-pedro-about-dealing", forced=rules.forced_bid, robbing=rules.spec.robbing
        )
    return _frame(deal, told, deal.dealer, (about,))


def frames(before: Deal, move: Move, after: Deal) -> Iterator[Frame]:
    seat, told = before.turn, told_move(before, move)
    if isinstance(move, Name):
        trumps = after.trumps
        five = Reason("off-five-counts", five=trumps.other_five, trump=trumps.suit)
        points = Reason("hint-point-cards", counting=after.rules.spec.counting)
        if after.rules.spec.counting == "high-low":
            points = Reason("play-pedro-about-high-low")
        lesson: Reasons = (five, points) if after.rules.spec.off_five else (points,)
        if seat % 2 != LEARNER:
            lesson += (Reason("play-pedro-about-defending", need=needed(after.bid, after.rules)),)
        yield _frame(after, told, seat, lesson)
    elif isinstance(move, Pick) and before.phase is Phase.DISCARD:
        hands = put(before.hands, seat, without(before.hands[seat], move.cards))
        yield _frame(replace(before, hands=hands), told, seat)
        if after.phase is not Phase.DISCARD:
            yield _drawing(after)
    elif isinstance(move, Play) and len(after.tricks) > len(before.tricks):
        whole = replace(before, hands=after.hands, trick=after.tricks[-1])
        yield _frame(whole, told, seat)
        yield _won(whole, after.turn)
    else:
        yield _frame(after, told, seat)


def _drawing(deal: Deal) -> Frame:
    spec, drew = deal.rules.spec, deal.drawn[LEARNER]
    robs = spec.robbing and deal.dealer == LEARNER
    told = Reason("play-pedro-others-draw") if robs else Reason("play-pedro-draws", count=drew)
    about = Reason("play-pedro-about-draw", size=spec.hand_size, robbing=spec.robbing)
    if robs:
        about = Reason("play-pedro-about-robbing", size=spec.hand_size)
    return _frame(deal, told, deal.dealer, (about,))


def _won(deal: Deal, winner: int) -> Frame:
    assert deal.trick is not None
    cards, trumps = deal.trick.cards, deal.trumps
    card = winning_card(cards, trumps)
    points = trick_points(cards, trumps)[(winner - deal.trick.leader) % SEATS % 2]
    if deal.rules.spec.counting == "high-low":
        points = 0  # known only when the hand is over
    told = Reason("play-pedro-wins", card=card, points=points, **actor(winner))
    why = WhoWins(rules=deal.rules, trump=trumps.suit, trick=cards).explain()[:1]
    frame = _frame(
        deal, told, winner, () if deal.tricks else (*why, Reason("play-pedro-about-lead"))
    )
    kept = (
        Reason("play-pedro-two-stays", card=two, ours=winner % 2 != LEARNER)
        for two in filter(trumps.stays_home, cards)
        if deal.trick.seat_of(two) % 2 != winner % 2
    )
    caught = any(
        trumps.points(five) == 5 and deal.trick.seat_of(five) % 2 != winner % 2 for five in cards
    )
    moment = Reason("moment-five-caught") if caught else None
    return replace(frame, lit=(card,), gathers=True, note=tuple(kept), moment=moment)
