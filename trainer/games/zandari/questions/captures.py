"""What does this card take? Put three ways: make a capture, which is legal, find them all."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, combinations, islice
from random import Random
from typing import Annotated, Any, ClassVar, Self

from pydantic import model_validator

from trainer.core.answering import mixed
from trainer.core.cards import ACE, JACK, KING, QUEEN, Cards, among, without
from trainer.core.fields import (
    CardField,
    CardsField,
    one_of,
    read_cards,
    read_groups,
    refuse_repeats,
)
from trainer.core.question import Question, Slot, Theme
from trainer.core.reason import Either, Fact, Reason, Reasons, Sum
from trainer.core.scene import Choice, Row, Scene, Tap, Taps
from trainer.games.zandari.questions import simulate
from trainer.games.zandari.questions.layout import TABLE, check_table, told_capture
from trainer.games.zandari.rules.captures import (
    capture_fault,
    captures,
    number,
    numbers,
    sets_in,
    total,
)
from trainer.games.zandari.rules.options import ZandariRules

MOST_TOLD = 6
STAYS = Choice("stays", Reason("choice-stays"))


@dataclass(frozen=True)
class Found:
    """An answer to "find them all"."""

    captures: tuple[Cards, ...]


class Captures(Question[Cards | Found]):
    ask: ClassVar[str] = "captures"
    themes: ClassVar[tuple[Theme, ...]] = (
        Theme("sums", 2, "captures", ("wrong-sum", "ace-is-one", "not-on-table")),
        Theme("matching", 4, "captures", ("one-match-only",)),
        Theme("pictures", 6, "captures", ("picture-in-sum", "picture-takes-its-rank")),
        Theme("jacks", 8, "jacks", ("jack-takes-all", "jack-must-take", "dried-jack")),
        Theme(
            "one-set",
            10,
            "captures",
            ("one-set-only", "two-sets"),
            when=lambda rules: not rules.multiple_captures,
        ),
        Theme("must-capture", 12, "captures", ("must-capture",)),
        Theme("find-them-all", 20, "captures", ("missed-capture",)),
        Theme("ace-eleven", 22, "captures", when=lambda rules: rules.ace_eleven),
        Theme(
            "several-sets",
            24,
            "captures",
            ("sets-share-a-card", "left-over-cards"),
            when=lambda rules: rules.multiple_captures,
        ),
    )

    rules: ZandariRules
    table: CardsField
    card: CardField
    form: Annotated[str, one_of("make", "which", "all")] = "make"

    @model_validator(mode="after")
    def _can_be(self) -> Self:
        check_table(self.table)
        refuse_repeats(self.table, [self.card])
        return self

    def solve(self) -> tuple[Cards, ...]:
        return captures(self.table, self.card, self.rules)

    def explain(self) -> Reasons:
        legal = self.solve()
        if len(legal) < 2:
            return (told_capture(self.card, legal[0] if legal else (), self.rules),)
        told = Either(tuple(map(self._told, legal[:MOST_TOLD])))
        more = len(legal) - len(told.items)
        return (Reason("captures-are", card=self.card, count=len(legal), sets=told, more=more),)

    def _told(self, takes: Cards) -> Fact:
        """One capture, with its sets kept apart so that it does not read as one long sum."""
        sets = [Sum(part) for part in sets_in(takes, self.card, self.rules)]
        told: Fact = sets[0] if sets else Sum(takes)
        for part in sets[1:]:
            told = Reason("set-with-set", first=told, second=part)
        return told

    def hint(self) -> Reason:
        if not number(self.card):
            return Reason("hint-jack" if self.card.rank == JACK else "hint-picture", card=self.card)
        if self.form == "all" and len(self.solve()) > 1:
            return Reason("hint-capture-count", count=len(self.solve()))
        return Reason("hint-number", card=self.card, worth=Either(numbers(self.card, self.rules)))

    def read_try(self, raw: Any) -> Cards | Found:
        if self.form != "all":
            return read_cards(raw)
        groups = read_groups(raw if isinstance(raw, list | tuple) else [raw])
        # A plain list of cards is one capture, unless each of them is a capture by itself.
        if all(len(group) == 1 for group in groups) and not set(groups) <= set(self.solve()):
            groups = (read_cards(sum(groups, ())),)
        return Found(groups) if any(groups) else ()

    def fault(self, answer: Cards | Found) -> Reason | None:
        groups = answer.captures if isinstance(answer, Found) else (answer,)
        found = set(groups) & set(self.solve())
        for takes in [takes for takes in groups or [()] if takes not in found]:
            if fault := capture_fault(self.table, self.card, takes, self.rules):
                return fault
            found.add(among(self.table, takes))
        missed = [takes for takes in self.solve() if takes not in found]
        if missed and isinstance(answer, Found):
            return Reason(
                "missed-capture",
                card=self.card,
                found=len(found),
                left=len(missed),
                takes=self._told(missed[0]),
            )
        return None

    def praise(self, answer: Cards | Found) -> Reasons:
        if isinstance(answer, Found):
            return self.explain()
        takes = among(self.table, answer)
        others = [other for other in self.solve() if other != takes][:2]
        also = [Reason("also-legal", sets=Either(tuple(map(self._told, others))))] if others else []
        return (told_capture(self.card, takes, self.rules), *also)

    def scene(self) -> Scene:
        tap: Tap = "no" if self.form == "which" else "many"
        rows = (Row(TABLE, self.table, tap=tap), Row(Reason("row-played"), (self.card,), "hand"))
        prompt = Reason("ask-captures", card=self.card, form=self.form)
        if self.form == "which":
            offered = (
                Choice(str(n), Reason("choice-take"), takes) if takes else STAYS
                for n, takes in enumerate(self._offered())
            )
            return Scene(prompt, rows, choices=tuple(offered))
        label = Reason("choice-found-all" if self.form == "all" else "choice-take")
        choices = (Choice("take", label, needs_cards=True), STAYS)
        return Scene(
            prompt, rows, choices=choices, answer_by="groups" if self.form == "all" else "choice"
        )

    def read_taps(self, taps: Taps) -> Cards | Found:
        if taps.choice == STAYS.id:
            return ()
        if self.form == "which":
            return self._offered()[int(taps.choice)]
        return Found(taps.groups) if self.form == "all" else taps.cards

    def right_taps(self) -> Taps:
        legal = self.solve()
        if not legal:
            return Taps(choice=STAYS.id)
        if self.form == "which":
            return Taps(choice=str(self._offered().index(legal[-1])))
        return Taps(choice="take", groups=legal) if self.form == "all" else Taps(legal[-1], "take")

    @lru_cache(maxsize=512)  # noqa: B019
    def _offered(self) -> list[Cards]:
        """One right answer and the likeliest slips, each breaking a different rule if it can."""
        slips: dict[str, Cards] = {}
        wrong = [(takes, fault) for takes in self._tempting() if (fault := self.fault(takes))]
        for takes, fault in wrong:
            slips.setdefault(fault.id, takes)
        offered = chain(self.solve()[-1:], slips.values(), (takes for takes, _ in wrong))
        return [*mixed(self, offered, 3), ()]

    def _tempting(self) -> Iterator[Cards]:
        for first, second in islice(combinations(self.solve(), 2), 3):
            yield among(self.table, first + second)
        if self.card.rank == JACK:
            yield from filter(
                None, (tuple(filter(number, self.table)), self.table[:1], self.table[1:])
            )
            return
        worth = number(self.card) or self.card.rank
        small = [takes for size in (2, 3, 1) for takes in combinations(self.table, size)]
        yield from sorted(small, key=lambda takes: abs(_as_if_numbered(takes) - worth))[:12]
        # A picture counted as nothing.
        for picture in without(self.table, filter(number, self.table))[:1]:
            yield from (among(self.table, (*takes, picture)) for takes in self.solve()[:1])

    @classmethod
    def slots(cls, rules: ZandariRules) -> tuple[Slot, ...]:
        return Slot("table", "cards", "table", most=16), Slot("card", "card", "played")

    @classmethod
    def candidates(cls, rng: Random, rules: ZandariRules, theme: str) -> Iterator[Self]:
        for deal in simulate.positions(rng, rules):
            for card in deal.hands[deal.turn] if len(deal.table) <= 10 else ():
                form = "all" if theme == "find-them-all" else rng.choice(("make", "make", "which"))
                if len(deal.table) < 3:
                    form = "all" if theme == "find-them-all" else "make"
                yield cls(rules=rules, table=deal.table, card=card, form=form)

    def points(self) -> set[str]:
        legal, card, table = self.solve(), self.card, self.table
        if self.form == "all":
            return {"find-them-all"} if 2 <= len(legal) <= 5 else set()
        matches = sum(other.rank == card.rank for other in table)
        sums = [takes for takes in legal if len(takes) > 1 and card.rank != JACK]
        pictures = [other for other in table if not number(other)]
        several = self.rules.multiple_captures
        has = {
            "sums": bool(sums) and not matches and len(table) > len(sums[0]) + 1,
            "matching": matches > 1 and card.rank != JACK,
            "pictures": card.rank in (QUEEN, KING) and self._seems_a_sum(),
            "jacks": (card.rank == JACK and bool(pictures) and len(table) > 2)
            or (len(table) > 1 and any(other.rank == JACK for other in table)),
            "one-set": len(legal) > 1 and bool(sums) and not several,
            "must-capture": len(legal) == 1
            and len(table) > 3
            and (len(legal[0]) > 2 if sums else card.rank == ACE),
            "ace-eleven": card.rank == ACE and any(total(takes) == 11 for takes in legal),
            "several-sets": several
            and bool(sums)
            and len(sets_in(legal[-1], card, self.rules)) > 1,
        }
        return {theme for theme, present in has.items() if present}

    def _seems_a_sum(self) -> bool:
        small = (takes for size in (2, 3) for takes in combinations(self.table, size))
        return any(_as_if_numbered(takes) == self.card.rank for takes in small)

    def shape(self) -> str:
        return f"captures {self.card.rank} {sorted(card.rank for card in self.table)}"


def _as_if_numbered(cards: Cards) -> int:
    """The sum as players of other fishing games would count it, a king as 13."""
    return sum(number(card) or card.rank for card in cards)
