"""What each sentence of a verdict claims, checked against the rules alone by listing captures."""

from dataclasses import dataclass
from math import prod
from types import SimpleNamespace

from trainer.core.cards import JACK, PACK, Card, Suit, without
from trainer.core.reason import Reason, Sum
from trainer.games.zandari.coach.history import this_hand
from trainer.games.zandari.rules.captures import captures
from trainer.games.zandari.rules.deal import Move, View
from trainer.games.zandari.rules.scoring import SMALL_ONE, clubs

RACES = {"cards": len, "clubs": clubs}


@dataclass
class Seen:
    """What anyone could work out from a view and two moves, by listing captures."""

    view: View
    good: Move
    poor: Move

    def table(self, move):
        before = self.view.table
        return without(before, move.takes) if move.takes else (*before, move.card)

    def kept(self, move):
        return without(self.view.hand, [move.card])

    def ways(self, card, table, wanted=()):
        ways = captures(table, card, self.view.rules)
        return [takes for takes in ways if not wanted or set(wanted) & {card, *takes}]

    def takers(self, move, *wanted):
        return [card for card in self.view.unseen if self.ways(card, self.table(move), wanted)]

    def can(self, card, move, told, extra=()):
        """After the move, this card has the capture that is told."""
        return any(same(told, takes) for takes in self.ways(card, (*self.table(move), *extra)))

    def ready(self, move):
        plain = [card for card in self.kept(move) if card.rank != JACK]
        return [card for card in plain if self.ways(card, self.table(move))]

    def feeders(self, move, card):
        table = self.table(move)
        laid = [c for c in self.view.unseen if c.rank != JACK and not self.ways(c, table)]
        return [other for other in laid if self.ways(card, (*table, other), [other])]

    def out(self, rank):
        view = self.view
        gone = (*view.hand, *view.table, *sum(view.piles, ()))
        return [card for card in without(PACK, gone) if card.rank == rank]

    def unseen(self, rank):
        return [card for card in self.view.unseen if card.rank == rank]

    def held(self, ours):
        view, side = self.view, self.view.rules.side
        seats = (n for n in range(len(view.shown)) if (side(n) == side(view.seat)) == ours)
        return [card for seat in seats if seat != view.seat for card in view.shown[seat]]

    def pile(self, ours):
        side = self.view.rules.side(self.view.seat)
        return self.view.piles[side if ours else 1 - side]

    def chance_held(self, cards):
        """That an opponent holds one of these, dealing their hidden cards one by one."""
        view, side = self.view, self.view.rules.side
        theirs = [n for n in range(len(view.shown)) if side(n) != side(view.seat)]
        hidden = sum(view.hand_sizes[n] - len(view.shown[n]) for n in theirs)
        return 1 - prod(1 - len(cards) / (len(view.unseen) - n) for n in range(hidden))

    def passed_up(self):
        """The ranks that could have captured when the next player laid a card in this hand."""
        table, found, players = self.view.table, set(), self.view.rules.players
        for back, move in enumerate(reversed(this_hand(self.view)), 1):
            table = (*table, *move.takes) if move.takes else without(table, [move.card])
            if -back % players == 1 and not move.takes:
                found |= {card.rank for card in PACK if self.ways(card, table)}
        return found


def same(told, cards):
    """Cards may be told as a list, a sum or a count."""
    if isinstance(told, Reason):
        return told.facts == {"cards": len(cards), "clubs": clubs(cards)}
    return set(told.items if isinstance(told, Sum) else told) == set(cards)


def ranks(told):
    return {item.facts["rank"] for item in told.items}


def ranks_in(cards):
    return {card.rank for card in cards}


def won(move):
    return (move.card, *move.takes) if move.takes else ()


def names(told, move):
    if isinstance(told, Card):
        return Move(told) == move
    return told.facts["card"] == move.card and same(told.facts["takes"], move.takes)


def takes_now(s, f):
    return f.card == s.good.card and same(f.takes, s.good.takes)


def sets_up(s, f):
    return f.card in s.kept(s.good) and s.can(f.card, s.good, f.takes)


def counts_takers(s, f, *wanted):
    counts = [len(s.takers(move, *wanted)) for move in (s.poor, s.good)]
    return [f.more, f.fewer] == counts and f.more > f.fewer


def counts_feeders(s, f, kept, other):
    counts = [len(s.feeders(s.good, kept)), len(s.feeders(s.poor, other))]
    return [f.more, f.fewer] == counts and f.more > f.fewer


def spends_jack(s, f):
    return f.jack == s.poor.card and f.jack.rank == JACK and s.good == Move(f.card)


def waits_with_jack(s, f):
    return spends_jack(s, f) and same(f.haul, s.view.table)


def weighs(count):
    return count.facts["cards"] + count.facts["clubs"]


def tells_the_danger(s, f, *wanted):
    """The count is right, and no card that was seen to go to an opponent adds to it."""
    shown = any(s.ways(card, s.table(s.good), wanted) for card in s.held(ours=False))
    return not shown and (f.count, f.unseen) == (len(s.takers(s.good, *wanted)), len(s.view.unseen))


def is_one_in(odds, chance):
    return abs(odds - 1 / chance) < 0.51


def may_come(s, card, takes):
    gone = (*sum(s.view.piles, ()), *won(s.good))
    return not set(takes) & set(gone) and takes and s.ways(card, takes)


def can_wait(s, f):
    stays = s.poor.card in s.kept(s.good) and s.can(s.poor.card, s.good, f.takes)
    return stays and tells_the_danger(s, f, *s.poor.takes)


def sweeps(s, f):
    return f.jack == s.good.card and f.jack.rank == JACK and same(f.haul, s.view.table)


def wins_more(s, f, count):
    hauls = same(f.haul, won(s.good)) and same(f.less, won(s.poor))
    return takes_now(s, f) and hauls and count(won(s.good)) > count(won(s.poor))


def catches(s, f):
    return f.card in s.kept(s.good) and s.ways(f.card, (*s.table(s.good), f.prize), [f.prize])


def reaches(s, move, prize):
    return any(s.ways(card, s.table(move), [prize]) for card in s.kept(move))


def only_after(s, f, move, other):
    return s.can(f.prize, move, f.takes) and not s.ways(f.prize, s.table(other))


def lays_prize(s, f):
    return s.good == Move(f.prize) and f.count == len(s.takers(s.good, f.prize))


def is_dead(s, f):
    matches = len(s.unseen(s.poor.card.rank))
    return s.good == Move(f.card) and not s.out(f.card.rank) and f.count == matches > 0


# fmt: off
TRUE = {
    "point-on-table": lambda s, f: f.card == s.good.card and f.prize in s.good.takes
        and f.prize in s.table(s.poor) and f.count == len(s.takers(s.poor, f.prize)),
    "point-home": lambda s, f: f.prize == s.good.card and same(f.takes, s.good.takes)
        and s.can(f.prize, s.poor, f.takes) and f.count == len(s.takers(s.poor, *s.good.takes)),
    "point-home-or-never": lambda s, f: f.prize == s.good.card and same(f.takes, s.good.takes)
        and not s.can(f.prize, s.poor, f.takes),
    "point-laid": lambda s, f: s.poor == Move(f.prize)
        and (ranks(f.ranks), f.count) == (ranks_in(t := s.takers(s.poor, f.prize)), len(t)),
    "point-held": lambda s, f: TRUE["point-laid"](s, f)
        and ranks(f.others) == ranks_in(s.feeders(s.good, f.prize)),
    "jack-for-point": lambda s, f: f.prize in s.view.unseen and f.jack == s.poor.card
        and f.jack.rank == JACK and same(f.haul, s.view.table),
    "point-covered": lambda s, f: s.good == Move(f.prize) and f.card in s.kept(s.good)
        and s.ways(f.card, s.table(s.good), [f.prize])
        and s.can(f.card, s.good, f.takes) and f.turns == len(s.kept(s.good)),
    "point-fed": lambda s, f: f.prize in s.kept(s.good) and only_after(s, f, s.good, s.poor),
    "point-fed-not-laid": lambda s, f: s.can(f.prize, s.good, f.takes) and s.poor == Move(f.prize)
        and f.count == len(s.takers(s.poor, f.prize)),
    "point-reached": lambda s, f: sets_up(s, f) and reaches(s, s.good, f.prize)
        and not reaches(s, s.poor, f.prize),
    "point-alone": lambda s, f: not s.view.table and lays_prize(s, f),
    "point-out": lambda s, f: f.prize in s.out(f.prize.rank) and only_after(s, f, s.poor, s.good),
    "point-exposed": lambda s, f: f.prize in s.view.table and counts_takers(s, f, f.prize),
    "point-for-partner": lambda s, f: s.view.rules.players > 3 and only_after(s, f, s.good, s.poor)
        and f.prize in (s.held(ours=True) if f.known else s.view.unseen)
        and (f.known or f.prize.rank in s.passed_up()),
    "cover-spent": lambda s, f: f.prize in s.kept(s.good) and catches(s, f)
        and (not f.twin or (s.poor == Move(f.card) and f.count == len(s.takers(s.poor, f.card))
            and [card for card in s.kept(s.poor) if card.rank == f.card.rank] == [f.prize])),
    "catcher-spent": lambda s, f: f.prize in s.view.unseen and catches(s, f),
    "catch-in-sum": lambda s, f: f.prize in (s.view.hand if f.held else s.view.unseen)
        and catches(s, f) and s.can(f.card, s.good, f.takes, [f.prize]),
    "jack-dried": lambda s, f: spends_jack(s, f) and not s.view.table,
    "jack-not-needed": lambda s, f: takes_now(s, f) and f.jack == s.poor.card != f.card
        and f.jack.rank == JACK and (s.table(s.good) or not f.rest),
    "jack-early": waits_with_jack,
    "jack-small": lambda s, f: waits_with_jack(s, f) and len(s.view.table) < 4,
    "jack-last": lambda s, f: waits_with_jack(s, f) and not s.view.stock_size
        and f.rival == bool(s.unseen(JACK) or JACK in ranks_in(s.held(ours=False))),
    "jack-for-clubs": lambda s, f: spends_jack(s, f)
        and (f.clubs, f.count) == (clubs(s.view.table), clubs(s.view.unseen)),
    "two-jacks": lambda s, f: sweeps(s, f) and f.turns == len(s.view.hand)
        and f.jacks == sum(card.rank == JACK for card in s.view.hand) > 1,
    "their-jack": lambda s, f: sweeps(s, f) and f.theirs in s.held(ours=False)
        and f.theirs.rank == JACK,
    "jack-due": lambda s, f: sweeps(s, f)
        and (f.count, f.unseen) == (len(s.takers(s.poor)), len(s.view.unseen))
        and s.can(s.out(*ranks(f.ranks))[0], s.poor, f.takes),
    "jack-first": lambda s, f: sweeps(s, f) and f.jacks == len(s.unseen(JACK)) > 0,
    "capture-missed": lambda s, f: takes_now(s, f) and same(f.haul, won(s.good))
        and not s.poor.takes,
    "more-cards": lambda s, f: wins_more(s, f, len),
    "more-clubs": lambda s, f: wins_more(s, f, clubs),
    "club-laid": lambda s, f: (s.poor, s.good) == (Move(f.club), Move(f.card))
        and f.club.suit is Suit.CLUBS is not f.card.suit
        and f.count == len(s.takers(s.poor, f.club)),
    "pair": lambda s, f: s.good == Move(f.laid) and f.card in s.kept(s.good)
        and f.card.rank == f.laid.rank and not s.ready(s.poor),
    "set-up": lambda s, f: sets_up(s, f) and not s.ready(s.poor),
    "bigger-set-up": lambda s, f: sets_up(s, f)
        and (weighs(f.haul) > weighs(f.less) or f.haul.facts["cards"] > f.less.facts["cards"])
        and any(same(f.haul, (f.card, *takes)) for takes in s.ways(f.card, s.table(s.good)))
        and (same(f.less, won(s.poor)) and f.card == s.poor.card if f.now
            else weighs(f.less) == max(len(t) + clubs(t) + 1 + clubs([card])
                for card in s.ready(s.poor) for t in s.ways(card, s.table(s.poor)))),
    "two-captures": lambda s, f: sets_up(s, f) and f.first == s.good.card and s.good.takes
        and not s.ways(f.first, s.table(s.poor)),
    "own-sum": lambda s, f: (s.good, s.poor) == (Move(f.card), Move(f.keep))
        and f.next in s.kept(s.good) and not s.ways(f.next, s.table(s.good))
        and s.can(f.keep, s.good, f.takes, [f.next]),
    "capture-waits": lambda s, f: can_wait(s, f) and f.card == s.poor.card
        and ranks(f.ranks) == ranks_in(s.feeders(s.good, f.card)) != set(),
    "capture-last": lambda s, f: can_wait(s, f) and not s.view.stock_size
        and ranks_in(s.takers(s.good, *s.poor.takes)) <= {JACK},
    "capture-first": lambda s, f: f.card == s.good.card and same(f.first, s.good.takes)
        and s.can(f.card, s.poor, f.first) and s.can(s.poor.card, s.good, f.takes)
        and [f.more, f.fewer] == [len(without(s.takers(move, *left.takes), s.unseen(JACK)))
            for move, left in ((s.poor, s.good), (s.good, s.poor))] and f.more > f.fewer,
    "ranks-let-in": lambda s, f: counts_takers(s, f) and (f.form != "ranks" or not f.fewer)
        and ranks(f.ranks) == ranks_in(s.takers(s.poor)) - ranks_in(s.takers(s.good)),
    "dead-rank": lambda s, f: is_dead(s, f) and s.feeders(s.good, f.poor),
    "fed-by-ranks": lambda s, f: (f.keep, f.card) == (s.poor.card, s.good.card)
        and counts_feeders(s, f, f.keep, f.card)
        and ranks(f.ranks) == ranks_in(s.feeders(s.good, f.keep)),
    "kept-for": lambda s, f: f.keep in s.kept(s.good) and f.played == (f.keep == s.poor.card)
        and not (f.last and s.view.stock_size)
        and all(may_come(s, f.keep, Reason("", way=way).cards) for way in f.takes.items),
    "lose-early": lambda s, f: s.good == Move(f.card) and not s.view.stock_size
        and ranks(f.ranks) and ranks(f.ranks) <= {card.rank for card in s.view.unseen
            if s.ways(card, (*s.table(s.poor), f.card), [f.card])}
        and (not f.lays or len(s.takers(s.good, f.card)) > len(s.takers(s.poor, f.poor))),
    "last-pair": lambda s, f: not s.view.stock_size and set(f.pair) <= set(s.kept(s.good))
        and len(ranks_in(f.pair)) == 1 and s.poor.card in f.pair,
    "none": lambda s, f: s.good != s.poor,
    "sum-begun": lambda s, f: f.card in s.kept(s.good) and f.card in s.kept(s.poor)
        and f.card.rank not in ranks(f.ranks)
        and ranks(f.ranks)
        == ranks_in(s.feeders(s.good, f.card)) - ranks_in(s.feeders(s.poor, f.card)),
    "also-point-laid": lambda s, f: s.poor == Move(f.prize)
        and f.count == len(s.takers(s.poor, f.prize)),
    "also-point-out": lambda s, f: f.prize in s.out(f.prize.rank)
        and only_after(s, f, s.poor, s.good),
    "also-cover": lambda s, f: f.prize in s.kept(s.good) and s.poor.card.rank == JACK
        and JACK not in ranks_in(s.kept(s.poor)),
    "also-club": lambda s, f: not s.poor.takes and not s.view.fault(Move(f.card))
        and s.poor.card.suit is Suit.CLUBS is not f.card.suit,
    "part-settled": lambda s, f: max(map(RACES[f.race], s.view.piles)) > RACES[f.race](PACK) / 2,
    "part-clinched": lambda s, f: RACES[f.race](s.pile(ours=True)) <= RACES[f.race](PACK) / 2
        < RACES[f.race]((*s.pile(ours=True), *won(s.poor))),
    "part-nearly-lost": lambda s, f: s.view.rules.sides == 2
        and f.count == RACES[f.race](s.pile(ours=False))
        and f.needed == {"cards": 27, "clubs": 7}[f.race],
    "part-point-left-over": lambda s, f: not s.view.stock_size
        and f.prize not in (*sum(s.view.piles, ()), *won(s.good)),
    "part-point-must-go": lambda s, f: lays_prize(s, f) and tells_the_danger(s, f, f.prize),
    "part-point-waits": lambda s, f: f.prize in s.view.table and f.prize not in s.good.takes
        and tells_the_danger(s, f, f.prize),
    "part-point-risked": lambda s, f: f.prize in s.view.unseen and s.ways(f.prize, s.table(s.good))
        and is_one_in(f.odds, s.chance_held([f.prize])),
    "part-must-go": lambda s, f: f.prize in s.view.unseen and s.good == Move(f.card)
        and s.ways(f.prize, s.table(s.good), [f.card]),
    "part-jack-dries": lambda s, f: s.good == Move(f.jack) and f.jack.rank == JACK,
    "part-point-still-scores": lambda s, f: f.prize in s.kept(s.good)
        and s.ways(f.prize, s.table(s.good)),
    "part-table-waits": lambda s, f: JACK not in ranks_in(s.held(ours=False))
        and (is_one_in(f.odds, s.chance_held(s.unseen(JACK))) if f.odds else not s.out(JACK)),
    "part-plan-spoilt": lambda s, f: f.card in s.kept(s.poor) and s.can(f.card, s.poor, f.takes)
        and f.count == len(s.takers(s.poor, *Reason("", takes=f.takes).cards)),
    "part-their-jack-first": lambda s, f: f.theirs in s.held(ours=False) and f.theirs.rank == JACK
        and s.poor.card.rank == JACK,
    "part-can-wait": can_wait,
    "part-no-way-back": lambda s, f: s.table(s.poor) == (SMALL_ONE,)
        and not {2, JACK} & ranks_in(s.kept(s.poor)),
}
# fmt: on


def kind_of(told):
    return told.id.removeprefix("zandari-").removeprefix("fact-")


def is_true(seen, told):
    """The sentence's own claims, and that it names the two moves as they are."""
    facts = told.facts
    for name in {"good", "poor"} & set(facts):
        move = getattr(seen, name)
        if facts[name] != move.card and not names(facts[name], move):
            return False
    if order := facts.get("instead"):
        card, takes = order.facts["card"], order.facts["takes"]
        if card != seen.good.card or not same(takes, seen.good.takes):
            return False
    return bool(TRUE[kind_of(told)](seen, SimpleNamespace(**facts)))
