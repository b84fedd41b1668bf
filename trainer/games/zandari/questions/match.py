"""Who has won the match?"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from random import Random
from typing import Any, ClassVar, Self

from pydantic import model_validator

from trainer.core.answering import ByButton, check_range
from trainer.core.fields import LARGEST_NUMBER, NumbersField, number_items, read_number
from trainer.core.question import Slot, Theme
from trainer.core.reason import BadInput, Reason, Reasons
from trainer.core.scene import Scene, Seat
from trainer.games.zandari.questions import simulate
from trainer.games.zandari.questions.layout import one_player_each, side_label, side_phrase
from trainer.games.zandari.rules.options import ZandariRules
from trainer.games.zandari.rules.scoring import match_winner

_RULES = ("target-not-reached", "tie-plays-on", "highest-wins", "target-reached")


class MatchWinner(ByButton[int | None]):
    """The answer is the winner's place in `score`, from 0, or None if they play on."""

    ask: ClassVar[str] = "match"
    themes: ClassVar[tuple[Theme, ...]] = (Theme("match", 34, "match", _RULES, minor=True),)

    rules: ZandariRules
    score: NumbersField

    @model_validator(mode="after")
    def _can_be(self) -> Self:
        if len(self.score) not in (2, 3):
            raise BadInput(Reason("score-count", count=len(self.score)), "score")
        check_range(min(self.score), "score", 0, LARGEST_NUMBER)
        return self

    def solve(self) -> int | None:
        return match_winner(self.score, self.rules)

    def explain(self) -> Reasons:
        most, target, winner = max(self.score), self.rules.target, self.solve()
        if winner is None:
            rule = "target-not-reached" if most < target else "tie-plays-on"
            return (Reason(rule, most=most, target=target),)
        rule = "highest-wins" if sorted(self.score)[-2] >= target else "target-reached"
        return (Reason(rule, side=side_phrase(winner, len(self.score)), most=most, target=target),)

    def hint(self) -> Reason:
        return Reason("hint-match", target=self.rules.target)

    def read_try(self, raw: Any) -> int | None:
        return None if raw in (None, "") else read_number(raw)

    def fault(self, answer: int | None) -> Reason | None:
        return None if answer == self.solve() else self.explain()[0]

    def options(self) -> list[int | None]:
        return [*range(len(self.score)), None]

    def label(self, option: int | None) -> Reason:
        if option is None:
            return Reason("choice-another-deal")
        return Reason("choice-side-wins", side=side_label(option, len(self.score)))

    def scene(self) -> Scene:
        seats = tuple(
            Seat(side_label(side, len(self.score)), not side, call=Reason("points", points=points))
            for side, points in enumerate(self.score)
        )
        facts = (Reason("fact-target", target=self.rules.target),)
        return Scene(Reason("ask-match"), seats=seats, facts=facts, choices=self.choices())

    @classmethod
    def slots(cls, rules: ZandariRules) -> tuple[Slot, ...]:
        return tuple(Slot("score", "number", f"side-{n + 1}", n) for n in range(rules.sides))

    @classmethod
    def slots_for(cls, position: Mapping[str, Any], rules: ZandariRules) -> tuple[Slot, ...]:
        with suppress(BadInput):
            rules = one_player_each(number_items(position.get("score")), 3, rules)
        return cls.slots(rules)

    @classmethod
    def candidates(cls, rng: Random, rules: ZandariRules, theme: str) -> Iterator[Self]:
        before = [max(0, rules.target - rng.randint(1, 4)) for _ in range(rules.sides)]
        gained = simulate.finished(rng, rules).points
        score = tuple(map(sum, zip(before, gained, strict=True)))
        if max(score) <= LARGEST_NUMBER:
            yield cls(rules=rules, score=score)

    def points(self) -> set[str]:
        if len(self.score) != self.rules.sides:
            return set()
        close = sorted(self.score)[-2] >= self.rules.target - 1
        return {"match"} if close and max(self.score) < self.rules.target + 5 else set()
