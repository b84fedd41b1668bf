"""A deal of Žandari as the learner sees it, and each move in words."""

from trainer.core.cards import JACK, PACK, Cards, among
from trainer.core.play import LEARNER
from trainer.core.reason import Fact, Reason, Sum
from trainer.core.scene import Prop, Row, Scene, Seat, race
from trainer.games.zandari.coach.labels import seat_label
from trainer.games.zandari.questions.layout import HAND, TABLE, side_label
from trainer.games.zandari.rules.captures import number, total
from trainer.games.zandari.rules.deal import Deal, Move
from trainer.games.zandari.rules.options import ZandariRules
from trainer.games.zandari.rules.scoring import BIG_ONE, SMALL_ONE, clubs

MOST_WITH_BACKS = 4  # more seats leave no room to draw their cards face down


def name_of(seat: int, rules: ZandariRules) -> Reason:
    if rules.players > 3 and seat and (rules.players > 4 or seat == 2):
        number = seat + 1 if rules.players > 4 else 0
        return Reason("play-zandari-seat", ours=rules.side(seat) == 0, number=number)
    return seat_label(seat, rules.players)


def actor(seat: int, rules: ZandariRules) -> dict[str, Fact]:
    return {"who": name_of(seat, rules), "you": seat == LEARNER}


def told_move(deal: Deal, move: Move) -> Reason:
    who, card, takes = actor(deal.turn, deal.rules), move.card, move.takes
    if card.rank == JACK:
        return Reason("play-zandari-clears" if takes else "play-zandari-dries", card=card, **who)
    if not takes:
        return Reason("play-zandari-lays", card=card, **who)
    one_set = total(takes) == number(card) != 0
    return Reason("play-zandari-takes", card=card, takes=Sum(takes) if one_set else takes, **who)


def in_order(hand: Cards) -> Cards:
    return tuple(sorted(hand, key=lambda card: (number(card) or card.rank, card.suit)))


def table_scene(deal: Deal, score: tuple[int, ...], prompt: Reason, actor: int | None) -> Scene:
    """Drawn from the learner's view, so it cannot hold a hidden card."""
    view, rules = deal.view(LEARNER), deal.rules
    seats = tuple(
        Seat(
            name_of(seat, rules),
            ours=rules.side(seat) == 0,
            notes=(Reason("seat-dealer"),) * (seat == view.dealer)
            + (Reason("play-zandari-holds", cards=shown),) * bool(seat and shown),
            hidden=view.hand_sizes[seat] if seat and rules.players <= MOST_WITH_BACKS else 0,
            turn=seat == actor,
        )
        for seat, shown in enumerate(view.shown)
    )
    facts = [told_score(score, rules), Reason("play-zandari-stock", count=view.stock_size)]
    facts += [told_pile(pile, side, rules) for side, pile in enumerate(view.piles)]
    sizes = (view.stock_size, *map(len, view.piles))
    props = (
        race(facts[0], score, rules.target),
        *(Prop(told, "stack", (n / len(PACK),)) for told, n in zip(facts[1:], sizes, strict=True)),
    )
    if view.under:
        facts.append(Reason("zandari-coach-bottom", cards=view.under))
    rows = (Row(TABLE, view.table), Row(HAND, in_order(view.hand), "hand"))
    return Scene(prompt, rows, seats, facts=tuple(facts), props=props, aside=(facts[0],))


def told_score(score: tuple[int, ...], rules: ZandariRules) -> Reason:
    if len(score) == 2:
        return Reason("play-score", us=score[0], them=score[1], target=rules.target)
    you, left, right = score
    return Reason("play-zandari-score", you=you, left=left, right=right, target=rules.target)


def told_pile(pile: Cards, side: int, rules: ZandariRules) -> Reason:
    held = among((SMALL_ONE, BIG_ONE), pile)
    whose = side_label(side, rules.sides)
    return Reason("play-zandari-pile", side=whose, cards=len(pile), clubs=clubs(pile), held=held)
