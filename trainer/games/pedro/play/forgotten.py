"""What the forgotten cards of a hand of Pedro may have been."""

from collections.abc import Hashable
from dataclasses import replace

from trainer.core.cards import Card, Cards
from trainer.core.forgotten import Blanks, Filling
from trainer.core.notes import Completion, at_line
from trainer.games.pedro.play.completion import completed, nothing_fits
from trainer.games.pedro.play.placing import Placer
from trainer.games.pedro.play.story import Story
from trainer.games.pedro.rules.bidding import SEATS, SLAM
from trainer.games.pedro.rules.counting import game_count
from trainer.games.pedro.rules.deal import Deal
from trainer.games.pedro.rules.tricks import winning_card


def with_stand_ins(story: Story) -> Completion:
    blanks = PedroBlanks(story)
    if not blanks.can_be_dealt({}):
        raise nothing_fits(story, blanks.trumps)
    with at_line(story.turns[-1].line):
        cards = blanks.stand_ins()
    return blanks.completion(cards)


class PedroBlanks(Blanks):
    def __init__(self, story: Story) -> None:
        assert story.trumps is not None
        self.story, self.trumps = story, story.trumps
        self._dealt: dict[Hashable, bool] = {}
        self.options = [
            tuple(card for card in story.options(at) if self._is_legal({blank: card}))
            for blank, at in enumerate(story.blanks)
        ]

    def fits(self, cards: Filling) -> bool:
        return self._is_legal(cards) and self.can_be_dealt(cards)

    def _is_legal(self, cards: Filling) -> bool:
        """Nobody revokes, and each trick goes to whoever the notes say."""
        story = self.story
        barred: list[set[Card]] = [set() for _ in range(SEATS)]
        for played in story.plays_with(cards):
            if not barred[played.seat].isdisjoint(played.cards):
                return False
            barred[played.seat] |= story.barred(played)
        moves = story.moves_with(cards)
        for number, winner in story.winners.items():
            places = range(SEATS * number, SEATS * (number + 1))
            trick = {story.turns[at].seat: move.card for at in places if (move := moves[at])}
            best = moves[places[0]] and winning_card(tuple(trick.values()), self.trumps)
            if best and trick.get(winner, best) != best:
                return False
        return True

    def can_be_dealt(self, cards: Filling) -> bool:
        """The search is slow, and the same for cards that differ only in rank."""
        key = frozenset((blank, self._in_dealing(card)) for blank, card in cards.items())
        if key not in self._dealt:
            layouts = Placer(self.story, self.trumps, self.story.plays_with(cards), 0).layouts()
            self._dealt[key] = next(layouts, None) is not None
        return self._dealt[key]

    def _in_dealing(self, card: Card) -> Hashable:
        if self.story.names(card) or (SLAM in self.story.calls and card in self.trumps):
            return card
        return self.trumps.suit_of(card), bool(self.trumps.points(card))

    def kind(self, blank: int, card: Card, deal: Deal) -> Hashable:
        trumps, number = self.trumps, self.story.blanks[blank] // SEATS
        high_low, is_on_table = trumps.rules.spec.counting == "high-low", number == len(deal.tricks)
        hand, gone = deal.hands[deal.turn], [c for played in self.story.plays for c in played.cards]
        if card in trumps:
            if is_on_table or high_low or trumps.points(card):
                return card
            return self._beaten(card, (*hand, *trumps.point_cards(trumps.all())))
        lead = self.story.moves_with({})[SEATS * number]
        counts = game_count((card,)) if high_low else 0
        if lead and trumps.suit_of(lead.card) is not card.suit:
            return "thrown", counts
        if is_on_table:
            return card.suit, counts, card.rank > 10, self._beaten(card, (*hand, *gone))
        return "followed", counts

    def _beaten(self, card: Card, others: Cards) -> int:
        suit_of, rank_of = self.trumps.suit_of, self.trumps.rank_of
        return sum(suit_of(c) is suit_of(card) and rank_of(c) < rank_of(card) for c in others)

    def completion(self, cards: Filling) -> Completion:
        story, found = self.story, completed(self.story.filled(cards))
        first = len(found.moves) - len(story.turns)
        counted = (
            self.trumps.rules.spec.counting != "high-low"
            and len(story.winners) == len(story.turns) // SEATS
            and not self.trumps.point_cards(sum(self.options, ()))
        )
        forgotten = tuple(first + at for at in story.blanks)
        return replace(found, forgotten=forgotten, blanks=self, is_counted=counted)
