"""What the forgotten cards of a deal of Žandari may have been."""

from collections.abc import Hashable
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from trainer.core.cards import JACK, PACK, Card, Cards, Suit, without
from trainer.core.forgotten import Blanks, Filling
from trainer.core.notes import Completion, at_line
from trainer.core.reason import BadInput, Reason
from trainer.games.zandari.play.story import Recalled, Story, completed, on_table
from trainer.games.zandari.rules.captures import capture_fault
from trainer.games.zandari.rules.deal import Deal, Move
from trainer.games.zandari.rules.scoring import BIG_ONE

MOST_LYING = 4  # forgotten cards on the table at once


class _Step(NamedTuple):
    table: Cards  # those that are remembered, before the move
    move: Recalled


def with_stand_ins(story: Story) -> Completion:
    blanks = ZandariBlanks(story)
    with at_line(story.moves[-1][0].number):
        cards = blanks.stand_ins()
    return blanks.completion(cards)


class ZandariBlanks(Blanks):
    def __init__(self, story: Story) -> None:
        self.story, self.rules = story, story.notes.rules
        self._steps: list[_Step] = []
        self._read_steps()
        self._places = [at for at, step in enumerate(self._steps) if step.move.card is None]
        unnamed = without(PACK, story.named)
        played = [step.move.card for step in self._steps if step.move.card]
        self.options = [
            tuple(
                card
                for card in without(story.turns[at].cards, played) + unnamed
                if self.fits({blank: card})
            )
            for blank, at in enumerate(self._places)
        ]

    def _read_steps(self) -> None:
        """The remembered part of the table is the same, whatever the forgotten cards were."""
        table, lying = self.story.table, 0
        for line, move in self.story.moves:
            with at_line(line.number):
                told = move if isinstance(move, Recalled) else self._recalled(move, table, lying)
                self._check(told, table, lying)
            self._steps.append(_Step(table, told))
            if told.takes or told.forgotten:
                table, lying = without(table, told.takes), lying - told.forgotten
            elif told.card:
                table += (told.card,)
            else:
                lying += 1

    def _recalled(self, move: Move, table: Cards, lying: int) -> Recalled:
        if move.card.rank == JACK:
            return Recalled(move.card, move.takes or table, lying)
        if lying and not move.takes:
            examples = {"none": str(Recalled(move.card)), "one": str(Recalled(move.card, (), 1))}
            raise BadInput(Reason("notes-say-what-it-took", card=move.card, **examples))
        return Recalled(move.card, on_table(table, move, self.rules).takes)

    def _check(self, move: Recalled, table: Cards, lying: int) -> None:
        if strangers := without(move.takes, table):
            raise BadInput(Reason("not-on-table", cards=strangers))
        if move.forgotten > lying:
            raise BadInput(Reason("notes-blanks-misfit"))
        if move == Recalled(None) and lying == MOST_LYING:
            raise BadInput(Reason("notes-most-lying", most=MOST_LYING))
        card = None if move.forgotten else move.card
        if card and (fault := capture_fault(table, card, move.takes, self.rules)):
            raise BadInput(fault)

    def fits(self, cards: Filling) -> bool:
        for blank in cards:
            hand = self.story.turns[self._places[blank]]
            added = [c for b, c in cards.items() if self.story.turns[self._places[b]] is hand]
            if len({*hand.cards, *added}) > hand.size:
                return False
        return self._takings(cards) is not None

    def _takings(self, cards: Filling) -> dict[int, Cards] | None:
        """The forgotten cards that each move took, in one way that breaks no rule."""
        ways: dict[tuple[int, ...], dict[int, Cards]] = {(): {}}  # by the blanks left on the table
        for at, (table, move) in enumerate(self._steps):
            if move.card and () in ways:
                continue
            blank = -1 if move.card else self._places.index(at)
            laid = () if move.card or move.takes or move.forgotten else (blank,)
            card, onward = move.card or cards.get(blank), {}
            for lying, takings in ways.items():
                on = (*table, *(cards[b] for b in lying if b in cards))
                for taken in combinations(lying, move.forgotten):
                    took = tuple(cards[b] for b in taken if b in cards)
                    is_known = len(took) == len(taken)
                    if card and is_known and capture_fault(on, card, move.takes + took, self.rules):
                        continue
                    left = tuple(b for b in lying if b not in taken) + laid
                    onward[left] = takings | {at: took}
            if not (ways := onward):
                return None
        return next(iter(ways.values()))

    def kind(self, blank: int, card: Card, deal: Deal) -> Hashable:
        return card.rank, card.suit is Suit.CLUBS, card == BIG_ONE

    def completion(self, cards: Filling) -> Completion:
        takings, moves = self._takings(cards) or {}, []
        for at, (_, move) in enumerate(self._steps):
            card = move.card or cards[self._places.index(at)]
            moves.append(Move(card, move.takes + takings.get(at, ())))
        found = completed(Story(self.story.notes, moves))
        forgotten = tuple(self._places)
        return replace(found, whole=False, forgotten=forgotten, blanks=self, is_counted=False)
