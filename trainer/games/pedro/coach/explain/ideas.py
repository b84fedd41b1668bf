"""Names the idea that makes one card better than another, where the position bears it out.

Each idea has three messages: `pedro-<idea>` for the card that misses it, and `-seen` and `-hint`.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from trainer.core.cards import ACE, JACK, Card, Cards, without
from trainer.core.reason import Either, Fact, Reason, Reasons
from trainer.games.pedro.coach import load_knowledge
from trainer.games.pedro.rules.tricks import legal_cards, winning_card
from trainer.games.pedro.rules.trumps import Trumps
from trainer.games.pedro.rules.view import View

# The most telling first. These few are a good card's point whatever it is compared with.
_OWN_MERITS = (
    *("five-home", "feed-five", "protect-five", "catch-five"),
    *("cinch", "stop-feed", "draw-trumps"),
)
IDEAS = (
    *_OWN_MERITS,
    *(
        "hold-five",
        "risk-five",
        "bank-point",
        "take-points",
        "hold-point",
        "keep-top-trump",
        "keep-guard",
    ),
    *("lead-side", "lead-trump", "keep-trump", "take-lead", "give-lead", "play-high", "play-low"),
    "long-run",
)


def opening(first: Reasons) -> Fact:
    """A verdict's first Reason has the id of the rule, so a weightier sentence goes inside it."""
    return first[0] if first else ""


@dataclass(frozen=True)
class Idea:
    name: str
    facts: dict[str, Fact]
    about: Cards = ()  # the point cards that it would save or win, if it is about certain ones

    def missed(self, card: Card, first: Reasons = ()) -> Reason:
        """`first` is a sentence to put before it."""
        facts = self.facts | ({"told": bool(first)} if self.name == "long-run" else {})
        return Reason(f"pedro-{self.name}", card=card, first=opening(first), **facts)

    def seen(self, card: Card) -> Reason:
        return Reason(f"pedro-{self.name}-seen", card=card, **self.facts)

    def hint(self) -> Reason:
        return Reason(f"pedro-{self.name}-hint")


@dataclass(frozen=True)
class Spot:
    """Our turn. `others` are the cards that left, partner and right hold, or may hold."""

    trumps: Trumps
    hand: Cards
    trick: Cards
    others: tuple[Cards, ...]
    open: bool = False

    @classmethod
    def of(cls, view: View) -> "Spot":
        known, trumps = load_knowledge(view), view.trumps
        others = tuple(
            tuple(card for card in known.unseen if trumps.suit_of(card) not in other.voids)
            for other in known.others
        )
        return cls(trumps, view.hand, view.trick_cards, others)

    @property
    def opposing(self) -> Cards:
        """The trumps that the opponents hold, or may."""
        return self.trumps.sorted(self.trumps.among({*self.others[0], *self.others[2]}))

    def fives(self, cards: Iterable[Card]) -> Cards:
        return tuple(card for card in cards if self.trumps.points(card) == 5)

    def at_risk(self, card: Card) -> int:
        """The points that go with this card to whoever wins the trick, if it can lose at all."""
        safe = self.trumps.stays_home(card) or card.rank == ACE
        low = self.trumps.rules.spec.counting == "high-low" and card == Card(2, self.trumps.suit)
        return 0 if safe else self.trumps.points(card) + low

    def winner(self, card: Card) -> Card:
        return winning_card((*self.trick, card), self.trumps)

    def ours(self, card: Card) -> bool:
        """Whether our side is winning the trick once we have played this."""
        return self.winner(card) in (card, *self.trick[-2:-1])

    def threats(self, card: Card) -> Cards:
        """What an opponent could still win the trick with."""
        trick = (*self.trick, card)
        later = self.others[::2] if len(trick) == 1 else self.others[:1] if len(trick) < 4 else ()
        cards = {
            other
            for hand in later
            for other in (legal_cards(hand, trick, self.trumps) if self.open else hand)
        }
        return self.trumps.sorted(c for c in cards if winning_card((*trick, c), self.trumps) == c)

    def safe(self, card: Card) -> bool:
        return self.ours(card) and not self.threats(card)


def ideas_between(spot: Spot, good: Card, poor: Card) -> list[Idea]:
    """All whose conditions hold, the most telling first."""
    found = (*_about_fives(spot, good, poor), *_about_points(spot, good, poor))
    found += (*_about_trumps(spot, good, poor), Idea("long-run", {}))
    return sorted(found, key=lambda idea: IDEAS.index(idea.name))


def idea_between(spot: Spot, good: Card, poor: Card) -> Idea:
    return ideas_between(spot, good, poor)[0]


def idea_of(spot: Spot, good: Card, poor: Iterable[Card]) -> Idea | None:
    """What a good card gets right; None if there is no poor one."""
    ideas = [idea_between(spot, good, card) for card in poor]
    return most_telling(ideas) if ideas else None


def most_telling(ideas: list[Idea]) -> Idea:
    """Of the ideas by which one card beats each of several others."""
    answers = Counter(idea.name for idea in ideas if idea.name != "long-run")

    def telling(idea: Idea) -> tuple[bool, int, int]:
        return idea.name in _OWN_MERITS, answers[idea.name], -IDEAS.index(idea.name)

    return max(ideas, key=telling)


def _about_fives(spot: Spot, good: Card, poor: Card) -> Iterator[Idea]:
    trumps, trick, last = spot.trumps, spot.trick, len(spot.trick) == 3
    if spot.fives([good]) and not (spot.fives([poor]) and spot.safe(poor) == spot.safe(good)):
        if not spot.safe(good):
            # Only while our side can still win this trick, and the five can be lost later.
            partner_to_come = len(trick) < 2 and trumps.among(spot.others[1])
            higher = any(trumps.rank_of(card) > trumps.rank_of(good) for card in spot.opposing)
            if higher and (spot.ours(good) or partner_to_come):
                yield Idea("risk-five", {"open": spot.open, "five": good}, (good,))
        elif spot.winner(good) == good:
            yield Idea("five-home", {"last": last, "five": good}, (good,))
        else:
            yield Idea("feed-five", {"top": spot.winner(good), "five": good}, (good,))
    if (fives := spot.fives(trick)) and spot.winner(good) == good and not spot.safe(poor):
        better = not spot.ours(poor) or len(spot.threats(good)) < len(spot.threats(poor))
        if better:
            partners = fives[0] in trick[-2:-1]
            yield Idea("protect-five" if partners else "catch-five", {"five": fives[0]}, fives)
    if len(trick) == 2 and good in trumps and good.rank > 5 and spot.winner(good) == good:
        stopped = without(spot.fives(spot.threats(poor)), spot.threats(good))
        if stopped and not spot.fives([poor]):
            yield Idea("cinch", {"fives": Either(stopped), "open": spot.open}, stopped)
    if len(trick) == 2 and spot.winner(good) == good and not spot.ours(poor):
        fed = spot.fives(trumps.sorted(spot.others[0]))
        if fed and not spot.fives([poor]):
            yield Idea("stop-feed", {"top": trick[1], "fives": Either(fed)}, fed)
    if spot.fives([poor]) and not spot.fives([good]) and not spot.safe(poor):
        threats = spot.threats(poor)[:1] if spot.ours(poor) else (spot.winner(poor),)
        case = "open" if spot.ours(poor) else "lost" if len(trick) >= 2 else "beaten"
        wins = spot.winner(good) == good and spot.safe(good)
        facts: dict[str, Fact] = {"five": poor, "by": threats[0], "case": case, "wins": wins}
        yield Idea("hold-five", facts, (poor,))


def _about_points(spot: Spot, good: Card, poor: Card) -> Iterator[Idea]:
    if spot.at_risk(good) > spot.at_risk(poor) and spot.safe(good) and spot.trick:
        yield Idea("bank-point", {"point": good, "low": not spot.trumps.points(good)}, (good,))
    on_table = tuple(card for card in spot.trick if spot.at_risk(card))
    if on_table and spot.winner(good) == good and not spot.ours(poor):
        yield Idea("take-points", {"points": on_table}, on_table)
    if spot.at_risk(poor) > spot.at_risk(good) and not spot.safe(poor):
        yield Idea("hold-point", {"point": poor}, (poor,))


def _about_trumps(spot: Spot, good: Card, poor: Card) -> Iterator[Idea]:
    trumps, leading = spot.trumps, not spot.trick
    fives_out = spot.fives(spot.opposing)
    height = {card: trumps.rank_of(card) * (card in trumps) for card in (good, poor)}
    draws = leading and good in trumps and spot.opposing and spot.safe(good)
    if draws and not spot.safe(poor) and not spot.fives([poor]):
        yield Idea("draw-trumps", {"fives": len(fives_out)})
    if height[poor] > height[good]:
        if fives_out and poor.rank >= JACK and not spot.fives(spot.trick):
            yield Idea("keep-top-trump", {"top": poor, "fives": Either(fives_out)}, fives_out)
        if good in trumps:
            yield Idea("play-low", {"top": poor})
        elif (held := spot.fives(without(spot.hand, [poor]))) and spot.opposing:
            yield Idea("keep-guard", {"guard": poor, "five": held[0]}, held)
        else:
            yield Idea("lead-side" if leading else "keep-trump", {})
    elif height[good] > height[poor]:
        if leading and poor not in trumps and spot.opposing:
            yield Idea("lead-trump", {})
        elif poor in trumps and spot.winner(good) == good and spot.threats(poor):
            yield Idea("play-high", {})
    if not leading and (spot.winner(good) == good) != (spot.winner(poor) == poor):
        yield Idea("take-lead" if spot.winner(good) == good else "give-lead", {})
