"""Tells an example deal under two moves, as Scenes in which the learner is seat 0."""

from collections.abc import Iterator
from dataclasses import replace

from trainer.coaching.demonstrating import branch
from trainer.core.cards import Card, Cards
from trainer.core.reason import Reason, Reasons, Signed
from trainer.core.scene import Scene
from trainer.games.pedro.coach.demonstration.examples import ExampleLine
from trainer.games.pedro.coach.demonstration.lines import (
    SEAT_NAMES,
    line_scenes,
    on_table,
    open_table,
)
from trainer.games.pedro.coach.values.factors import point_cards
from trainer.games.pedro.rules.bidding import SEATS, highest, told_call
from trainer.games.pedro.rules.deal import facing
from trainer.games.pedro.rules.moves import Play
from trainer.games.pedro.rules.scoring import BIDDERS, score_hand
from trainer.games.pedro.rules.tricks import winning_card
from trainer.games.pedro.rules.trumps import by_suit
from trainer.games.pedro.rules.view import Phase, View


def example_scenes(
    view: View, lines: tuple[ExampleLine, ...], moves: Reasons, factor: str
) -> tuple[Scene, ...]:
    """`lines` and `moves` are the learner's, then the best. `factor` is most of their gap."""
    at_issue, scenes = _card_at_issue(view, lines, factor), list[Scene]()
    for best, line, move in zip((False, True), lines, moves, strict=True):
        own = list(_scenes(view, line, move, best))
        scenes += branch(own, move, best, _deciding(own, at_issue))
    return tuple(scenes)


def _card_at_issue(view: View, lines: tuple[ExampleLine, ...], factor: str) -> Card | None:
    """A point card that changes sides: the one that the verdict is about, or else the richest."""
    if lines[0].dealt:
        return None  # the two lines need not even have the same trumps
    worse, better = (_won_by_us(view, line) for line in lines)
    trumps = view.trumps
    swung = [card for card in trumps.point_cards(better - worse) if not trumps.stays_home(card)]
    named = point_cards(trumps).get(factor)
    return max(swung, key=lambda card: (card == named, trumps.points(card), card), default=None)


def _won_by_us(view: View, line: ExampleLine) -> set[Card]:
    assert view.bidder is not None
    cards, won = (*view.trick_cards, *line.cards), set[Card]()
    leader = -len(view.trick_cards) if view.phase is Phase.PLAY else view.bidder - view.seat
    for start in range(0, len(cards), SEATS):
        trick = cards[start : start + SEATS]
        leader += trick.index(winning_card(trick, line.trumps))
        if leader % 2 == 0:
            won.update(trick)
    return won


def _deciding(scenes: list[Scene], card: Card | None) -> int:
    """The finished trick that holds the card, or else the result."""
    for at, scene in enumerate(scenes):
        trick = [seat.played for seat in scene.seats]
        if card and card in trick and all(trick):
            return at
    return len(scenes) - 1


def _scenes(view: View, line: ExampleLine, move: Reason, best: bool) -> Iterator[Scene]:
    dealer, place = (view.dealer - view.seat) % SEATS, highest(line.calls) or 0
    bidder, bid, trumps = (dealer + 1 + place) % SEATS, line.calls[place], line.trumps
    leader, trick = 0 if view.phase is Phase.PLAY else bidder, view.trick_cards
    hands = _hands(line, leader, trick)
    start = Reason("pedro-show-start", best=best, move=move)
    contract = Reason("pedro-show-contract", seat=SEAT_NAMES[bidder], bid=bid, suit=trumps.suit)
    if line.dealt:
        yield _auction(start, line, dealer)
        start = contract
    scenes = [open_table(start, trumps, hands, on_table(trick))]
    # The trick in question goes card by card, and the later ones each in a step.
    singly = SEATS - len(trick) if view.phase is Phase.PLAY else 0
    scenes += line_scenes(trumps, hands, trick, map(Play, line.cards), leader, singly)
    side = bidder % 2
    result = score_hand(facing(view.score, (view.seat + side) % 2), bid, line.taken, view.rules)
    us, them = (Signed(points) for points in facing(result.change, side))
    ours_won = (result.winner == BIDDERS) == (side == 0)
    end = Reason(
        "pedro-show-result",
        ours=side == 0,
        taken=line.taken[BIDDERS],
        bid=bid,
        made=result.made,
        us=us,
        them=them,
        match="on" if result.winner is None else "won" if ours_won else "lost",
    )
    facts = (Reason("pedro-show-bid", ours=side == 0, bid=bid),)
    # A call is judged by the hands as they were dealt, so the result is shown over those.
    last = _auction(end, line, dealer) if line.dealt else scenes[-1]
    scenes.append(replace(last, prompt=end, trump=trumps.suit))
    yield from (replace(scene, facts=facts) for scene in scenes)


def _auction(prompt: Reason, line: ExampleLine, dealer: int) -> Scene:
    scene = open_table(prompt, line.trumps, line.dealt, {})
    seats = tuple(
        replace(
            seat,
            cards=by_suit(seat.cards),
            call=told_call(line.calls[(at - dealer - 1) % SEATS]),
            notes=(Reason("seat-dealer"),) if at == dealer else (),
        )
        for at, seat in enumerate(scene.seats)
    )
    hand = replace(scene.rows[0], cards=by_suit(line.dealt[0]))
    return replace(scene, rows=(hand,), seats=seats, trump=None)


def _hands(line: ExampleLine, seat: int, trick: Cards) -> tuple[Cards, ...]:
    """What each seat goes on to play, when `seat` is next."""
    hands: list[list[Card]] = [[] for _ in range(SEATS)]
    for card in line.cards:
        hands[seat].append(card)
        trick, seat = (*trick, card), (seat + 1) % SEATS
        if len(trick) == SEATS:
            trick, seat = (), (seat + trick.index(winning_card(trick, line.trumps))) % SEATS
    return tuple(map(tuple, hands))
