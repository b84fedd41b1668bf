"""Whether the fact that a Pedro verdict gives is a cause: change it, and the gap should shrink.

python -m benchmarks.pedro_causes [--deals N] [--each N] [--seed S]

It reads the verdicts on wrong moves in deals between intermediate bots, up to `each` for every kind
of sentence. A position whose fact cannot be changed within the rules is left out.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import product
from random import Random

from benchmarks.judged_deals import views_of_deal
from trainer.core.cards import ACE, PACK, Card, Cards, put, without
from trainer.core.reason import Either, Reason, Reasons
from trainer.games.pedro.coach import load_coach, load_knowledge
from trainer.games.pedro.coach.explain.comparing import better_moves
from trainer.games.pedro.coach.explain.explain_play import plainest
from trainer.games.pedro.playbook import rule_of_thumb
from trainer.games.pedro.playbook.situation import LEFT, PARTNER, RIGHT, Situation
from trainer.games.pedro.rules.bidding import PASS, SEATS
from trainer.games.pedro.rules.moves import Move, Name, Play
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.trumps import Trumps
from trainer.games.pedro.rules.view import Phase, View

LATE_SHARE = 0.15  # of the calls, which are made near the end of a match
GIVEN_AWAY = ("pedro-so-gives", "pedro-so-risks")


@dataclass(frozen=True)
class Case:
    view: View
    poor: Move
    good: Move
    told: Reasons  # the fact first

    @property
    def fact(self) -> Reason:
        return self.told[0]

    @property
    def kind(self) -> str:
        """The sentence that says what is wrong with the move."""
        if self.fact.id == "pedro-call-score":
            return self.fact.id
        return self.told[:2][-1].id

    @property
    def now(self) -> Situation:
        return Situation(self.view)

    @property
    def cards(self) -> Cards:
        return tuple(move.card for move in (self.poor, self.good) if isinstance(move, Play))

    @property
    def prizes(self) -> Cards:
        """The point cards that the verdict is about."""
        for reason in self.told:
            if told := reason.facts.get("prizes") or reason.facts.get("prize"):
                return told.items if isinstance(told, Either) else (told,)
        return self.cards[:1] if self.kind in GIVEN_AWAY else self.fact.cards

    def gap(self) -> float:
        coach = load_coach()
        return coach.grade(self.view, self.poor).loss - coach.grade(self.view, self.good).loss

    def possible(self) -> bool:
        view = self.view
        if view.fault(self.poor) or view.fault(self.good):
            return False
        return view.phase is not Phase.PLAY or load_knowledge(view).example is not None

    def swapped(self, old: Iterable[Card], new: Iterable[Card]) -> "Case":
        """Each of the old cards changes places with one of the new."""
        pairs = dict(zip(old, new, strict=False))
        pairs |= {second: first for first, second in pairs.items()}

        def cards(some: Cards) -> Cards:
            return tuple(pairs.get(card, card) for card in some)

        def move(one: Move) -> Move:
            return Play(*cards((one.card,)), cards(one.buried)) if isinstance(one, Play) else one

        view = self.view
        view = replace(
            view,
            hand=cards(view.hand),
            tricks=tuple(replace(trick, cards=cards(trick.cards)) for trick in view.tricks),
            trick=view.trick and replace(view.trick, cards=cards(view.trick.cards)),
        )
        return replace(self, view=view, poor=move(self.poor), good=move(self.good))

    def changed(self, **fields: object) -> "Case":
        return replace(self, view=replace(self.view, **fields))


Change = Callable[[Case], Iterator[Case]]  # the ways to change the fact, the plainest first


def redrawn(case: Case, signs: dict[int, int]) -> Iterator[Case]:
    """The others kept more trumps (+1) or fewer (-1), by as much as can be."""
    view, now, size = case.view, case.now, case.view.rules.spec.hand_size
    for steps in sorted(product(range(4), repeat=len(signs)), key=sum, reverse=True):
        discarded, drawn = view.discarded, view.drawn
        for (player, sign), step in zip(signs.items(), steps, strict=True):
            seat, kept = (view.seat + player) % SEATS, now.kept(player) + sign * step
            discarded = put(discarded, seat, view.rules.spec.dealt - kept)
            drawn = put(drawn, seat, size - kept) if step else drawn
        if sum(steps) >= 2 and 0 <= min(drawn) <= max(drawn) <= size:
            yield case.changed(discarded=discarded, drawn=drawn)


def they_are_longer(case: Case) -> Iterator[Case]:
    return redrawn(case, {LEFT: 1, PARTNER: -1, RIGHT: 1})


def we_are_longer(case: Case) -> Iterator[Case]:
    return redrawn(case, {LEFT: -1, PARTNER: 1, RIGHT: -1})


def they_have_no_guards(case: Case) -> Iterator[Case]:
    return redrawn(case, {LEFT: -1, RIGHT: -1})


def _blanks(case: Case, cards: Iterable[Card]) -> Cards:
    trumps = case.view.trumps
    return tuple(card for card in trumps.among(cards) if not trumps.points(card))


def _spare(case: Case) -> Cards:
    """Our other cards that hold no points, the lowest first."""
    now = case.now
    cards = without(case.view.hand, (*case.cards, *now.trumps.point_cards(now.held)))
    return tuple(sorted(cards, key=now.height))


def more_guards(case: Case) -> Iterator[Case]:
    """Low ones, since a high one would also take a threat away."""
    sides, blanks = without(_spare(case), case.now.held), _blanks(case, case.now.out)[::-1]
    for count in range(min(3, len(sides), len(blanks)), 0, -1):
        yield case.swapped(sides[:count], blanks)


def next_top_is_ours(case: Case) -> Iterator[Case]:
    for spare in _spare(case):
        yield case.swapped([spare], case.now.out[:1])


def five_can_wait(case: Case) -> Iterator[Case]:
    """They kept fewer trumps, and we have more guards."""
    for guarded in (*more_guards(case), case):
        yield from redrawn(guarded, {RIGHT: -1, LEFT: -1})


def prize_is_gone(case: Case) -> Iterator[Case]:
    """It fell in an earlier trick, in place of a card that did not win."""
    view, prizes = case.view, case.prizes
    losers = [
        card
        for trick in view.tricks
        for card in _blanks(case, trick.cards)
        if trick.seat_of(card) not in (trick.winner(view.trumps), view.seat)
    ]
    for cards in product(losers, repeat=len(prizes)):
        other = case.swapped(cards, prizes)
        winners = ([t.winner(view.trumps) for t in one.tricks] for one in (view, other.view))
        if len(set(cards)) == len(cards) and next(winners) == next(winners):
            yield other


def prize_is_ours(case: Case) -> Iterator[Case]:
    yield from prize_is_gone(case)
    if len(spare := _spare(case)) >= len(case.prizes):
        yield case.swapped(spare, case.prizes)


def nothing_to_catch(case: Case) -> Iterator[Case]:
    """Or else the card that was to catch the prize is too low for it."""
    yield from prize_is_gone(case)
    now, poor = case.now, case.cards[0]
    for low in _blanks(case, now.out):
        if now.height(low) < now.height(case.prizes[-1]):
            yield case.swapped([poor], [low])


def own_prize_is_gone(case: Case) -> Iterator[Case]:
    """A blank is in its place. Were the prize merely out, it would be a new thing to play for."""
    if case.now.fives(case.prizes) and len(case.now.fives(case.now.held)) > 1:
        return  # the other five would be the same cause over again
    yield from prize_is_gone(case) if case.view.tricks else prize_is_blank(case)


def no_reason_to_draw(case: Case) -> Iterator[Case]:
    yield from prize_is_gone(case)
    if case.fact.id == "pedro-fact-lengths":
        yield from they_are_longer(case)


def prize_is_blank(case: Case) -> Iterator[Case]:
    """The nearest trump with no points stands in its place."""
    now = case.now
    prize = case.fact.facts["card"] if case.fact.id == "pedro-fact-in-trick" else case.prizes[0]
    for blank in sorted(_blanks(case, now.out), key=lambda card: abs(card.rank - prize.rank)):
        other = case.swapped([prize], [blank])
        if not now.trick or other.now.ours() == now.ours():
            yield other


def trick_is_theirs(case: Case) -> Iterator[Case]:
    """Right has played a trump that neither of the two cards beats."""
    now = case.now
    for top in now.out if now.trick else ():
        other = case.swapped(now.trick[-1:], [top])
        if not any(map(other.now.ours, case.cards)):
            yield other


def trick_is_ours(case: Case) -> Iterator[Case]:
    """Partner has the card that was winning, or a better one."""
    now = case.now
    if len(now.trick) >= 2:
        for top in (*_blanks(case, now.out), now.winner()):
            if (other := case.swapped(now.trick[-2:-1], [top])).now.ours():
                yield other


def poor_is_higher(case: Case) -> Iterator[Case]:
    """It shuts out as much as the better card."""
    now, (poor, good) = case.now, case.cards
    for high in _blanks(case, now.out):
        if now.height(poor) < now.height(high) and now.above(high) == now.above(good):
            yield case.swapped([poor], [high])


def _suit(case: Case) -> Trumps:
    view, good = case.view, case.good
    suit = good.suit if isinstance(good, Name) else rule_of_thumb.best_suit(view.hand, view.rules)
    return Trumps(suit, view.rules)


def _lows(case: Case) -> list[Card]:
    return [
        c for c in without(PACK, case.view.hand) if c.rank in (3, 4, 6) and c not in _suit(case)
    ]


def stronger_suit(case: Case) -> Iterator[Case]:
    trumps, hand = _suit(case), case.view.hand
    worst = sorted(without(hand, trumps.among(hand)), key=lambda card: card.rank)
    yield case.swapped(worst, without(trumps.all(), hand)[:2])


def weaker_suit(case: Case) -> Iterator[Case]:
    trumps = _suit(case)
    tops = trumps.sorted(trumps.among(case.view.hand))[:2]
    aces = [card for card in case.view.hand if card.rank == ACE and card not in trumps]
    other = case.swapped((*tops, *aces), sorted(_lows(case), key=lambda card: card.rank))
    if isinstance(case.good, Name) or _suit(other) == trumps or _count(other) < _count(case) - 2:
        yield other


def _count(case: Case) -> int:
    return rule_of_thumb.count(case.view.hand, _suit(case).suit, case.view.rules)


def no_help(case: Case) -> Iterator[Case]:
    yield case.swapped(
        without(case.told[-1].facts["cards"].items, _suit(case).all()), _lows(case)[::2]
    )


def _seated(case: Case, calls: tuple[object, ...]) -> Case:
    return case.changed(calls=calls, dealer=(case.view.seat - len(calls) - 1) % SEATS)


def theirs_is_the_bid(case: Case) -> Iterator[Case]:
    yield _seated(case, (*[PASS] * (len(case.view.calls) - 1), case.view.bid))


def we_speak_first(case: Case) -> Iterator[Case]:
    yield _seated(case, () if case.view.bid == PASS else (case.view.bid,))


def match_is_young(case: Case) -> Iterator[Case]:
    yield case.changed(score=(0, 0))


_KINDS: dict[Change, str] = {
    prize_is_blank: "so-leaves so-too-low",
    own_prize_is_gone: (
        "so-gives so-risks so-escort so-chased so-overtaken so-undrawn so-small-catch"
        " but-draws-next"
    ),
    trick_is_theirs: (
        "but-scores so-unsettled so-last-trick so-no-safer so-best-chance so-both-wait"
        " so-same-height"
    ),
    more_guards: "so-guard",
    five_can_wait: "so-outlasted but-gives-up so-cannot-draw",
    no_reason_to_draw: "so-ruff so-free-discard so-partner-must-trump",
    we_are_longer: "so-drains",
    prize_is_ours: "so-cinch so-on-lead so-under",
    prize_is_gone: "so-backs so-two-for-one so-side-loses so-no-fight so-no-lead so-partner-leads",
    trick_is_ours: "so-stop-feed so-free-trick",
    poor_is_higher: "so-no-feed so-loses-to",
    nothing_to_catch: "so-keep so-outlast so-keep-best so-outranked so-only-bare",
    they_have_no_guards: "so-too-soon",
    next_top_is_ours: "so-lone-top",
    stronger_suit: "call-too-high call-needless call-even",
    weaker_suit: (
        "call-nudge call-stretch call-outbid call-shut-out call-own-suit call-sold suit-other"
    ),
    we_speak_first: "call-stuck call-partner-deals",
    theirs_is_the_bid: "call-partners call-helps",
    no_help: "call-defends",
    match_is_young: "call-score",
}
CHANGES = {f"pedro-{kind}": change for change, kinds in _KINDS.items() for kind in kinds.split()}


def cases(seeds: range) -> Iterator[Case]:
    """Up to two wrong moves of each turn."""
    coach, rules = load_coach(), PedroRules()
    for seed in seeds:
        rng = Random(seed)
        for view in views_of_deal(rules, seed):
            if view.phase is Phase.BID and rng.random() < LATE_SHARE:
                view = replace(view, score=(rng.randint(48, 61), rng.randint(48, 61)))
            if view.phase in (Phase.BID, Phase.NAME, Phase.PLAY) and len(view.hand) not in (7, 8):
                poor = [v.move for v in coach.advise(view).moves if not v.grade.good][:4]
                yield from (case_of(view, move) for move in rng.sample(poor, min(2, len(poor))))


def case_of(view: View, move: Move) -> Case:
    coach = load_coach()
    habit, goods = better_moves(coach.graded(view, move))
    better = [valued.move for valued in goods]
    if isinstance(move, Play):
        good, idea = plainest(view, coach.analyse(view), better, move, habit and habit.id)
        return Case(view, move, good, idea.sentences)
    return Case(view, move, better[0], coach.explanation(view, move).text[-2:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=150)
    parser.add_argument("--each", type=int, default=40)
    parser.add_argument("--seed", type=int, default=2_800_000)
    given = parser.parse_args()
    met, tried, shrank = Counter[str](), Counter[str](), Counter[str]()
    for case in cases(range(given.seed, given.seed + given.deals)):
        met[kind := case.kind] += 1
        if kind not in CHANGES or tried[kind] >= given.each:
            continue
        changed = (other for other in CHANGES[kind](case) if other.view != case.view)
        if other := next(filter(Case.possible, changed), None):
            tried[kind] += 1
            shrank[kind] += other.gap() < case.gap()
    for kind in sorted(met):
        print(f"{kind:28} met {met[kind]:4}; shrank in {shrank[kind]:3} of {tried[kind]:3}")
    print(f"all: {shrank.total()} of {tried.total()}")


if __name__ == "__main__":
    main()
