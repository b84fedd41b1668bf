"""What the notes of a hand of Pedro say, checked as far as that needs no hidden card."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from trainer.core.answering import check_range
from trainer.core.cards import PACK, Card, Cards, without
from trainer.core.fields import read_card, read_cards, read_number, read_suit
from trainer.core.notes import FORGOTTEN, MOVE, NoteLine, Notes, at_line, check_turn, line_fault
from trainer.core.reason import BadInput, Reason
from trainer.games.pedro.rules import bidding, exchange
from trainer.games.pedro.rules.bidding import PASS, SEATS, Call, read_call, read_calls
from trainer.games.pedro.rules.moves import Bid, Move, Name, Pick, Play, read_move
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.tricks import Trick, card_fault
from trainer.games.pedro.rules.trumps import Trumps

HAND, DISCARDED, DREW, TOOK_BACK, TRIMMED = "hand", "discarded", "drew", "took_back", "trimmed"
SEAT_LINES = (HAND, DISCARDED, DREW, TOOK_BACK, TRIMMED)
MOVE_LINES = ("bids", "trump", "trumps", "trick", "play")


def read_moves(line: NoteLine) -> list[Move]:
    if line.name == "bids":
        return [Bid(call) for call in read_calls(line.text)]
    if line.name in ("trump", "trumps"):
        return [Name(read_suit(line.text))]
    if line.name == MOVE or "over" in line.text:
        return [_read_move(line.text)]
    return [Play(card) for card in read_cards(line.text)]


def _read_move(text: str) -> Move:
    """A card, a call or a suit may stand without its verb."""
    if text.partition(" ")[0] in (PASS, "bid", "name", "pick", "play"):
        return read_move(text)
    with suppress(BadInput):
        return Bid(read_call(text))
    with suppress(BadInput):
        return Name(read_suit(text))
    card, over, buried = text.partition("over")
    try:
        return Play(read_card(card), read_cards(buried))
    except BadInput as error:
        if over or error.reason.id != "not-a-card" or " " not in text:
            raise
    return read_move(text)  # which names the verbs


def check_tricks(lines: Sequence[NoteLine]) -> None:
    """A `trick` line opens a trick, or its lead would be taken for the last one's missing card."""
    began, count = 0, 0  # the line of the last lead, and the cards from that line on
    for line in (line for line in lines if line.name in (MOVE, "play", "trick")):
        # A burial needs a line to itself, wherever it comes in the trick.
        if line.name == "trick" and "over" not in line.text and count % SEATS:
            raise line_fault(began, Reason("notes-trick-size", count=count, size=SEATS))
        if count % SEATS == 0:
            began, count = line.number, 0
        with at_line(line.number):
            count += sum(isinstance(move, Play) for move in read_moves(line))


@dataclass(frozen=True)
class Played:
    line: int
    seat: int
    before: Cards  # the trick so far
    move: Play
    first_trick: bool

    @property
    def cards(self) -> Cards:
        return (self.move.card, *self.move.buried)


@dataclass
class Player:
    """Each of the three is by the name of a line."""

    cards: dict[str, Cards] = field(default_factory=dict)
    counts: dict[str, int] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)


class Story:
    def __init__(self, notes: Notes) -> None:
        self.notes, self.dealer = notes, notes.dealer
        self.rules: PedroRules = notes.rules
        self.order = [(self.dealer + step) % SEATS for step in range(1, SEATS + 1)]
        self.robber = self.dealer if self.rules.spec.robbing else None
        self.players = [Player() for _ in range(SEATS)]
        self.stock: Cards | None = None  # as a robbing dealer saw it, before or after
        self.auction: list[tuple[int, Move]] = []  # by line, up to the naming of trumps
        self.calls: list[Call] = []
        self.trumps: Trumps | None = None
        self.plays: list[Played] = []
        self._trick = Trick(0)
        self._places: dict[Card, list[tuple[int | None, str, int]]] = defaultdict(list)
        for line in notes.lines:
            with at_line(line.number):
                self._read_cards(line)
        for line in notes.lines:
            if line.name in (MOVE, *MOVE_LINES):
                with at_line(line.number):
                    for move in read_moves(line):
                        self._read_move(line, move)
        if self.trumps and not self.plays:
            self._check_discards(self.trumps)

    def _read_cards(self, line: NoteLine) -> None:
        if line.text == FORGOTTEN:
            return
        if line.name == "stock":
            self.stock = read_cards(line.text)
            self._place(self.stock, self.robber, "stock", line.number)
        elif line.name in SEAT_LINES and line.seat is not None:
            if line.name in (DISCARDED, DREW) and line.text.isdigit():
                check_range(count := read_number(line.text), line.name, 0, len(PACK) // 3)
                self.players[line.seat].counts[line.name] = count
                self.players[line.seat].lines[line.name] = line.number
            else:
                self._note(line.seat, line.name, read_cards(line.text), line.number)

    def _note(self, seat: int, name: str, cards: Cards, number: int) -> None:
        player, dealt = self.players[seat], self.rules.spec.dealt
        if name == HAND and len(cards) != dealt:
            raise BadInput(Reason("notes-hand-size", count=len(cards), size=dealt))
        differs = set(player.cards.get(name, cards)) != set(cards)
        if differs or player.counts.get(name, len(cards)) != len(cards):
            raise BadInput(Reason("notes-disagrees", line=player.lines[name]))
        self._place(cards, seat, name, number)
        player.cards[name], player.counts[name], player.lines[name] = cards, len(cards), number

    def _place(self, cards: Cards, seat: int | None, name: str, number: int) -> None:
        """Refuses a card that another line has where it could not have come from."""
        for card in cards:
            for other, what, line in self._places[card]:
                names = {name, what}
                if other == seat:
                    fits = not (names & {HAND, DISCARDED, TOOK_BACK} and names & {DREW, "stock"})
                else:
                    thrown = what if seat == self.robber else name
                    robbed = self.rules.rob_discards and self.robber in (seat, other)
                    fits = robbed and thrown in (HAND, DISCARDED) and names != {HAND}
                if not fits:
                    raise BadInput(Reason("notes-elsewhere", card=card, line=line))
            self._places[card].append((seat, name, number))

    def _read_move(self, line: NoteLine, move: Move) -> None:
        if self.trumps is None:
            self._read_call(line, move)
        elif isinstance(move, Pick) and line.seat is not None and not self.plays:
            self._note(line.seat, self._kind_of(line.seat, move.cards), move.cards, line.number)
        elif isinstance(move, Play):
            self._read_play(line, move, self.trumps)
        else:
            raise BadInput(Reason("wrong-phase", phase="play"))

    @property
    def turn(self) -> int:
        """In the auction, and in the play."""
        if len(self.calls) < SEATS:
            return self.order[len(self.calls)]
        if not self.plays:
            return self.order[bidding.highest(self.calls) or 0]
        return (self._trick.leader + len(self._trick.cards)) % SEATS

    def _read_call(self, line: NoteLine, move: Move) -> None:
        calling, hand = len(self.calls) < SEATS, self.players[self.turn].cards.get(HAND, PACK)
        check_turn(line, self.turn)
        if calling and isinstance(move, Bid):
            fault = bidding.call_fault(self.calls, move.call, hand, self.rules)
            self.calls.append(move.call)
        elif not calling and isinstance(move, Name):
            bid = max(self.calls, key=bidding.height)
            fault = bidding.naming_fault(bid, move.suit, hand, self.rules)
            self.trumps = Trumps(move.suit, self.rules)
        else:
            fault = Reason("wrong-phase", phase="bid" if calling else "name")
        if fault:
            raise BadInput(fault)
        self.auction.append((line.number, move))

    def discards(self, seat: int) -> bool:
        """Where any card may be discarded, the dealer picks first and trims afterwards."""
        return not (self.rules.spec.free_discard and seat == self.dealer)

    def _kind_of(self, seat: int, cards: Cards) -> str:
        """A record calls each of four choices a pick."""
        known, picked = self.players[seat].cards, set(cards)
        new = bool(cards) and picked.isdisjoint(known.get(HAND, PACK))
        if self.discards(seat) and DISCARDED not in known and not (new and seat == self.robber):
            return DISCARDED
        if cards and picked <= set(known.get(DISCARDED, ())):
            return TOOK_BACK
        return DREW if seat == self.robber and set(known.get(DREW, cards)) == picked else TRIMMED

    def _read_play(self, line: NoteLine, move: Play, trumps: Trumps) -> None:
        if len(self.plays) == SEATS * self.rules.spec.hand_size:
            raise BadInput(Reason("play-record-over"))
        if not self.plays:
            self._check_discards(trumps)
        check_turn(line, seat := self.turn)
        trick = self._trick if self.plays else Trick(seat)
        played = Played(line.number, seat, trick.cards, move, len(self.plays) < SEATS)
        if move.buried and not (played.first_trick and self.rules.buries):
            raise BadInput(Reason("notes-no-burial"))
        if points := trumps.point_cards(move.buried):
            raise BadInput(Reason("buried-point-card", cards=points))
        for earlier in self.plays:
            for card in set(earlier.cards) & set(played.cards):
                raise BadInput(Reason("notes-played-before", card=card, line=earlier.line))
        self._place(played.cards, seat, "played", line.number)
        self._check_play(played)
        self.plays.append(played)
        trick = Trick(trick.leader, (*trick.cards, move.card))
        self._trick = trick if len(trick.cards) < SEATS else Trick(trick.winner(trumps))

    def _check_discards(self, trumps: Trumps) -> None:
        """Also notes each discard that goes without saying."""
        for seat, player in enumerate(self.players):
            if HAND not in player.cards or not self.discards(seat):
                continue
            choice = exchange.discarding(player.cards[HAND], trumps)
            if DISCARDED in player.cards:
                if fault := choice.fault(player.cards[DISCARDED]):
                    raise line_fault(player.lines[DISCARDED], fault)
            elif choice.only is not None:
                with at_line(number := player.lines[HAND]):
                    self._note(seat, DISCARDED, choice.only, number)
            if seat != self.robber and DISCARDED in player.counts and DREW in player.counts:
                self._check_draw(seat)

    def _check_draw(self, seat: int) -> None:
        player, spec = self.players[seat], self.rules.spec
        kept, drew = spec.dealt - player.counts[DISCARDED], player.counts[DREW]
        due = max(0, spec.hand_size - kept)
        # Only the third seat to draw can find the stock short.
        if drew > due or (drew < due and (seat != self.order[2] or self.robber is None)):
            told = Reason("notes-draw-size", seat=seat + 1, kept=kept, due=due, drew=drew)
            raise line_fault(player.lines[DREW], told)

    def _check_play(self, played: Played) -> None:
        """Against what its seat is known to hold, and against the seat's earlier cards."""
        seat, cards = played.seat, self.players[played.seat].cards
        earlier = [other for other in self.plays if other.seat == seat]
        known, gone = self.held(seat), [card for other in earlier for card in other.cards]
        thrown = (*cards.get(TRIMMED, ()), *cards.get(DISCARDED, ()))
        full = len(known) >= self.rules.spec.hand_size and DREW in cards
        for card in without(played.cards, known):
            if full or (card in thrown and not self._may_take_back(seat)):
                raise BadInput(Reason("notes-not-held", card=card, seat=seat + 1))
        offences = [(played, card) for card in without(known, (*gone, *played.cards))]
        offences += [(other, card) for other in earlier for card in played.cards]
        for offence, card in offences:
            if self.rules_out(offence, card):
                raise BadInput(_revoke(offence, card))

    def _may_take_back(self, seat: int) -> bool:
        return self.robber is not None and seat in self.order[2:]

    def held(self, seat: int) -> Cards:
        """The cards that the seat's own lines put in its hand at the first lead."""
        cards, rules = self.players[seat].cards, self.rules
        trims = rules.extra_trumps == "discard" or (
            seat == self.robber and (rules.spec.free_discard or rules.keep_non_trumps)
        )
        if trims and TRIMMED not in cards:
            return ()
        thrown = cards.get(DISCARDED, PACK) if self.discards(seat) else ()
        held = (*without(cards.get(HAND, ()), thrown), *cards.get(DREW, ()))
        return without((*held, *cards.get(TOOK_BACK, ())), cards.get(TRIMMED, ()))

    def rules_out(self, played: Played, card: Card) -> bool:
        """Whether that play was illegal for a player who also held this card."""
        assert self.trumps is not None
        # The rules know the first trick by a full hand.
        filler = (played.move.card,) * (self.rules.spec.hand_size - 1 if played.first_trick else 1)
        return bool(card_fault((card, *filler), played.before, played.move.card, self.trumps))


def _revoke(played: Played, held: Card) -> Reason:
    facts = {"seat": played.seat + 1, "line": played.line}
    if not played.before:
        return Reason("notes-wrong-lead", card=played.move.card, held=held, **facts)
    return Reason("notes-revoke", card=played.move.card, held=held, lead=played.before[0], **facts)
