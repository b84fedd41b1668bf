"""Every fact that a verdict can state is true. Each is checked against the rules alone."""

import re
from dataclasses import dataclass, replace
from functools import cache
from itertools import permutations
from random import Random
from types import SimpleNamespace

import pytest

from trainer.core.cards import JACK, PACK, Card, Suit, without
from trainer.core.reason import Reason, Sum
from trainer.games.zandari.coach.endings import hardest_line
from trainer.games.zandari.coach.explain import asides, point_cards, races, slight
from trainer.games.zandari.coach.explain.clues import clue
from trainer.games.zandari.coach.explain.comparison import CROWDED, Comparison
from trainer.games.zandari.coach.explain.deciding import Decision, decide
from trainer.games.zandari.coach.explain.fates import fate_case
from trainer.games.zandari.coach.history import this_hand
from trainer.games.zandari.coach.kernels.masks import Position
from trainer.games.zandari.coach.weighing import weigh
from trainer.games.zandari.rules.captures import captures
from trainer.games.zandari.rules.deal import Deal, Move, View
from trainer.games.zandari.rules.options import ZandariRules
from trainer.games.zandari.rules.scoring import BIG_ONE, SMALL_ONE, clubs
from trainer.language import language, language_codes
from trainer.language.catalogue import FOLDER

TABLES = [
    ZandariRules(),
    ZandariRules(players=3, show_bottom_card=True),
    ZandariRules(players=4),
    ZandariRules(ace_eleven=True, multiple_captures=True),
    ZandariRules(players=6, ace_eleven=True, opening_jacks="bottom"),
]
WORDED = (FOLDER / "en" / "zandari-facts.ftl").read_text("utf-8")
KINDS = set(re.findall(r"^zandari-fact-([\w-]+) =", WORDED, re.MULTILINE))
KINDS -= {"none", "ending", "fate"}


def turns(rules, seed):
    rng = Random(seed)
    deal = Deal.shuffled(rules, rng)
    while not deal.over:
        yield deal
        deal = deal.play(max(rng.choices(deal.moves(), k=2), key=lambda move: len(move.takes)))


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


def counts_laid(s, f):
    counts = [len(s.takers(move, move.card)) for move in (s.good, s.poor)]
    return (s.good, s.poor) == (Move(f.card), Move(f.poor)) and [f.count, f.other] == counts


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
        and s.ways(f.card, s.table(s.good), [f.prize]),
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
    "cover-spent": lambda s, f: f.prize in s.kept(s.good) and catches(s, f),
    "catcher-spent": lambda s, f: f.prize in s.view.unseen and catches(s, f),
    "catch-in-sum": lambda s, f: f.prize in (s.view.hand if f.held else s.view.unseen)
        and catches(s, f) and s.can(f.card, s.good, f.takes, [f.prize]),
    "jack-dried": lambda s, f: spends_jack(s, f) and not s.view.table,
    "jack-not-needed": lambda s, f: takes_now(s, f) and f.jack == s.poor.card != f.card,
    "jack-early": lambda s, f: spends_jack(s, f) and same(f.haul, s.view.table),
    "jack-at-risk": lambda s, f: spends_jack(s, f) and same(f.haul, s.view.table) and s.out(JACK),
    "jack-can-wait": lambda s, f: spends_jack(s, f) and f.count == len(s.unseen(JACK))
        and not any(len(takes) == len(s.table(s.good))
            for card in (*without(s.view.unseen, s.unseen(JACK)), *s.held(ours=False))
            for takes in s.ways(card, s.table(s.good))),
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
    "capture-waits": lambda s, f: f.last != bool(s.view.stock_size)
        and s.poor.card in s.kept(s.good)
        and s.can(s.poor.card, s.good, f.takes) and not s.takers(s.good, *s.poor.takes),
    "capture-first": lambda s, f: s.poor.card in s.kept(s.good) and f.card in s.good.takes
        and ranks_in(s.takers(s.good, *f.takes)) <= {JACK}
        and ranks(f.ranks) == ranks_in(s.takers(s.poor, f.card)) - {JACK},
    "ranks-let-in": lambda s, f: counts_takers(s, f)
        and ranks(f.ranks) == ranks_in(s.takers(s.poor)) - ranks_in(s.takers(s.good)),
    "more-takers": counts_takers,
    "dead-rank": is_dead,
    "dead-pair": lambda s, f: is_dead(s, f) and f.twin in s.kept(s.good)
        and f.twin.rank == f.card.rank,
    "fed-by-ranks": lambda s, f: counts_feeders(s, f, f.keep, f.card)
        and ranks(f.ranks) == ranks_in(s.feeders(s.good, f.keep)),
    "laid-exposed": lambda s, f: counts_laid(s, f) and f.other > f.count,
    "lose-early": lambda s, f: counts_laid(s, f) and f.count > f.other and not s.view.stock_size,
    "also-point-exposed": lambda s, f: f.prize in s.view.table and ranks(f.ranks)
        == ranks_in(s.takers(s.poor, f.prize)) - ranks_in(s.takers(s.good, f.prize)),
    "last-card": lambda s, f: not s.view.stock_size and s.kept(s.good) == (f.card,)
        and s.ways(f.card, s.table(s.good)) and not s.ways(s.good.card, s.table(s.poor)),
    "also-point-laid": lambda s, f: s.poor == Move(f.prize)
        and f.count == len(s.takers(s.poor, f.prize)),
    "also-point-out": lambda s, f: f.prize in s.out(f.prize.rank)
        and only_after(s, f, s.poor, s.good),
    "also-cover": lambda s, f: f.prize in s.kept(s.good) and s.poor.card.rank == JACK
        and JACK not in ranks_in(s.kept(s.poor)),
    "also-club": lambda s, f: not s.poor.takes and not s.view.fault(Move(f.card))
        and s.poor.card.suit is Suit.CLUBS is not f.card.suit,
    "also-ranks": lambda s, f: not s.view.fault(Move(f.card))
        and ranks(f.ranks) == ranks_in(s.takers(s.poor)) - ranks_in(s.takers(Move(f.card))),
}
# fmt: on


@cache
def cases_found():
    """By kind, for any two moves, whichever is really the better."""
    found = {kind: [] for kind in KINDS}
    gaps = dict.fromkeys(("small", "big", "cards", "clubs"), 1.0)
    for seed in range(30):
        for deal in turns(TABLES[seed % len(TABLES)], seed):
            view = deal.view(deal.turn)
            weighing = SimpleNamespace(position=Position.of(view), gaps=lambda *_: gaps)
            weighing.advice = SimpleNamespace(good=view.moves()[-1:])
            for moves in permutations(view.moves()[:5] if len(view.table) < CROWDED - 1 else (), 2):
                pair = Comparison.of(view, weighing, *moves)
                small, big = (point_cards.cases(pair, prize) for prize in (SMALL_ONE, BIG_ONE))
                facts = [case.told for case in (*small, *big, *races.cases(pair))]
                facts += [case.told for case in slight.order_of_captures(pair)]
                if seed < 3 and not view.stock_size:  # these need play-outs
                    facts += [case.told for case in slight.cases(pair)]
                for told in (*facts, asides.point_given(pair, "cards"), asides.worse_lay(pair)):
                    if told:
                        kind = told.id.removeprefix("zandari-fact-")
                        found[kind].append((Seen(view, *moves), told))
    return found


@pytest.mark.parametrize("kind", sorted(KINDS))
@pytest.mark.slow
def test_a_fact_is_true_and_can_be_said(kind):
    found = cases_found()[kind]
    assert found
    for seen, told in Random(0).sample(found, min(len(found), 120)):
        assert TRUE[kind](seen, SimpleNamespace(**told.facts)), (seen, told)
        for name in {"good", "poor"} & set(told.facts):
            move = getattr(seen, name)
            assert told.facts[name] == move.card or names(told.facts[name], move)
    for code in language_codes():
        assert all(language(code).strictly().fact(told) for _, told in found[:20])


@pytest.mark.parametrize("rules", TABLES[:4], ids=lambda rules: str(rules.changes()))
def test_an_ending_goes_as_it_is_told(rules):
    told = 0
    for deal in (deal for seed in range(10) for deal in turns(rules, seed)):
        if deal.stock or sum(map(len, deal.hands)) > 8:
            continue
        view = replace(deal, seen=sum(deal.hands, ())).view(deal.turn)
        weighing, side = weigh(Position.of(view)), rules.side(deal.turn)
        for error in weighing.errors:
            pair = Comparison.of(view, weighing, weighing.advice.best.move, error.move)
            decision = decide(pair)
            (fact,) = decision.text
            piles = []
            for name, move in (("better", pair.good.move), ("worse", error.move)):
                end, line = deal, hardest_line(weighing.position, move, decision.prize).moves
                for step in line:
                    end = end.play(step)
                piles.append(end.piles[side])
                assert names(fact.facts[name].facts["move"], move)
                for step in fact.facts[name].facts["steps"]:
                    check_step(step, line, end, side)
            result = fact.facts["result"].facts
            if "prize" in result:
                assert result["prize"] in without(*piles)
            else:
                count = len if result["race"] == "cards" else clubs
                assert [result["more"], result["fewer"]] == [*map(count, piles)]
            assert all(language(code).strictly().fact(fact) for code in language_codes())
            told += 1
    assert told


@pytest.mark.parametrize("kind", sorted(KINDS - {k for k in KINDS if k.startswith("also-")}))
@pytest.mark.slow
def test_a_clue_can_be_said_and_does_not_name_the_better_card(kind):
    for seen, told in cases_found()[kind][:40]:
        pair = Comparison.of(seen.view, None, seen.good, seen.poor)
        hint = clue(pair, Decision("", "cards", told, (told,), None))
        assert all(language(code).strictly().fact(hint) for code in language_codes())
        assert seen.good.card not in without(hint.cards, (seen.poor.card, SMALL_ONE, BIG_ONE))


def test_a_fate_is_a_capture_that_the_cards_allow():
    told = 0
    for deal in list(turns(TABLES[2], 1))[-20:-4:2]:
        view = deal.view(deal.turn)
        weighing = weigh(Position.of(view), deals=200)
        best, worst = weighing.advice.best.move, weighing.advice.moves[-1].move
        pair = Comparison.of(view, weighing, best, worst)
        if not (found := fate_case(pair, "cards")):
            continue
        for name, first in (("better", pair.good), ("worse", pair.poor)):
            if line := found.told.facts[name]:
                f = SimpleNamespace(**line.facts)
                assert names(f.move, first.move)
                assert f.card in (first.kept if f.whose == "us" else view.unseen)
                assert (f.whose == "them") == (name == "worse")
                takes = Reason("", takes=f.takes).cards
                assert set(takes) <= {*first.table, *first.kept, *view.unseen}
                assert f.card.rank == JACK or captures(takes, f.card, view.rules)
                told += 1
        assert all(language(code).strictly().fact(found.told) for code in language_codes())
    assert told > 4


def best_count(deal, side, count):
    """Our lead in points, and then our count, with best play by brute force."""
    if deal.over:
        return deal.points[side] - deal.points[1 - side], count(deal.piles[side])
    choose = max if deal.turn == side else min
    return choose(best_count(deal.play(move), side, count) for move in deal.moves())


@pytest.mark.parametrize(("prize", "count"), [("cards", len), ("clubs", clubs)])
def test_no_side_throws_cards_away_in_the_line_that_is_told(prize, count):
    for seed in range(12):
        deal = list(turns(TABLES[0], seed))[-6 - seed % 2]
        for move in deal.moves():
            line = hardest_line(Position.of(deal.view(deal.turn)), move, prize)
            assert count(line.piles[0]) == best_count(deal.play(move), deal.turn, count)[1]


def check_step(step, line, end, side):
    facts = step.facts
    if "count" in facts:
        assert facts["count"] == len(end.leftovers)
        facts = facts["step"].facts if "step" in facts else facts
        assert (facts["whose"] in ("us", "partner")) == (end.last_capture == side)
    if "card" in facts:
        turn, move = next((n, m) for n, m in enumerate(line) if m.card == facts["card"])
        assert same(facts.get("takes", ()), move.takes)
        assert (facts["whose"] == "us") == (turn % end.rules.players == 0)
