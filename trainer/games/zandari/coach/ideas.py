"""Names the idea that makes one move better than another, if the position bears one out.

An idea must show on the table, and the points that the poorer move loses must be the ones that
the idea is about. Each has three messages: `<id>` for missing it, `<id>-seen` and `<id>-hint`.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from trainer.core.cards import JACK, Card, Cards, Suit, put, without
from trainer.core.reason import Reason, Sum
from trainer.games.zandari.coach.masks import cards_in
from trainer.games.zandari.coach.temptation import appeal, worth
from trainer.games.zandari.coach.weighing import Weighing
from trainer.games.zandari.rules.captures import captures
from trainer.games.zandari.rules.deal import Move
from trainer.games.zandari.rules.options import ZandariRules
from trainer.games.zandari.rules.scoring import BIG_ONE, SMALL_ONE, clubs, deal_points

MAIN_SHARE = 0.3  # of the loss, for a prize to count as its cause


@dataclass(frozen=True)
class Idea:
    missed: Reason
    reply: Move | None = None  # how the next player could punish the poorer move
    named: bool = True  # false when only the figures speak

    def told(self, way: str) -> Reason:
        return Reason(f"{self.missed.id}-{way}", **self.missed.facts)


class Outcome:
    """What one move wins now, and what it leaves to both sides."""

    def __init__(self, weighing: Weighing, move: Move) -> None:
        position = weighing.position
        table, hands = cards_in(position.table), position.open_hands
        self.move, self.card, self.takes = move, move.card, move.takes
        self.won: Cards = (move.card, *move.takes) if move.takes else ()
        self.left = without(table, move.takes) if move.takes else (*table, move.card)
        self.kept = without(cards_in(position.hands[0]), [move.card])
        self.line, self.leads = weighing.line(move), weighing.leads(move)
        # The cards that the next player may hold.
        self.theirs = cards_in(hands[1] if hands else position.unseen | position.hands[1])
        # One set at a time is legal under every house rule, and is enough to show a threat.
        self._rules = ZandariRules(ace_eleven=position.ace_eleven)

    def takers(self, cards: Cards, wanted: Card | None = None) -> list[Move]:
        """The richest capture that each of these cards has afterwards, the jacks aside."""
        found = []
        for card in cards:
            ways = () if card.rank == JACK else captures(self.left, card, self._rules)
            if ways := tuple(takes for takes in ways if wanted is None or wanted in takes):
                found.append(Move(card, max(ways, key=worth)))
        return sorted(found, key=appeal, reverse=True)

    @cached_property
    def threats(self) -> list[Move]:
        if self.line:
            return [reply for reply in self.line.moves[1:2] if reply.takes]
        return self.takers(self.theirs)

    @property
    def exposure(self) -> float:
        return sum(map(appeal, self.threats))


def idea_between(weighing: Weighing, better: Move, poorer: Move) -> Idea:
    good, poor = Outcome(weighing, better), Outcome(weighing, poorer)
    lost = {prize: good.leads[prize] - poor.leads[prize] for prize in good.leads}
    main = MAIN_SHARE * sum(lost.values())
    costliest = sorted(lost, key=lost.__getitem__, reverse=True)

    def ideas() -> Iterator[Idea]:
        for prize in costliest:
            if prize in ("small", "big") and lost[prize] >= main:
                yield from _point_card(good, poor, SMALL_ONE if prize == "small" else BIG_ONE)
        yield from _last_capture(good, poor)
        yield from _jack(good, poor)
        if lost["cards"] + lost["clubs"] >= main:
            yield from _material(good, poor, lost["cards"] >= main, lost["clubs"] >= main)
        general = "count-it-out" if poor.line else "better-in-the-long-run"
        yield Idea(
            Reason(general, prize=Reason("zandari-coach-prize", prize=costliest[0])), named=False
        )

    return next(ideas())


def _point_card(good: Outcome, poor: Outcome, prize: Card) -> Iterator[Idea]:
    grabs = poor.takers(poor.theirs, prize)
    if prize in good.takes and prize not in poor.won:
        yield Idea(Reason("take-the-point-card", prize=prize), _first(grabs))
    if good.card == prize and good.takes and prize not in poor.won:
        yield Idea(Reason("bring-the-point-card-home", prize=prize))
    if good.left == (SMALL_ONE,) and good.card == prize != poor.card:
        yield Idea(Reason("small-one-to-empty-table", prize=prize))
    if poor.card == prize != good.card and not poor.takes:
        yield Idea(Reason("hold-the-point-card", prize=prize), _first(grabs))
    if prize in poor.theirs and not good.takers((prize,)):
        for home in poor.takers((prize,)):
            name = "leave-no-two" if prize == SMALL_ONE else "guard-the-big-one"
            yield Idea(Reason(name, prize=prize, bait=Sum(home.takes)), home)
    safe = good.takers(good.theirs, prize)
    ranks = {reply.card.rank for reply in safe}
    fresh = [reply for reply in grabs if reply.card.rank not in ranks]
    if prize in good.left and len(grabs) > len(safe) and fresh:
        taker, takes = fresh[0].card, Sum(fresh[0].takes)
        yield Idea(Reason("shield-the-point-card", prize=prize, taker=taker, takes=takes), fresh[0])

    def plans(outcome: Outcome) -> list[Move]:
        held = prize in outcome.kept
        return outcome.takers((prize,)) if held else outcome.takers(outcome.kept, prize)

    if not plans(poor):
        for plan in filter(lambda plan: _comes_true(good, plan), plans(good)):
            taker, takes = plan.card, Sum(plan.takes)
            yield Idea(Reason("set-up-the-point-card", prize=prize, taker=taker, takes=takes))


def _first(moves: list[Move]) -> Move | None:
    return moves[0] if moves else None


def _comes_true(outcome: Outcome, plan: Move) -> bool:
    return outcome.line is None or plan in outcome.line.moves


def _can_wait(outcome: Outcome, capture: Move) -> bool:
    if outcome.line:
        return capture in outcome.line.moves
    return not any(outcome.takers(outcome.theirs, card) for card in capture.takes)


def _last_capture(good: Outcome, poor: Outcome) -> Iterator[Idea]:
    if not good.line or not poor.line or good.line.last_capture or poor.line.last_capture < 1:
        return
    piles, rest = poor.line.piles, poor.line.leftovers
    stripped = tuple(without(pile, rest) for pile in piles)
    if deal_points(put(stripped, 0, stripped[0] + rest)) != deal_points(piles):
        yield Idea(Reason("win-the-last-capture", rest=rest))


def _jack(good: Outcome, poor: Outcome) -> Iterator[Idea]:
    if poor.card.rank == JACK != good.card.rank:
        if not poor.takes:
            yield Idea(Reason("jack-needs-a-table", jack=poor.card))
        ours = good.line.moves if good.line else ()
        later = [worth(move.takes) for move in ours if move.card == poor.card]
        if not later or later[0] > worth(poor.takes):
            yield Idea(Reason("keep-the-jack", jack=poor.card, count=len(poor.takes)))
    sweeps = good.card.rank == JACK != poor.card.rank and len(good.won) > len(poor.won)
    if sweeps and (poor.threats or not poor.line):
        yield Idea(Reason("use-the-jack", jack=good.card), _first(poor.threats))


def _material(good: Outcome, poor: Outcome, for_cards: bool, for_clubs: bool) -> Iterator[Idea]:
    if for_clubs and poor.takes and clubs(good.won) > clubs(poor.won):
        yield Idea(Reason("take-the-clubs", ours=clubs(poor.won), more=clubs(good.won)))
    if good.takes and not poor.takes and not (poor.line and good.move in poor.line.moves):
        yield Idea(Reason("take-what-is-there", card=poor.card, more=len(good.won)))
    if for_cards and poor.takes and len(good.won) > len(poor.won):
        yield Idea(Reason("take-more-cards", ours=len(poor.won), more=len(good.won)))
    if poor.takes and not good.takes and good.card != poor.card and _can_wait(good, poor.move):
        yield Idea(Reason("let-the-capture-wait", card=poor.card, takes=poor.takes))
    count, fewer = len(poor.threats), len(good.threats)
    riskier = poor.exposure > 1.25 * good.exposure and count >= fewer
    reply = _first([move for move in poor.threats if move not in good.threats])
    if riskier and not poor.line and count > fewer:
        yield Idea(Reason("leave-fewer-chances", count=count, fewer=fewer), reply)
    if for_clubs and not poor.takes and poor.card.suit is Suit.CLUBS is not good.card.suit:
        yield Idea(Reason("hold-your-clubs", card=poor.card), reply)
    if riskier and reply:
        yield Idea(Reason("leave-them-little", taker=reply.card, takes=reply.takes), reply)
    fallback = sum(map(appeal, poor.takers(poor.kept)[:1]))
    for plan in good.takers(good.kept):
        if appeal(plan) > fallback and _comes_true(good, plan):
            yield Idea(Reason("set-up-a-capture", taker=plan.card, takes=Sum(plan.takes)))
