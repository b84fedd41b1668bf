"""Every fact that a verdict states is checked against the whole deal, hidden cards included."""

from dataclasses import dataclass
from random import Random

import pytest

from tests.games.pedro.coach.tables import mixed_rules
from trainer.core.cards import Suit
from trainer.core.reason import Reason
from trainer.games.pedro import PEDRO
from trainer.games.pedro.playbook import PLAYBOOK
from trainer.games.pedro.rules.bidding import PASS, SLAM
from trainer.games.pedro.rules.counting import game_count
from trainer.games.pedro.rules.deal import Deal
from trainer.games.pedro.rules.moves import Bid, Move, Name, Play
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.tricks import winning_card
from trainer.games.pedro.rules.trumps import Trumps
from trainer.games.pedro.rules.view import Phase
from trainer.language import language, language_codes

SEATS = {"you": 0, "left": 1, "partner": 2, "right": 3}
COUNTS = {14: {14: 5, 13: 3, 12: 2, 11: 2, 2: 2}, 9: {14: 3, 13: 2, 5: 2}}
# Sentences that state no fact of their own.
OPINIONS = {
    "pedro-exception",
    "pedro-as-good",
    "pedro-all-close",
    "pedro-no-choice",
    "pedro-call-pass",
    "pedro-so-long-run",
    "pedro-so-worse",
    "pedro-so-game",
    "pedro-so-equals",
    "pedro-call-too-high",
    "pedro-fact-none",
    "pedro-move-call",
    "pedro-move-play",
    "pedro-seat",
    "just",
    "pedro-call-good",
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


def keep(t, f):
    return (
        f["good"]
        or {
            "lead": not t.trick,
            "ahead": bool(t.trick) and not t.theirs(),
            "cinch": len(t.trick) < 3,
            "may-do": len(t.trick) < 3,
            "five": any(t.trumps.points(card) == 5 for card in t.trick),
            "partner": len(t.trick) == 1,
            "quiet": len(t.trick) < 3,
            "beaten": t.theirs(f["card"]),
            "enough": not t.trick
            or any(not t.theirs(card) for card in t.hand if card != f["card"]),
            "small": sum(t.trumps.points(c) for c in t.trick if not t.trumps.stays_home(c)) < 5,
            "empty": all(
                not t.trumps.points(c) or t.trumps.stays_home(c) or c.rank == 14 for c in t.trick
            ),
        }[f["here"]]
    )


def settled(t, f):
    ours, need = t.deal.bidder % 2 == t.deal.turn % 2, 14 if f["bid"] == SLAM else f["bid"]
    wanted = need if ours else t.spec.top_bid + 1 - need
    home = sum(t.trumps.stays_home(card) for card in t.trick[-2:-1])
    taken = t.deal.taken[t.deal.turn % 2] + home
    return f["ours"] == ours and taken + f["short"] == wanted


def own_prize(t, f):
    return t.owns([f["prize"]]) and f["prize"] in t.trumps


def prizes_out(t, f):
    return t.all_out(f["prizes"].items)


CHECKS = {
    "pedro-fact-lengths": lambda t, f: (
        len(t.holds(0)) <= f["ours"] <= len(t.holds(0) + t.holds(2))
        and f["theirs"] <= len(t.holds(1) + t.holds(3))
    ),
    "pedro-fact-held": lambda t, f: (f["held"], f["out"]) == (len(t.holds(0)), len(t.out)),
    "pedro-fact-void": lambda t, f: not t.trumps.among(t.deal.hands[t.seat(f["seat"])]),
    "pedro-fact-kept": lambda t, f: (
        f["kept"] == t.spec.dealt - t.deal.discarded[t.seat(f["seat"])]
        and f["spent"] == len(t.trumps.among(t.played_by(t.seat(f["seat"]))))
    ),
    "pedro-fact-outlasted": lambda t, f: (
        f["guards"] < f["known"] <= len(t.trumps.among(t.deal.hands[t.seat(f["seat"])]))
    ),
    "pedro-fact-guards": lambda t, f: f["guards"] < len(t.holds(0)) and f["higher"] <= len(t.out),
    "pedro-fact-winning": winning,
    "pedro-fact-last": lambda t, f: len(t.trick) == 3 and f["top"] == t.top(),
    "pedro-fact-best-out": lambda t, f: f["top"] == t.out[0],
    "pedro-fact-no-trumps-behind": lambda t, f: not t.holds(1) and not (f["both"] and t.holds(3)),
    "pedro-fact-danger": lambda t, f: (
        len(t.trick) < 3 and set(f["cards"]) <= set(t.out) and 0 < f["count"] <= len(t.out)
    ),
    "pedro-fact-in-trick": lambda t, f: t.deal.trick.seat_of(f["card"]) == t.seat(f["seat"]),
    "pedro-fact-out": lambda t, f: t.all_out(f["cards"]),
    "pedro-fact-late": lambda t, f: f["tricks"] == len(t.hand) - 1 and f["higher"] <= len(t.out),
    "pedro-fact-empty": lambda t, f: keep(t, {"good": False, "card": t.hand[0], "here": "empty"}),
    "pedro-fact-top-held": lambda t, f: f["count"] == sum(not t.higher(c) for c in t.holds(0)),
    "pedro-fact-near-top": lambda t, f: (
        list(f["cards"].items) == t.higher(t.trumps.sorted(t.hand)[0])
    ),
    "pedro-fact-partner-bid": lambda t, f: t.partner_bid,
    "pedro-fact-partner-robbed": lambda t, f: t.spec.robbing and t.deal.dealer == t.deal.turn ^ 2,
    "pedro-fact-as-long": lambda t, f: f["most"] <= f["held"] == len(t.holds(0)),
    "pedro-fact-outranks": lambda t, f: any(
        not set(f["cards"]) & set(t.higher(card)) for card in t.holds(0)
    ),
    "pedro-fact-equals": lambda t, f: any(
        t.higher(card) == t.higher(t.move.card) for card in t.holds(0) if card != t.move.card
    ),
    "pedro-so-make-pay": lambda t, f: prizes_out(t, f) and t.theirs(f["card"]) != f["good"],
    "pedro-so-outranked": lambda t, f: prizes_out(t, f) and (f["good"] or t.higher(f["card"])),
    "pedro-call-nudge": lambda t, f: len(t.deal.calls) < 3 and t.owns(f["cards"]),
    "pedro-call-stretch": lambda t, f: any(
        f["count"] == len(held) and f["top"] in held
        for held in (Trumps(suit, t.deal.rules).among(t.hand) for suit in Suit)
    ),
    "pedro-fact-two-fives": lambda t, f: f["guards"] == len(t.holds(0)) - 2,
    "pedro-granted-banks": lambda t, f: not t.can_lose(t.move.card),
    "pedro-so-unforced": lambda t, f: prizes_out(t, f) and (f["card"] in t.trumps) == f["good"],
    "pedro-granted-wins": lambda t, f: (
        not t.can_lose(f["card"]) if f["sure"] else len(t.trick) < 3 and t.higher(t.top(f["card"]))
    ),
    "pedro-granted-cinch": lambda t, f: len(t.trick) == 2 and f["known"] <= len(t.holds(1)),
    "pedro-call-must-bid": lambda t, f: not t.partner_bid and t.deal.bid in (PASS, f["theirs"]),
    "pedro-fact-lone": lambda t, f: len(t.holds(0)) == 1 < len(t.out),
    "pedro-fact-opposing": lambda t, f: all(
        f[name] <= len(t.holds(SEATS[name])) for name in ("left", "partner", "right")
    ),
    "pedro-so-overtake": lambda t, f: prizes_out(t, f) and not t.theirs(),
    "pedro-so-force": lambda t, f: (f["low"] in t.higher(f["card"])) != f["good"],
    "pedro-so-right-out": lambda t, f: not t.trick and not t.holds(3),
    "pedro-fact-right-last": lambda t, f: not t.trick,
    "pedro-fact-short": settled,
    "pedro-fact-game": lambda t, f: f["count"] == game_count(t.trick),
    "pedro-fact-side-ahead": lambda t, f: f["ours"] or t.theirs(),
    "pedro-hope-partner-last": lambda t, f: len(t.trick) == 1 and f["known"] <= len(t.holds(2)),
    "pedro-hope-one-threat": lambda t, f: f["card"] in t.out,
    "pedro-hope-left-spent": lambda t, f: len(t.trick) in (1, 2),
    "pedro-hope-partner-covers": lambda t, f: not t.trick,
    "pedro-hope-ahead": lambda t, f: f["both"] == (not t.trick),
    "pedro-so-leaves": lambda t, f: f["top"] == t.top() and t.theirs(f["card"]) != f["good"],
    "pedro-so-too-low": lambda t, f: (
        f["threat"] in t.out and (t.top(f["card"], f["threat"]) == f["threat"]) != f["good"]
    ),
    "pedro-so-cash": lambda t, f: (
        not t.can_lose(f["prize"]) and set(f["catchers"].items) <= set(t.higher(f["prize"]))
    ),
    "pedro-so-risk": lambda t, f: own_prize(t, f) and t.higher(f["prize"]),
    "pedro-so-hold": lambda t, f: own_prize(t, f) and (t.theirs(f["prize"]) or not f["lost"]),
    "pedro-so-guard": lambda t, f: own_prize(t, f) and (f["card"] in t.trumps) != f["good"],
    "pedro-so-escort": own_prize,
    "pedro-so-chased": own_prize,
    "pedro-so-undrawn": lambda t, f: own_prize(t, f) and (f["card"] in t.trumps) == f["good"],
    "pedro-so-cinch": lambda t, f: (
        prizes_out(t, f)
        and all((t.top(f["card"], prize) == prize) != f["good"] for prize in f["prizes"].items)
    ),
    "pedro-so-stop-feed": lambda t, f: (
        prizes_out(t, f) and len(t.trick) < 3 and t.theirs(f["card"]) != f["good"]
    ),
    "pedro-so-take-lead": lambda t, f: prizes_out(t, f) and t.theirs(f["card"]) != f["good"],
    "pedro-so-open": prizes_out,
    "pedro-so-no-feed": lambda t, f: prizes_out(t, f) and bool(t.higher(f["card"])) != f["good"],
    "pedro-so-keep": keep,
    "pedro-so-led-top": lambda t, f: f["prize"] in t.out and not t.trick,
    "pedro-so-give-lead": lambda t, f: (
        prizes_out(t, f) and (t.top(f["card"]) == f["card"]) != f["good"]
    ),
    "pedro-so-ruff": lambda t, f: prizes_out(t, f) and (f["card"] in t.trumps) == f["good"],
    "pedro-so-drains": lambda t, f: f["prize"] in (t.hand if f["mine"] else t.out),
    "pedro-so-pulls-partner": prizes_out,
    "pedro-so-settles": lambda t, f: not f["good"] or not t.can_lose(f["card"]),
    "pedro-no-points-left": lambda t, f: not t.trumps.point_cards(sum(t.deal.hands, t.trick)),
    "pedro-poor-burial": lambda t, f: set(f["cards"]) <= set(t.move.buried) and t.owns(f["kept"]),
    "pedro-call-count": lambda t, f: t.owns(f["cards"]) and f["count"] == max(map(t.count, Suit)),
    "pedro-call-exception": lambda t, f: (
        Bid(f["call"]) in PLAYBOOK.allowed(t.deal.view(t.deal.turn))
    ),
    "pedro-call-score": score,
    "pedro-call-needs": needs,
    "pedro-call-needless": lambda t, f: (
        len(t.deal.calls) == 3 and not t.deal.fault(Bid(f["least"]))
    ),
    "pedro-call-partners": lambda t, f: t.partner_bid and f["theirs"] == t.deal.bid,
    "pedro-call-helps": lambda t, f: t.partner_bid and t.owns(f["cards"]),
    "pedro-call-stuck": lambda t, f: t.deal.calls == (PASS, PASS),
    "pedro-call-partner-deals": lambda t, f: t.deal.dealer == t.deal.turn ^ 2,
    "pedro-call-defends": lambda t, f: t.owns(f["cards"]),
    "pedro-call-bonus": lambda t, f: (
        t.deal.rules.double_fourteen or t.deal.rules.dealer_slam != "none"
    ),
    "pedro-call-outbid": lambda t, f: len(t.deal.calls) < 3 and t.owns(f["cards"]),
    "pedro-call-own-suit": lambda t, f: t.partner_bid and t.owns(f["cards"]),
    "pedro-call-sold": lambda t, f: not t.partner_bid and t.owns(f["cards"]),
    "pedro-call-sacrifice": lambda t, f: not t.partner_bid,
    "pedro-only-pass": lambda t, f: list(t.deal.moves()) == [Bid(PASS)],
    "pedro-lacks-tops": lambda t, f: not set(f["cards"]) & set(t.hand),
    "pedro-lacks-points": lambda t, f: not set(f["cards"].items) & set(t.hand),
    "pedro-lacks-guards": lambda t, f: t.owns(f["fives"]) and f["guards"] < 2,
    "pedro-lacks-length": lambda t, f: any(
        f["count"] == len(Trumps(suit, t.deal.rules).among(t.hand)) for suit in Suit
    ),
    "pedro-suit-count": lambda t, f: t.owns(f["cards"]) and f["count"] == t.count(f["suit"]),
    "pedro-suit-other": lambda t, f: any(
        f["count"] == t.count(suit) for suit in Suit if Name(suit) != t.move
    ),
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
