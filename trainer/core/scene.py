"""Scenes: plain data that the web table and the printed sheet draw, knowing no game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from typing import Literal

from trainer.core.cards import Card, Cards, Suit
from trainer.core.reason import Fact, Reason, Reasons

Tap = Literal["no", "one", "many"]


@dataclass(frozen=True)
class Row:
    """Labeled cards. A `hand` lies at the learner's edge; a `pile` is drawn small."""

    label: Reason
    cards: Cards = ()
    kind: Literal["table", "hand", "pile"] = "table"
    tap: Tap = "no"
    hidden: int = 0  # cards shown face down


@dataclass(frozen=True)
class Seat:
    label: Reason
    ours: bool = False
    played: Card | None = None  # its card in the trick
    call: Reason | None = None  # what it said
    notes: Reasons = ()  # dealer, bidder, cards drawn
    cards: Cards = ()  # its hand, if open
    hidden: int = 0
    turn: bool = False
    face: str = ""  # the animal that is drawn for it


@dataclass(frozen=True)
class Choice:
    """A button. One that `needs_cards` goes with the tapped cards, and waits for some."""

    id: str
    label: Reason
    cards: Cards = ()
    suit: Suit | None = None
    needs_cards: bool = False


@dataclass(frozen=True)
class Prop:
    """Draws one of a Scene's facts or a seat's notes as a thing on the table.

    A `race` has each side's share of the target, and a `stack` its share of the deck.
    """

    told: Reason
    kind: Literal["race", "stack", "chip"]
    shares: tuple[float, ...] = ()


def race(told: Reason, score: tuple[int, ...], target: int) -> Prop:
    return Prop(told, "race", tuple(min(1, max(0, points) / target) for points in score))


@dataclass(frozen=True)
class Scene:
    """A position and the way to answer it.

    `answer_by` is `card` when one tap answers, `choice` when a button does (with any tapped
    cards), and `groups` when the learner collects several groups of cards before the button.
    """

    prompt: Reason
    rows: tuple[Row, ...] = ()
    seats: tuple[Seat, ...] = ()  # clockwise, the learner first
    trump: Suit | None = None
    facts: Reasons = ()  # score, contract and the like
    choices: tuple[Choice, ...] = ()
    answer_by: Literal["card", "choice", "groups"] = "choice"
    tap_played: bool = False  # whether the cards of the trick may be tapped
    props: tuple[Prop, ...] = ()
    aside: Reasons = ()  # the facts and notes that the decision can do without, shown on a tap
    off_trumps: Cards = ()  # to mark as trumps, though they are of another suit
    branch: Reason | None = None  # in "Show me": the move after which this is played
    decides: bool = False  # there, the moment that settles its branch

    @property
    def tappable(self) -> Cards:
        played = [seat.played for seat in self.seats if seat.played and self.tap_played]
        return (*played, *(card for row in self.rows if row.tap != "no" for card in row.cards))

    def single_taps(self) -> list["Taps"]:
        """The answers that one tap gives: a card, or a button that needs no cards."""
        if self.answer_by == "card":
            return [Taps((card,)) for card in self.tappable]
        return [Taps(choice=choice.id) for choice in self.choices if not choice.needs_cards]

    def short_answers(self) -> Iterator["Taps"]:
        """Every way to answer that taps at most two cards."""
        choices = [choice.id for choice in self.choices] or [""]
        for size in range(3):
            for cards, choice in product(combinations(self.tappable, size), choices):
                grouped = self.answer_by == "groups" and cards
                taps = Taps((), choice, (cards,)) if grouped else Taps(cards, choice)
                if taps.fit(self):
                    yield taps


@dataclass(frozen=True)
class Taps:
    """A finished answer, as the table sends it."""

    cards: Cards = ()
    choice: str = ""
    groups: tuple[Cards, ...] = ()

    def fit(self, scene: Scene) -> bool:
        """Whether these taps are possible in that Scene. A browser can send anything."""
        groups = (self.cards, *self.groups)
        if any(len(set(g)) < len(g) or not set(g) <= set(scene.tappable) for g in groups):
            return False
        if scene.answer_by == "card":
            return len(self.cards) == 1 and not self.choice and not self.groups
        if self.groups and scene.answer_by != "groups":
            return False
        chosen = next((choice for choice in scene.choices if choice.id == self.choice), None)
        if chosen is None or (chosen.needs_cards and not any(groups)):
            return False
        single = [row for row in scene.rows if row.tap == "one"]
        return not chosen.needs_cards or all(
            len(set(row.cards) & set(self.cards)) == 1 for row in single
        )


@dataclass(frozen=True)
class Figures:
    """A table behind "Show the figures". `bars`, from 0 to 1, draws one bar beside each row."""

    title: Reason
    columns: Reasons
    rows: tuple[tuple[Fact, ...], ...]
    bars: tuple[float, ...] = ()


def deciding_moments(scenes: Sequence[Scene]) -> list[int]:
    """The places to open "Show me" at: after the learner's move, then after the best."""
    return [at for at, scene in enumerate(scenes) if scene.decides] or [0]
