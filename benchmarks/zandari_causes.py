"""Is the fact in a Žandari verdict a cause? Changes that fact, and sees whether the gap shrinks.

python -m benchmarks.zandari_causes [--deals N] [--seed S] [--each N]

A fact is changed by swapping as few cards as will undo it. Both gaps are measured on the same deals
of the unseen cards, but for that swap, and those are not the coach's deals. Endings are exact, and
are not tested here.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import cycle
from random import Random
from statistics import mean

import numpy as np

from benchmarks.judged_deals import views_of_deal
from trainer.core.cards import JACK, PACK, Card, Cards, Suit, put, without
from trainer.core.reason import Reason, plain_facts
from trainer.games.zandari.coach import load_coach
from trainer.games.zandari.coach.explain.comparison import Comparison, heaviest
from trainer.games.zandari.coach.explain.deciding import decide
from trainer.games.zandari.coach.explain.explainer import against_a_good_move
from trainer.games.zandari.coach.kernels.captures import Ints
from trainer.games.zandari.coach.kernels.masks import BIT, Position, mask
from trainer.games.zandari.coach.kernels.playout import sampled_leads
from trainer.games.zandari.coach.kernels.search import joined
from trainer.games.zandari.coach.sampling import sample_deals
from trainer.games.zandari.playbook.preview import POINT_CARDS, Preview
from trainer.games.zandari.rules.captures import can_take, number
from trainer.games.zandari.rules.deal import Move, View
from trainer.games.zandari.rules.options import ZandariRules

TABLES = [ZandariRules(players=players) for players in (2, 2, 2, 4, 3)]
DEALS = 2000  # of the unseen cards, for each gap
AMONG_CARDS_LAID = ("also-club",)  # these name their own rival
MOST_ERRORS = 4  # in one position
TRIES = 3  # ways of changing one fact, which are averaged

Changed = tuple[View, dict[Card, Card]]  # the new position, and the cards that changed places
Change = Callable[[Comparison, Reason, Random], Changed | None]


def swapped(view: View, pairs: Iterable[tuple[Card, Card]]) -> Changed | None:
    swap = {one: other for pair in pairs for one, other in (pair, pair[::-1])}

    def moved(cards: Cards) -> Cards:
        return tuple(swap.get(card, card) for card in cards)

    piles, shown = tuple(map(moved, view.piles)), tuple(map(moved, view.shown))
    changed = replace(
        view, hand=moved(view.hand), table=moved(view.table), piles=piles, shown=shown
    )
    return (changed, swap) if swap else None


def exchanged(
    view: View, cards: Iterable[Card], pool: Iterable[Card], rng: Random
) -> Changed | None:
    """Each card changes places with one from the pool: a club with a club, if there is one."""
    spare = [card for card in pool if card not in POINT_CARDS and card.rank != JACK]
    rng.shuffle(spare)
    pairs = []
    for card in cards:
        spare.sort(key=lambda other: (other.suit is Suit.CLUBS) == (card.suit is Suit.CLUBS))
        if spare:
            pairs.append((card, spare.pop()))
    return swapped(view, pairs)


def won(view: View) -> Cards:
    return sum(view.piles, ())


def idle(pair: Comparison, cards: Cards) -> list[Card]:
    """Those that could capture neither now nor after either move."""
    tables = (pair.view.table, pair.good.table, pair.poor.table)
    return [c for c in cards if not any(can_take(table, c, pair.view.rules) for table in tables)]


def buried(which: Callable[[Comparison, Reason], Cards]) -> Change:
    """These unseen cards have been won already, and harmless ones are out instead."""

    def change(pair: Comparison, fact: Reason, rng: Random) -> Changed | None:
        cards = without(which(pair, fact), POINT_CARDS)
        ranks = {card.rank for card in cards}
        pool = [card for card in idle(pair, won(pair.view)) if card.rank not in ranks]
        return exchanged(pair.view, cards, pool, rng) if 2 * len(pool) >= len(cards) else None

    return change


def revived(which: Callable[[Comparison, Reason], Cards]) -> Change:
    """Cards that have been won, and would take these after the better move, are out again."""

    def change(pair: Comparison, fact: Reason, rng: Random) -> Changed | None:
        as_if = Comparison.of(
            replace(pair.view, piles=((),) * len(pair.view.piles)),
            pair.weighing,
            pair.good.move,
            pair.poor.move,
        )
        takers = without(as_if.takers(as_if.good, *which(pair, fact)), (*pair.unseen, *POINT_CARDS))
        return exchanged(pair.view, takers, idle(pair, pair.unseen), rng)

    return change


def useless(which: Callable[[Comparison, Reason], Card]) -> Change:
    """We hold another card in place of this one, which captures nothing."""

    def change(pair: Comparison, fact: Reason, rng: Random) -> Changed | None:
        card, prize = which(pair, fact), fact.facts.get("prize")
        pool = idle(pair, pair.unseen)
        if isinstance(prize, Card):
            table = (*pair.good.table, prize)
            pool = [other for other in pool if not can_take(table, other, pair.view.rules)]
        # A card of the same rank that we also keep would do the same.
        twins = (c for c in pair.good.kept if c.rank == card.rank and c not in POINT_CARDS)
        alike = without(twins, [card]) if fact.id.endswith("set-up") else ()
        return exchanged(pair.view, [card, *alike], pool, rng)

    return change


def named(name: str) -> Callable[[Comparison, Reason], Card]:
    def card(pair: Comparison, fact: Reason) -> Card:
        found = fact.facts[name]
        assert isinstance(found, Card)
        return found

    return card


def no_capture_for_the_prize(pair: Comparison, fact: Reason, rng: Random) -> Changed | None:
    """A card that the point card would take is a king or a queen instead."""
    prize = named("prize")(pair, fact)
    home = heaviest(
        pair.view.table if pair.good.card == prize else pair.good.table, prize, pair.view.rules
    )
    assert home
    pictures = [card for card in (*pair.unseen, *won(pair.view)) if not number(card)]
    return exchanged(pair.view, home.takes[:1], pictures, rng)


def prize_is_won(pair: Comparison, fact: Reason, rng: Random) -> Changed | None:
    prize, gone = named("prize")(pair, fact), won(pair.view)
    alike = [card for card in gone if card.rank == prize.rank]
    return exchanged(pair.view, [prize], alike or gone, rng)


def no_club(pair: Comparison, fact: Reason, rng: Random) -> Changed | None:
    """The clubs in question are plain cards of the same ranks."""
    view = pair.view
    cards = without(pair.good.won, pair.poor.won) if pair.poor.takes else [pair.poor.card]
    plain = [
        c
        for c in without(PACK, (*view.hand, *view.table, *POINT_CARDS))
        if c.suit is not Suit.CLUBS
    ]
    rng.shuffle(plain)
    twins = {card.rank: card for card in plain}
    clubs = [card for card in cards if card.suit is Suit.CLUBS and card.rank in twins]
    return swapped(view, ((card, twins[card.rank]) for card in clubs))


def fuller_table(pair: Comparison, fact: Reason, rng: Random) -> Changed | None:
    """Four more cards lie on the table, taken from each pile in turn."""
    view, added = pair.view, 0
    for side, _ in zip(cycle(range(len(view.piles))), range(4)):
        spare = [
            card
            for card in without(view.piles[side], POINT_CARDS)
            if not can_take((*view.table, card), pair.good.card, view.rules)
        ]
        if spare:
            card, added = rng.choice(spare), added + 1
            piles = put(view.piles, side, without(view.piles[side], [card]))
            view = replace(view, table=(*view.table, card), piles=piles)
    return (view, {}) if added == 4 else None


def barer_table(pair: Comparison, fact: Reason, rng: Random) -> Changed | None:
    """The table is shared out among the piles, but for what the poorer move takes, or one card."""
    view = pair.view
    table = pair.poor.takes or (min(view.table, key=lambda card: card.suit is Suit.CLUBS),)
    rest = without(view.table, table)
    rest, sides = tuple(rng.sample(rest, len(rest))), len(view.piles)
    first = rng.randrange(sides)
    piles = tuple(
        pile + rest[(side + first) % sides :: sides] for side, pile in enumerate(view.piles)
    )
    return (replace(view, table=table, piles=piles), {}) if rest else None


def dead_rank_is_live(pair: Comparison, fact: Reason, rng: Random) -> Changed | None:
    """The matches of the card that we keep have been won, and those of the card laid are out."""
    live = [card for card in pair.unseen if card.rank == pair.poor.card.rank]
    dead = [card for card in won(pair.view) if card.rank == pair.good.card.rank]
    return exchanged(pair.view, without(live, POINT_CARDS), dead, rng)


def prize_is_plain(pair: Comparison, fact: Reason, rng: Random) -> Changed | None:
    prize = named("prize")(pair, fact)
    others = [card for card in (*won(pair.view), *pair.unseen) if card.rank == prize.rank]
    return exchanged(pair.view, [prize], others, rng)


def other_jack(pair: Comparison, fact: Reason) -> Card:
    return next(card for card in (*pair.shown, *pair.good.kept) if card.rank == JACK)


def opened(pair: Comparison, fact: Reason) -> Cards:
    prize = [named("prize")(pair, fact)] if "prize" in fact.facts else []
    return without(pair.takers(pair.poor, *prize), pair.takers(pair.good, *prize))


def ranks_named(pair: Comparison, fact: Reason) -> Cards:
    ranks = {rank.facts["rank"] for rank in fact.facts["ranks"].items}
    return tuple(card for card in pair.unseen if card.rank in ranks)


def no_feeders(pair: Comparison, fact: Reason, rng: Random) -> Changed | None:
    """The cards that would give it a capture have been won, our own too, and others are out."""
    view, keep = pair.view, named("keep" if "keep" in fact.facts else "card")(pair, fact)
    all_out = Preview(replace(view, hand=(keep,), piles=((),) * len(view.piles)), pair.good.move)
    ranks = {card.rank for card in ranks_named(pair, fact)}
    ours = [card for card in without(pair.good.kept, [keep, pair.poor.card]) if card.rank in ranks]
    cards = without((*ours, *ranks_named(pair, fact)), POINT_CARDS)
    pool = without(idle(pair, won(view)), all_out.feeders(keep))
    return exchanged(view, cards, pool, rng) if 2 * len(pool) >= len(cards) else None


def cards_to_come(pair: Comparison, fact: Reason) -> Cards:
    """The unseen cards of the ranks that it is said to take."""
    ranks = {card.rank for card in plain_facts(fact.facts["takes"]) if isinstance(card, Card)}
    return tuple(card for card in pair.unseen if card.rank in ranks)


def no_second_capture(pair: Comparison, fact: Reason, rng: Random) -> Changed | None:
    """What only the second capture takes is a king or a queen instead."""
    second = (card for card in plain_facts(fact.facts["takes"]) if isinstance(card, Card))
    pictures = [card for card in won(pair.view) if not number(card)]
    ranks = {card.rank for card in pair.view.hand}
    spare = [card for card in pictures if card.rank not in ranks]
    return exchanged(pair.view, without(second, pair.poor.takes)[:1], spare, rng)


def other_of_the_pair(pair: Comparison, fact: Reason) -> Card:
    return next(card for card in pair.poor.kept if card.rank == pair.poor.card.rank)


def clubs_on_the_table(pair: Comparison, fact: Reason, rng: Random) -> Changed | None:
    """The table's plain cards change places with unseen clubs."""
    plain = [card for card in without(pair.view.table, POINT_CARDS) if card.suit is not Suit.CLUBS]
    return exchanged(pair.view, plain, (c for c in pair.unseen if c.suit is Suit.CLUBS), rng)


CHANGES: dict[Change, str] = {
    useless(named("card")): """point-on-table capture-missed more-cards jack-not-needed set-up
        bigger-set-up pair point-reached point-covered cover-spent catch-in-sum""",
    useless(named("jack")): "jack-last",
    no_second_capture: "two-captures",
    buried(cards_to_come): "kept-for",
    useless(named("next")): "own-sum",
    useless(other_of_the_pair): "last-pair",
    useless(other_jack): "two-jacks their-jack",
    no_capture_for_the_prize: "point-home point-home-or-never point-fed",
    prize_is_won: "point-out also-point-out point-for-partner catcher-spent jack-for-point",
    no_club: "club-laid more-clubs also-club",
    fuller_table: "jack-dried jack-early jack-small",
    clubs_on_the_table: "jack-for-clubs",
    barer_table: "jack-due",
    dead_rank_is_live: "dead-rank",
    buried(lambda pair, fact: pair.jacks): "jack-first",
    prize_is_plain: "point-fed-not-laid also-cover",
    buried(ranks_named): "lose-early",
    buried(opened): "ranks-let-in point-exposed",
    no_feeders: "fed-by-ranks sum-begun",
    buried(lambda pair, fact: pair.takers(pair.poor, pair.poor.card)): """point-laid point-held
        also-point-laid""",
    revived(lambda pair, fact: (pair.good.card,)): "point-alone",
    revived(lambda pair, fact: pair.poor.takes): "capture-waits capture-last capture-first",
}
CHANGE_FOR = {kind: change for change, kinds in CHANGES.items() for kind in kinds.split()}


def swapped_bits(masks: Ints, swap: dict[Card, Card]) -> Ints:
    moved = masks & ~mask(swap)
    for card, other in swap.items():
        moved |= np.where(masks & BIT[card], BIT[other], 0)
    return moved


def gap(changed: Changed, moves: Iterable[Move], deals: tuple[Ints, Ints]) -> float:
    """Between the same two moves; or, where one is no longer legal, that card's heaviest."""
    (view, swap), same = changed, []
    for move in moves:
        card, takes = swap.get(move.card, move.card), tuple(swap.get(c, c) for c in move.takes)
        if view.fault(Move(card, takes)):
            same.append(heaviest(view.table, card, view.rules) or Move(card))
        else:
            same.append(Move(card, takes))
    hands, stocks = (swapped_bits(masks, swap) for masks in deals)
    good, poor = sampled_leads(Position.of(view), [*map(joined, same)], (hands, stocks))
    return float((good - poor).sum(axis=1).mean())


def shrinks(pair: Comparison, fact: Reason, kind: str, rng: Random) -> bool | None:
    """None if the cards allow no such change."""
    moves = pair.good.move, pair.poor.move
    if kind in AMONG_CARDS_LAID:
        moves = Move(named("card")(pair, fact)), pair.poor.move
    deals = sample_deals(pair.weighing.position, DEALS, 26)
    # The earlier moves have shaped the deals, but would not fit the swapped cards.
    pair = Comparison.of(replace(pair.view, plays=()), pair.weighing, *moves)
    changes = [found for _ in range(TRIES) if (found := CHANGE_FOR[kind](pair, fact, rng))]
    if not changes:
        return None
    before = gap((pair.view, {}), moves, deals)
    return mean(gap(changed, moves, deals) for changed in changes) < before


def facts_told(seeds: range) -> Iterator[tuple[Comparison, Reason]]:
    """In the verdicts on each position's most tempting errors: one fact of each kind."""
    coach = load_coach()
    for seed, rules in zip(seeds, cycle(TABLES)):
        for view in views_of_deal(rules, seed):
            if Position.of(view).open_hands is not None:
                continue
            found: dict[str, tuple[Comparison, Reason]] = {}
            for error in coach.analyse(view).errors[:MOST_ERRORS]:
                pair = against_a_good_move(coach.graded(view, error.move))
                for fact in decide(pair).text:
                    if fact.id.startswith("zandari-fact-"):
                        found.setdefault(fact.id, (pair, fact))
            yield from found.values()


def report(facts: Iterable[tuple[Comparison, Reason]], each: int) -> None:
    results: dict[str, list[bool]] = defaultdict(list)
    rng = Random(0)
    for pair, fact in facts:
        kind = fact.id.removeprefix("zandari-fact-")
        wanted = kind != "none" and len(results[kind]) < each
        if wanted and (shrank := shrinks(pair, fact, kind, rng)) is not None:
            results[kind].append(shrank)
    for kind, found in sorted(results.items(), key=lambda item: -len(item[1])):
        print(f"{kind:22} {sum(found):3} of {len(found):3}")
    print(f"in all, {sum(map(sum, results.values()))} of {sum(map(len, results.values()))}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=250)
    parser.add_argument("--seed", type=int, default=3_100_000)
    parser.add_argument("--each", type=int, default=60, help="verdicts tested of each kind")
    given = parser.parse_args()
    report(facts_told(range(given.seed, given.seed + given.deals)), given.each)
