"""The facts that decide most cards and most clubs. A case's size is in cards, roughly."""

from trainer.core.cards import JACK, Suit, without
from trainer.games.zandari.coach.explain.comparison import (
    MOST_RANKS,
    Cases,
    Comparison,
    Facts,
    best_capture,
    case,
    counted,
    haul_weight,
    ranks_of,
    taken,
)
from trainer.games.zandari.playbook.preview import Preview, weight
from trainer.games.zandari.rules.captures import can_take, number
from trainer.games.zandari.rules.deal import Move
from trainer.games.zandari.rules.scoring import clubs

TEMPTING = 5  # cards, clubs counted twice: a sweep that needs a reason to wait
PLAINLY = 0.3  # cards, for a guess at their hand to be given as the reason


def cases(pair: Comparison) -> Cases:
    finders = (_jack_spent, _jack_due, _capture, _club_laid, _set_up, _wait, _table_left)
    for find in (*finders, _dead_rank, _card_kept, _hand_kept, _last_capture):
        yield from find(pair)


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
    elif weight(poor.takes) >= TEMPTING and pair.only_jacks_clear(good):
        facts = {"jack": jack, "card": good.card, "count": len(pair.jacks)}
        yield case("keep-the-jack", "jack-can-wait", 4, **facts)
    else:
        haul = poor.takes if len(poor.takes) == 1 else counted(poor.takes)
        kind = "jack-early" if pair.jacks else "jack-last"
        if their_jack or (pair.jacks and not pair.view.stock_size):
            kind = "jack-at-risk"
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
        if not shared and (takers := pair.takers(poor, poor.card)):
            facts: Facts = {"club": poor.card, "count": len(takers), "card": good.card}
            yield case("hold-your-clubs", "club-laid", 2.5 * share, **facts)
    elif good.card.suit is Suit.CLUBS:
        jack = next((card for card in good.kept if card.rank == JACK), None)
        if jack and poor.card.suit is not Suit.CLUBS:
            yield case("set-up-a-capture", "club-covered", 2 * share, club=good.card, jack=jack)


def _plan(after: Preview) -> Move | None:
    plans = (best_capture(after, card) for card in after.ready)
    return max(plans, key=haul_weight, default=None)


def _hope(pair: Comparison, after: Preview, plan: Move | None) -> float:
    return haul_weight(plan) * (1 - 0.8 * pair.risk(pair.takers(after, *plan.takes))) if plan else 0


def _set_up(pair: Comparison) -> Cases:
    good, poor = pair.good, pair.poor
    plan, instead = _plan(good), _plan(poor)
    if not plan or haul_weight(plan) <= haul_weight(instead):
        return
    rule, size = "set-up-a-capture", _hope(pair, good, plan) - _hope(pair, poor, instead)
    facts = {"card": plan.card, "takes": taken(plan), **pair.names}
    if plan.card == poor.card and poor.takes:
        if haul_weight(plan) > weight(poor.won):
            haul = counted((plan.card, *plan.takes))
            yield case(rule, "capture-grows", size, haul=haul, less=counted(poor.won), **facts)
    elif plan.takes == (good.laid,) and not instead:
        # Unless the poorer move breaks up the pair, it could still be played a turn later.
        size *= 1 if poor.card.rank == plan.card.rank else 0.5
        yield case(rule, "pair", size, laid=good.card, card=plan.card, poor=pair.names["poor"])
    elif instead:
        yield case(rule, "better-set-up", size, less=taken(instead), other=instead.card, **facts)
    elif not any(card.rank == JACK for card in poor.kept) or not poor.table:
        yield case(rule, "set-up", size, **facts)
    else:
        yield case(rule, "set-up-beside-jack", size, **facts)


def _wait(pair: Comparison) -> Cases:
    """The poorer move's capture is still there after the better move."""
    good, poor = pair.good, pair.poor
    if not poor.takes or poor.card.rank == JACK or poor.card == good.card:
        return
    if without(poor.takes, good.table) or not pair.is_safe_from_shown(good, *poor.takes):
        return
    rule, spoilers = "let-the-capture-wait", pair.takers(good, *poor.takes)
    facts = {"takes": taken(poor.move), "fewer": len(spoilers), "card": good.card}
    if not good.takes:
        size = 2.5 * (1 - pair.risk(spoilers))
        yield case(rule, "capture-waits", size, later=poor.card, **facts)
    elif not without(good.takes, poor.table):
        rivals = pair.takers(poor, *good.takes)
        if len(rivals) > 1.5 * len(spoilers):
            size = 1.5 * weight(good.won) * (pair.risk(rivals) - pair.risk(spoilers))
            yield case(
                rule, "capture-urgent", size, urgent=taken(good.move), more=len(rivals), **facts
            )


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


def _table_left(pair: Comparison) -> Cases:
    good, poor = pair.good, pair.poor
    (worse, replies), (better, instead) = _exposure(pair, poor), _exposure(pair, good)
    takes_more = len(good.won) > len(poor.won) or weight(good.won) > weight(poor.won)
    if worse <= better or takes_more or good.card.rank == JACK:
        return
    size, more, fewer = worse - better, pair.takers(poor), pair.takers(good)
    opened, risked = without(more, fewer), without(fewer, more)
    counts = {"more": len(more), "fewer": len(fewer), **pair.names}
    reply = replies[0]
    if len(more) > len(fewer) + 1 and len(ranks_of(opened).items) <= MOST_RANKS:
        yield case("leave-fewer-chances", "ranks-let-in", size, ranks=ranks_of(opened), **counts)
    elif len(more) > len(fewer) + 1:
        yield case("leave-fewer-chances", "more-takers", size, **counts)
    elif risked and opened and not without(risked, pair.doubted) and size > PLAINLY:
        facts = {"ranks": ranks_of(risked), "others": ranks_of(opened), **pair.names}
        yield case("leave-fewer-chances", "passed-up", size, **facts)
    elif all(weight(reply.takes) > weight(other.takes) for other in instead):
        less = best_capture(good, reply.card)
        facts = {"ranks": ranks_of((reply.card,)), "takes": taken(reply), **pair.names}
        yield case(
            "leave-them-little", "rich-reply", size, less=less.takes if less else (), **facts
        )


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
    more, fewer = good.feeders(poor.card), poor.feeders(good.card)
    facts: Facts = {"keep": poor.card, "card": good.card}
    if len(more) >= 1.5 * len(fewer) and len(more) > len(fewer) + (len(fewer) > 0):
        size = 4 * (len(more) - len(fewer)) / len(pair.unseen) * len(good.kept) ** 0.5
        counts: Facts = {"more": len(more), "fewer": len(fewer)}
        named: Facts = {"ranks": ranks_of(more), "others": ranks_of(fewer)}
        yield case("keep-high-cards", "fed-by-ranks", size, **named, **counts, **facts)
    elif pair.view.stock_size and len(more) >= len(fewer) and _takes_more_sums(pair):
        yield case("keep-high-cards", "more-sums", 0.1, **facts)


def _takes_more_sums(pair: Comparison) -> bool:
    """The card kept is the higher by a clear step. An ace that may be 11 is no low card."""
    low, high = number(pair.good.card), number(pair.poor.card)
    return high > low + 2 and low > (1 if pair.view.rules.ace_eleven else 0)


def _hand_kept(pair: Comparison) -> Cases:
    """Neither move leaves a capture ready, but one leaves more ways to get one."""
    if pair.good.ready or pair.poor.ready:
        return
    more, fewer = (len(pair.hand_feeders(after)) for after in (pair.good, pair.poor))
    if more > fewer:
        yield case("set-up-a-capture", "hand-hopes", 0.05, more=more, fewer=fewer, **pair.names)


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
