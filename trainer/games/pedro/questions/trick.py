"""Who wins this trick, and who scores its points?"""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Annotated, Any, ClassVar, Self

from pydantic import model_validator

from trainer.core.answering import mixed
from trainer.core.cards import Card
from trainer.core.fields import CardsField, one_of, read_card, read_list, read_mapping, read_numbers
from trainer.core.question import Slot, Theme
from trainer.core.reason import BadInput, Reason, Reasons
from trainer.core.scene import Choice, Scene, Taps
from trainer.games.pedro.questions import simulate
from trainer.games.pedro.questions.layout import TRUMP_SLOT, WithTrumps, trick_seats
from trainer.games.pedro.questions.point_cards import worths
from trainer.games.pedro.rules.bidding import SEATS
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.tricks import trick_points, winning_card

Points = tuple[int, ...]
Said = tuple[Card | None, Points | None]  # the winner, the points, or both
_WINNING = ("trump-beats-suit", "higher-card-wins", "off-suit-cannot-win", "not-in-trick")
_OFF_FIVE = ("off-five-wins-as-trump", "off-five-rank")
_COUNTING = (
    "two-stays-home",
    "two-goes-with-trick",
    "points-go-to-winner",
    "off-five-scores",
    "trick-miscounted",
)


def _counts_by_trick(rules: PedroRules) -> bool:
    return rules.spec.counting != "high-low"


class WhoWins(WithTrumps[Said]):
    ask: ClassVar[str] = "trick"
    themes: ClassVar[tuple[Theme, ...]] = (
        Theme("tricks", 6, "play", _WINNING + _OFF_FIVE),
        Theme("trick-points", 12, "points", _COUNTING, when=_counts_by_trick),
    )

    trick: CardsField
    form: Annotated[str, one_of("winner", "points")] = "winner"

    @model_validator(mode="after")
    def _can_be(self) -> Self:
        if len(self.trick) != SEATS:
            raise BadInput(Reason("trick-needs-four", count=len(self.trick)), "trick")
        if self.form == "points" and self._points is None:
            raise BadInput(Reason("no-points-by-trick"), "form")
        return self

    @property
    def _winner(self) -> Card:
        return winning_card(self.trick, self.trumps)

    @property
    def _points(self) -> Points | None:
        return trick_points(self.trick, self.trumps) if _counts_by_trick(self.rules) else None

    @property
    def _lost_two(self) -> Card | None:
        """The two of trumps, if the side that played it lost the trick."""
        losers = self.trick[1 - self.trick.index(self._winner) % 2 :: 2]
        return next(filter(self.trumps.stays_home, losers), None)

    @property
    def _one_side_suit(self) -> bool:
        """Then trumps need no mention, which suits a first lesson."""
        return len({card.suit for card in self.trick}) == 1 and not self.trumps.among(self.trick)

    def solve(self) -> dict[str, Any]:
        return {"winner": self._winner, "points": self._points}

    def _why_it_wins(self) -> Reason:
        winner, trumps = self._winner, self.trumps
        if self._one_side_suit:
            return Reason("wins-by-rank", card=winner, led=winner.suit)
        if winner not in trumps:
            return Reason("wins-in-suit", card=winner, led=winner.suit)
        alone = len(trumps.among(self.trick)) == 1
        return Reason("wins-as-trump", card=winner, alone=alone, off=trumps.is_off_five(winner))

    def explain(self) -> Reasons:
        scoring = self.trumps.point_cards(self.trick)
        if self._points is None or not (scoring or self.form == "points"):
            return (self._why_it_wins(),)
        leader, other = self._points
        worth = Reason("trick-scores", cards=worths(scoring, self.trumps), us=leader, them=other)
        two = [Reason("two-stays-home", card=self._lost_two)] if self._lost_two else []
        return (self._why_it_wins(), *two, worth)

    def praise(self, answer: Said) -> Reasons:
        return self.explain() if answer[1] else (self._why_it_wins(),)

    def hint(self) -> Reason:
        if self.form == "points":
            return Reason("hint-point-cards", counting=self.rules.spec.counting)
        if self._one_side_suit:
            return Reason("hint-ranks", led=self.trick[0].suit)
        return Reason("hint-trick", off_five=self.rules.spec.off_five)

    def read_try(self, raw: Any) -> Said:
        if isinstance(raw, Mapping):
            said = read_mapping(raw, ("winner", "points"))
            points = None if said.get("points") is None else read_numbers(said["points"], 2)
            return read_card(said.get("winner", "")), points
        try:
            return read_card(raw), None
        except BadInput as not_a_card:
            try:
                return None, read_numbers(raw, 2)
            except BadInput:
                if len(read_list(raw)) == 2:
                    raise
                raise not_a_card from None

    def fault(self, answer: Said) -> Reason | None:
        card, points = answer
        if card and card != self._winner:
            return self._winner_fault(card)
        if points is None or points == self._points:
            return None
        if self._points is None:
            return Reason("no-points-by-trick")
        scoring = worths(self.trumps.point_cards(self.trick), self.trumps)
        otherwise = Reason("trick-miscounted", cards=scoring, winner=self._winner)
        return next((reason for slip, reason in self._slips() if slip == points), otherwise)

    def _winner_fault(self, card: Card) -> Reason:
        winner, trumps = self._winner, self.trumps
        if card not in self.trick:
            return Reason("not-in-trick", card=card)
        if trumps.is_off_five(winner) and card not in trumps:
            return Reason("off-five-wins-as-trump", five=winner, card=card, trump=self.trump)
        if card == trumps.other_five and card not in trumps:
            return Reason("no-off-five", five=card, trump=self.trump)
        if winner in trumps and card not in trumps:
            return Reason("trump-beats-suit", card=card, winner=winner)
        if trumps.suit_of(card) is not trumps.suit_of(winner):
            return Reason("off-suit-cannot-win", card=card, led=winner.suit)
        if trumps.is_off_five(card) or trumps.is_off_five(winner):
            return Reason("off-five-rank", five=trumps.other_five, card=card, winner=winner)
        return Reason("higher-card-wins", card=card, winner=winner)

    def _slips(self) -> Iterator[tuple[Points, Reason]]:
        """What each usual mistake would score."""
        assert self._points is not None
        trumps, (leader, other) = self.trumps, self._points
        side = self.trick.index(self._winner) % 2

        def shifted(winners: int, losers: int = 0) -> Points:
            return (
                (leader + losers, other + winners) if side else (leader + winners, other + losers)
            )

        if self._lost_two:
            yield shifted(1, -1), Reason("two-stays-home", card=self._lost_two)
        for two in trumps.point_cards(card for card in self.trick[1 - side :: 2] if card.rank == 2):
            if not trumps.stays_home(two):
                yield shifted(-1, 1), Reason("two-goes-with-trick", card=two, winner=self._winner)
        if trumps.other_five in trumps.among(self.trick):
            yield shifted(-5), Reason("off-five-scores", five=trumps.other_five, trump=self.trump)
        to_winner = Reason("points-go-to-winner", why=self._why_it_wins())
        if (scoring := trumps.point_cards(self.trick)) and all(map(trumps.stays_home, scoring)):
            to_winner = Reason("two-stays-home", card=scoring[0])
        yield tuple(sum(map(trumps.points, self.trick[s::2])) for s in (0, 1)), to_winner
        for card in self.trick:
            if not trumps.points(card) and (card.rank == 5 or (card in trumps and card.rank > 11)):
                rule = "trump-without-points" if card in trumps else "only-trumps-score"
                yield shifted(5 if card.rank == 5 else 1), Reason(rule, card=card, trump=self.trump)
        yield (other, leader), to_winner

    def _offered(self) -> list[Points]:
        assert self._points is not None
        leader, other = self._points
        spare = ((leader + 1, other), (leader, other + 1))
        return mixed(self, (self._points, *(slip for slip, _ in self._slips()), *spare))

    def scene(self) -> Scene:
        prompt, seats = Reason("ask-trick", form=self.form), trick_seats(self.trick)
        if self.form == "winner":
            return Scene(prompt, seats=seats, trump=self.trump, answer_by="card", tap_played=True)
        choices = tuple(
            Choice(str(n), Reason("pedro-points", us=us, them=them))
            for n, (us, them) in enumerate(self._offered())
        )
        return Scene(prompt, seats=seats, trump=self.trump, choices=choices)

    def read_taps(self, taps: Taps) -> Said:
        return (None, self._offered()[int(taps.choice)]) if taps.choice else (taps.cards[0], None)

    def right_taps(self) -> Taps:
        if self.form == "winner" or self._points is None:
            return Taps((self._winner,))
        return Taps(choice=str(self._offered().index(self._points)))

    @classmethod
    def slots(cls, rules: PedroRules) -> tuple[Slot, ...]:
        return TRUMP_SLOT, Slot("trick", "cards", "trick", most=SEATS)

    @classmethod
    def candidates(cls, rng: Random, rules: PedroRules, theme: str) -> Iterator[Self]:
        deal = simulate.finished(rng, rules)
        form = "points" if theme == "trick-points" else "winner"
        for trick in deal.tricks:
            yield cls.read({"trump": deal.trump, "trick": trick.cards, "form": form}, rules)

    def points(self) -> set[str]:
        five = self.trumps.other_five in self.trick
        if self.form == "points":
            busy = len(self.trumps.point_cards(self.trick)) > 1
            return (
                {"trick-points"}
                if self._lost_two or (busy and (five or not self.rules.spec.off_five))
                else set()
            )
        outranked = max(card.rank for card in self.trick) > self._winner.rank + 1
        return {"tricks"} if outranked or (five and self._winner.rank < 7) else set()
