"""The facts that decide most cards and most clubs. A case's size is in cards, roughly."""

from trainer.core.cards import JACK, Suit, without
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
    ordered,
    ranks_of,
    taken,
)
from trainer.games.zandari.playbook.habits import WORTH_A_JACK
from trainer.games.zandari.playbook.preview import Preview, weight
from trainer.games.zandari.rules.captures import can_take
from trainer.games.zandari.rules.deal import Move
from trainer.games.zandari.rules.scoring import clubs

TEMPTING = 5  # cards, clubs counted twice: a sweep that needs a reason to wait


def cases(pair: Comparison) -> Cases:
    finders = (_jack_spent, _jack_due, _capture, _club_laid, _set_up, _wait, _table_left)
    for find in (*finders, _dead_rank, _card_kept, _last_capture):
        yield from find(pair)


def _is_tempting(sweep: Preview) -> bool:
    return weight(sweep.takes) >= TEMPTING or len(sweep.takes) >= WORTH_A_JACK


def _jack_spent(pair: Comparison) -> Cases:
    good, poor = pair.good, pair.poor
    if poor.card.rank != JACK or good.card.rank == JACK:
        return
    jack, their_jack = poor.card, any(card.rank == JACK for card in pair.shown)
    if not poor.takes:
        yield case("jack-needs-a-table", "jack-dried", 9, jack=jack, card=good.card)
    elif good.takes:
        facts = {"jack": jack, "card": good.card, "takes": taken(good.move)}
        yield case("keep-the-jack", "jack-not-needed", 5, **facts)
    elif _is_tempting(poor) and pair.only_jacks_clear(good):
        facts = {"jack": jack, "card": good.card, "count": len(pair.jacks)}
        yield case("keep-the-jack", "jack-can-wait", 4, **facts)
    else:
        haul = poor.takes if len(poor.takes) == 1 else counted(poor.takes)
        at_risk = their_jack or (pair.jacks and not pair.view.stock_size)
        kind = "jack-at-risk" if at_risk else "jack-early"
        yield case("keep-the-jack", kind, 4, jack=jack, haul=haul, card=good.card)


def _jack_due(pair: Comparison) -> Cases:
    good, poor = pair.good, pair.poor
    if good.card.rank != JACK or poor.card.rank == JACK or not good.takes:
        return
    facts: Facts = {"jack": good.card, "haul": counted(good.takes)}
    if their_jack := next((card for card in pair.shown if card.rank == JACK), None):
        yield case("use-the-jack", "their-jack", 7, theirs=their_jack, **facts)
    jacks = sum(card.rank == JACK for card in pair.view.hand)
    if jacks > 1 and not poor.takes and weight(good.takes) < TEMPTING:
        yield case("use-the-jack", "two-jacks", 6, jacks=jacks, turns=len(pair.view.hand), **facts)
    if not poor.table:
        return
    facts |= {"poor": pair.names["poor"], "jacks": len(pair.jacks)}
    if replies := _exposure(pair, poor)[1]:
        counts = {"count": len(pair.takers(poor)), "unseen": len(pair.unseen)}
        reply: Facts = {"ranks": ranks_of((replies[0].card,)), "takes": taken(replies[0])}
        yield case("use-the-jack", "jack-due", 5, **reply, **counts, **facts)
    elif pair.jacks:
        yield case("use-the-jack", "jack-first", 5, **facts)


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
        yield case("take-the-clubs", "more-clubs", 1.5 * more_clubs + cards, **facts)
    elif cards > 0 and gaps["cards"] > 0:
        yield case("take-more-cards", "more-cards", 1.5 * cards + more_clubs, **facts)


def _club_share(pair: Comparison) -> float:
    in_clubs, in_cards = (max(pair.gaps[race], 0) for race in ("clubs", "cards"))
    return in_clubs / (in_clubs + in_cards) if in_clubs else 0


def _club_laid(pair: Comparison) -> Cases:
    good, poor = pair.good, pair.poor
    if not (share := _club_share(pair)) or good.takes or poor.takes:
        return
    if poor.card.suit is Suit.CLUBS and good.card.suit is not Suit.CLUBS:
        shared = any(other.laid and other.card.suit is Suit.CLUBS for other in pair.right)
        takers, lying = (
            pair.takers(poor, poor.card),
            [c for c in good.table if c.suit is Suit.CLUBS],
        )
        # It is no reason if the same cards would take another club after the better move.
        if not shared and without(takers, pair.takers(good, *lying) if lying else ()):
            facts: Facts = {"club": poor.card, "count": len(takers), "card": good.card}
            yield case("hold-your-clubs", "club-laid", 2.5 * share, **facts)


def _set_up(pair: Comparison) -> Cases:
    """Only the better move leaves a card other than a jack a capture."""
    good, poor = pair.good, pair.poor
    plans = (best_capture(good, card) for card in good.ready)
    plan = max(plans, key=haul_weight, default=None)
    if not plan or poor.ready or (plan.card == poor.card and poor.takes and not good.takes):
        return
    size = haul_weight(plan) * (1 - 0.8 * pair.risk(pair.takers(good, *plan.takes)))
    facts = {"card": plan.card, **pair.names}
    if plan.takes == (good.laid,):
        # Unless the poorer move breaks up the pair, it could still be played a turn later.
        size *= 1 if poor.card.rank == plan.card.rank else 0.5
        yield case("set-up-a-capture", "pair", size, laid=good.card, **facts)
    else:
        yield case("set-up-a-capture", "set-up", size, takes=taken(plan), **facts)


def _wait(pair: Comparison) -> Cases:
    """Nobody can touch the poorer move's capture after the better move."""
    good, poor = pair.good, pair.poor
    if not pair.capture_stays or pair.takers(good, *poor.takes):
        return
    last = not pair.view.stock_size
    if last or good.feeders(poor.card):
        facts = {"takes": taken(poor.move), "instead": ordered(good.move), "last": last}
        yield case("let-the-capture-wait", "capture-waits", 4 if last else 1, **facts)


def _exposure(pair: Comparison, after: Preview) -> tuple[float, list[Move]]:
    """Roughly what the next player takes without a jack, and their captures, the heaviest first."""
    by_rank = {card.rank: card for card in after.threats}.values()
    replies = [reply for card in by_rank if (reply := best_capture(after, card))]
    replies.sort(key=lambda reply: -weight(reply.takes))
    expected, missed = 0.0, 1.0
    for reply in replies:
        held = pair.risk(tuple(card for card in after.threats if card.rank == reply.card.rank))
        expected += missed * held * (1.25 + weight(reply.takes))
        missed *= 1 - held
    return expected, replies


def takers_rule(pair: Comparison) -> str:
    return "leave-fewer-chances" if pair.view.stock_size else "leave-them-little"


def _table_left(pair: Comparison) -> Cases:
    good, poor = pair.good, pair.poor
    worse, better = _exposure(pair, poor)[0], _exposure(pair, good)[0]
    takes_more = len(good.won) > len(poor.won) or weight(good.won) > weight(poor.won)
    if worse <= better or takes_more or good.card.rank == JACK:
        return
    size, more, fewer = worse - better, pair.takers(poor), pair.takers(good)
    opened = without(more, fewer)
    rule = takers_rule(pair)
    counts = {"more": len(more), "fewer": len(fewer), **pair.names}
    if len(more) > len(fewer) + 1 and len(ranks_of(opened).items) <= MOST_RANKS:
        yield case(rule, "ranks-let-in", size, ranks=ranks_of(opened), **counts)
    elif len(more) > len(fewer) + 1:
        yield case(rule, "more-takers", size, **counts)


def _dead_rank(pair: Comparison) -> Cases:
    good, poor = pair.good, pair.poor
    if good.takes or poor.takes or JACK in (good.card.rank, poor.card.rank):
        return
    live = tuple(card for card in pair.unseen if card.rank == poor.card.rank)
    out = (*pair.unseen, *pair.view.under, *sum(pair.view.shown, ()))
    if live and all(card.rank != good.card.rank for card in without(out, pair.view.hand)):
        safer = pair.risk(pair.takers(poor)) - pair.risk(pair.takers(good))
        size = max(0.1, 0.5 + 3 * safer)
        facts: Facts = {"card": good.card, "poor": poor.card, "count": len(live)}
        if twin := next((card for card in good.kept if card.rank == good.card.rank), None):
            yield case("lay-a-dead-rank", "dead-pair", size + 1.5, twin=twin, **facts)
        else:
            yield case("lay-a-dead-rank", "dead-rank", size, ranks=ranks_of((good.card,)), **facts)


def _card_kept(pair: Comparison) -> Cases:
    """Of two cards that cannot capture now, one is likelier to capture later."""
    good, poor = pair.good, pair.poor
    if good.takes or poor.takes or JACK in (good.card.rank, poor.card.rank):
        return
    if poor.card in good.ready or good.card in poor.ready:
        return
    more, fewer = len(good.feeders(poor.card)), len(poor.feeders(good.card))
    if more >= 1.5 * fewer and more > fewer + (fewer > 0):
        yield fed_by_ranks(pair, 4 * (more - fewer) / len(pair.unseen) * len(good.kept) ** 0.5)


def fed_by_ranks(pair: Comparison, size: float) -> Case:
    good, poor = pair.good, pair.poor
    more, fewer = good.feeders(poor.card), poor.feeders(good.card)
    facts: Facts = {"keep": poor.card, "card": good.card, "ranks": ranks_of(more)}
    return case("keep-high-cards", "fed-by-ranks", size, more=len(more), fewer=len(fewer), **facts)


def _last_capture(pair: Comparison) -> Cases:
    good, poor, view = pair.good, pair.poor, pair.view
    if view.stock_size or len(good.kept) != 1 or good.card == poor.card:
        return
    if can_take(good.table, poor.card, view.rules) and not can_take(
        poor.table, good.card, view.rules
    ):
        last = view.dealer == view.seat
        yield case(
            "win-the-last-capture", "last-card", 5 if last else 2, card=poor.card, **pair.names
        )
