"""Tells the gap between two moves prize by prize, the largest part first."""

from collections.abc import Iterator

from trainer.core.reason import Fact, Reason
from trainer.games.zandari.coach.aftermath import COUNTED, RACES, Aftermath, parts
from trainer.games.zandari.coach.explain.evidence import Evidence, percent
from trainer.games.zandari.coach.explain.ideas import prize_named
from trainer.games.zandari.coach.kernels.masks import mask

WORTH_TELLING = 0.1  # points, and a quarter of the gap, for a part after the first
SETTLED = 0.9  # the chance of the side that leads a race


def chance(good: Aftermath, poor: Aftermath, prize: str) -> Evidence:
    """How often we win a prize; or they, if that changes more, as it can where ties are likely."""
    better, worse = good.prospects[prize], poor.prospects[prize]
    if better.ours - worse.ours >= (worse.theirs - better.theirs) / 2:
        whose = "team" if len(good.position.hands) > 3 else "us"
        figures = worse.ours, better.ours
    else:
        whose, figures = "them", (worse.theirs, better.theirs)
    facts = {"whose": whose, "prize": prize_named(prize)}
    return Evidence("zandari-coach-chance", *figures, facts=facts)


def losses(good: Aftermath, poor: Aftermath, first: str, other: Fact) -> Iterator[Reason]:
    """What the poorer move loses, and then what might seem to make up for it."""
    gaps = parts(good, poor, first)
    least = max(WORTH_TELLING, sum(gaps.values()) / 4)
    lost = [prize for n, prize in enumerate([*gaps][:2]) if not n or gaps[prize] >= least]
    if good.line:
        for prize in lost:
            yield from _counts(good, poor, prize)
        yield from settled(good, poor, first)
        return
    chances = [found for prize in lost if (found := chance(good, poor, prize)).differs]
    if len(chances) == 2 and chances[0].facts["whose"] == chances[1].facts["whose"]:
        main, then = chances
        yield Reason(
            "zandari-coach-chances",
            **main.told(other).facts,
            second=then.facts["prize"],
            this=percent(then.poor),
            that=percent(then.good),
        )
    else:
        yield from (found.told("" if n else other) for n, found in enumerate(chances))
    prize, amount = list(gaps.items())[-1]
    if amount < -least:
        yield Reason("zandari-coach-not-enough", prize=prize_named(prize))
    else:
        yield from settled(good, poor, first)


def settled(good: Aftermath, poor: Aftermath, first: str) -> Iterator[Reason]:
    """Why it is no help that the poorer move takes more cards, or more clubs."""
    for race in RACES:
        counted = COUNTED[race]
        more, fewer = ((mask(one.won) & counted).bit_count() for one in (poor, good))
        won = any(
            2 * (pile & counted).bit_count() > counted.bit_count() for pile in good.position.piles
        )
        sure = not good.line and all(max(one.prospects[race][1:]) > SETTLED for one in (poor, good))
        if (
            more > fewer
            and race != first
            and (won or sure)
            and abs(parts(good, poor)[race]) < WORTH_TELLING
        ):
            yield Reason("zandari-coach-race-settled", unit=race, won=won)
            return


def _counts(good: Aftermath, poor: Aftermath, prize: str) -> Iterator[Reason]:
    assert good.line and poor.line
    now, best = (
        [(mask(pile) & COUNTED[prize]).bit_count() for pile in line.piles]
        for line in (poor.line, good.line)
    )
    if prize in ("small", "big"):
        yield Reason("zandari-coach-goes-to-them", prize=prize_named(prize))
    else:
        yield Reason(
            "zandari-coach-final-count",
            unit=prize,
            ours=now[0],
            theirs=tuple(now[1:]),
            best=best[0],
            others=tuple(best[1:]),
        )
