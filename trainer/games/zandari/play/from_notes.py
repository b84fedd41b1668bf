"""A deal of Žandari from memory: fills in the cards that nobody noted."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from trainer.core.answering import check_range
from trainer.core.card_names import TAKES
from trainer.core.cards import JACK, PACK, Card, Cards, without
from trainer.core.fields import LARGEST_NUMBER, read_card, read_cards, read_numbers
from trainer.core.notes import (
    MOVE,
    Completion,
    NoteLine,
    Notes,
    NotesPrompt,
    at_line,
    cards_after,
    check_turn,
)
from trainer.core.play import LEARNER
from trainer.core.reason import BadInput, Either, Reason, Sum
from trainer.games.zandari.play.table import actor, in_order, name_of
from trainer.games.zandari.rules.captures import captures
from trainer.games.zandari.rules.cut import TABLE_SIZE, turn_up
from trainer.games.zandari.rules.deal import Deal, Move, hand_size

EXAMPLE = """\
game: zandari
dealer: 2
table: 3D QD 9S 8S
hand 1: QH 5C AD JD
seat 1: JD
seat 2: 5H
seat 1: 5C takes 5H
play: 6C AD 7S QH KS
hand 1: 2C 10D 4H KH
seat 1: 10D
"""
SEAT_LINES = ("hand",)
DEAL_LINES = ("table", "jacks", "bottom")
MOVE_LINES = ("play",)
seat_name = name_of
_JACKS = tuple(card for card in PACK if card.rank == JACK)
_DEALT = len(PACK) - TABLE_SIZE


def read_moves(line: NoteLine) -> list[Move]:
    if line.name == MOVE or TAKES.search(line.text):
        return [Move.read(line.text.removeprefix("play "))]
    return [Move(card) for card in read_cards(line.text)]


def check_lines(lines: Sequence[NoteLine]) -> None:
    for line in lines:
        if line.name == "score":
            with at_line(line.number):
                check_range(min(read_numbers(line.text), default=0), "score", 0, LARGEST_NUMBER)


def meant(deal: Deal, move: Move) -> Move:
    """A bare card takes what it must."""
    ways = captures(deal.table, move.card, deal.rules)
    if move.takes or not ways or move.card not in deal.hands[deal.turn]:
        return move
    if len(ways) > 1:
        told, example = Either(tuple(map(Sum, ways[:4]))), str(Move(move.card, ways[0]))
        raise BadInput(Reason("notes-which-capture", card=move.card, ways=told, example=example))
    return Move(move.card, ways[0])


@dataclass
class _Hand:
    seat: int
    size: int
    cards: Cards = ()  # those that are known


class _Story:
    """Where each card that the notes name must have been."""

    def __init__(self, notes: Notes) -> None:
        self.notes = notes
        self.players: int = notes.rules.players
        self.hands: list[_Hand] = []  # in the order dealt
        while left := _DEALT - sum(hand.size for hand in self.hands):
            seats = ((notes.dealer + step) % self.players for step in range(1, self.players + 1))
            self.hands += [_Hand(seat, hand_size(left, self.players)) for seat in seats]
        # The hand that each move of a whole deal is played from.
        rounds = (
            self.hands[at : at + self.players] for at in range(0, len(self.hands), self.players)
        )
        self.turns = [hand for hands in rounds for hand in hands * hands[0].size]
        self.moves: list[tuple[NoteLine, Move]] = []
        self._named: dict[Card, int] = {}  # the line that first did
        self._read_cut()
        self._read_hands_and_moves()

    def _read_cut(self) -> None:
        notes = self.notes
        if (line := notes.find("table")) is None:
            raise BadInput(Reason("missing-field", name="table"))
        with at_line(line.number):
            self.table = read_cards(line.text)
            if len(self.table) != TABLE_SIZE or set(self.table) & set(_JACKS):
                raise BadInput(Reason("notes-table", count=TABLE_SIZE))
        self._named = dict.fromkeys(self.table, line.number)
        self.jacks: Cards = ()
        self.under: Cards = ()
        if line := notes.find("jacks"):
            with at_line(line.number):
                self.jacks = read_cards(line.text)
                if others := without(self.jacks, _JACKS):
                    raise BadInput(Reason("notes-not-jacks", cards=others))
                if notes.rules.opening_jacks == "cutter":
                    self._hold(self.hands[self.players - 2], self.jacks, line)
                else:
                    self._put_under(self.jacks, line)
        if line := notes.find("bottom"):
            with at_line(line.number):
                card = read_card(line.text)
                if self.under and card != self.under[-1]:
                    raise BadInput(Reason("notes-bottom-is-jack", card=self.under[-1]))
                self._put_under(self.under or (card,), line)
        if notes.rules.show_bottom_card and not self.under:
            raise BadInput(Reason("missing-field", name="bottom"))

    def _put_under(self, cards: Cards, line: NoteLine) -> None:
        self.under = cards
        places = [hand for hand in self.hands for _ in range(hand.size)]
        for card, hand in zip(reversed(cards), reversed(places), strict=False):
            self._hold(hand, (card,), line)

    def _read_hands_and_moves(self) -> None:
        waiting = list(self.hands)  # those that no line has given
        for line in self.notes.lines:
            with at_line(line.number):
                if line.name == "hand":
                    self._read_hand(line, waiting)
                elif line.name in (MOVE, *MOVE_LINES):
                    for move in read_moves(line):
                        self._read_move(line, move)

    def _read_hand(self, line: NoteLine, waiting: list[_Hand]) -> None:
        """It is the seat's next hand that is not played out yet."""
        to_come = {id(hand) for hand in self.turns[len(self.moves) :]}
        at = next(
            (n for n, h in enumerate(waiting) if h.seat == line.seat and id(h) in to_come), None
        )
        if at is None:
            raise BadInput(Reason("notes-no-more-hands"))
        hand, cards = waiting.pop(at), read_cards(line.text)
        if len(cards) != hand.size:
            raise BadInput(Reason("notes-hand-size", count=len(cards), size=hand.size))
        if left_out := without(hand.cards, cards):
            number = self._named[left_out[0]]
            raise BadInput(Reason("notes-hand-lacks", card=left_out[0], line=number))
        self._hold(hand, cards, line)
        hand.cards = cards

    def _read_move(self, line: NoteLine, move: Move) -> None:
        if len(self.moves) == len(self.turns):
            raise BadInput(Reason("play-record-over"))
        hand = self.turns[len(self.moves)]
        check_turn(line, hand.seat)
        if before := next((at for at, made in self.moves if made.card == move.card), None):
            raise BadInput(Reason("notes-played-before", card=move.card, line=before.number))
        self._hold(hand, (move.card,), line)
        self.moves.append((line, move))

    def _hold(self, hand: _Hand, cards: Cards, line: NoteLine) -> None:
        for card in without(cards, hand.cards):
            if card in self._named:
                raise BadInput(Reason("notes-elsewhere", card=card, line=self._named[card]))
            if len(hand.cards) == hand.size:
                raise BadInput(Reason("notes-not-held", card=card, seat=hand.seat + 1))
            hand.cards += (card,)
            self._named[card] = line.number

    def our_hand(self, move: int) -> _Hand:
        """The one that was dealt last before this move."""
        at = next(n for n, hand in enumerate(self.hands) if hand is self.turns[move])
        return self.hands[at - at % self.players + (LEARNER - self.notes.dealer - 1) % self.players]

    def pack(self) -> Cards:
        rest = without(PACK, self._named)
        spare = iter(Random(0).sample(rest, len(rest)))
        stock = [
            card
            for hand in self.hands
            for card in (*hand.cards, *(next(spare) for _ in range(hand.size - len(hand.cards))))
        ]
        under = without(self.under, self.jacks)
        return (*self.jacks, *self.table, *without(stock, (*self.jacks, *under)), *under)


def complete(notes: Notes) -> Completion:
    return _completed(_Story(notes))


def _completed(story: _Story) -> Completion:
    notes, pack = story.notes, story.pack()
    deals, moves = [Deal.after(turn_up(pack, notes.rules), notes.rules, notes.dealer)], []
    for at, (line, move) in enumerate(story.moves):
        with at_line(line.number):
            if len((ours := story.our_hand(at)).cards) < ours.size:
                raise BadInput(Reason("notes-need-hand"))
            moves.append(meant(deals[-1], move))
            deals.append(deals[-1].play(moves[-1]))
    return Completion(pack, tuple(deals), tuple(moves), deals[-1].over)


def prompt(notes: Notes) -> NotesPrompt | None:
    if not notes.find("table"):
        asked, size = Reason("notes-ask-table"), TABLE_SIZE
        return NotesPrompt(asked, (), cards_after("table:"), size, size, used=_JACKS)
    if not notes.find("jacks") and len(notes.lines) == 1:
        none = ((Reason("notes-no-jack"), "jacks:"),)
        return NotesPrompt(Reason("notes-ask-jacks"), none, cards_after("jacks:"), 1, 4, _JACKS)
    try:
        story = _Story(notes)
    except BadInput as error:
        if error.reason != Reason("missing-field", name="bottom"):
            raise
        return NotesPrompt(Reason("notes-ask-bottom"), (), cards_after("bottom:"))
    deal = _completed(story).deals[-1]
    assert isinstance(deal, Deal)
    if deal.over:
        return None
    gone, ours = sum(deal.piles, deal.table), story.our_hand(len(story.moves))
    if len(ours.cards) < ours.size:
        asked = Reason("notes-ask-hand", count=ours.size)
        return NotesPrompt(asked, (), cards_after("hand 1:"), ours.size, ours.size, used=gone)
    who = actor(deal.turn, notes.rules)
    asking = NotesPrompt(Reason("notes-ask-card", **who), (), partial(_played, deal), deal=deal)
    if deal.turn == LEARNER:
        return replace(asking, pool=in_order(deal.hands[LEARNER]))
    return replace(asking, used=gone + deal.hands[LEARNER])


def _played(deal: Deal, cards: Cards) -> str | NotesPrompt:
    card, start = cards[0], f"seat {deal.turn + 1}:"
    ways = captures(deal.table, card, deal.rules)
    if len(ways) < 2 or card in sum(deal.piles, deal.table):
        return f"{start} {Move(card, ways[0] if ways else ())}"

    def taking(takes: Cards) -> str:
        return f"{start} {Move(card, takes)}"

    asked = Reason("notes-ask-capture", card=card)
    return NotesPrompt(asked, (), taking, 1, len(deal.table), deal.table, deal=deal)
