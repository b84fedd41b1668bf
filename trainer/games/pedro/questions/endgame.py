"""All cards open: which card takes the most points against the best defense?"""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from random import Random
from typing import Any, ClassVar, Self

from pydantic import model_validator

from trainer.core.advice import Explanation, Factor, Grade
from trainer.core.cards import Card, Cards
from trainer.core.fields import CardsField, GroupsField, read_card, refuse_repeats
from trainer.core.question import Slot, Theme, Verdict
from trainer.core.reason import BadInput, Either, Reason, Reasons, Signed
from trainer.core.scene import Figures, Row, Scene, Taps
from trainer.games.pedro.coach.demonstration.lines import line_scenes, on_table, open_table
from trainer.games.pedro.coach.explain import explain_ending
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
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.tricks import card_fault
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

    def _values(self) -> dict[Card, int]:
        """The best first."""
        return dict(sorted(card_values(self._ending).items(), key=lambda item: -item[1]))

    def solve(self) -> Cards:
        values = self._values()
        return tuple(card for card, value in values.items() if value == max(values.values()))

    def values(self) -> list[dict[str, Any]]:
        return [{"move": card, "value": value} for card, value in self._values().items()]

    def _prizes(self, good: Card) -> Cards:
        """What a best card wins, and the nearest of the others loses."""
        poor = next((card for card in self._values() if card not in self.solve()), None)
        return explain_ending.at_stake(self._ending, good, poor) if poor else ()

    def _total(self, cards: Cards) -> Reason:
        points, left = self._values()[cards[0]], self._ending.points_left
        return Reason("pedro-ending-takes", cards=Either(cards), points=points, left=left)

    def explain(self) -> Reasons:
        return (*self.praise(self.solve()[0])[:-1], self._total(self.solve()))

    def praise(self, answer: Card) -> Reasons:
        line = explain_ending.line(self._ending, answer, self._prizes(answer))
        return (*line, self._total((answer,)))

    def hint(self) -> Reason:
        return Reason("pedro-ending-hint", cards=self._prizes(self.solve()[0])[:1])

    def read_try(self, raw: Any) -> Card:
        return read_card(raw)

    def fault(self, answer: Card) -> Reason | None:
        if fault := card_fault(self.hands[0], self.trick, answer, self.trumps):
            return fault
        if answer in self.solve():
            return None
        return self._criticism(answer).text[0]

    def _criticism(self, answer: Card) -> Explanation:
        ending, values, best = self._ending, self._values(), self.solve()[0]
        lost = explain_ending.at_stake(ending, best, answer)
        cost = Reason("pedro-ending-costs", cards=lost, points=values[answer], best=values[best])
        text = (*explain_ending.line(ending, answer, lost), cost)
        loss = Reason("coach-loss", loss=Signed(values[answer] - values[best]))
        return Explanation(text, rule=explain_ending.rule_missed(ending, best, answer), loss=loss)

    def judge(self, answer: Card) -> Verdict:
        verdict, values = super().judge(answer), self._values()
        if answer not in values:
            return verdict
        if verdict.correct:
            return replace(verdict, grade=Grade.BEST)
        told, grade = self._criticism(answer), GRADING.grade(max(values.values()) - values[answer])
        reasons = (*told.text, *verdict.reasons[1:])
        return Verdict(False, reasons, grade, because=self._because(answer), explanation=told)

    def _because(self, answer: Card) -> tuple[Factor, ...]:
        """The points that change hands between best play after the best card, and after this."""
        best, other = (explain_ending.won_after(self._ending, c) for c in (self.solve()[0], answer))
        cards = point_cards(self.trumps).items()
        parts = {name: self.trumps.points(c) * ((c in best) - (c in other)) for name, c in cards}
        return ranked(parts)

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

    def thoughts(self) -> int:
        """Each of our cards is followed to the last trick."""
        return len(self.hands[0]) * sum(map(len, self.hands))

    def traits(self) -> set[Hashable]:
        """The size of the ending, and who holds how many trumps and points."""
        held = map(self.trumps.among, (self.trick, *self.hands))
        shares = ((len(cards), sum(map(self.trumps.points, cards))) for cards in held)
        return {("size", len(self.trick), len(self.hands[0])), *enumerate(shares)}

    def pitfalls(self) -> set[str]:
        poor = (card for card in self._values() if card not in self.solve())
        return {self._criticism(card).rule_id for card in poor}
