"""Names the idea that makes one move better than another, from their play-outs.

The gap between the moves is split by prize. For the largest part, each idea that the cards allow
is weighed by how much of that part it accounts for, and the weightiest is named. An idea has three
messages: `<id>` for missing it, `<id>-seen` and `<id>-hint`.
"""

from dataclasses import replace

from trainer.core.reason import Fact, Reason
from trainer.games.zandari.coach.aftermath import COUNTED, RACES, Aftermath, parts
from trainer.games.zandari.coach.explain import point_cards, races
from trainer.games.zandari.coach.explain.evidence import Idea
from trainer.games.zandari.coach.kernels.masks import cards_in
from trainer.games.zandari.coach.weighing import Weighing
from trainer.games.zandari.rules.deal import Move

TIE = 0.025  # points: parts this close are within the sampling error
LEAST_SHARE = 0.2  # of the cards that change sides, for an idea to count as the cause


def idea_between(weighing: Weighing, better: Move, poorer: Move) -> Idea:
    good, poor = Aftermath(weighing, better), Aftermath(weighing, poorer)
    gaps = parts(good, poor)
    largest = next(iter(gaps))
    least = gaps[largest] if poor.line else min(gaps[largest], max(TIE, gaps[largest] - TIE))
    tied = [name for name in gaps if gaps[name] >= least]

    def plain(prize: str) -> bool:
        return prize not in RACES and bool(
            point_cards.in_the_move(good, poor, cards_in(COUNTED[prize])[0])
        )

    # Of parts that tie, a point card that the move itself wins or loses makes the plainest reason.
    for prize in sorted(tied, key=plain, reverse=True):
        if idea := _weightiest(good, poor, prize):
            return replace(idea, prize=prize)
    return replace((_counted_out if poor.line else _long_run)(good, poor, largest), prize=largest)


def _weightiest(good: Aftermath, poor: Aftermath, prize: str) -> Idea | None:
    swing = float((good.trace.net(COUNTED[prize]) - poor.trace.net(COUNTED[prize])).mean())
    source = races if prize in RACES else point_cards
    weight, idea = max(source.ideas(good, poor, prize), key=lambda one: one[0], default=(0, None))
    return idea if weight > max(0.02, LEAST_SHARE * swing) else None


def prize_named(prize: str) -> Fact:
    if prize not in RACES:
        return cards_in(COUNTED[prize])[0]
    return Reason("zandari-coach-prize", prize=prize)


def _counted_out(good: Aftermath, poor: Aftermath, prize: str) -> Idea:
    lost = cards_in(int(good.trace.ours[0] & ~poor.trace.ours[0]) & COUNTED[prize])
    told = Reason("count-it-out", prize=prize_named(prize), lost=lost)
    return Idea(told, named=False)


def _long_run(good: Aftermath, poor: Aftermath, prize: str) -> Idea:
    told = Reason("better-in-the-long-run", prize=prize_named(prize))
    if prize not in RACES:
        return Idea(told, named=False)
    return Idea(told, races.over_the_hand(good, poor, prize)[1], named=False)
