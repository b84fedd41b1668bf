"""A drill of memory: watch part of a deal, then say what has gone, and where."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Annotated, Any, ClassVar, Self

from pydantic import PlainValidator, model_validator

from trainer.core.answering import ByButton, check_range
from trainer.core.cards import JACK, PACK, Card, Cards, Suit, without
from trainer.core.fields import (
    LONGEST_LIST,
    CardsField,
    NumberField,
    one_of,
    read_card,
    read_cards,
    read_mapping,
    read_number,
    read_word,
    refuse_repeats,
)
from trainer.core.question import Theme
from trainer.core.reason import BadInput, Fact, Reason, Reasons
from trainer.core.scene import Row, Scene
from trainer.core.text import shown
from trainer.games.zandari.questions import simulate
from trainer.games.zandari.questions.layout import TABLE, seat_phrase
from trainer.games.zandari.rules.captures import capture_fault
from trainer.games.zandari.rules.cut import TABLE_SIZE
from trainer.games.zandari.rules.deal import Move
from trainer.games.zandari.rules.options import ZandariRules
from trainer.games.zandari.rules.scoring import BIG_ONE, SMALL_ONE

SHORTEST = 4  # plays, in a drill that is dealt
LONGEST = len(PACK) - TABLE_SIZE - 1  # after the last card nothing is left to remember
_BUTTONS = 5
_POINT_CARDS = {"big-one": BIG_ONE, "small-one": SMALL_ONE}
_MOST = {"jacks": 4, "clubs": 13, "cards": len(PACK)}
_SIDES = ("us", "them", "right")  # with three players, `them` is the one on our left
_THEMES = {
    "jacks": "jacks-gone",
    "big-one": "point-cards-out",
    "small-one": "point-cards-out",
    "clubs": "clubs-taken",
    "cards": "cards-taken",
}


def _read_play(written: Any) -> Move:
    if isinstance(written, Move):
        return written
    if isinstance(written, str):
        return Move.read(written[:LONGEST_LIST])
    fields = read_mapping(written, ("card", "takes"))
    return Move(read_card(fields.get("card", "")), read_cards(fields.get("takes")))


def _read_plays(written: Any) -> tuple[Move, ...]:
    if not isinstance(written, list | tuple):
        raise BadInput(Reason("zandari-memory-not-plays", text=shown(written)))
    if not 1 <= len(written) <= LONGEST:
        raise BadInput(Reason("zandari-memory-length", count=len(written), most=LONGEST))
    return tuple(map(_read_play, written))


@dataclass(frozen=True)
class _Turn:
    seat: int
    side: int
    table: Cards  # before the move
    move: Move

    @property
    def won(self) -> Cards:
        return (self.move.card, *self.move.takes) if self.move.takes else ()

    @property
    def left(self) -> Cards:
        return without(self.table, self.won) if self.won else (*self.table, self.move.card)


class Memory(ByButton[int | str]):
    """Seats count clockwise from ours, which is 0. The answer is a count, or a card's place."""

    ask: ClassVar[str] = "memory"
    themes: ClassVar[tuple[Theme, ...]] = (
        Theme("jacks-gone", 56, "tactics", ("jacks-miscounted",)),
        Theme("point-cards-out", 58, "tactics", ("point-card-misplaced",)),
        Theme("clubs-taken", 82, "tactics", ("clubs-miscounted", "played-club-counts")),
        Theme("cards-taken", 86, "tactics", ("cards-miscounted", "played-card-counts")),
    )

    rules: ZandariRules
    about: Annotated[str, one_of(*_THEMES)]
    table: CardsField  # as the cut left it
    plays: Annotated[tuple[Move, ...], PlainValidator(_read_plays)]
    first: NumberField = 0

    @model_validator(mode="after")
    def _can_be(self) -> Self:
        if len(self.table) != TABLE_SIZE or any(card.rank == JACK for card in self.table):
            raise BadInput(Reason("zandari-memory-opening"), "table")
        check_range(self.first, "first", 0, self.rules.players - 1)
        try:
            refuse_repeats(self.table, (move.card for move in self.plays))
        except BadInput as error:
            raise BadInput(error.reason, "plays") from None
        for number, turn in enumerate(self._turns(), 1):
            if fault := capture_fault(turn.table, turn.move.card, turn.move.takes, self.rules):
                raise BadInput(Reason("zandari-memory-illegal", number=number, why=fault), "plays")
        return self

    def position(self) -> dict[str, Any]:
        return super().position() | {"plays": list(map(str, self.plays))}

    def shape(self) -> str:
        # Suits are what is counted here, so no two may be swapped.
        return f"{self.ask} {self.about} {self.first} {self.table} {list(map(str, self.plays))}"

    # What happened

    def _turns(self) -> Iterator[_Turn]:
        table = self.table
        for number, move in enumerate(self.plays):
            seat = (self.first + number) % self.rules.players
            turn = _Turn(seat, self.rules.side(seat), table, move)
            yield turn
            table = turn.left

    def _table_now(self) -> Cards:
        *_, last = self._turns()
        return last.left

    def _captures(self, side: int = 0) -> list[Cards]:
        """Each capture of one side, the card that made it first."""
        return [turn.won for turn in self._turns() if turn.won and turn.side == side]

    def _among_counted(self, cards: Cards) -> Cards:
        return tuple(card for card in cards if self.about == "cards" or card.suit is Suit.CLUBS)

    def _counted(self) -> Cards:
        if self.about == "jacks":
            return tuple(move.card for move in self.plays if move.card.rank == JACK)
        return self._among_counted(sum(self._captures(), ()))

    def _winning_turn(self, card: Card) -> _Turn | None:
        return next((turn for turn in self._turns() if card in turn.won), None)

    def _side_name(self, side: str) -> str:
        return "left" if side == "them" and self.rules.sides == 3 else side

    # Answering

    def solve(self) -> int | str:
        if (card := _POINT_CARDS.get(self.about)) is None:
            return len(self._counted())
        if turn := self._winning_turn(card):
            return _SIDES[turn.side]
        return "table" if card in self._table_now() else "out"

    def explain(self) -> Reasons:
        if card := _POINT_CARDS.get(self.about):
            place = self._side_name(str(self.solve()))
            where = Reason("zandari-memory-place", card=card, place=place)
            turn = self._winning_turn(card)
            return (where, self._told(turn, "did")) if turn else (where,)
        counted = self._counted()
        if self.about == "jacks":
            return (Reason("zandari-memory-jacks", jacks=counted, left=4 - len(counted)),)
        if self.about == "clubs":
            return (Reason("zandari-memory-clubs", clubs=counted),)
        captures = self._captures()
        each = tuple(Reason("zandari-memory-haul", card=won[0], count=len(won)) for won in captures)
        return (Reason("zandari-memory-cards", count=len(counted), each=each),)

    def hint(self) -> Reason:
        """How things stood halfway, unless that would be the whole answer."""
        half = len(self.plays) // 2
        if not half:
            return Reason("hint-zandari-memory", about=self.about)
        then = self.model_copy(update={"plays": self.plays[:half]})
        if then.solve() in _SIDES or then.solve() == _MOST.get(self.about):
            return Reason("hint-zandari-memory", about=self.about)
        return Reason(
            "hint-zandari-memory-halfway",
            card=self.plays[half - 1].card,
            about=self.about,
            count=0 if self.about in _POINT_CARDS else then.solve(),
            place=str(then.solve()),
        )

    def read_try(self, raw: Any) -> int | str:
        if self.about in _POINT_CARDS:
            return read_word(raw, ("out", "table", *_SIDES[: self.rules.sides]))
        return read_number(raw)

    def fault(self, answer: int | str) -> Reason | None:
        if answer == self.solve():
            return None
        first, *more = self.explain()
        if self.about in _POINT_CARDS:
            return Reason("point-card-misplaced", where=first, how=tuple(more))
        if self.about != "jacks":
            played = self._among_counted(tuple(won[0] for won in self._captures()))
            if answer == len(self._counted()) - len(played):
                rule = "played-club-counts" if self.about == "clubs" else "played-card-counts"
                return Reason(rule, played=played, why=first)
        few = int(answer) < len(self._counted())
        return Reason(f"{self.about}-miscounted", few=few, why=first)

    def _decided_by(self, option: str, answer: int | str | None) -> bool:
        # House rules shape the deal, but not how it is counted.
        return False

    def options(self) -> list[int | str]:
        if self.about in _POINT_CARDS:
            return ["out", "table", *_SIDES[: self.rules.sides]]
        # The right number is as likely to be at either end as in the middle.
        least = len(self._counted()) - Random(self.shape()).randrange(_BUTTONS)
        least = max(0, min(least, _MOST[self.about] + 1 - _BUTTONS))
        return list(range(least, least + _BUTTONS))

    def label(self, option: int | str) -> Reason:
        if isinstance(option, int):
            return Reason("just", fact=option)
        return Reason("choice-zandari-memory", place=self._side_name(option))

    # On the table

    def _told(self, turn: _Turn, tense: str) -> Reason:
        players = self.rules.players
        who = seat_phrase(turn.seat, players)
        if turn.seat and players > 3:
            who = Reason("zandari-memory-player", ours=not turn.side)
        move = turn.move
        facts: dict[str, Fact] = {"who": who, "you": not turn.seat, "card": move.card}
        if not move.takes:
            return Reason("zandari-memory-lays", **facts)
        return Reason(f"zandari-memory-{tense}", takes=move.takes, **facts)

    def _subject(self) -> dict[str, Fact]:
        card = _POINT_CARDS.get(self.about, "")
        return {"about": self.about, "teams": self.rules.players > 3, "card": card}

    def lead_in(self) -> tuple[Scene, ...]:
        opening = Scene(Reason("zandari-memory-watch", **self._subject()), _rows(self.table))
        plays = (
            Scene(self._told(turn, "does"), _rows(turn.table, turn.move.card))
            for turn in self._turns()
        )
        return (opening, *plays)

    def scene(self) -> Scene:
        prompt = Reason("ask-zandari-memory-count", **self._subject())
        return Scene(prompt, (Row(TABLE, self._table_now()),), choices=self.choices())

    # As practice

    @classmethod
    def candidates(cls, rng: Random, rules: ZandariRules, theme: str) -> Iterator[Self]:
        """One deal, stopped after each of its plays."""
        about = rng.choice([about for about in _THEMES if _THEMES[about] == theme])
        start, *_, end = simulate.positions(rng, rules)
        plays = tuple(move for _, move in end.plays)
        first = rng.randrange(rules.players)
        whole = cls(rules=rules, about=about, table=start.table, plays=plays[:LONGEST], first=first)
        for length in range(SHORTEST, LONGEST + 1):
            yield whole.model_copy(update={"plays": plays[:length]})

    def points(self) -> set[str]:
        # A card that lies in view takes no remembering, and nor does an empty pile.
        if self.solve() == "table" or (self.about in ("clubs", "cards") and not self._captures()):
            return set()
        return {_THEMES[self.about]}

    def steps(self) -> float:
        """Each play is read, and then kept in mind."""
        return 2 * len(self.plays)


def _rows(table: Cards, played: Card | None = None) -> tuple[Row, ...]:
    card = (Row(Reason("row-zandari-memory-played"), (played,), "hand"),) if played else ()
    return (Row(TABLE, table), *card)
