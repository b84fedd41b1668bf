"""Tells a face-up ending card by card, as far as the trick that decides it."""

from dataclasses import dataclass
from functools import cached_property

from trainer.core.cards import Card, Cards, without
from trainer.core.reason import Reason, Reasons
from trainer.games.pedro.coach.demonstration.lines import SEAT_NAMES
from trainer.games.pedro.coach.explain.contrast import Contrast
from trainer.games.pedro.coach.explain.ideas import NO_CASE, weighed_idea
from trainer.games.pedro.coach.values.open_cards import Ending, best_line
from trainer.games.pedro.coach.values.weighed import ThisTrick
from trainer.games.pedro.playbook.situation import RIGHT, Situation
from trainer.games.pedro.rules.bidding import SEATS
from trainer.games.pedro.rules.counting import piles_won
from trainer.games.pedro.rules.tricks import Trick, legal_cards, winning_card
from trainer.games.pedro.rules.view import Phase, View


@dataclass(frozen=True)
class _FaceUp(Situation):
    hands: tuple[Cards, ...]

    @cached_property
    def out(self) -> Cards:
        return self.trumps.sorted(self.trumps.among(sum(self.hands[1:], ())))

    def most(self, player: int) -> int:
        return self.length(player)

    def length(self, player: int) -> int:
        return len(self.trumps.among(self.hands[player]))

    def threats(self, card: Card) -> Cards:
        trick, trumps = (*self.trick, card), self.trumps
        replies = (legal_cards(self.hands[player], trick, trumps) for player in self.to_come)
        cards = trumps.sorted(trumps.among(sum(replies, ())))
        return tuple(other for other in cards if winning_card((*trick, other), trumps) == other)


def tricks_after(ending: Ending, card: Card) -> list[Trick]:
    """With best play by everyone, until no point is left to win."""
    trick, tricks = Trick(-len(ending.trick) % SEATS, ending.trick), []
    for play in best_line(ending, card):
        trick = Trick(trick.leader, (*trick.cards, play.card))
        if len(trick.cards) == SEATS:
            tricks.append(trick)
            trick = Trick(trick.winner(ending.trumps))
    return tricks


def won_after(ending: Ending, card: Card) -> Cards:
    """The point cards that count for our team from this trick on."""
    trumps = ending.trumps
    return trumps.point_cards(piles_won(tricks_after(ending, card), trumps)[0])


def at_stake(ending: Ending, good: Card, poor: Card) -> Cards:
    """The point cards that the good card wins and the poor one loses, the richest first."""
    lost = without(won_after(ending, good), won_after(ending, poor))
    return tuple(sorted(lost, key=ending.trumps.points, reverse=True))


def line(ending: Ending, card: Card, prizes: Cards) -> Reasons:
    """This trick, and the one in which the last of `prizes` falls. "Show me" has the rest."""
    tricks = tricks_after(ending, card)
    last = max((at for at, trick in enumerate(tricks) if set(trick.cards) & set(prizes)), default=0)
    told = []
    for at in sorted({0, last}):
        trick = tricks[at]
        first, *rest = trick.cards if at else trick.cards[len(ending.trick) :]
        winner = SEAT_NAMES[trick.winner(ending.trumps)]
        told.append(
            Reason("pedro-line-trick", place=at, card=first, rest=tuple(rest), winner=winner)
        )
    return tuple(told)


def rule_missed(ending: Ending, good: Card, poor: Card) -> str:
    trumps, hands = ending.trumps, ending.hands
    view = View(
        rules=trumps.rules,
        dealer=RIGHT,
        phase=Phase.PLAY,
        turn=0,
        calls=(trumps.rules.min_bid,),
        trump=trumps.suit,
        drawn=(),
        trick=Trick(-len(ending.trick) % SEATS, ending.trick),
        seat=0,
        hand=hands[0],
        hand_sizes=tuple(map(len, hands)),
    )
    gains = {card: float(trumps.points(card)) for card in at_stake(ending, good, poor)}
    after = (_first_trick(ending, card) for card in (good, poor))
    # Only the idea's rule is used, and the chances of coming home bear on its words alone.
    _, idea = weighed_idea(Contrast(_FaceUp(view, hands), good, poor, gains, {}, *after))
    return "pedro-count-it-out" if idea.case == NO_CASE else idea.rule


def _first_trick(ending: Ending, card: Card) -> ThisTrick:
    trick = tricks_after(ending, card)[0]
    won, cards = trick.winner(ending.trumps) % 2 == 0, dict.fromkeys(trick.cards, 1.0)
    return ThisTrick(1, cards, {}) if won else ThisTrick(0, {}, cards)
