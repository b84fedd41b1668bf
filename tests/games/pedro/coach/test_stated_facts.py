"""Every fact that a verdict states is checked against the whole deal, hidden cards included."""

from dataclasses import dataclass
from random import Random

import pytest

from tests.games.pedro.coach.tables import mixed_rules
from trainer.core.cards import Suit
from trainer.core.reason import Reason
from trainer.games.pedro import PEDRO
from trainer.games.pedro.playbook import PLAYBOOK
from trainer.games.pedro.rules.bidding import PASS, SLAM, height
from trainer.games.pedro.rules.counting import game_count
from trainer.games.pedro.rules.deal import Deal
from trainer.games.pedro.rules.moves import Bid, Move, Play
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.tricks import winning_card
from trainer.games.pedro.rules.trumps import Trumps
from trainer.games.pedro.rules.view import Phase
from trainer.language import language, language_codes

SEATS = {"you": 0, "left": 1, "partner": 2, "right": 3}
COUNTS = {14: {14: 5, 13: 3, 12: 2, 11: 2, 2: 2}, 9: {14: 3, 13: 2, 5: 2}}
# Sentences that state no fact of their own.
OPINIONS = {
    "coach-exception",
    "coach-exception-close",
    "pedro-as-good",
    "pedro-all-close",
    "pedro-no-choice",
    "pedro-call-pass",
    "pedro-call-too-high",
    "pedro-call-good",
    "pedro-but-long-run",
    "pedro-so-unsettled",
    "pedro-move-call",
    "pedro-move-play",
    "pedro-place",
    "pedro-your-point",
    "just",
}


@dataclass
class Turn:
    deal: Deal
    move: Move

    def __post_init__(self):
        deal = self.deal
        self.hand, self.trick, self.spec = deal.hands[deal.turn], deal.trick_cards, deal.rules.spec
        self.trumps = deal.trumps if deal.trump else None

    def seat(self, name):
        return (self.deal.turn + SEATS[name.facts["seat"]]) % 4

    def holds(self, step):
        return self.trumps.among(self.deal.hands[(self.deal.turn + step) % 4])

    def played_by(self, seat):
        return [
            c
            for s, m in self.deal.plays
            if s == seat and isinstance(m, Play)
            for c in (m.card, *m.buried)
        ]

    @property
    def out(self):
        view = self.deal.view(self.deal.turn)
        seen = [*view.hand, *view.discards, *view.stock, *view.others_discards]
        seen += [card for seat in range(4) for card in self.played_by(seat)]
        return [card for card in self.trumps.all() if card not in seen]

    def higher(self, card):
        return [other for other in self.out if winning_card((card, other), self.trumps) == other]

    def top(self, *more):
        return winning_card((*self.trick, *more), self.trumps)

    def theirs(self, *more):
        return ((*self.trick, *more).index(self.top(*more)) - len(self.trick)) % 2 == 1

    def can_lose(self, card):
        """Whether any way of finishing the trick gives it to them."""

        def lost(deal):
            if len(deal.tricks) > len(self.deal.tricks):
                return deal.tricks[-1].winner(self.trumps) % 2 != self.deal.turn % 2
            return any(lost(deal.play(m)) for m in {m.card: m for m in deal.moves()}.values())

        return lost(self.deal.play(next(m for m in self.deal.moves() if m.card == card)))

    def count(self, suit):
        held = Trumps(suit, self.deal.rules).among(self.hand)
        return sum(COUNTS[self.spec.top_bid].get(card.rank, 1) for card in held)

    def owns(self, cards):
        return set(cards) <= set(self.hand)

    def all_out(self, cards):
        return bool(cards) and set(cards) <= set(self.out)

    @property
    def partner_bid(self):
        return self.deal.bidder == self.deal.turn ^ 2

    def wins_with(self, card):
        return self.top(card) == card

    def at_most(self, known, seat):
        return known <= len(self.trumps.among(self.deal.hands[self.seat(seat)]))

    def listed(self, any_of):
        """The cards that "A or B" or "B or higher" stand for."""
        if any_of.id == "just":
            return list(any_of.facts["fact"].items)
        return self.out[
            self.out.index(any_of.facts["high"]) : self.out.index(any_of.facts["low"]) + 1
        ]

    def overtaken(self, card, any_of):
        cards = self.listed(any_of)
        return self.all_out(cards) and all(self.top(card, other) == other for other in cards)

    def shown_out(self, step):
        return any(
            trick.cards[0] in self.trumps and card not in self.trumps
            for trick in self.deal.tricks
            for card in trick.cards
            if trick.seat_of(card) == (self.deal.turn + step) % 4
        )


def needs(t, f):
    need = t.spec.top_bid if f["bid"] == SLAM else f["bid"]
    fives = 1 + t.spec.off_five
    small = t.spec.top_bid - 5 * fives
    return {
        "all": need == t.spec.top_bid,
        "all-but-one": need == t.spec.top_bid - 1,
        "both": fives == 2 and need > small + 5,
        "the-five": fives == 1 and need > small,
        "a-five": need > small and f["more"] == need - 5 > 0,
        "few": need <= 5,
    }[f["case"]]


def score(t, f):
    us, them = (t.deal.score[(t.deal.turn + side) % 2] for side in (0, 1))
    target, ending = t.deal.rules.target, t.deal.rules.ending
    return (us, them) == (f["us"], f["them"]) and {
        "going-out": ending == "bidder-goes-out" and min(us, them) >= target - 7,
        "must-bid": ending == "must-bid",
        "past": max(us, them) >= target,
        "us": us + f["short"] == target,
        "them": them + f["short"] == target,
    }[f["case"]]


def winning(t, f):
    seat = (t.deal.turn + t.trick.index(f["top"]) - len(t.trick)) % 4
    ours = seat % 2 == t.deal.turn % 2
    settled = len(t.trick) == 3 or (ours and not t.can_lose(t.move.card))
    return f["top"] == t.top() and seat == t.seat(f["seat"]) and (settled or not f["sure"])


def short(t, f):
    ours, need = t.deal.bidder % 2 == t.deal.turn % 2, 14 if f["bid"] == SLAM else f["bid"]
    wanted = need if ours else t.spec.top_bid + 1 - need
    home = sum(t.trumps.stays_home(card) for card in t.trick[-2:-1])
    taken = t.deal.taken[t.deal.turn % 2] + home
    return f["ours"] == ours and taken + f["short"] == wanted


def needs_five(t, f):
    """Even with every small point that is left, the team would fall short."""
    ours, need = t.deal.bidder % 2 == t.deal.turn % 2, 14 if f["bid"] == SLAM else f["bid"]
    wanted = need if ours else t.spec.top_bid + 1 - need
    live = sum(t.deal.hands, t.trick)
    small = sum(points for points in map(t.trumps.points, live) if points < 5)
    return f["ours"] == ours and t.deal.taken[t.deal.turn % 2] + small < wanted


def own_prize(t, f):
    return t.owns([f["prize"]]) and f["prize"] in t.trumps


def prizes_out(t, f):
    return t.all_out(f["prizes"].items)


def partner_can_help(t, f):
    return len(t.trick) < 2 and not t.shown_out(2)


def left_may_trump(t):
    return len(t.trick) < 3 and not t.shown_out(1)


def is_trump(t, f):
    return t.owns([f["card"]]) and f["card"] in t.trumps


def guards_left(t, f):
    rank = f["prize"].rank if "prize" in f else f["point"].facts["rank"] if "point" in f else 5
    return f["guards"] == sum(card.rank != rank and card != f["card"] for card in t.holds(0))


def scores(t, f):
    low = t.spec.counting == "high-low" and f["card"].rank == 2
    return is_trump(t, f) and (low or t.trumps.points(f["card"]))


def only_more(t, f):
    """The cards named, if any, are just those that beat the one and not the other."""
    more = set(t.higher(t.top(f["card"]))) - set(t.higher(t.top(f["poor"])))
    return set(f["more"].items) in (more, set())


def no_cinch(t, f):
    fives = [card for card in t.out if card.rank == 5]
    others = {"right": len(t.holds(3)) > 1, "partner": len(t.holds(2)) > 1}
    catchers = sum(card.rank > 5 for card in t.holds(0)) - 1
    can_wait = len(t.out) - (t.trick[0] in t.trumps) > catchers
    cases = others | {"other": can_wait}
    return fives and left_may_trump(t) and cases.get(f["case"], True)


def keep(t, f):
    assert f["role"] != "sure" or not t.higher(f["card"])
    catchers = [card for card in t.holds(0) if f["prizes"].items[-1] not in t.higher(card)]
    return (
        prizes_out(t, f) and f["card"] in catchers and (f["role"] == "only") == (len(catchers) == 1)
    )


FACTS = {
    "any-from": lambda t, f: (
        t.all_out([f["low"], f["high"]]) and f["top"] == (f["high"] == t.out[0])
    ),
    "fact-lengths": lambda t, f: (
        len(t.holds(0)) <= f["ours"] <= len(t.holds(0) + t.holds(2))
        and f["theirs"] <= len(t.holds(1) + t.holds(3))
    ),
    "fact-held": lambda t, f: (f["held"], f["out"]) == (len(t.holds(0)), len(t.out)),
    "fact-few-out": lambda t, f: f["out"] == len(t.out) and f["partner"] <= len(t.holds(2)),
    "five-can-wait": lambda t, f: t.owns([f["five"]]) and not t.can_lose(f["five"]),
    "bid-needs-five": needs_five,
    "fact-longest": lambda t, f: (
        f["held"] == len(t.holds(0))
        and f["left"] <= len(t.holds(1))
        and f["right"] <= len(t.holds(3))
    ),
    "fact-doomed": lambda t, f: (
        t.at_most(f["known"], f["seat"])
        and t.all_out(f["cards"])
        and f["guards"] == sum(card.rank != 5 for card in t.holds(0))
        and (f["case"] == "both") == (len(t.holds(0)) - f["guards"] == 2)
    ),
    "fact-void": lambda t, f: not t.trumps.among(t.deal.hands[t.seat(f["seat"])]),
    "fact-known": lambda t, f: t.at_most(f["known"], f["seat"]),
    "fact-guarded": lambda t, f: t.at_most(f["known"], f["seat"]) and f["prize"] in t.out,
    "fact-higher": lambda t, f: f["count"] in [len(t.higher(card)) for card in t.holds(0)],
    "fact-winning": winning,
    "fact-last": lambda t, f: len(t.trick) == 3,
    "fact-best-out": lambda t, f: f["top"] == t.out[0],
    "fact-no-trumps-behind": lambda t, f: not t.holds(1) and not (f["both"] and t.holds(3)),
    "fact-danger": lambda t, f: len(t.trick) < 3 and t.at_most(f["known"], f["seat"]),
    "fact-in-trick": lambda t, f: t.deal.trick.seat_of(f["card"]) == t.seat(f["seat"]),
    "fact-out": lambda t, f: t.all_out(f["cards"]),
    "fact-top-held": lambda t, f: f["count"] == sum(not t.higher(c) for c in t.holds(0)),
    "fact-near-top": lambda t, f: t.listed(f["cards"]) == t.higher(t.trumps.sorted(t.hand)[0]),
    "fact-partner-bid": lambda t, f: t.partner_bid,
    "fact-right-last": lambda t, f: not t.trick,
    "fact-short": short,
    "fact-game": lambda t, f: f["count"] == game_count(t.trick),
    "fact-side-ahead": lambda t, f: f["ours"] or t.theirs(),
}
POOR_CARD = {
    "leaves": lambda t, f: f["top"] == t.top(f["card"]) and t.theirs(f["card"]),
    "too-low": lambda t, f: t.overtaken(f["card"], f["cards"]),
    "gives": lambda t, f: t.theirs(f["card"]) and (f["lost"] or partner_can_help(t, f)),
    "risks": lambda t, f: is_trump(t, f) and t.higher(t.top(f["card"])),
    "caught": lambda t, f: t.all_out(t.listed(f["catchers"])),
    "last-trick": lambda t, f: len(t.hand) == 2 and f["known"] <= len(t.holds(3)),
    "outlasted": lambda t, f: guards_left(t, f) and t.at_most(f["known"], f["seat"]),
    "both-wait": lambda t, f: (
        guards_left(t, f)
        and sum(c.rank == 5 for c in t.holds(0)) == 2
        and t.at_most(f["known"], f["seat"])
    ),
    "no-safer": lambda t, f: f["count"] in map(len, map(t.higher, t.holds(0))),
    "best-chance": lambda t, f: t.listed(f["cards"]) in map(t.higher, t.holds(0)),
    "same-height": lambda t, f: t.higher(f["card"]) == t.higher(f["other"]) != [],
    "small-catch": lambda t, f: not t.higher(f["card"]) and f["boss"] == t.out[0],
    "cannot-draw": lambda t, f: not t.trick and not t.higher(f["card"]),
    "partner-leads": lambda t, f: prizes_out(t, f) and t.top(f["card"]) == t.trick[-2],
    "outlast": lambda t, f: (
        prizes_out(t, f)
        and t.at_most(f["known"], f["seat"])
        and f["prizes"].items[0] not in t.higher(f["card"])
    ),
    "free-discard": lambda t, f: prizes_out(t, f) and not is_trump(t, f) and not t.trick,
    "spare-trump": is_trump,
    "guard": lambda t, f: own_prize(t, f) and is_trump(t, f) and guards_left(t, f),
    "escort": lambda t, f: own_prize(t, f) and is_trump(t, f),
    "chased": lambda t, f: own_prize(t, f) and t.theirs(f["card"]),
    "overtaken": lambda t, f: own_prize(t, f) and t.overtaken(f["card"], f["cards"]),
    "stop-feed": lambda t, f: prizes_out(t, f) and left_may_trump(t) and t.theirs(f["card"]),
    "cinch": lambda t, f: all(t.top(f["card"], prize) == prize for prize in f["prizes"].items),
    "no-feed": lambda t, f: (
        t.theirs(f["card"]) if f["beaten"] else t.overtaken(f["card"], f["cards"])
    ),
    "no-lead": lambda t, f: (
        f["theirs"] == t.theirs(f["card"]) and not (f["sure"] and t.wins_with(f["card"]))
    ),
    "no-fight": lambda t, f: len(t.trick) < 3 and not t.wins_with(f["card"]),
    "free-trick": lambda t, f: len(t.trick) < 3,
    "keep": keep,
    "keep-best": lambda t, f: (
        set(t.listed(f["cards"])) == set(t.higher(f["other"])) - set(t.higher(f["card"]))
    ),
    "backs": lambda t, f: (
        prizes_out(t, f)
        and f["prizes"].items[-1] not in t.higher(f["best"])
        and t.at_most(f["known"], f["seat"])
    ),
    "on-lead": lambda t, f: t.wins_with(f["card"]),
    "side-loses": lambda t, f: f["card"] not in t.trumps,
    "partner-must-trump": lambda t, f: len(t.holds(2)) == len(t.hand) and prizes_out(t, f),
    "undrawn": lambda t, f: own_prize(t, f) and not is_trump(t, f),
    "ruff": lambda t, f: prizes_out(t, f) and not is_trump(t, f) and not t.trick,
    "loses-to": lambda t, f: t.overtaken(f["card"], f["cards"]),
    "two-for-one": lambda t, f: not t.holds(3) and partner_can_help(t, f),
    "too-soon": lambda t, f: not t.higher(f["card"]),
    "lone-top": lambda t, f: (
        [card for card in t.holds(0) if not t.higher(card)] == [f["card"]]
        and f["boss"] == t.out[0] != f["prize"] in t.out
    ),
    "only-bare": lambda t, f: not t.higher(f["card"]),
    "drains": lambda t, f: prizes_out(t, f) and (f["guards"] or partner_can_help(t, f)),
    "outranked": lambda t, f: t.listed(f["cards"]) == t.higher(f["card"]),
    "under": lambda t, f: is_trump(t, f) and t.higher(f["card"]),
}
GOOD_CARD = {
    "wins": lambda t, f: not t.can_lose(f["card"]),
    "forces": lambda t, f: t.wins_with(f["card"]) and t.listed(f["cards"]) == t.higher(f["card"]),
    "waits": lambda t, f: f["home"] == t.trumps.stays_home(f["card"]),
    "scores": lambda t, f: not t.can_lose(f["card"]),
    "settles": lambda t, f: not t.can_lose(f["card"]),
    "beaten": lambda t, f: t.theirs(f["poor"]) and f["top"] == t.top(),
    "wins-too": lambda t, f: t.wins_with(f["card"]) and not t.can_lose(f["card"]),
    "partner-wins": lambda t, f: f["top"] == t.top(f["card"]) and not t.can_lose(f["card"]),
    "as-good": lambda t, f: t.listed(f["cards"]) == t.higher(t.top(f["card"])),
    "nearly": lambda t, f: not t.theirs(f["card"]) and only_more(t, f),
    "sacrifice": lambda t, f: t.theirs(f["card"]) and is_trump(t, f),
    "lets-go": lambda t, f: t.theirs(f["card"]) and set(f["cards"]) <= set(t.trick),
    "partner-last": lambda t, f: partner_can_help(t, f) and f["known"] <= len(t.holds(2)),
    "no-cinch": no_cinch,
    "feeds": lambda t, f: (
        prizes_out(t, f) and partner_can_help(t, f) and not (f["sure"] and t.can_lose(f["card"]))
    ),
    "ahead": lambda t, f: not t.theirs(f["card"]) and f["mine"] == t.wins_with(f["card"]),
    "empty": lambda t, f: all(
        not t.trumps.points(c) or t.trumps.stays_home(c) or c.rank == 14 for c in t.trick
    ),
    "same-height": lambda t, f: t.higher(f["card"]) == t.higher(f["poor"]),
    "adds-none": lambda t, f: (
        t.wins_with(f["card"]) and not t.trumps.points(f["card"]) and only_more(t, f)
    ),
    "banks": lambda t, f: t.wins_with(f["card"]) and t.trumps.points(f["card"]) == 1,
    "left-first": lambda t, f: t.wins_with(f["card"]) and not t.can_lose(f["card"]),
    "drives-out": lambda t, f: own_prize(t, f) and f["drives"] == (len(t.higher(f["card"])) == 1),
    "conceals": lambda t, f: not t.higher(f["card"]) and not t.higher(f["poor"]),
    "keeps-control": lambda t, f: not is_trump(t, f) and not t.higher(f["poor"]),
    "partner-covers": lambda t, f: partner_can_help(t, f) and f["known"] <= len(t.holds(2)),
    "partner-saves": lambda t, f: partner_can_help(t, f) and t.overtaken(f["card"], f["cards"]),
    "left-spent": lambda t, f: len(t.trick) in (1, 2) and not t.theirs(f["card"]),
    "gives-up": lambda t, f: (
        t.owns([f["card"], f["poor"]])
        and (f["chance"] != "partner" or partner_can_help(t, f))
        and (f["case"] != "catch" or f["prize"] not in t.higher(f["poor"]))
        and (f["case"] != "guard" or t.higher(f["prize"]))
    ),
    "partner-over-left": partner_can_help,
    "only-left": lambda t, f: t.listed(f["cards"]) == t.higher(t.top(f["card"])),
    "draws-next": lambda t, f: own_prize(t, f) and t.wins_with(f["card"]),
    "shuts-out": lambda t, f: is_trump(t, f) and t.wins_with(f["card"]),
    "takes-lead": lambda t, f: t.wins_with(f["card"]) and not t.can_lose(f["card"]),
    "spare": lambda t, f: is_trump(t, f) and t.wins_with(f["card"]),
    "spare-to-lead": lambda t, f: (
        t.wins_with(f["card"]) and not set(f["prizes"].items) & set(t.higher(f["best"]))
    ),
    "ducks": lambda t, f: (
        not t.trick or (not t.wins_with(f["card"]) and t.theirs(f["card"]) == (f["case"] == "them"))
    ),
    "side-wins": lambda t, f: not is_trump(t, f) and t.wins_with(f["card"]),
    "sure-lead": lambda t, f: (
        not t.can_lose(f["card"]) and (f["case"] != "partner" or partner_can_help(t, f))
    ),
    "outranks": lambda t, f: is_trump(t, f) and set(f["tops"].items) <= set(t.higher(f["card"])),
    "flushes": lambda t, f: is_trump(t, f) and partner_can_help(t, f),
    "too-low": lambda t, f: t.all_out(f["fives"].items) and len(t.trick) < 3,
    "equals": lambda t, f: (
        len(t.trick) == 1 and (t.higher(f["card"]) == t.higher(f["poor"]) or not t.holds(1))
    ),
    "leads-on": lambda t, f: own_prize(t, f) and not (f["sure"] and t.can_lose(f["card"])),
    "promotes": lambda t, f: t.higher(f["card"]) == t.higher(t.trumps.sorted(t.hand)[0]),
    "side-lead": lambda t, f: not is_trump(t, f),
    "sheds-two": lambda t, f: t.trumps.stays_home(f["card"]),
    "game": lambda t, f: f["count"] == abs(game_count([f["card"]]) - game_count([f["poor"]])),
    **dict.fromkeys(("clears", "draws-first", "draws-too", "strips", "strips-first"), is_trump),
    **dict.fromkeys(("no-safer-later", "worth-the-risk"), scores),
}
CHECKS = {
    **{f"pedro-{name}": check for name, check in FACTS.items()},
    **{f"pedro-so-{name}": check for name, check in POOR_CARD.items()},
    **{f"pedro-but-{name}": check for name, check in GOOD_CARD.items()},
    "pedro-call-nudge": lambda t, f: len(t.deal.calls) < 3 and f["bid"] < f["better"],
    "pedro-call-must-bid": lambda t, f: not t.partner_bid and t.deal.bid in (PASS, f["theirs"]),
    "pedro-call-wins-match": lambda t, f: (
        t.deal.score[t.deal.turn % 2] + height(f["better"]) >= t.deal.rules.target
    ),
    "pedro-call-limit": lambda t, f: t.count(f["suit"]) == max(map(t.count, Suit)),
    "pedro-call-no-gain": lambda t, f: f["better"] < height(f["bid"]),
    "pedro-call-other-suit": lambda t, f: f["cards"] and not set(f["cards"]) & set(t.hand),
    "pedro-call-stretch": lambda t, f: not t.partner_bid,
    "pedro-has-guards": lambda t, f: t.owns(f["fives"]) and f["guards"] > 2,
    **dict.fromkeys(
        ("pedro-has", "pedro-has-catchers", "pedro-has-low"), lambda t, f: t.owns(f["cards"])
    ),
    "pedro-no-points-left": lambda t, f: not t.trumps.point_cards(sum(t.deal.hands, t.trick)),
    "pedro-poor-burial": lambda t, f: set(f["cards"]) <= set(t.move.buried) and t.owns(f["kept"]),
    "pedro-call-count": lambda t, f: t.owns(f["cards"]) and f["count"] == max(map(t.count, Suit)),
    "pedro-call-worth": lambda t, f: (
        t.count(f["suit"]) == max(map(t.count, Suit)) and not t.deal.fault(Bid(f["better"]))
    ),
    "pedro-call-even": lambda t, f: Bid(f["bid"]) in PLAYBOOK.allowed(t.deal.view(t.deal.turn)),
    "pedro-call-shut-out": lambda t, f: t.owns(f["cards"]),
    "pedro-suit-exposed": lambda t, f: t.owns(f["fives"]) and f["guards"] <= 2,
    "pedro-call-score": score,
    "pedro-call-needs": needs,
    "pedro-call-needless": lambda t, f: (
        len(t.deal.calls) == 3 and not t.deal.fault(Bid(f["better"]))
    ),
    "pedro-call-partners": lambda t, f: t.partner_bid and f["theirs"] == t.deal.bid,
    "pedro-call-helps": lambda t, f: t.partner_bid and t.owns(f["cards"]),
    "pedro-call-stuck": lambda t, f: t.deal.calls == (PASS, PASS),
    "pedro-call-partner-deals": lambda t, f: t.deal.dealer == t.deal.turn ^ 2,
    "pedro-call-defends": lambda t, f: t.owns(f["cards"].items),
    "pedro-call-bonus": lambda t, f: (
        t.deal.rules.double_fourteen or t.deal.rules.dealer_slam != "none"
    ),
    "pedro-call-outbid": lambda t, f: len(t.deal.calls) < 3 and t.owns(f["cards"]),
    "pedro-call-own-suit": lambda t, f: t.partner_bid,
    "pedro-call-sold": lambda t, f: not t.partner_bid,
    "pedro-only-pass": lambda t, f: list(t.deal.moves()) == [Bid(PASS)],
    "pedro-lacks-tops": lambda t, f: not set(f["cards"]) & set(t.hand),
    "pedro-lacks-points": lambda t, f: not set(f["cards"].items) & set(t.hand),
    "pedro-lacks-guards": lambda t, f: t.owns(f["fives"]) and f["guards"] <= 2,
    "pedro-lacks-length": lambda t, f: any(
        f["count"] == len(Trumps(suit, t.deal.rules).among(t.hand)) for suit in Suit
    ),
    "pedro-suit-count": lambda t, f: t.owns(f["cards"]) and f["count"] == t.count(f["suit"]),
    "pedro-suit-other": lambda t, f: t.owns(f["cards"]) and f["count"] == t.count(f["suit"]),
}


def sentences(reasons):
    for reason in reasons:
        yield reason
        yield from sentences(fact for fact in reason.facts.values() if isinstance(fact, Reason))


def turns(seed):
    """The players keep the habits, but slip now and then."""
    rng = Random(seed)
    rules = mixed_rules(rng) if seed % 2 else PedroRules()
    late = [rules.target - rng.randint(1, 12) for _ in range(2)]
    deal = Deal.shuffled(rules, rng, seed % 4, tuple(late) if seed % 5 == 0 else (0, 0))
    while not deal.over:
        view = deal.view(deal.turn)
        if deal.phase in (Phase.BID, Phase.NAME, Phase.PLAY):
            yield from (Turn(deal, valued.move) for valued in PEDRO.coach.advise(view).moves)
        slips = deal.phase is Phase.PLAY and rng.random() < 0.2
        deal = deal.play(rng.choice(list(view.moves())) if slips else PLAYBOOK.choose(view, seed))


@pytest.mark.parametrize("first", [0, 10, 20])
@pytest.mark.slow
def test_every_stated_fact_is_true(hasty, first):
    for seed in range(first, first + 10):
        for turn in turns(seed):
            view = turn.deal.view(turn.deal.turn)
            told = PEDRO.coach.explanation(view, turn.move)
            for reason in sentences(told.text):
                assert reason.id in OPINIONS or CHECKS[reason.id](turn, reason.facts), (
                    seed,
                    reason,
                )
            if isinstance(turn.move, Play) and told.clue:
                named = {card for reason in told.before_retry for card in reason.cards}
                assert named != {card for reason in told.text for card in reason.cards}
            if told.rule_id.startswith("pedro-") and told.rule:
                assert PEDRO.theme_of(told.rule)
            if told.broken:
                assert turn.move not in PLAYBOOK.allowed(view) and not told.exception
            assert all(0 <= chance <= 1 for odds in told.details for _, chance in odds.chances)


@pytest.mark.parametrize("code", language_codes())
@pytest.mark.slow
def test_every_verdict_and_hint_has_its_words(hasty, code):
    say = language(code).of(PEDRO)
    for seed in range(30, 33):
        for turn in turns(seed):
            view = turn.deal.view(turn.deal.turn)
            told = PEDRO.coach.explanation(view, turn.move)
            events = (odds.event for odds in told.details)
            assert say.all((*told.with_better_move, *events, PEDRO.coach.hint(view)))
