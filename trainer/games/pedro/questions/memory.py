"""A drill of memory: watch some tricks, then say what is left of the trumps."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from random import Random
from typing import Annotated, Any, ClassVar, NamedTuple, Self

from pydantic import model_validator

from trainer.core.answering import ByButton, check_range
from trainer.core.cards import Card, Cards, without
from trainer.core.fields import (
    CardsField,
    GroupsField,
    NumberField,
    one_of,
    read_card,
    read_items,
    read_number,
    read_word,
    refuse_repeats,
)
from trainer.core.question import Theme
from trainer.core.reason import BadInput, Reason, Reasons
from trainer.core.scene import Row, Scene, Seat, Taps
from trainer.games.pedro.questions import simulate
from trainer.games.pedro.questions.layout import HAND, SEAT_NAMES, WithTrumps, seat_label
from trainer.games.pedro.rules.bidding import SEATS
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.tricks import Trick, card_fault

Said = int | Card | tuple[str, ...]  # a count, a trump, or the names of seats
_THEMES = {"count": "trumps-left", "highest": "highest-out", "void": "who-has-none"}
_BUTTONS = 5


class _Played(NamedTuple):
    number: int  # of the trick, from 1
    seat: int
    card: Card
    before: Cards


class Memory(WithTrumps[Said], ByButton[Said]):
    """`tricks` are finished, each with its lead first, and `hand` is what we hold after them.

    `first` is the seat that led first, clockwise from ours. A trump is *out* if it has not been
    played and is not ours.
    """

    ask: ClassVar[str] = "memory"
    themes: ClassVar[tuple[Theme, ...]] = (
        Theme("trumps-left", 44, "tactics", ("trumps-miscounted", "own-trumps-counted")),
        Theme("highest-out", 46, "tactics", ("trump-not-out", "higher-trump-out")),
        Theme("who-has-none", 48, "tactics", ("void-overlooked", "void-not-shown")),
    )

    about: Annotated[str, one_of(*_THEMES)]
    hand: CardsField
    tricks: GroupsField
    first: NumberField = 0

    @model_validator(mode="after")
    def _can_be(self) -> Self:
        size = self.rules.spec.hand_size
        check_range(self.first, "first", 0, SEATS - 1)
        if not (self.tricks and self.hand) or len(self.hand) + len(self.tricks) != size:
            counts = {"held": len(self.hand), "tricks": len(self.tricks), "size": size}
            raise BadInput(Reason("pedro-memory-length", **counts), "tricks")
        for cards in self.tricks:
            if len(cards) != SEATS:
                raise BadInput(Reason("trick-needs-four", count=len(cards)), "tricks")
        refuse_repeats(self.hand, *self.tricks)
        for play in self._plays():
            if card_fault(self._held_at(play), play.before, play.card, self.trumps):
                raise BadInput(Reason("pedro-memory-illegal", play=self._told(play)), "tricks")
        if self.about != "count" and not self._out():
            raise BadInput(Reason("pedro-memory-none-out"), "about")
        return self

    # What happened

    def _tricks(self) -> Iterator[Trick]:
        leader = self.first
        for cards in self.tricks:
            yield (trick := Trick(leader, cards))
            leader = trick.winner(self.trumps)

    def _plays(self) -> list[_Played]:
        return [
            _Played(number, trick.seat_of(card), card, trick.cards[:place])
            for number, trick in enumerate(self._tricks(), 1)
            for place, card in enumerate(trick.cards)
        ]

    def _held_at(self, play: _Played) -> Cards:
        """The cards that this player is known to have held at this turn."""
        later = (p.card for p in self._plays() if p.seat == play.seat and p.number >= play.number)
        return (*later, *(self.hand if play.seat == 0 else ()))

    def _gone(self) -> Cards:
        return self.trumps.sorted(self.trumps.among(sum(self.tricks, ())))

    def _out(self) -> Cards:
        return without(self.trumps.all(), self._gone() + self.hand)

    def _voids(self) -> dict[str, _Played]:
        """For each other player who has shown that they have no trump, the play that did."""
        shown: dict[int, _Played] = {}
        for play in self._plays():
            opening = play.number == 1 and self.rules.first_lead == "trump"
            due = play.before[0] in self.trumps if play.before else opening
            if play.seat and due and play.card not in self.trumps:
                shown.setdefault(play.seat, play)
        return {SEAT_NAMES[seat]: shown[seat] for seat in sorted(shown)}

    def _told(self, play: _Played) -> Reason:
        seat = seat_label(play.seat)
        return Reason("pedro-memory-played", seat=seat, card=play.card, trick=play.number)

    def _told_void(self, play: _Played) -> Reason:
        lead = play.before[0] if play.before else ""
        return Reason("pedro-memory-void", play=self._told(play), lead=lead, led=not play.before)

    # Answering

    def solve(self) -> Said:
        if self.about == "void":
            return tuple(self._voids())
        return self._out()[0] if self.about == "highest" else len(self._out())

    def explain(self) -> Reasons:
        if self.about == "void":
            shown = tuple(map(self._told_void, self._voids().values()))
            return shown or (Reason("pedro-memory-no-void"),)
        every, out = self.trumps.all(), self._out()
        if self.about == "count":
            ours = self.trumps.sorted(self.trumps.among(self.hand))
            gone = Reason("pedro-memory-gone", all=len(every), gone=self._gone(), ours=ours)
            return gone, Reason("pedro-memory-out", out=out)
        higher = every[: every.index(out[0])]
        gone_above, ours = without(higher, self.hand), without(higher, self._gone())
        return (Reason("pedro-memory-highest", card=out[0], gone=gone_above, ours=ours),)

    def hint(self) -> Reason:
        if self.about == "void":
            leads = self.trumps.among(cards[0] for cards in self.tricks)
            return Reason("hint-pedro-memory-void", leads=leads)
        if self.about == "highest":
            return Reason("hint-pedro-memory-highest", ace=self.trumps.all()[0])
        half = len(self.tricks) // 2
        early = self.trumps.sorted(self.trumps.among(sum(self.tricks[:half], ())))
        return Reason("hint-pedro-memory", all=len(self.trumps.all()), tricks=half, gone=len(early))

    def read_try(self, raw: Any) -> Said:
        if self.about == "void":
            named = {read_word(word, SEAT_NAMES[1:]) for word in read_items(raw)}
            return tuple(name for name in SEAT_NAMES if name in named)
        return read_card(raw) if self.about == "highest" else read_number(raw)

    def fault(self, answer: Said) -> Reason | None:
        if answer == self.solve():
            return None
        if isinstance(answer, Card):
            return self._highest_fault(answer)
        if isinstance(answer, tuple):
            return self._void_fault(answer)
        why, ours = self.explain(), self.trumps.among(self.hand)
        if answer == len(self._out()) + len(ours):
            return Reason("own-trumps-counted", gone=why[0], out=why[1])
        return Reason("trumps-miscounted", few=answer < len(self._out()), gone=why[0], out=why[1])

    def _highest_fault(self, card: Card) -> Reason:
        (why,) = self.explain()
        if card in self._out():
            return Reason("higher-trump-out", card=card, higher=self._out()[0])
        if card not in self.trumps:
            where = Reason("not-a-trump", trump=self.trump, cards=(card,))
        elif card in self.hand:
            where = Reason("pedro-memory-ours", card=card)
        else:
            where = self._told(next(play for play in self._plays() if play.card == card))
        return Reason("trump-not-out", where=where, why=why)

    def _void_fault(self, named: tuple[str, ...]) -> Reason:
        voids = self._voids()
        if missed := [play for name, play in voids.items() if name not in named]:
            return Reason("void-overlooked", count=len(missed), why=self._told_void(missed[0]))
        seat = SEAT_NAMES.index(next(name for name in named if name not in voids))
        asked = (p for p in self._plays() if p.seat == seat and p.before[:1])
        followed = tuple(play.card for play in asked if play.before[0] in self.trumps)
        return Reason("void-not-shown", seat=seat_label(seat), followed=followed)

    def _decided_by(self, option: str, answer: Said | None) -> bool:
        # House rules shape the play, but the reasons already say how it is counted.
        return False

    def options(self) -> list[Said]:
        if self.about == "void":
            return [seats for size in range(SEATS) for seats in combinations(SEAT_NAMES[1:], size)]
        if self.about == "highest":
            return list(without(self.trumps.all(), self.hand))
        # The right number is as likely to be at either end as in the middle.
        least = max(0, len(self._out()) - Random(repr(self.position())).randrange(_BUTTONS))
        return list(range(least, least + _BUTTONS))

    def label(self, option: Said) -> Reason:
        if not isinstance(option, tuple):
            return Reason("just", fact=option)
        seats = tuple(seat_label(SEAT_NAMES.index(name)) for name in option)
        return Reason("just", fact=seats) if seats else Reason("pedro-side", side="nobody")

    # On the table

    def _table(self, prompt: Reason, hand: Cards, trick: Trick | None = None) -> Scene:
        played = {trick.seat_of(card): card for card in trick.cards} if trick else {}
        seats = tuple(
            Seat(
                seat_label(seat),
                ours=seat % 2 == 0,
                played=played.get(seat),
                notes=(Reason("seat-led"),) if trick and seat == trick.leader else (),
            )
            for seat in range(SEATS)
        )
        return Scene(prompt, (Row(HAND, self.trumps.sorted(hand), "hand"),), seats, self.trump)

    def lead_in(self) -> tuple[Scene, ...]:
        plays = self._plays()
        hand = (*self.hand, *(play.card for play in plays if play.seat == 0))
        watch = Reason(
            "pedro-memory-watch", about=self.about, trump=self.trump, tricks=len(self.tricks)
        )
        scenes = [self._table(watch, hand)]
        for play in plays:
            hand = without(hand, [play.card])
            trick = Trick((play.seat - len(play.before)) % SEATS, (*play.before, play.card))
            told = Reason(
                "pedro-memory-plays",
                seat=seat_label(play.seat),
                you=play.seat == 0,
                leads=not play.before,
                card=play.card,
            )
            scenes.append(self._table(told, hand, trick))
        return tuple(scenes)

    def scene(self) -> Scene:
        asked = Reason("ask-pedro-memory-now", about=self.about)
        table = replace(self._table(asked, self.hand), seats=())
        if self.about != "highest":
            return replace(table, choices=self.choices())
        others = Row(Reason("row-other-trumps"), without(self.trumps.all(), self.hand), tap="one")
        return replace(table, rows=(others, *table.rows), answer_by="card")

    def read_taps(self, taps: Taps) -> Said:
        return taps.cards[0] if self.about == "highest" else super().read_taps(taps)

    def right_taps(self) -> Taps:
        return Taps(self._out()[:1]) if self.about == "highest" else super().right_taps()

    # As practice

    @classmethod
    def candidates(cls, rng: Random, rules: PedroRules, theme: str) -> Iterator[Self]:
        """One hand, stopped after each of its tricks."""
        about = next(about for about, name in _THEMES.items() if name == theme)
        deal, seat = simulate.finished(rng, rules), rng.randrange(SEATS)
        # A trump that was buried or thrown away would be missed by the count.
        unseen = (*deal.tricks[0].buried, *deal.discards)
        if deal.trumps.among(sum(unseen, ())):
            return
        ours = [trick.cards[(seat - trick.leader) % SEATS] for trick in deal.tricks]
        for length in range(1, len(deal.tricks)):
            position = {
                "about": about,
                "trump": deal.trump,
                "hand": deal.trumps.sorted(ours[length:]),
                "tricks": [trick.cards for trick in deal.tricks[:length]],
                "first": (deal.tricks[0].leader - seat) % SEATS,
            }
            try:
                yield cls.read(position, rules)
            except BadInput:
                return  # no trump is out

    def points(self) -> set[str]:
        out, every = self._out(), self.trumps.all()
        if self.about == "highest":
            telling = bool(without(every[: every.index(out[0])], self.hand))
        elif self.about == "void":
            early = len(self.tricks) < 3 and self.tricks[0][0] in self.trumps
            telling = bool(self._voids()) or early
        else:
            telling = bool(self._gone())
        return {_THEMES[self.about]} if telling else set()

    def steps(self) -> float:
        """Each card is read, and then kept in mind."""
        return 2 * sum(map(len, self.tricks))
