"""Small differences between two cards to lay. Each is told only if the play-outs bear it out."""

from trainer.core.cards import JACK
from trainer.games.zandari.coach.aftermath import sampled_trace
from trainer.games.zandari.coach.explain.comparison import Cases, Comparison, Facts, case
from trainer.games.zandari.coach.explain.fates import Fate
from trainer.games.zandari.coach.explain.races import fed_by_ranks, takers_rule

CLEARLY = 0.04  # the least difference between two chances


def cases(pair: Comparison) -> Cases:
    """A case's size is the difference that it makes to a chance."""
    good, poor = pair.good, pair.poor
    if good.takes or poor.takes or JACK in (good.card.rank, poor.card.rank):
        return
    after_good, after_poor = (
        sampled_trace(pair.weighing.position, one.move) for one in (good, poor)
    )
    gain = Fate(after_good, poor.card).chance(ours=True) - Fate(after_poor, good.card).chance(
        ours=True
    )
    if gain > CLEARLY and len(good.feeders(poor.card)) > len(poor.feeders(good.card)):
        yield fed_by_ranks(pair, gain)
    ours, theirs = len(pair.takers(good, good.card)), len(pair.takers(poor, poor.card))
    facts: Facts = {"card": good.card, "poor": poor.card, "count": ours, "other": theirs}
    loss = Fate(after_poor, poor.card).chance(ours=False) - Fate(after_good, good.card).chance(
        ours=False
    )
    if loss > CLEARLY and theirs > 1.25 * ours and pair.is_safe_from_shown(good, good.card):
        yield case(takers_rule(pair), "laid-exposed", loss, **facts)
    last = float(after_good.we_capture_last.mean() - after_poor.we_capture_last.mean())
    if last > CLEARLY and ours > theirs and not pair.view.stock_size:
        yield case("win-the-last-capture", "lose-early", last, **facts)
