"""A deal or a whole match as one frozen value. Each seat is held by a person or a bot."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random, SystemRandom
from typing import Any, Self

from trainer.core.advice import Level
from trainer.core.cards import shuffled
from trainer.core.game import Game
from trainer.core.play import Start
from trainer.core.reason import Reason, Refusal
from trainer.core.rules import Rules
from trainer.matches.deal_record import DealRecord, Person
from trainer.matches.history import History

COACHING = ("off", "warn", "talk")  # the help that a person may have
SEEDS = 2**64
# Players see whole decks in their reviews, so shuffles come from a source that they cannot predict.
RNG: Random = SystemRandom()


def first_start(game: Game, rules: Rules) -> Start:
    seats, sides = game.play.seats_and_sides(rules)
    return Start(rules, RNG.randrange(seats), (0,) * sides, shuffled(RNG))


def new_seed() -> int:
    return RNG.randrange(SEEDS)


@dataclass(frozen=True)
class Match:
    game: Game
    deal: DealRecord  # the one under way, or the last
    level: Level  # of the bots
    to_target: bool = False  # False for a single deal
    people: tuple[Person | None, ...] = ()  # by seat; None where a bot plays

    @cached_property
    def history(self) -> History:
        return self.deal.seen_from(self.game, 0)

    @property
    def deal_is_over(self) -> bool:
        return self.history.now.over

    @cached_property
    def finished(self) -> bool:
        return self.deal_is_over and not (self.to_target and self.history.outcome.winner is None)

    @property
    def turn(self) -> int | None:
        return None if self.deal_is_over else self.history.now.turn

    @property
    def bot_is_due(self) -> bool:
        return self.turn is not None and self.people[self.turn] is None

    def seated(self, holders: Sequence[Person | None], resting: Container[Person] = ()) -> Self:
        """From now on these hold the seats, and bots play for the `resting`.

        The moves made so far stay with whoever made them.
        """
        deal = self.deal
        newcomers = tuple(
            (person, seat)
            for seat, person in enumerate(holders)
            if person and deal.seat_of(person) is None
        )
        if newcomers and not self.deal_is_over:
            deal = replace(deal, hands_seen=deal.hands_seen + newcomers)
        people = tuple(None if person and person in resting else person for person in holders)
        return replace(self, deal=deal, people=people)

    def play(self, person: Person, move: Any) -> Self:
        """Raises Illegal, or Refusal out of turn."""
        if self.turn is None or self.people[self.turn] != person:
            raise Refusal(Reason("play-moved-on"))
        self.history.now.play(move)
        return replace(self, deal=self.deal.then(str(move), person))

    def bot_moves(self) -> tuple[str, ...]:
        """Up to the next person's turn. Experts can take a while."""
        seats = {seat for seat, person in enumerate(self.people) if person}
        history = self.history.with_bots(self.level, self.deal.seed, seats)
        return tuple(map(str, history.moves[len(self.deal.moves) :]))

    def after_bots(self, moves: Sequence[str]) -> Self:
        deal = self.deal
        for move in moves:
            deal = deal.then(move, None)
        return replace(self, deal=deal)

    def taken_back(self, at: int) -> Self:
        return replace(self, deal=self.deal.before(at))

    def next_deal(self) -> Self:
        """The deal passes to the left. After a finished match, a new one begins."""
        old = self.deal
        dealer = (old.start.dealer + 1) % len(self.people)
        start, number = replace(first_start(self.game, old.start.rules), dealer=dealer), 1
        if not self.finished:
            start, number = replace(start, score=self.history.outcome.score), old.number + 1
        deal = DealRecord(start, new_seed(), old.opponents, number)
        return replace(self, deal=deal).seated(self.people)
