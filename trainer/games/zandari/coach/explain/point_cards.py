"""The facts that decide who wins the 2♣ or the 10♦."""

from dataclasses import replace

from trainer.core.cards import JACK, Card, Cards, without
from trainer.games.zandari.coach.explain.comparison import (
    MOST_RANKS,
    POINTS,
    Cases,
    Comparison,
    Facts,
    best_capture,
    case,
    heaviest,
    ordered,
    ranks_of,
    swept,
    taken,
)
from trainer.games.zandari.coach.explain.outlook import wins
from trainer.games.zandari.coach.explain.races import fed_by_ranks, own_sum
from trainer.games.zandari.playbook.habits import WORTH_A_JACK
from trainer.games.zandari.playbook.preview import Preview, can_win
from trainer.games.zandari.rules.captures import can_take
from trainer.games.zandari.rules.scoring import SMALL_ONE

MAINLY = 0.4  # of the gap, for a remote hope of a point card to be the reason
MANY_TAKERS = 3  # with fewer, a point card laid is seldom lost to them
FEW_UNSEEN = 12  # with more, one card is seldom the next to be laid


def cases(pair: Comparison, prize: Card) -> Cases:
    if prize not in pair.poor.won:
        for find in (_won_now, _laid_too_soon, _set_up, _laid_in_time, _left_open, _kept_for_it):
            yield from find(pair, prize)


def _won_now(pair: Comparison, prize: Card) -> Cases:
    good, poor = pair.good, pair.poor
    if prize in good.takes:
        takers = pair.takers(poor, prize)
        yield case(
            "take-the-point-card",
            "point-on-table",
            9,
            card=good.card,
            prize=prize,
            poor=pair.names["poor"],
            count=len(takers),
        )
    elif prize in good.won and not without(good.takes, poor.table):
        spoilers = pair.takers(poor, *good.takes)
        facts = {"prize": prize, "takes": taken(good.move)}
        yield case("bring-the-point-card-home", "point-home", 9, count=len(spoilers), **facts)
    elif prize in good.won:
        facts = {"prize": prize, "takes": taken(good.move), "poor": pair.names["poor"]}
        yield case("bring-the-point-card-home", "point-home-or-never", 9, **facts)


def _laid_too_soon(pair: Comparison, prize: Card) -> Cases:
    good, poor = pair.good, pair.poor
    if poor.laid == prize and good.laid in POINTS.values():
        # The danger is to both, so it is told which of them has more to gain by waiting.
        if len(good.feeders(prize)) > len(poor.feeders(good.card)):
            yield fed_by_ranks(pair, 5, "hold-the-point-card")
    elif poor.laid == prize and (takers := pair.takers(poor, prize)):
        facts: Facts = {"prize": prize, "ranks": ranks_of(takers), "count": len(takers)}
        instead = ordered(good.move)
        others = ranks_of(good.feeders(prize))
        kind = "point-held" if 0 < len(others.items) <= MOST_RANKS else "point-laid"
        if kind == "point-held" or len(takers) >= MANY_TAKERS:
            yield case("hold-the-point-card", kind, 5, instead=instead, others=others, **facts)


def _set_up(pair: Comparison, prize: Card) -> Cases:
    """After the better move, a card that we keep can win it next turn."""
    good, poor = pair.good, pair.poor
    winners = sorted(good.winners_of(prize), key=lambda card: card.rank == JACK)
    if not winners or not (plan := best_capture(good, winners[0], prize)):
        return
    rule = "keep-the-jack" if plan.card.rank == JACK == poor.card.rank else "set-up-the-point-card"
    if good.laid == prize:
        # The cover matters most if the poorer move spends it, or leaves no turn to use it.
        size = 5 if plan.card == poor.card else 1.5
        spare = plan.card != poor.card and len(good.kept) > 1
        form = "sum" if plan.card.rank not in (JACK, prize.rank) else "turns" if spare else "now"
        cover: Facts = {"card": plan.card, "takes": taken(plan), "turns": len(good.kept)}
        yield case(rule, "point-covered", size, wins(prize), prize=prize, form=form, **cover)
    elif poor.laid == prize == plan.card:
        facts = {"prize": prize, "takes": taken(plan), "good": pair.names["good"]}
        yield case(rule, "point-fed-not-laid", 6, count=len(pair.takers(poor, prize)), **facts)
    elif poor.laid != prize and not poor.winners_of(prize):
        kind = "point-fed" if plan.card == prize else "point-reached"
        yield case(rule, kind, 4, prize=prize, card=plan.card, takes=taken(plan), **pair.names)


def _laid_in_time(pair: Comparison, prize: Card) -> Cases:
    good = pair.good
    for found in own_sum(pair):
        if prize in found.told.cards:
            yield replace(found, rule="set-up-the-point-card", size=4)
    if good.laid == prize and good.table == (SMALL_ONE,) and pair.is_safe_from_shown(good, prize):
        count = len(pair.takers(good, prize))
        yield case(
            "small-one-to-empty-table", "point-alone", 4.5, wins(prize), prize=prize, count=count
        )


def _left_open(pair: Comparison, prize: Card) -> Cases:
    """What each move leaves for it, if it is out, or against it, if it lies on the table."""
    good, poor, view = pair.good, pair.poor, pair.view
    if prize in poor.threats and prize not in good.threats and (home := best_capture(poor, prize)):
        rule = "leave-no-two" if prize == SMALL_ONE else "guard-the-big-one"
        size = 0.5 if any(prize in other.threats for other in pair.right) else 3
        yield case(rule, "point-out", size, prize=prize, takes=taken(home), **pair.names)
    if prize in good.table and prize in poor.table:
        more, fewer = pair.takers(poor, prize), pair.takers(good, prize)
        if len(more) > 2 * len(fewer):
            size = 8 * (pair.risk(more) - pair.risk(fewer)) + 2
            facts = {"prize": prize, "more": len(more), "fewer": len(fewer), **pair.names}
            yield case("shield-the-point-card", "point-exposed", size, wins(prize), **facts)
    partners = range(view.seat % 2, view.rules.players, 2) if view.rules.players > 3 else ()
    known = any(prize in view.shown[seat] for seat in partners if seat != view.seat)
    if partners and (known or prize in pair.doubted):
        home = best_capture(good, prize)
        if home and not can_take(poor.table, prize, view.rules):
            facts = {"prize": prize, "takes": taken(home), "known": known, **pair.names}
            yield case("play-for-partner", "point-for-partner", 2, **facts)


def _catchers(after: Preview, prize: Card) -> Cards:
    """The cards that we keep which could take it if it were laid next."""
    table, rules = (*after.table, prize), after.view.rules
    if can_take(after.table, prize, rules):
        return ()
    return tuple(
        card for card in after.kept if card != prize and can_win(card, prize, table, rules)
    )


def _is_last_twin(after: Preview) -> bool:
    return sum(card.rank == after.card.rank for card in after.kept) == 1


def _kept_for_it(pair: Comparison, prize: Card) -> Cases:
    """The better move keeps the card, or the table, that may win it later in this hand."""
    good, poor = pair.good, pair.poor
    held = prize in good.kept and prize in poor.kept
    if (held or prize in pair.view.unseen) and (catchers := _catchers(good, prize)):
        jack = poor.card.rank == JACK and poor.card in catchers
        twin = held and poor.card.rank == prize.rank and not poor.takes and _is_last_twin(poor)
        card = poor.card if jack or twin else catchers[0]
        rule = "keep-the-jack" if jack else "set-up-the-point-card"
        others = without(_catchers(poor, prize) or poor.winners_of(prize), [prize] * twin)
        if not others or (jack and all(c.rank not in (JACK, prize.rank) for c in others)):
            facts: Facts = {"prize": prize, "card": card, "instead": ordered(good.move)}
            if card.rank not in (JACK, prize.rank):
                caught = heaviest((*good.table, prize), card, pair.view.rules, prize)
                assert caught
                size = 2 if held or len(pair.unseen) <= FEW_UNSEEN else 0.5
                stake = next(pair.gaps[name] for name in POINTS if POINTS[name] == prize)
                if stake >= MAINLY * sum(pair.gaps.values()):
                    yield case(rule, "catch-in-sum", size, takes=taken(caught), held=held, **facts)
            elif held:
                facts |= {"twin": twin, "count": len(pair.takers(poor, poor.card)) if twin else 0}
                yield case(rule, "cover-spent", 4.5 if jack else 2.5, wins(prize), **facts)
            elif jack and 0 < len(poor.takes) < WORTH_A_JACK:
                size = 2.5 if len(pair.unseen) <= 2 * FEW_UNSEEN else 0.5
                yield case(rule, "jack-for-point", size, jack=card, haul=swept(poor.takes), **facts)
            else:
                size = 2.5 if len(pair.unseen) <= FEW_UNSEEN else 0.3
                yield case(rule, "catcher-spent", size, **facts)
