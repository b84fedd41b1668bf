"""What the notes of a hand of Pedro say, checked as far as that needs no hidden card."""

from collections import defaultdict
from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, field
from typing import Self

from trainer.core.answering import check_range
from trainer.core.cards import PACK, Card, Cards, without
from trainer.core.fields import read_cards, read_number
from trainer.core.notes import (
    FORGOTTEN,
    MOVE,
    NoteLine,
    Notes,
    at_line,
    check_turn,
    line_fault,
)
from trainer.core.play import LEARNER
from trainer.core.reason import BadInput, Either, Reason
from trainer.games.pedro.play.move_lines import MOVE_LINES, WINNER, Mark, read_moves
from trainer.games.pedro.rules import bidding, exchange
from trainer.games.pedro.rules.bidding import SEATS, Call
from trainer.games.pedro.rules.moves import Bid, Move, Name, Pick, Play
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.tricks import card_fault, winning_card
from trainer.games.pedro.rules.trumps import Trumps

HAND, DISCARDED, DREW, TOOK_BACK, TRIMMED = "hand", "discarded", "drew", "took_back", "trimmed"
SEAT_LINES = (HAND, DISCARDED, DREW, TOOK_BACK, TRIMMED)


@dataclass(frozen=True)
class Turn:
    line: int
    seat: int
    move: Play | Mark


@dataclass(frozen=True)
class Played:
    """A turn whose card is known."""

    line: int
    seat: int
    before: Cards  # the lead, unless this is it
    move: Play
    place: int  # among the turns

    @property
    def first_trick(self) -> bool:
        return self.place < SEATS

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
        self.turns: list[Turn] = []
        self.plays: list[Played] = []
        self.blanks: list[int] = []  # the places of the turns whose card is forgotten
        self.winners: dict[int, int] = {}  # by the trick's place
        self.may_have_won: list[int] = []  # the last trick, while it is not known who did
        self._barred: dict[tuple[Cards, Card, bool], frozenset[Card]] = {}
        self._places: dict[Card, list[tuple[int | None, str, int]]] = defaultdict(list)
        for line in notes.lines:
            with at_line(line.number):
                self._read_cards(line)
        for line in notes.lines:
            with at_line(line.number):
                if line.name == WINNER:
                    self._read_winner(read_number(line.text.removeprefix(MOVE)) - 1)
                elif line.name in (MOVE, *MOVE_LINES):
                    for move in read_moves(line):
                        self._read_move(line, move)
        if self.trumps and not self.turns:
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

    def _read_move(self, line: NoteLine, move: Move | Mark) -> None:
        if self.trumps is None:
            self._read_call(line, move)
        elif isinstance(move, Pick) and line.seat is not None and not self.turns:
            self._note(line.seat, self._kind_of(line.seat, move.cards), move.cards, line.number)
        elif isinstance(move, Play | Mark):
            self._read_play(line, move, self.trumps)
        else:
            raise BadInput(Reason("wrong-phase", phase="play"))

    @property
    def turn(self) -> int:
        """In the auction, and in the play."""
        if len(self.calls) < SEATS:
            return self.order[len(self.calls)]
        if not self.turns:
            return self.order[bidding.highest(self.calls) or 0]
        if len(self.turns) % SEATS:
            return (self.turns[-1].seat + 1) % SEATS
        return self.winners[len(self.turns) // SEATS - 1]

    def _read_call(self, line: NoteLine, move: Move | Mark) -> None:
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
            raise BadInput(Reason("wrong-phase", phase="bid" if calling else "name"))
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

    def _read_play(self, line: NoteLine, move: Play | Mark, trumps: Trumps) -> None:
        if len(self.turns) == SEATS * self.rules.spec.hand_size:
            raise BadInput(Reason("play-record-over"))
        if not self.turns:
            self._check_discards(trumps)
        if self.may_have_won:
            self._read_winner(line.seat)
        check_turn(line, seat := self.turn)
        self.turns.append(Turn(line.number, seat, move))
        if isinstance(move, Play):
            self._read_card(self.plays_with({})[-1], trumps)
        elif seat == LEARNER:
            raise BadInput(Reason("notes-own-card"))
        else:
            self.blanks.append(len(self.turns) - 1)
            if not self.options(self.blanks[-1]):
                raise BadInput(Reason("notes-blanks-misfit"))
        if len(self.turns) % SEATS == 0:
            self.may_have_won = self._possible_winners(trumps)
            if len(self.may_have_won) == 1:
                self._read_winner(self.may_have_won[0])

    def _read_card(self, played: Played, trumps: Trumps) -> None:
        if played.move.buried and not (played.first_trick and self.rules.buries):
            raise BadInput(Reason("notes-no-burial"))
        if points := trumps.point_cards(played.move.buried):
            raise BadInput(Reason("buried-point-card", cards=points))
        for earlier in self.plays:
            for card in set(earlier.cards) & set(played.cards):
                raise BadInput(Reason("notes-played-before", card=card, line=earlier.line))
        self._place(played.cards, played.seat, "played", played.line)
        self._check_play(played)
        self.plays.append(played)

    def _possible_winners(self, trumps: Trumps) -> list[int]:
        """Of the last trick: those whose best card would beat everyone else's worst."""
        places = range(len(self.turns) - SEATS, len(self.turns))
        leads, *others = map(self.options, places)

        def beats(card: Card, other: Card, lead: Card) -> bool:
            return card != other and winning_card((lead, other, card), trumps) == card

        found = set()
        for lead in leads:
            hands = dict(zip(places, ((lead,), *others), strict=True))
            for at, cards in hands.items():
                best, rest = winning_card((lead, *cards), trumps), hands.keys() - {at}
                if best in cards and all(any(beats(best, c, lead) for c in hands[o]) for o in rest):
                    found.add(self.turns[at].seat)
        if not found:
            raise BadInput(Reason("notes-blanks-misfit"))
        return sorted(found)

    def _read_winner(self, seat: int | None) -> None:
        if not self.turns or len(self.turns) % SEATS:
            raise BadInput(Reason("notes-winner-too-soon"))
        seats = self.may_have_won or [self.turn]
        if seat is None or seat not in seats:
            numbers, example = Either(tuple(s + 1 for s in seats)), f"{WINNER}: {seats[0] + 1}"
            raise BadInput(Reason("notes-who-won", seats=numbers, example=example))
        self.winners[len(self.turns) // SEATS - 1], self.may_have_won = seat, []

    def names(self, card: Card) -> bool:
        return bool(self._places[card])

    def options(self, at: int) -> Cards:
        """At least every card that this turn's may have been."""
        assert self.trumps is not None
        turn = self.turns[at]
        if isinstance(turn.move, Play):
            return (turn.move.card,)
        earlier = [p for p in self.plays if p.seat == turn.seat and p.place < at]
        gone = [card for played in self.plays for card in played.cards]
        gone += [*self.held(LEARNER), *(card for p in earlier for card in self.barred(p))]
        return tuple(card for card in without(PACK, gone) if turn.move.allows(card, self.trumps))

    def moves_with(self, cards: Mapping[int, Card]) -> list[Play | None]:
        """Each turn's, given some of the forgotten cards by their number."""
        moves = [turn.move if isinstance(turn.move, Play) else None for turn in self.turns]
        for blank, card in cards.items():
            moves[self.blanks[blank]] = Play(card)
        return moves

    def plays_with(self, cards: Mapping[int, Card]) -> list[Played]:
        moves, plays = self.moves_with(cards), []
        for at, (turn, move) in enumerate(zip(self.turns, moves, strict=True)):
            if move:
                # After a lead that is not known, a card rules out no other, as if it had followed.
                before = ((moves[at - at % SEATS] or move).card,) if at % SEATS else ()
                plays.append(Played(turn.line, turn.seat, before, move, at))
        return plays

    def filled(self, cards: Mapping[int, Card]) -> Self:
        story = copy(self)
        story.plays = self.plays_with(cards)
        return story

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
            if card in self.barred(offence):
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

    def barred(self, played: Played) -> frozenset[Card]:
        """The cards that would have made this play illegal, had its player held them."""
        assert self.trumps is not None
        before, card, _ = key = (played.before, played.move.card, played.first_trick)
        if key not in self._barred:
            # The rules know the first trick by a full hand.
            filler = (card,) * (self.rules.spec.hand_size - 1 if played.first_trick else 1)
            faults = (c for c in PACK if card_fault((c, *filler), before, card, self.trumps))
            self._barred[key] = frozenset(faults)
        return self._barred[key]


def _revoke(played: Played, held: Card) -> Reason:
    facts = {"seat": played.seat + 1, "line": played.line}
    if not played.before:
        return Reason("notes-wrong-lead", card=played.move.card, held=held, **facts)
    return Reason("notes-revoke", card=played.move.card, held=held, lead=played.before[0], **facts)
