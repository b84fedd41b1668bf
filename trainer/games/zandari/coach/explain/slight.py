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
    keeps_the_abler_card,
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
    chance = better.captures(poor.card)
    gain = chance - worse.captures(good.card)
    if (poor.takes and not good.takes) or gain <= 0 or has_a_twin(poor):
        return
    if len(good.feeders(poor.card)) > len(poor.feeders(good.card)):
        yield fed_by_ranks(pair, gain)
    ways = [] if good.takes or poor.takes else better.usual_captures(poor.card)
    if chance > SELDOM and ways and all(among(way.takes, pair.unseen) for way in ways):
        takes = Either(tuple(map(listed, ways)))
        facts: Facts = {"keep": poor.card, "card": good.card, "instead": ordered(good.move)}
        rule = "lay-the-point-card" if good.laid in POINTS.values() else UNNAMED
        yield case(rule, "likelier", gain / 4, keeps_the_abler_card, takes=takes, **facts)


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
