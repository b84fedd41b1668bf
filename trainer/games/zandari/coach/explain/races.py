"""The facts that decide most cards and most clubs. A case's size is in cards, roughly."""

from trainer.core.cards import JACK, Suit, without
from trainer.games.zandari.coach.explain import jacks
from trainer.games.zandari.coach.explain.comparison import (
    MOST_RANKS,
    Case,
    Cases,
    Comparison,
    Facts,
    best_capture,
    case,
    counted,
    haul_weight,
    heaviest,
    listed,
    ordered,
    ranks_of,
    taken,
)
from trainer.games.zandari.coach.explain.outlook import (
    captures_last,
    keeps_the_abler_card,
    loses_it_in_time,
    makes,
    still_captures,
    wins,
)
from trainer.games.zandari.playbook.preview import Preview, can_win, weight
from trainer.games.zandari.rules.captures import can_take
from trainer.games.zandari.rules.deal import Move
from trainer.games.zandari.rules.scoring import clubs

FEW = 0.4  # of the unseen cards, at most, for a capture that they could spoil to wait
RISKY = 0.5  # the chance that they hold a card which spoils a plan, for that to be said


def cases(pair: Comparison) -> Cases:
    finders = (jacks.cases, _capture, _capture_first, _two_captures, _club_laid, _set_up, own_sum)
    for find in (*finders, _wait, _table_left, _dead_rank, _card_kept, _pair_kept, _laid_first):
        yield from find(pair)


def _capture(pair: Comparison) -> Cases:
    good, poor = pair.good, pair.poor
    if not good.takes or (good.card.rank == JACK and (poor.threats or pair.jacks)):
        return
    cards, more_clubs = len(good.won) - len(poor.won), clubs(good.won) - clubs(poor.won)
    gaps = pair.gaps
    facts: Facts = {"card": good.card, "takes": taken(good.move), "haul": counted(good.won)}
    if not poor.takes:
        yield case(
            "take-what-is-there", "capture-missed", weight(good.won), poor=poor.card, **facts
        )
        return
    facts |= {"poor": poor.card, "less": counted(poor.won), "same": good.card == poor.card}
    for_clubs = more_clubs > 0 and (cards <= 0 or gaps["clubs"] > gaps["cards"])
    if for_clubs and gaps["clubs"] > 0:
        yield case(
            "take-the-clubs", "more-clubs", 1.5 * more_clubs + cards, fewer=cards < 0, **facts
        )
    elif cards > 0 and gaps["cards"] > 0:
        # One more card for one club less is level, as the habit counts.
        size = 1.5 * cards + more_clubs if cards + more_clubs > 0 else 0.1
        yield case("take-more-cards", "more-cards", size, **facts)


def _capture_first(pair: Comparison) -> Cases:
    """Either capture could follow the other, and the better one is in more danger."""
    good, poor = pair.good, pair.poor
    if not pair.capture_stays or not good.takes or without(good.takes, poor.table):
        return
    more = without(pair.takers(poor, *good.takes), pair.jacks)
    fewer = without(pair.takers(good, *poor.takes), pair.jacks)
    if good.card.rank != JACK and len(more) > 1.5 * len(fewer):
        size = weight(good.won) * (pair.risk(more) - pair.risk(fewer)) + 0.5
        facts: Facts = {"first": taken(good.move), "takes": taken(poor.move), "card": good.card}
        counts = {"more": len(more), "fewer": len(fewer)}
        yield case("let-the-capture-wait", "capture-first", size, **counts, **facts)


def _two_captures(pair: Comparison) -> Cases:
    """Both cards can capture, but only in one order."""
    good, poor = pair.good, pair.poor
    if not (good.takes and poor.takes) or JACK in (good.card.rank, poor.card.rank):
        return
    if poor.card in good.ready and good.card not in poor.ready:
        second = best_capture(good, poor.card)
        assert second
        size = haul_weight(second) * pair.survives(*second.takes) / 2
        facts: Facts = {"card": poor.card, "takes": taken(second), "first": good.card}
        yield case("set-up-a-capture", "two-captures", size, wins(good.card), **facts, **pair.names)


def _club_share(pair: Comparison) -> float:
    in_clubs, in_cards = (max(pair.gaps[race], 0) for race in ("clubs", "cards"))
    return in_clubs / (in_clubs + in_cards) if in_clubs else 0


def _club_laid(pair: Comparison) -> Cases:
    good, poor = pair.good, pair.poor
    if not (share := _club_share(pair)) or good.takes or poor.takes:
        return
    if poor.card.suit is Suit.CLUBS and good.card.suit is not Suit.CLUBS:
        shared = any(other.laid and other.card.suit is Suit.CLUBS for other in pair.right)
        takers = pair.takers(poor, poor.card)
        lying = [card for card in good.table if card.suit is Suit.CLUBS]
        # It is no reason if the same cards would take another club after the better move.
        if not shared and without(takers, pair.takers(good, *lying) if lying else ()):
            facts: Facts = {"club": poor.card, "count": len(takers), "card": good.card}
            yield case("hold-your-clubs", "club-laid", 2.5 * share, wins(poor.card), **facts)


def plan_of(after: Preview) -> Move | None:
    """The heaviest capture that is ready for a card other than a jack."""
    return max((best_capture(after, card) for card in after.ready), key=haul_weight, default=None)


def _set_up(pair: Comparison) -> Cases:
    """Only the better move leaves a capture ready, or it leaves a bigger one."""
    good, poor = pair.good, pair.poor
    if not (plan := plan_of(good)):
        return
    odds = pair.survives(*plan.takes)
    facts: Facts = {"card": plan.card, "takes": taken(plan), **pair.names}
    now = plan.card == poor.card and bool(poor.takes) and not good.takes
    if other := poor.move if now else plan_of(poor):
        gain = max(haul_weight(plan) - haul_weight(other), len(plan.takes) - len(other.takes))
        if gain > 0 and not good.takes and (now or not poor.takes) and poor.card.rank != JACK:
            facts["haul"], facts["less"] = (counted((m.card, *m.takes)) for m in (plan, other))
            size = gain * odds
            yield case("set-up-a-capture", "bigger-set-up", size, makes(plan), now=now, **facts)
    elif plan.takes == (good.laid,):
        # Unless the poorer move breaks up the pair, it could still be played a turn later.
        size = haul_weight(plan) * odds * (1 if poor.card.rank == plan.card.rank else 0.6)
        yield case("set-up-a-capture", "pair", size, laid=good.card, **facts)
    else:
        risky = pair.held_by_them(pair.takers(good, *plan.takes)) > RISKY
        size = haul_weight(plan) * odds
        yield case("set-up-a-capture", "set-up", size, wins(plan.card), risky=risky, **facts)


def own_sum(pair: Comparison) -> Cases:
    """The poorer move lays a card that could take two more of our own."""
    good, poor, rules = pair.good, pair.poor, pair.view.rules
    if good.takes or poor.takes or poor.card.rank == JACK or poor.card in good.ready:
        return
    for card in without(good.kept, [poor.card]):
        plan = heaviest((*good.table, card), poor.card, rules, card)
        if plan and good.card in plan.takes and not can_take(good.table, card, rules):
            size = haul_weight(plan) * pair.survives(good.card) / 2
            facts: Facts = {"keep": poor.card, "card": good.card, "next": card}
            yield case("keep-high-cards", "own-sum", size, makes(plan), takes=taken(plan), **facts)


def _wait(pair: Comparison) -> Cases:
    """Few cards can touch the poorer move's capture after the better move."""
    good, poor = pair.good, pair.poor
    if not pair.capture_stays:
        return
    takers, feeders = pair.takers(good, *poor.takes), good.feeders(poor.card)
    if len(takers) > FEW * len(pair.unseen):
        return
    facts: Facts = {"takes": listed(poor.move), "instead": ordered(good.move), "card": poor.card}
    facts |= {"count": len(takers), "unseen": len(pair.unseen)}
    rule = "let-the-capture-wait"
    if pair.view.stock_size:
        if len(feeders) > len(poor.feeders(good.card)) or (feeders and not good.takes):
            yield case(
                rule, "capture-waits", 0.3 if takers else 1, ranks=ranks_of(feeders), **facts
            )
    elif not without(takers, pair.jacks):  # somebody holds each taker now, however few they are
        yield case(rule, "capture-last", 1.5 if takers else 4, still_captures, **facts)


def _exposure(pair: Comparison, after: Preview) -> float:
    """Roughly what the next player takes without a jack."""
    expected, missed = 0.0, 1.0
    for reply in pair.replies(after):
        held = pair.risk(tuple(card for card in after.threats if card.rank == reply.card.rank))
        expected += missed * held * (1.25 + weight(reply.takes))
        missed *= 1 - held
    return expected


def takers_rule(pair: Comparison) -> str:
    return "leave-fewer-chances" if pair.view.stock_size else "leave-them-little"


def _table_left(pair: Comparison) -> Cases:
    good, poor = pair.good, pair.poor
    worse, better = _exposure(pair, poor), _exposure(pair, good)
    takes_more = len(good.won) > len(poor.won) or weight(good.won) > weight(poor.won)
    if worse <= better or takes_more or good.card.rank == JACK or lays_a_pair(pair):
        return
    if len(pair.takers(poor)) > len(pair.takers(good)) + 1:
        yield ranks_let_in(pair, worse - better)


def ranks_let_in(pair: Comparison, size: float) -> Case:
    more, fewer = pair.takers(pair.poor), pair.takers(pair.good)
    ranks = ranks_of(without(more, fewer))
    form = "counts" if len(ranks.items) > MOST_RANKS else "both" if fewer else "ranks"
    facts: Facts = {"more": len(more), "fewer": len(fewer), "ranks": ranks, **pair.names}
    return case(takers_rule(pair), "ranks-let-in", size, form=form, **facts)


def _dead_rank(pair: Comparison) -> Cases:
    good, poor, view = pair.good, pair.poor, pair.view
    if good.takes or poor.takes or JACK in (good.card.rank, poor.card.rank):
        return
    live = tuple(card for card in pair.unseen if card.rank == poor.card.rank)
    out = (*pair.unseen, *view.under, *sum(view.shown, ()), *good.kept)
    fed = len(good.feeders(poor.card)) > len(poor.feeders(good.card))
    if live and fed and all(card.rank != good.card.rank for card in out):
        safer = pair.risk(pair.takers(poor)) - pair.risk(pair.takers(good))
        size, ranks = max(0.1, 0.5 + 3 * safer), ranks_of((good.card,))
        facts: Facts = {"card": good.card, "poor": poor.card, "count": len(live), "ranks": ranks}
        yield case("lay-a-dead-rank", "dead-rank", size, wins(poor.card), **facts)


def has_a_twin(after: Preview) -> bool:
    """Whether a card that we keep can make any capture that the card played could."""
    return any(card.rank == after.card.rank for card in after.kept)


def lays_a_pair(pair: Comparison) -> bool:
    """Then that is the reason, whatever else is true of the two cards."""
    plan = plan_of(pair.good)
    return bool(plan and plan.takes == (pair.good.laid,) and not pair.poor.ready)


def _card_kept(pair: Comparison) -> Cases:
    """Of two cards that cannot capture now, one is likelier to capture later."""
    good, poor = pair.good, pair.poor
    if good.takes or poor.takes or JACK in (good.card.rank, poor.card.rank):
        return
    if poor.card in good.ready or good.card in poor.ready or lays_a_pair(pair):
        return
    more, fewer = len(good.feeders(poor.card)), len(poor.feeders(good.card))
    if more >= 1.5 * fewer and more > fewer + (fewer > 0) and not has_a_twin(pair.poor):
        yield fed_by_ranks(pair, 4 * (more - fewer) / len(pair.unseen) * len(good.kept) ** 0.5)


def fed_by_ranks(pair: Comparison, size: float, rule: str = "keep-high-cards") -> Case:
    good, poor = pair.good, pair.poor
    more, fewer = good.feeders(poor.card), poor.feeders(good.card)
    facts: Facts = {"keep": poor.card, "card": good.card, "instead": ordered(good.move)}
    counts = {"more": len(more), "fewer": len(fewer)}
    hope = keeps_the_abler_card if poor.takes else wins(poor.card)
    return case(rule, "fed-by-ranks", size, hope, ranks=ranks_of(more), **counts, **facts)


def _pair_kept(pair: Comparison) -> Cases:
    good, poor = pair.good, pair.poor
    twins = tuple(card for card in good.kept if card.rank == poor.card.rank != JACK)
    if len(twins) == 2 and good.card != poor.card and not (poor.takes or pair.view.stock_size):
        facts: Facts = {"pair": twins, "instead": ordered(good.move)}
        yield case("win-the-last-capture", "last-pair", 2, captures_last, **facts)


def _laid_first(pair: Comparison) -> Cases:
    if pair.poor.takes and pair.poor.card.rank != JACK:
        yield from lose_early(pair, 1)


def lose_early(pair: Comparison, size: float) -> Cases:
    """In the last hand, the better move lays a card that they are waiting to take."""
    good, poor, rules = pair.good, pair.poor, pair.view.rules
    if pair.view.stock_size or good.takes or good.card == poor.card:
        return
    takers = pair.takers(good, good.card)
    if not poor.takes and len(takers) <= len(pair.takers(poor, poor.card)):
        return
    # Those that need a card which the poorer move takes away are no danger later.
    table = (*without(pair.view.table, poor.takes), good.card)
    if waiting := [c for c in without(takers, pair.jacks) if can_win(c, good.card, table, rules)]:
        facts: Facts = {"card": good.card, "poor": poor.card, "ranks": ranks_of(tuple(waiting))}
        facts["lays"] = not poor.takes
        yield case("win-the-last-capture", "lose-early", size, loses_it_in_time, **facts)
