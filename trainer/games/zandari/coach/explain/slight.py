"""Small differences between two moves, which are told where no larger one shows."""

from trainer.core.cards import JACK, among, without
from trainer.games.zandari.coach.aftermath import sampled_trace
from trainer.games.zandari.coach.explain.comparison import (
    Cases,
    Comparison,
    Facts,
    case,
    ordered,
    ranks_of,
)
from trainer.games.zandari.coach.explain.fates import Fate
from trainer.games.zandari.coach.explain.races import fed_by_ranks, takers_rule

CLEARLY = 0.04  # the least difference between two chances
MORE_TAKERS = 1.25  # times as many, since 6 against 5 convinces nobody


def cases(pair: Comparison) -> Cases:
    yield from order_of_captures(pair)
    yield from _cards_to_lay(pair)


def order_of_captures(pair: Comparison) -> Cases:
    """The poorer move's capture could have waited, and the better move's cannot."""
    good, poor = pair.good, pair.poor
    if not pair.capture_stays or without(pair.takers(good, *poor.takes), pair.jacks):
        return
    for card in among(good.takes, poor.table):
        if takers := without(pair.takers(poor, card), pair.jacks):
            facts: Facts = {"takes": poor.takes, "card": card, "ranks": ranks_of(takers)}
            size = pair.risk(takers)
            yield case(
                "let-the-capture-wait", "capture-first", size, instead=ordered(good.move), **facts
            )


def _cards_to_lay(pair: Comparison) -> Cases:
    """Each is told only if the play-outs bear it out. Its size is what it adds to a chance."""
    good, poor = pair.good, pair.poor
    if good.takes or poor.takes or JACK in (good.card.rank, poor.card.rank):
        return
    position = pair.weighing.position
    after_good, after_poor = sampled_trace(position, good.move), sampled_trace(position, poor.move)

    kept_well, kept_poorly = Fate(after_good, poor.card), Fate(after_poor, good.card)
    gain = kept_well.chance(ours=True) - kept_poorly.chance(ours=True)
    if gain > CLEARLY and len(good.feeders(poor.card)) > len(poor.feeders(good.card)):
        yield fed_by_ranks(pair, gain)

    count, other = len(pair.takers(good, good.card)), len(pair.takers(poor, poor.card))
    facts: Facts = {"card": good.card, "poor": poor.card, "count": count, "other": other}
    laid_well, laid_poorly = Fate(after_good, good.card), Fate(after_poor, poor.card)
    loss = laid_poorly.chance(ours=False) - laid_well.chance(ours=False)
    if loss > CLEARLY and other > MORE_TAKERS * count and pair.is_safe_from_shown(good, good.card):
        yield case(takers_rule(pair), "laid-exposed", loss, **facts)

    last = float(after_good.we_capture_last.mean() - after_poor.we_capture_last.mean())
    if last > CLEARLY and count > other and not pair.view.stock_size:
        yield case("win-the-last-capture", "lose-early", last, **facts)
