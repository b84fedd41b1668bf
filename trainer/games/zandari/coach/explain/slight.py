"""Small differences between two moves, which are told where no larger one shows.

Each is read from the play-outs, and its size is what it adds to a chance.
"""

from trainer.core.cards import JACK, among, without
from trainer.core.reason import Either
from trainer.games.zandari.coach.explain.comparison import (
    POINTS,
    UNNAMED,
    Cases,
    Comparison,
    Facts,
    case,
    listed,
    ordered,
    ranks_of,
)
from trainer.games.zandari.coach.explain.outlook import (
    CLEARLY,
    captures_more,
)
from trainer.games.zandari.coach.explain.races import (
    fed_by_ranks,
    has_a_twin,
    lose_early,
    ranks_let_in,
)

MORE_TAKERS = 1.25  # times as many, since 6 against 5 convinces nobody
SELDOM = 0.1  # the least chance of a capture that is held out


def cases(pair: Comparison) -> Cases:
    good, poor = pair.good, pair.poor
    yield from _kept_for(pair)
    if good.card == poor.card or JACK in (good.card.rank, poor.card.rank):
        return
    yield from _card_kept(pair)
    if not good.takes and not poor.takes:
        yield from lose_early(pair, CLEARLY)
    if pair.view.stock_size:  # later, the order of the last cards outweighs it
        yield from _sum_begun(pair)
    if len(pair.takers(poor)) > MORE_TAKERS * len(pair.takers(good)):
        yield ranks_let_in(pair, CLEARLY)


def _card_kept(pair: Comparison) -> Cases:
    good, poor, (better, worse) = pair.good, pair.poor, pair.outlooks
    gain = better.captures(poor.card) - worse.captures(good.card)
    if (poor.takes and not good.takes) or gain <= 0 or has_a_twin(poor):
        return
    if len(good.feeders(poor.card)) > len(poor.feeders(good.card)):
        yield fed_by_ranks(pair, gain)


def _kept_for(pair: Comparison) -> Cases:
    """The least of facts: a card that we keep, and what it may take of the cards to come."""
    good, poor, (better, worse) = pair.good, pair.poor, pair.outlooks
    later = better.last_capture - worse.last_capture if not pair.view.stock_size else 0
    for card in (card for card in good.kept if card.rank != JACK):
        chance, ways = better.captures(card), better.usual_captures(card)
        if card != poor.card:
            # Only a capture that needs the better move tells the two apart.
            ways = [way for way in ways if among(way.takes, (good.card, *poor.takes))]
            gain = chance - worse.captures(card) - CLEARLY
        elif has_a_twin(poor):
            continue
        else:
            gain = max(later, 0 if poor.takes else better.wins(card) - worse.wins(card))
        if ways and chance > SELDOM and gain > CLEARLY / 2:
            takes = Either(tuple(map(listed, ways)))
            facts: Facts = {"keep": card, "takes": takes, "instead": ordered(good.move)}
            facts |= {"played": card == poor.card, "last": later > 0, "poor": pair.names["poor"]}
            rule = "lay-the-point-card" if good.laid in POINTS.values() else UNNAMED
            yield case(rule, "kept-for", gain * CLEARLY / 2, **facts)


def _sum_begun(pair: Comparison) -> Cases:
    """The better move leaves part of a sum for a third card."""
    good, poor, (better, worse) = pair.good, pair.poor, pair.outlooks
    for card in without(good.kept, [poor.card]):
        more, fewer = good.feeders(card), poor.feeders(card)
        sums = without(more, fewer)
        if len(more) > len(fewer) and card not in poor.ready and card.rank != JACK:
            if any(other.rank == card.rank for other in sums):
                continue
            facts: Facts = {"card": card, "ranks": ranks_of(sums), **pair.names}
            size = (better.captures(card) - worse.captures(card)) / 2
            yield case("keep-high-cards", "sum-begun", size, captures_more(card), **facts)
