"""The others' cards are hidden: which card is best?"""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from random import Random
from typing import Annotated, Any, ClassVar, Self

from pydantic import PlainValidator, model_validator

from trainer.core.answering import check_range
from trainer.core.cards import Card, Cards, without
from trainer.core.fields import (
    CardsField,
    NumbersField,
    PairField,
    optional,
    read_card,
    read_groups,
    read_word,
)
from trainer.core.question import Slot, Theme
from trainer.core.reason import BadInput, Reason, Reasons
from trainer.core.scene import Figures, Row, Scene, Taps
from trainer.games.pedro.coach.demonstration.lines import SEAT_NAMES
from trainer.games.pedro.coach.explain.explainer import idea_behind
from trainer.games.pedro.coach.explain.ideas import NO_CASE
from trainer.games.pedro.coach.sampling.seen import hidden_player, kept_by, plays_so_far
from trainer.games.pedro.playbook.situation import situation
from trainer.games.pedro.questions import hand_so_far
from trainer.games.pedro.questions.coached import (
    SCORE_SLOTS,
    Coached,
    entry,
    played_deal,
    score_facts,
)
from trainer.games.pedro.questions.layout import (
    HAND,
    TRUMP_SLOT,
    CallsField,
    WithTrumps,
    trick_seats,
)
from trainer.games.pedro.rules.bidding import PASS, SEATS, Call, all_calls, highest, read_call
from trainer.games.pedro.rules.counting import piles_won, points_taken
from trainer.games.pedro.rules.deal import facing
from trainer.games.pedro.rules.moves import Move, Play
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.view import Phase, View


def _theme(name: str, stage: int, *ideas: str) -> Theme:
    return Theme(name, stage, "tactics", tuple(f"pedro-{idea}" for idea in ideas))


_SMALL_POINTS = ("bank-point", "take-points", "hold-point", "play-high", "play-low", "keep-trump")
_PICKS = ("poor-burial", "trump-let-go", "side-cards-kept", "void-missed", "poor-pick")


def _read_tricks(value: Any) -> tuple[Cards, ...]:
    """Ask has a place for every trick, and those still to come are empty."""
    return tuple(filter(None, read_groups(value)))


class BestCard(WithTrumps[Card], Coached[Card]):
    """`earlier` holds the finished tricks, each with its lead first; they show who the bidder is.

    `drew` counts the cards that filled each hand, ours first and then clockwise.
    """

    ask: ClassVar[str] = "best-card"
    themes: ClassVar[tuple[Theme, ...]] = (
        _theme("card-play", 70, "long-run", *_SMALL_POINTS, *_PICKS),
        _theme("fives-home", 72, "five-home", "feed-five", "risk-five"),
        _theme("guarding-fives", 74, "hold-five", "keep-guard", "protect-five"),
        _theme("catching-fives", 76, "catch-five", "keep-top-trump", "cinch", "stop-feed"),
        _theme("leading", 78, "draw-trumps", "lead-side", "lead-trump"),
    )

    hand: CardsField
    trick: CardsField = ()
    earlier: Annotated[tuple[Cards, ...], PlainValidator(_read_tricks)] = ()
    drew: NumbersField = ()
    dealer: Annotated[str | None, optional(lambda value: read_word(value, SEAT_NAMES))] = None
    bid: Annotated[Call | None, optional(read_call)] = None
    bids: CallsField = ()
    score: PairField = (0, 0)

    @model_validator(mode="after")
    def _can_be(self) -> Self:
        if len(self.drew) not in (0, SEATS):
            raise BadInput(Reason("wrong-number-count", wanted=SEATS, found=len(self.drew)), "drew")
        for count in self.drew:
            check_range(count, "drew", 0, self.rules.spec.hand_size)
        hand_so_far.check_story(self.view)
        return self

    @classmethod
    def of(cls, view: View) -> Self | None:
        """The puzzle for a seat's turn in a real hand; None where a hand was oversized."""
        size, seats = view.rules.spec.hand_size, [(view.seat + n) % SEATS for n in range(SEATS)]
        oversized = max(view.hand_sizes) > size or any(under for *_, under in plays_so_far(view))
        if view.phase is not Phase.PLAY or oversized:
            return None
        kept = [kept_by(view, seat) for seat in seats]
        position = {
            "trump": view.trump,
            "hand": view.trumps.sorted(view.hand),
            "trick": view.trick_cards,
            "earlier": [trick.cards for trick in view.tricks],
            "drew": [
                view.drawn[s] if n is None else size - n
                for s, n in zip(seats, kept, strict=True)
                if view.drawn
            ],
            "dealer": SEAT_NAMES[seats.index(view.dealer)],
            "bids": view.calls,
            "score": facing(view.score, view.seat % 2),
        }
        try:
            return cls.read(position, view.rules)
        except BadInput:
            return None  # trumps were trimmed from a hand, which a position cannot tell

    @property
    def view(self) -> View:
        tricks = hand_so_far.tricks_so_far(self.trumps, self.hand, self.trick, self.earlier)
        bidder = tricks[0].leader
        dealer = (bidder - 1 - (highest(self.bids) or 0)) % SEATS
        dealer = SEAT_NAMES.index(self.dealer) if self.dealer else dealer
        calls = hand_so_far.auction(self.rules, (bidder - dealer - 1) % SEATS, self.bid, self.bids)
        return hand_so_far.view_of(
            self.trump, self.rules, self.hand, tricks, dealer, calls, self.drew, self.score
        )

    def move(self, answer: Card) -> Move:
        return Play(answer)

    def solve(self) -> Cards:
        return tuple(move.card for move in self.advice.good if isinstance(move, Play))

    def values(self) -> list[dict[str, Any]]:
        return [
            {"move": v.move.card} | entry(v) for v in self.advice.moves if isinstance(v.move, Play)
        ]

    def explain(self) -> Reasons:
        others = self.solve()[1:]
        told = super().explain()
        if others and len(self.solve()) < len(self.advice.moves):
            return (*told, Reason("pedro-best-card", others=others))
        return told

    def read_try(self, raw: Any) -> Card:
        return read_card(raw)

    def figures(self) -> tuple[Figures, ...]:
        return (self.worth_table(),)

    def scene(self) -> Scene:
        view, trumps = self.view, self.trumps
        seats = tuple(
            replace(seat, notes=(*seat.notes, *self._notes(view, at)))
            for at, seat in enumerate(trick_seats(self.trick))
        )
        gone = trumps.sorted(trumps.among(card for cards in self.earlier for card in cards))
        rows = (Row(Reason("row-trumps-gone"), gone, "pile"),) if gone else ()
        contract = Reason("play-pedro-contract", ours=view.bidder in (0, 2), bid=view.bid)
        facts = (contract, *score_facts(self.score, self.rules))
        if self.earlier and self.rules.spec.counting != "high-low":
            us, them = points_taken(piles_won(view.tricks, trumps), trumps)
            facts = (*facts, Reason("pedro-taken-so-far", us=us, them=them))
        hand = Row(HAND, trumps.sorted(self.hand), "hand", "one")
        led = (Reason("seat-led"),) if self.trick else ()
        prompt = Reason("pedro-card-prompt", leading=not self.trick)
        return Scene(prompt, (*rows, hand), seats, self.trump, facts, answer_by="card", aside=led)

    def _notes(self, view: View, seat: int) -> Iterator[Reason]:
        if seat == view.dealer:
            yield Reason("seat-dealer")
        if (call := view.calls[(seat - view.dealer - 1) % SEATS]) != PASS:
            yield Reason("pedro-seat-bid", bid=call)
        if seat and self.drew:
            yield Reason("seat-drew", count=self.drew[seat])
        player = hidden_player(view, seat)
        shown = len(self.trumps.among(without(player.played, self.trick)))
        if seat and self.trump in player.voids:
            yield Reason("pedro-seat-no-trumps")
        elif seat and self.drew and shown:
            yield Reason("pedro-seat-trumps-played", count=shown)

    def read_taps(self, taps: Taps) -> Card:
        return taps.cards[0]

    def right_taps(self) -> Taps:
        return Taps(self.solve()[:1])

    @classmethod
    def slots(cls, rules: PedroRules) -> tuple[Slot, ...]:
        size, bids = rules.spec.hand_size, tuple(c for c in all_calls(rules) if c != PASS)
        return (
            TRUMP_SLOT,
            Slot("hand", "cards", "hand", most=size),
            Slot("trick", "cards", "trick", most=SEATS - 1),
            *(Slot("earlier", "cards", f"trick-{n + 1}", n, most=SEATS) for n in range(size - 1)),
            Slot("dealer", "choice", "dealer", values=SEAT_NAMES),
            Slot("bid", "choice", "bid", values=bids),
            Slot("drew", "choices", "drew", values=tuple(range(size + 1)), most=SEATS),
            *SCORE_SLOTS,
        )

    @classmethod
    def candidates(cls, rng: Random, rules: PedroRules, theme: str) -> Iterator[Self]:
        for deal in played_deal(rng, rules, Phase.OVER):
            view = deal.view(deal.turn)
            if deal.phase is Phase.PLAY and len(view.hand) > 2 and view.trumps.among(view.hand):
                wanted = theme == "card-play" or (theme == "leading") == (not view.trick_cards)
                if wanted and len(list(view.moves())) > 1 and (question := cls.of(view)):
                    yield question

    def points(self) -> set[str]:
        best = self.coach.graded(self.view, self.advice.best.move)
        idea = idea_behind(best) if self.clear_cut() else None
        if idea is None or idea.case == NO_CASE:
            return set()
        own = {theme.id for theme in self.themes if idea.rule in theme.faults}
        return {"card-play", *own}

    def traits(self) -> set[Hashable]:
        now = situation(self.view)
        shown = {
            "place": len(self.trick),
            "trump led": bool(self.trick) and self.trick[0] in now.trumps,
            "winning": bool(self.trick) and now.ours(),
            "declaring": now.bidder % 2 == 0,
            "points held": tuple(sorted(map(now.stake, now.trumps.point_cards(now.held)))),
            "fives out": len(now.fives(now.out)),
            "guards": min(len(now.guards), 2),
            "above ours": tuple(min(len(now.above(card)), 2) for card in now.held[:2]),
            "at stake": sum(map(now.stake, self.trick)),
            "void": now.void,
        }
        return super().traits() | set(shown.items())
