"""What the notes of a deal of Žandari say, with cards made up where nobody noted any."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from trainer.core.card_names import TAKES
from trainer.core.cards import JACK, PACK, Card, Cards, without, written
from trainer.core.fields import read_card, read_cards
from trainer.core.notes import (
    FORGOTTEN,
    MOVE,
    Completion,
    NoteLine,
    Notes,
    at_line,
    check_turn,
    split_at_marks,
)
from trainer.core.play import LEARNER
from trainer.core.reason import BadInput, Either, Reason, Sum
from trainer.core.text import shown
from trainer.games.zandari.rules.captures import captures
from trainer.games.zandari.rules.cut import TABLE_SIZE, turn_up
from trainer.games.zandari.rules.deal import Deal, Move, hand_size
from trainer.games.zandari.rules.options import ZandariRules

MOVE_LINES = ("play",)
JACKS = tuple(card for card in PACK if card.rank == JACK)
_DEALT = len(PACK) - TABLE_SIZE
_NOTHING = "nothing"


@dataclass(frozen=True)
class Recalled:
    """A move that says all that it took, though its card or some of those may be forgotten."""

    card: Card | None
    takes: Cards = ()
    forgotten: int = 0  # how many such cards it took besides

    def __str__(self) -> str:
        taken = " ".join((written(self.takes), *FORGOTTEN * self.forgotten)).strip()
        return f"{self.card or FORGOTTEN} takes {taken or _NOTHING}"


def read_moves(line: NoteLine) -> list[Move | Recalled]:
    played, *taken = TAKES.split(line.text.removeprefix("play "), maxsplit=1)
    moves: list[Move | Recalled] = []
    for at, part in enumerate(split_at_marks(played)):
        moves += [Recalled(None)] if at % 2 else map(Move, read_cards(part))
    if (taken or line.name == MOVE) and len(moves) != 1:
        raise BadInput(Reason("not-a-card", text=shown(played.strip())))
    if not taken:
        return moves
    card, parts = moves[0].card, split_at_marks(taken[0])
    if parts == [_NOTHING]:
        return [Recalled(card)]
    takes = read_cards(" ".join(parts[::2]))
    return [
        Move(card, takes) if card and len(parts) == 1 else Recalled(card, takes, len(parts) // 2)
    ]


def meant(deal: Deal, move: Move | Recalled) -> Move:
    if isinstance(move, Move):
        return (
            on_table(deal.table, move, deal.rules) if move.card in deal.hands[deal.turn] else move
        )
    if move.card is None or move.forgotten:
        raise BadInput(Reason("notes-pack-or-hands"))
    return Move(move.card, move.takes)


def on_table(table: Cards, move: Move, rules: ZandariRules) -> Move:
    """A bare card takes what it must."""
    if move.takes or not (ways := captures(table, move.card, rules)):
        return move
    if len(ways) > 1:
        told, example = Either(tuple(map(Sum, ways[:4]))), str(Move(move.card, ways[0]))
        raise BadInput(Reason("notes-which-capture", card=move.card, ways=told, example=example))
    return Move(move.card, ways[0])


@dataclass(eq=False)
class Hand:
    seat: int
    size: int
    cards: Cards = ()  # those that are known


class Story:
    """Where each card that the notes name must have been."""

    def __init__(self, notes: Notes, filled: Sequence[Move] = ()) -> None:
        """`filled` are all the moves, with cards in place of the forgotten ones."""
        self.notes, self._filled = notes, filled
        self.players: int = notes.rules.players
        self.hands: list[Hand] = []  # in the order dealt
        while left := _DEALT - sum(hand.size for hand in self.hands):
            seats = ((notes.dealer + step) % self.players for step in range(1, self.players + 1))
            self.hands += [Hand(seat, hand_size(left, self.players)) for seat in seats]
        # The hand that each move of a whole deal is played from.
        rounds = (
            self.hands[at : at + self.players] for at in range(0, len(self.hands), self.players)
        )
        self.turns = [hand for hands in rounds for hand in hands * hands[0].size]
        self.moves: list[tuple[NoteLine, Move | Recalled]] = []
        self.named: dict[Card, int] = {}  # the line that first did
        self._read_cut()
        self._read_hands_and_moves()

    def _read_cut(self) -> None:
        notes = self.notes
        if (line := notes.find("table")) is None:
            raise BadInput(Reason("missing-field", name="table"))
        with at_line(line.number):
            self.table = read_cards(line.text)
            if len(self.table) != TABLE_SIZE or set(self.table) & set(JACKS):
                raise BadInput(Reason("notes-table", count=TABLE_SIZE))
        self.named = dict.fromkeys(self.table, line.number)
        self.jacks: Cards = ()
        self.under: Cards = ()
        if line := notes.find("jacks"):
            with at_line(line.number):
                self.jacks = read_cards(line.text)
                if others := without(self.jacks, JACKS):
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

    def _read_hand(self, line: NoteLine, waiting: list[Hand]) -> None:
        """It is the seat's next hand that is not played out yet."""
        to_come = set(self.turns[len(self.moves) :])
        at = next((n for n, h in enumerate(waiting) if h.seat == line.seat and h in to_come), None)
        if at is None:
            raise BadInput(Reason("notes-no-more-hands"))
        hand, cards = waiting.pop(at), read_cards(line.text)
        if len(cards) != hand.size:
            raise BadInput(Reason("notes-hand-size", count=len(cards), size=hand.size))
        if left_out := without(hand.cards, cards):
            number = self.named[left_out[0]]
            raise BadInput(Reason("notes-hand-lacks", card=left_out[0], line=number))
        self._hold(hand, cards, line)
        hand.cards = cards

    def _read_move(self, line: NoteLine, move: Move | Recalled) -> None:
        if len(self.moves) == len(self.turns):
            raise BadInput(Reason("play-record-over"))
        hand = self.turns[len(self.moves)]
        check_turn(line, hand.seat)
        move = self._filled[len(self.moves)] if self._filled else move
        if move.card:
            if before := next((at for at, made in self.moves if made.card == move.card), None):
                raise BadInput(Reason("notes-played-before", card=move.card, line=before.number))
            self._hold(hand, (move.card,), line)
        elif hand.seat == LEARNER:
            raise BadInput(Reason("notes-own-card"))
        self.moves.append((line, move))

    def _hold(self, hand: Hand, cards: Cards, line: NoteLine) -> None:
        for card in without(cards, hand.cards):
            if card in self.named:
                raise BadInput(Reason("notes-elsewhere", card=card, line=self.named[card]))
            if len(hand.cards) == hand.size:
                raise BadInput(Reason("notes-not-held", card=card, seat=hand.seat + 1))
            hand.cards += (card,)
            self.named[card] = line.number

    def our_hand(self, move: int) -> Hand:
        """The one that was dealt last before this move."""
        at = self.hands.index(self.turns[move])
        return self.hands[at - at % self.players + (LEARNER - self.notes.dealer - 1) % self.players]

    def pack(self) -> Cards:
        rest = without(PACK, self.named)
        spare = iter(Random(0).sample(rest, len(rest)))
        stock = [
            card
            for hand in self.hands
            for card in (*hand.cards, *(next(spare) for _ in range(hand.size - len(hand.cards))))
        ]
        under = without(self.under, self.jacks)
        return (*self.jacks, *self.table, *without(stock, (*self.jacks, *under)), *under)


def completed(story: Story) -> Completion:
    notes, pack = story.notes, story.pack()
    deals, moves = [Deal.after(turn_up(pack, notes.rules), notes.rules, notes.dealer)], []
    for at, (line, move) in enumerate(story.moves):
        with at_line(line.number):
            if len((ours := story.our_hand(at)).cards) < ours.size:
                raise BadInput(Reason("notes-need-hand"))
            moves.append(meant(deals[-1], move))
            deals.append(deals[-1].play(moves[-1]))
    return Completion(pack, tuple(deals), tuple(moves), deals[-1].over)
