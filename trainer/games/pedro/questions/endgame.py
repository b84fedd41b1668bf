"""All cards open: which card takes the most points against the best defense?"""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any, ClassVar, Self

from pydantic import model_validator

from trainer.core.advice import Factor, Grade
from trainer.core.cards import Card, Cards
from trainer.core.fields import CardsField, GroupsField, read_card, refuse_repeats
from trainer.core.question import Slot, Theme, Verdict
from trainer.core.reason import BadInput, Either, Reason, Reasons
from trainer.core.scene import Figures, Row, Scene, Taps
from trainer.games.pedro.coach.demonstration.lines import line_scenes, on_table, open_table
from trainer.games.pedro.coach.explain.ideas import Idea, Spot, idea_between, idea_of
from trainer.games.pedro.coach.values.factors import point_cards, ranked
from trainer.games.pedro.coach.values.open_cards import Ending, best_line, card_values
from trainer.games.pedro.coach.values.weighed import GRADING
from trainer.games.pedro.questions.coached import headings, played_deal
from trainer.games.pedro.questions.layout import (
    HAND,
    TRUMP_SLOT,
    WithTrumps,
    check_to_play,
    seat_label,
    trick_seats,
)
from trainer.games.pedro.rules.bidding import SEATS
from trainer.games.pedro.rules.counting import piles_won
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.tricks import Trick, card_fault
from trainer.games.pedro.rules.view import Phase

SHORT = 3  # cards in hand


def _countable(rules: PedroRules) -> bool:
    return rules.spec.counting != "high-low"


class Endgame(WithTrumps[Card]):
    ask: ClassVar[str] = "endgame"
    slow: ClassVar[bool] = True
    themes: ClassVar[tuple[Theme, ...]] = (
        Theme("endgame", 80, "tactics", ("pedro-take-lead", "pedro-give-lead"), _countable),
        Theme("long-endings", 94, "tactics", ("pedro-count-it-out",), _countable),
    )

    trick: CardsField = ()
    hands: GroupsField

    @model_validator(mode="after")
    def _can_be(self) -> Self:
        if not _countable(self.rules):
            raise BadInput(Reason("pedro-no-endgame"), "rules")
        if len(self.hands) != SEATS:
            raise BadInput(Reason("pedro-four-hands", count=len(self.hands)), "hands")
        try:
            check_to_play(self.hands[0], self.trick, self.rules)
        except BadInput as error:
            raise BadInput(
                error.reason, error.field if error.field == "trick" else "hands"
            ) from None
        refuse_repeats(*self.hands, self.trick)
        size, played = self.rules.spec.hand_size, on_table(self.trick)
        for seat, hand in enumerate(self.hands):
            due = min(len(self.hands[0]), size) - (seat in played)
            if self.rules.buries and due == size < len(hand):
                if self.trumps.among(hand) != hand:
                    raise BadInput(Reason("pedro-extra-not-trumps", size=size), "hands")
            elif len(hand) != due:
                wrong = Reason("pedro-hand-size", seat=seat_label(seat), count=len(hand), due=due)
                raise BadInput(wrong, "hands")
        return self

    @property
    def _ending(self) -> Ending:
        return Ending(self.trumps, tuple(map(self.trumps.sorted, self.hands)), self.trick)

    @property
    def _spot(self) -> Spot:
        return Spot(self.trumps, self.hands[0], self.trick, self.hands[1:], open=True)

    def _values(self) -> dict[Card, int]:
        """The best first."""
        return dict(sorted(card_values(self._ending).items(), key=lambda item: -item[1]))

    def solve(self) -> Cards:
        values = self._values()
        return tuple(card for card, value in values.items() if value == max(values.values()))

    def values(self) -> list[dict[str, Any]]:
        return [{"move": card, "value": value} for card, value in self._values().items()]

    def _idea(self, card: Card) -> Idea | None:
        idea = idea_of(self._spot, card, [c for c in self._values() if c not in self.solve()])
        return None if idea is None or idea.name == "long-run" else idea

    def _total(self, cards: Cards) -> Reason:
        points, left = self._values()[cards[0]], self._ending.points_left
        return Reason("pedro-ending-takes", cards=Either(cards), points=points, left=left)

    def explain(self) -> Reasons:
        return (*self.praise(self.solve()[0])[:-1], self._total(self.solve()))

    def praise(self, answer: Card) -> Reasons:
        idea = self._idea(answer)
        return (*([idea.seen(answer)] if idea else []), self._total((answer,)))

    def hint(self) -> Reason:
        idea = self._idea(self.solve()[0])
        return idea.hint() if idea else Reason("pedro-ending-hint")

    def read_try(self, raw: Any) -> Card:
        return read_card(raw)

    def fault(self, answer: Card) -> Reason | None:
        if fault := card_fault(self.hands[0], self.trick, answer, self.trumps):
            return fault
        if answer in self.solve():
            return None
        idea = idea_between(self._spot, self.solve()[0], answer)
        if idea.name == "long-run":
            return Reason("pedro-count-it-out", card=answer)
        return idea.missed(answer)

    def judge(self, answer: Card) -> Verdict:
        verdict, values = super().judge(answer), self._values()
        if answer not in values:
            return verdict
        if verdict.correct:
            return replace(verdict, grade=Grade.BEST)
        best = max(values.values())
        cost = Reason("pedro-ending-costs", card=answer, points=values[answer], best=best)
        reasons = (verdict.reasons[0], cost, *verdict.reasons[1:])
        return Verdict(
            False, reasons, GRADING.grade(best - values[answer]), because=self._because(answer)
        )

    def _because(self, answer: Card) -> tuple[Factor, ...]:
        """The points that change hands between best play after the best card, and after this."""
        best, other = (self._won(card) for card in (self.solve()[0], answer))
        cards = point_cards(self.trumps).items()
        parts = {name: self.trumps.points(c) * ((c in best) - (c in other)) for name, c in cards}
        return ranked(parts)

    def _won(self, card: Card) -> Cards:
        """What counts for our team from this trick on."""
        trick, tricks = Trick(-len(self.trick) % SEATS, self.trick), []
        for play in best_line(self._ending, card):
            trick = Trick(trick.leader, (*trick.cards, play.card))
            if len(trick.cards) == SEATS:
                tricks.append(trick)
                trick = Trick(trick.winner(self.trumps))
        return piles_won(tricks, self.trumps)[0]

    def figures(self) -> tuple[Figures, ...]:
        values, left = self._values(), max(1, self._ending.points_left)
        bars = tuple(value / left for value in values.values())
        title, columns = Reason("pedro-figures-ending"), headings("card", "points")
        return (Figures(title, columns, tuple(values.items()), bars),)

    def refutation(self, answer: Card) -> tuple[Scene, ...]:
        if answer not in self._values() or answer in self.solve():
            return ()
        scenes: list[Scene] = []
        for best, card in enumerate((answer, self.solve()[0])):
            if best:
                again = Reason("pedro-show-start", best=True, move=card)
                scenes.append(open_table(again, self.trumps, self.hands, on_table(self.trick)))
            line = best_line(self._ending, card)
            scenes += line_scenes(self.trumps, self.hands, self.trick, line)
        return tuple(scenes)

    def scene(self) -> Scene:
        hands = self._ending.hands
        return Scene(
            Reason("pedro-ending-prompt"),
            (Row(HAND, hands[0], "hand", "one"),),
            trick_seats(self.trick, hands),
            self.trump,
            answer_by="card",
        )

    def read_taps(self, taps: Taps) -> Card:
        return taps.cards[0]

    def right_taps(self) -> Taps:
        return Taps(self.solve()[:1])

    @classmethod
    def slots(cls, rules: PedroRules) -> tuple[Slot, ...]:
        labels = ("hand", "pedro-left-hand", "pedro-partner-hand", "pedro-right-hand")
        size = rules.spec.hand_size
        hands = (Slot("hands", "cards", label, at, most=size) for at, label in enumerate(labels))
        trick = Slot("trick", "cards", "trick", most=SEATS - 1)
        return (TRUMP_SLOT, *hands, trick) if _countable(rules) else ()

    @classmethod
    def candidates(cls, rng: Random, rules: PedroRules, theme: str) -> Iterator[Self]:
        sizes = range(SHORT + 1, 6) if theme == "long-endings" else range(2, SHORT + 1)
        for deal in played_deal(rng, rules, Phase.OVER) if _countable(rules) else ():
            hands = deal.hands[deal.turn :] + deal.hands[: deal.turn]
            if deal.phase is Phase.PLAY and len(hands[0]) in sizes:
                hands = tuple(map(deal.trumps.sorted, hands))
                position = {"trump": deal.trump, "trick": deal.trick_cards, "hands": hands}
                yield cls.read(position, rules)

    def points(self) -> set[str]:
        values, best = self._values(), self.solve()
        if 2 * len(best) > len(values) or values[best[0]] - min(values.values()) < 2:
            return set()
        return {"endgame" if len(self.hands[0]) <= SHORT else "long-endings"}

    def difficulty(self) -> float:
        return min(1.0, 0.2 + 0.11 * len(self.hands[0]) + 0.05 * (3 - len(self.trick)))
