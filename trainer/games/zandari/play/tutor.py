"""The first deal of Žandari: its cards, and the moment for each rule."""

from collections.abc import Iterator
from random import Random

from trainer.core.cards import ACE, JACK, PACK, Card, Cards, Suit, among, shuffled
from trainer.core.fields import read_cards
from trainer.core.play import LEARNER, Frame, Start
from trainer.core.reason import Reason, Reasons, Sum
from trainer.core.tutor import Tutor
from trainer.games.zandari.rules.captures import captures, number, sets_in, total
from trainer.games.zandari.rules.cut import TABLE_SIZE
from trainer.games.zandari.rules.deal import HAND_SIZE, Deal, Move
from trainer.games.zandari.rules.options import ZandariRules
from trainer.games.zandari.rules.scoring import BIG_ONE, SMALL_ONE

# Played in this order: a match, a card that stays, a sum, a choice of captures, a king, a jack.
_TABLE = read_cards("9H AD 3S KS 10S QC")
_HANDS = (read_cards("9S 4H 10H JH"), read_cards("8D 2H KH 5S"))
_SHUFFLE = 88  # with two players, it opens on a sum that wins a point, and goes well
_POINT_CARDS = (SMALL_ONE, BIG_ONE)


class ZandariTutor(Tutor[Deal, Move]):
    shown = ("play-zandari-stock", "play-zandari-pile")
    narrated = ("play-zandari-leftovers",)

    @staticmethod
    def warm_up(rules: ZandariRules) -> tuple[Start, Deal]:
        rules = rules.model_copy(update={"players": 2})
        deal = Deal(rules, 1, LEARNER, _HANDS, _TABLE, stock=(), piles=((), ()))
        return Start(rules, deal.dealer, (0, 0), PACK), deal

    @staticmethod
    def whole_deal(rules: ZandariRules) -> Start:
        return Start(rules, rules.players - 1, (0,) * rules.sides, shuffled(Random(_SHUFFLE)))

    def on_dealing(self, deal: Deal) -> Iterator[Reason]:
        yield Reason("first-zandari-dealing", table=TABLE_SIZE, hand=HAND_SIZE)
        if deal.rules.players > deal.rules.sides:
            yield Reason("first-zandari-teams")
        if deal.rules.ace_eleven:
            yield Reason("first-zandari-ace-eleven")
        yield Reason("first-zandari-most-cards")

    def on_turn(self, deal: Deal, advised: Move) -> Iterator[Reason]:
        if self.warming_up:
            yield from _ways_to_capture(deal, advised.card)
            return
        if not advised.takes:
            yield Reason("first-zandari-lay", card=advised.card)
        elif among((advised.card, *advised.takes), _POINT_CARDS):
            yield _point_cards(card=advised.card, takes=advised.takes)
        yield Reason("first-zandari-must")
        for card in deal.hands[LEARNER]:
            yield from _ways_to_capture(deal, card)

    def on_frame(self, frame: Frame, before: Deal, move: Move) -> Iterator[Reason]:
        card, event = move.card, frame.scene.prompt.id
        if event == "play-zandari-takes" and not number(card):
            yield Reason("first-zandari-picture")
        elif event == "play-zandari-lays":
            yield Reason("first-zandari-stays", card=card)
        elif event == "play-zandari-clears":
            yield Reason("first-zandari-jack", card=card, to_play=False)
        elif event == "play-zandari-leftovers":
            yield Reason("first-zandari-leftovers")
        elif event in ("play-deals", "play-zandari-deals-last"):
            yield Reason("first-zandari-new-hands", count=frame.scene.prompt.facts["count"])
        won = frame.lit if frame.gathers and not self.warming_up else ()
        if among(won, _POINT_CARDS):
            yield _point_cards(card=card, takes=())
        elif clubs := tuple(one for one in won if one.suit is Suit.CLUBS):
            yield Reason("first-zandari-most-clubs", club=clubs[0], lit=won)

    def on_count(self, deal: Deal, count: Reasons) -> Iterator[Reason]:
        if not self.warming_up:
            cards, clubs, small, big, total = count
            target = Reason("first-zandari-target", target=deal.rules.target)
            yield from (cards, clubs, _together(small, big), _together(total, target))


def _point_cards(card: Card, takes: Cards) -> Reason:
    """With `takes`, it also puts that capture to the learner."""
    return Reason("first-zandari-point-cards", cards=_POINT_CARDS, card=card, takes=takes)


def _together(first: Reason, then: Reason) -> Reason:
    return Reason("first-together", first=first, then=then)


def _ways_to_capture(deal: Deal, card: Card) -> Iterator[Reason]:
    rules, options = deal.rules, captures(deal.table, card, deal.rules)
    if not options:
        return
    if card.rank == JACK:
        yield Reason("first-zandari-jack", card=card, to_play=True)
    elif len(options[0]) == 1 and not deal.plays:
        yield Reason("first-zandari-match", card=card, match=options[0][0])
    elif rules.multiple_captures and len(sets_in(options[-1], card, rules)) > 1:
        yield Reason("first-zandari-several", card=card, takes=options[-1])
    elif len(options) > 1 and not rules.multiple_captures:
        one, other = map(Sum, options[:2])
        yield Reason("first-zandari-one-capture", card=card, one=one, other=other)
    elif len(options[0]) > 1 and total(options[0]) == number(card):
        ace = any(taken.rank == ACE for taken in options[0])
        yield Reason("first-zandari-sum", card=card, takes=Sum(options[0]), ace=ace)
