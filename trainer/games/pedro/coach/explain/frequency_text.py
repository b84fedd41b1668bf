"""Tells how often a thing happens, and what a move costs."""

from trainer.core.advice import Valued
from trainer.core.reason import Reason
from trainer.games.pedro.rules.moves import Move

LEAST_GAP = 0.015  # two chances that are closer than this are not worth comparing aloud


def often(chance: float, out_of: int = 10) -> Reason:
    """How often, as in "4 times in 10", or "almost never"."""
    times = round(out_of * chance)
    case = "once" if times == 1 else "times"
    if times in (0, out_of):
        exact = min(chance, 1 - chance) < 1e-9
        case = ("" if exact else "almost-") + ("always" if times else "never")
    return Reason("pedro-times", case=case, times=times, of=out_of)


def against(chance: float, other: float) -> dict[str, Reason]:
    """Two chances for one sentence, in hundredths where tenths would blur or stretch the gap."""
    apart = abs(chance - other) > 0.1 and round(10 * chance) != round(10 * other)
    out_of = 10 if apart else 100 if round(100 * chance) != round(100 * other) else 1000
    second = Reason("pedro-against", **often(other, out_of).facts)
    return {"often": often(chance, out_of), "other": second}


def cost(valued: Valued[Move], best: Valued[Move]) -> Reason:
    if valued.win is None or best.win is None:
        return Reason("pedro-costs-points", points=_short(valued.loss))
    percents = [100 * best.win, 100 * valued.win]
    digits = 0 if percents[0] - percents[1] >= 5 else 1
    before, after = (_short(round(percent, digits)) for percent in percents)
    return Reason("pedro-costs-chances", before=before, after=after)


def _short(number: float) -> int | float:
    rounded = round(number, 1)
    return int(rounded) if rounded == int(rounded) else rounded
