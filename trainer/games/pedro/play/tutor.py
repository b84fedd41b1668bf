"""The first hand of Pedro: its cards, and the moment for each rule."""

from collections.abc import Iterator

from trainer.core.cards import PACK, Card, Cards, Suit, without
from trainer.core.fields import read_cards
from trainer.core.play import LEARNER, Frame, Start
from trainer.core.reason import Reason, Reasons
from trainer.core.tutor import Tutor
from trainer.games.pedro.rules.bidding import PASS, SEATS
from trainer.games.pedro.rules.deal import PACKET, Deal
from trainer.games.pedro.rules.moves import Bid, Move, Name, Play
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.scoring import needed
from trainer.games.pedro.rules.tricks import Trick, winning_card
from trainer.games.pedro.rules.trumps import Trumps
from trainer.games.pedro.rules.view import Phase

_LEFT = 1
# Played in this order: the highest club wins, a low trump beats a king, and the fives fall.
_LED = read_cards("9C 4C QC")
_LAST_CARDS = tuple(map(read_cards, ("AC 8S 5H", "KS 5D", "3H AH", "6S 9H")))
# By seat. A variant that deals fewer cards leaves out the last of each.
_HANDS = tuple(
    map(
        read_cards,
        (
            "AS KS 5S 8S 9H 4D 7C JH 3D",
            "JS 3S QH 8D 6C 4H 9C 7D 3H",
            "10S 6S KD 7H 8C 3C 6H 9D 4C",
            "2S 9S QD 10H JC 6D 8H 10C 2H",
        ),
    )
)
_STOCK = read_cards("QS 2D KH QC AD 5C 10D 2C KC 4S AH JD 7S AC 5H 5D")


class PedroTutor(Tutor[Deal, Move]):
    shown = ("seat-dealer", "play-pedro-contract", "play-pedro-taken")
    narrated = ("play-pedro-wins",)

    @staticmethod
    def warm_up(rules: PedroRules) -> tuple[Start, Deal]:
        deal = Deal(
            rules=rules,
            dealer=_LEFT,
            phase=Phase.PLAY,
            turn=LEARNER,
            calls=(PASS, PASS, rules.min_bid, PASS),
            trump=Suit.HEARTS,
            trick=Trick(_LEFT, _LED, ((),) * len(_LED)),
            hands=_LAST_CARDS,
            stock=(),
        )
        return Start(rules, _LEFT, (0, 0), PACK), deal

    @staticmethod
    def whole_deal(rules: PedroRules) -> Start:
        """The learner speaks third, with the best cards."""
        hands = [_HANDS[(_LEFT + step) % SEATS][: rules.spec.dealt] for step in range(1, SEATS + 1)]
        packets = range(0, rules.spec.dealt, PACKET)
        dealt = tuple(card for at in packets for hand in hands for card in hand[at : at + PACKET])
        return Start(rules, _LEFT, (0, 0), dealt + _STOCK + without(PACK, dealt + _STOCK))

    def on_dealing(self, deal: Deal) -> Iterator[Reason]:
        yield Reason("first-pedro-dealing", count=deal.rules.spec.dealt)
        yield Reason("first-pedro-bids")
        if deal.rules.dealer_equals:
            yield Reason("first-pedro-equals")

    def on_turn(self, deal: Deal, advised: Move) -> Iterator[Reason]:
        rules = deal.rules
        if isinstance(advised, Bid):
            best = max((Trumps(suit, rules).among(deal.hands[LEARNER]) for suit in Suit), key=len)
            yield Reason("first-pedro-call", least=rules.min_bid, call=advised.call, lit=best)
        elif isinstance(advised, Name):
            held = Trumps(advised.suit, rules).among(deal.hands[LEARNER])
            yield Reason("first-pedro-name", you=True, suit=advised.suit, lit=held)
        elif isinstance(advised, Play):
            yield from self._on_card(deal, advised.card)
        elif deal.phase is Phase.DISCARD:
            kept = "any" if rules.spec.free_discard else "some" if rules.keep_non_trumps else "none"
            size = rules.spec.hand_size
            yield Reason("first-pedro-discard", kept=kept, size=size, lit=advised.cards)

    def _on_card(self, deal: Deal, card: Card) -> Iterator[Reason]:
        trumps, trick = deal.trumps, deal.trick_cards
        if self.warming_up and not deal.tricks:
            yield Reason("first-pedro-trick", lead=trick[0], card=card)
        elif not trick and deal.tricks:
            yield Reason("first-pedro-lead", card=card)
        elif not trick:
            yield _first_lead(deal, card)
        else:
            yield _following(deal, trick[0])
        if not self.warming_up and trick and trumps.points(card) == 5:
            yield Reason("first-pedro-five", card=card)

    def on_frame(self, frame: Frame, before: Deal, move: Move) -> Iterator[Reason]:
        event, spec = frame.scene.prompt.id, before.rules.spec
        if event == "play-pedro-draws":
            yield Reason("first-pedro-draw", size=spec.hand_size, robbing=spec.robbing)
        elif isinstance(move, Name):
            yield Reason("first-pedro-name", you=False, suit=move.suit)
            if spec.off_five:
                five = Trumps(move.suit, before.rules).other_five
                yield Reason("first-pedro-new-off-five", suit=move.suit, five=five)
        elif isinstance(move, Play) and not (before.trick_cards or self.warming_up):
            if not before.tricks:
                yield _first_lead(before, move.card)
            if before.turn == LEARNER:  # after another's lead it is told at the learner's turn
                yield _following(before, move.card)
        elif isinstance(move, Play) and frame.gathers:
            yield from _on_trick(before, (*before.trick_cards, move.card), frame.seat)
        elif isinstance(move, Play) and before.trumps.is_off_five(move.card):
            yield Reason("first-pedro-off-five", five=move.card, own=Card(5, before.trumps.suit))

    def on_count(self, deal: Deal, count: Reasons) -> Iterator[Reason]:
        rules = deal.rules
        if self.warming_up:
            yield from _point_cards(deal.trumps)
            return
        yield from (line for line in count if not _goes_without_saying(line))
        if deal.result.made:
            yield Reason("first-pedro-set", need=needed(deal.bid, rules), scoring=rules.scoring)
        yield Reason("first-pedro-target", target=rules.target, ending=rules.ending)


def _on_trick(deal: Deal, trick: Cards, winner: int) -> Iterator[Reason]:
    trumps = deal.trumps
    card = winning_card(trick, trumps)
    if winner % 2 == LEARNER:
        yield Reason("first-pedro-team")
    if card in trumps:
        yield Reason("first-pedro-trumps", suit=trumps.suit, card=card)
    for two in filter(trumps.stays_home, trick):
        yield Reason("first-pedro-two", card=two)


def _goes_without_saying(line: Reason) -> bool:
    theirs = line.id == "play-pedro-points" and not line.facts["ours"]
    return theirs or line.id in ("play-pedro-two-stays", "play-pedro-total")


def _point_cards(trumps: Trumps) -> Reasons:
    spec, cards = trumps.rules.spec, trumps.point_cards(trumps.all())
    fives = tuple(card for card in cards if trumps.points(card) == 5)
    if spec.counting == "high-low":
        return Reason("first-pedro-high-low", fives=fives), Reason("first-pedro-game")
    ones = without(cards, fives)
    return (Reason("first-pedro-points", fives=fives, ones=ones, total=spec.top_bid),)


def _first_lead(deal: Deal, card: Card) -> Reason:
    you, first = deal.turn == LEARNER, deal.rules.first_lead
    return Reason("first-pedro-first-lead", you=you, card=card, first=first)


def _following(deal: Deal, lead: Card) -> Reason:
    if lead in deal.trumps:
        return Reason("first-pedro-trump-led", lit=lead)
    return Reason("first-pedro-follow", follow=deal.rules.follow, lit=lead)
