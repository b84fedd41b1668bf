"""What a player can see and count when it is their turn to play a card."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from trainer.core.cards import ACE, Card, Cards, without
from trainer.games.pedro.rules.bidding import PASS, SEATS
from trainer.games.pedro.rules.tricks import winning_card
from trainer.games.pedro.rules.trumps import Trumps
from trainer.games.pedro.rules.view import View

YOU, LEFT, PARTNER, RIGHT = range(SEATS)
OTHERS = (LEFT, PARTNER, RIGHT)
FIVE = 5


@dataclass(frozen=True)
class Situation:
    """Players are counted clockwise from us: YOU, LEFT, PARTNER and RIGHT."""

    view: View

    @cached_property
    def trumps(self) -> Trumps:
        return self.view.trumps

    @property
    def trick(self) -> Cards:
        return self.view.trick_cards

    @property
    def last(self) -> bool:
        return len(self.trick) == SEATS - 1

    @cached_property
    def held(self) -> Cards:
        """Our trumps, high to low."""
        return self.trumps.sorted(self.trumps.among(self.view.hand))

    @property
    def only_trumps(self) -> bool:
        return len(self.held) == len(self.view.hand)

    @property
    def bidder(self) -> int:
        assert self.view.bidder is not None
        return (self.view.bidder - self.view.seat) % SEATS

    @property
    def partner_chose(self) -> bool:
        """Whether partner bid, and was not merely stuck with it."""
        return self.bidder == PARTNER and self.view.calls[:-1] != (PASS,) * (SEATS - 1)

    @cached_property
    def played(self) -> tuple[Cards, ...]:
        """By player: the cards played or buried so far."""
        cards: list[Cards] = [()] * SEATS
        for trick in (*self.view.tricks, *filter(None, [self.view.trick])):
            for at, card in enumerate(trick.cards):
                player = (trick.leader + at - self.view.seat) % SEATS
                cards[player] += (card, *(trick.buried[at] if trick.buried else ()))
        return tuple(cards)

    @cached_property
    def out(self) -> Cards:
        """The trumps that we have not seen, high to low."""
        view = self.view
        seen = sum(self.played, view.hand + view.discards + view.stock + view.others_discards)
        return without(self.trumps.all(), seen)

    @cached_property
    def void(self) -> frozenset[int]:
        """The others who can have no trump."""
        return frozenset(player for player in OTHERS if not self.most(player))

    @cached_property
    def _shown_void(self) -> frozenset[int]:
        return frozenset(
            (trick.seat_of(card) - self.view.seat) % SEATS
            for trick in (*self.view.tricks, *filter(None, [self.view.trick]))
            for card in trick.cards
            if trick.cards[0] in self.trumps and card not in self.trumps
        )

    def most(self, player: int) -> int:
        """The most trumps that another player can have, beside those known to be elsewhere."""
        elsewhere = sum(self._known(other) for other in OTHERS if other != player)
        cards = self.view.hand_sizes[(self.view.seat + player) % SEATS]
        return 0 if player in self._shown_void else max(0, min(cards, len(self.out) - elsewhere))

    def _known(self, player: int) -> int:
        kept, rules = self.kept(player) or 0, self.view.rules
        kept = kept if rules.buries else min(kept, rules.spec.hand_size)
        return 0 if player in self._shown_void else max(0, kept - self.spent(player))

    def kept(self, player: int) -> int | None:
        """The trumps that a player kept, where the draw tells."""
        view, rules = self.view, self.view.rules
        if not view.drawn or rules.spec.free_discard or rules.keep_non_trumps:
            return None
        return rules.spec.dealt - view.discarded[(view.seat + player) % SEATS]

    @property
    def draw_tells(self) -> bool:
        return self.kept(LEFT) is not None

    def spent(self, player: int) -> int:
        return len(self.trumps.among(self.played[player]))

    def length(self, player: int) -> int:
        """The trumps that a player has left of those kept, or else a fair share of those out."""
        if player == YOU:
            return len(self.held)
        if player in self.void:
            return 0
        if self.kept(player) is None:
            return len(self.out) // (len(OTHERS) - len(self.void))
        return max(self._known(player), self._left_over(set(OTHERS) - {player}))

    def _left_over(self, players: Iterable[int]) -> int:
        """The trumps that these players cannot hold, where every trump still out is in a hand."""
        rules = self.view.rules
        all_dealt = rules.spec.robbing and rules.buries and self.draw_tells
        return len(self.out) - sum(map(self.most, players)) if all_dealt else 0

    @property
    def long_opponent(self) -> int:
        return max((LEFT, RIGHT), key=self.length)

    @property
    def we_outlast(self) -> bool:
        """One of us should outlast each opponent. Partner may have drawn more than is known."""
        longest = self.length(self.long_opponent)
        return len(self.held) > longest or (self.draw_tells and self.length(PARTNER) >= longest)

    @property
    def our_length(self) -> int:
        return self.length(YOU) + self.length(PARTNER)

    @property
    def their_length(self) -> int:
        return max(self.length(LEFT) + self.length(RIGHT), self._left_over([PARTNER]))

    @property
    def longer(self) -> bool:
        return self.our_length > self.their_length

    @property
    def at_stake(self) -> Cards:
        """The point cards that go to the winner of this trick."""
        return tuple(filter(self.stake, self.trick))

    @property
    def guards(self) -> Cards:
        return without(self.held, self.fives(self.held))

    @property
    def masters(self) -> Cards:
        """Our trumps that no trump still out can beat."""
        return tuple(card for card in self.held if not self.above(card))

    def fives(self, cards: Iterable[Card]) -> Cards:
        return tuple(card for card in cards if self.trumps.points(card) == FIVE)

    def stake(self, card: Card) -> int:
        """The points that go with this card to whoever wins the trick, if it can lose at all."""
        trumps = self.trumps
        if trumps.stays_home(card) or card.rank == ACE:
            return 0
        low = trumps.rules.spec.counting == "high-low" and card == Card(2, trumps.suit)
        return trumps.points(card) + low

    def height(self, card: Card) -> tuple[bool, float]:
        return card in self.trumps, self.trumps.rank_of(card)

    def above(self, card: Card) -> Cards:
        """The trumps still out that beat this card."""
        return tuple(other for other in self.out if self.height(other) > self.height(card))

    def winner(self, card: Card | None = None) -> Card:
        """The card that is winning the trick, now or once we have played `card`."""
        return winning_card((*self.trick, card) if card else self.trick, self.trumps)

    def player_of(self, card: Card) -> int:
        """Who played a card of this trick."""
        return (self.trick.index(card) - len(self.trick)) % SEATS if card in self.trick else YOU

    def beats(self, card: Card) -> bool:
        return self.winner(card) == card

    def ours(self, card: Card | None = None) -> bool:
        """Whether our team is winning the trick, now or once we have played `card`."""
        return self.player_of(self.winner(card)) in (YOU, PARTNER)

    @property
    def to_come(self) -> tuple[int, ...]:
        """The opponents who have yet to play to this trick."""
        return tuple(player for player in (LEFT, RIGHT) if player < SEATS - len(self.trick))

    def must_follow(self, player: int, card: Card) -> bool:
        """Whether an opponent has yet to follow a trump lead, once we have played `card`."""
        return player in self.to_come and (*self.trick, card)[0] in self.trumps

    def threats(self, card: Card) -> Cards:
        """The trumps with which an opponent could still win the trick after `card`."""
        armed = any(player not in self.void for player in self.to_come)
        return self.above(self.winner(card)) if armed else ()

    def safe(self, card: Card) -> bool:
        """Whether the trick is surely our team's once we have played `card`."""
        settled = self.last or self.winner(card) in self.trumps
        return self.ours(card) and settled and not self.threats(card)

    def lost(self, card: Card) -> bool:
        """Whether the trick is surely theirs once we have played `card`."""
        if self.ours(card):
            return False
        partner_to_come = len(self.trick) == 1
        top = self.winner(card)
        rescue = top not in self.trumps or (PARTNER not in self.void and self.above(top))
        return not (partner_to_come and rescue)


@lru_cache(maxsize=64)
def situation(view: View) -> Situation:
    return Situation(view)
