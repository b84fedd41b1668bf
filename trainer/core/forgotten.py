"""The cards that a record says were forgotten, and what they may have been."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from itertools import product
from math import prod
from random import Random
from typing import Any, NamedTuple

from trainer.core.cards import Card, Cards, without
from trainer.core.notes import Completion
from trainer.core.reason import BadInput, Reason

Filling = Mapping[int, Card]  # by the blank's number, counted in the order of play

# How many ways the coach is asked about, for one decision.
FEW_WAYS = 16  # up to this, every one
LEAST_WAYS, MOST_WAYS = 8, 32  # beyond it, one or more of each kind
_TRIES = (200,) * 10 + (2_000,)  # for each start, which bounds the work where nothing fits


class Ways(NamedTuple):
    """How one position may have stood."""

    turns: list[tuple[Any, Any]]  # each deal, and the move made in it
    are_all: bool  # or else some of each kind


class Blanks(ABC):
    """A record's forgotten cards. A game says what fits, and the search is here."""

    options: Sequence[Cards]  # for each blank, at least every card that it may have been

    @abstractmethod
    def fits(self, cards: Filling) -> bool:
        """False only if no cards in the other blanks could make these true."""

    @abstractmethod
    def kind(self, blank: int, card: Card, deal: Any) -> Hashable:
        """Cards of one kind mean much the same to the learner, who is to move in `deal`."""

    @abstractmethod
    def completion(self, cards: Filling) -> Completion:
        """With every blank filled. Raises BadInput."""

    def stand_ins(self) -> Filling:
        """Cards that fit. Raises BadInput."""
        if (cards := self._filled(self.options, Random(0))) is None:
            raise BadInput(Reason("notes-blanks-misfit"))
        return cards

    def ways(self, count: int, deal: Any, at: int) -> Ways | None:
        """Of the position before move `at`, which follows `count` blanks. None if too many."""
        possible = [
            [card for card in cards if self.fits({blank: card})]
            for blank, cards in enumerate(self.options[:count])
        ]
        are_all = prod(map(len, possible)) <= FEW_WAYS
        kinds = [
            [(card,) for card in cards] if are_all else self._by_kind(blank, cards, deal)
            for blank, cards in enumerate(possible)
        ]
        if prod(map(len, kinds)) > MOST_WAYS:
            return None
        rng, later = Random(0), self.options[count:]
        found: dict[Cards, Filling] = {}
        try:
            for _ in range(1 if are_all else LEAST_WAYS):
                for chosen in product(*kinds):
                    if cards := self._filled([*chosen, *later], rng):
                        found.setdefault(tuple(cards[blank] for blank in range(count)), cards)
                if len(found) >= LEAST_WAYS:
                    break
        except BadInput:
            return None
        turns = []
        for cards in found.values():
            with suppress(BadInput):
                whole = self.completion(cards)
                turns.append((whole.deals[at], whole.moves[at]))
        return Ways(turns, are_all)

    def _by_kind(self, blank: int, cards: Sequence[Card], deal: Any) -> list[Cards]:
        kinds: dict[Hashable, Cards] = defaultdict(tuple)
        for card in cards:
            kinds[self.kind(blank, card, deal)] += (card,)
        return list(kinds.values())

    def _filled(self, options: Sequence[Cards], rng: Random) -> Filling | None:
        """By backtracking. Raises BadInput if that takes too long.

        One early choice can doom a search, so it starts anew with the blanks that failed most.
        """
        failures, tries = [1] * len(options), 0

        def extended(cards: dict[int, Card]) -> Filling | None:
            nonlocal tries
            unfilled = (blank for blank in range(len(options)) if blank not in cards)
            if not (left := {blank: without(options[blank], cards.values()) for blank in unfilled}):
                return cards
            blank = min(left, key=lambda blank: len(left[blank]) / failures[blank])
            for card in rng.sample(left[blank], len(left[blank])):
                if (tries := tries - 1) < 0:
                    return None
                if self.fits(more := cards | {blank: card}) and (found := extended(more)):
                    return found
            failures[blank] += 1
            return None

        for allowed in _TRIES:
            tries = allowed
            if (found := extended({})) or tries >= 0:
                return found
        raise BadInput(Reason("notes-blanks-too-many"))
