"""The coach's stated chance to make a bid, against what four expert bots then achieve.

python -m benchmarks.pedro_calibration [--contracts N] [--samples N] [--variant V] [TABLE ...]

The bots bid in the table's style, then name trumps, draw and play every card, by the readable
rules. `--samples` sets how many deals they sample for each move, in place of the expert's own
larger numbers, and the coach then samples ten times as many, to save time.
"""

import argparse
from random import Random
from statistics import mean

from benchmarks.pedro_players import bot, interval, play_until
from trainer.core.advice import Level
from trainer.games.pedro.coach.bots import levels
from trainer.games.pedro.coach.styles import STYLES
from trainer.games.pedro.coach.values import analysis
from trainer.games.pedro.coach.values.bids import MAKE_DEALS, chance_to_make
from trainer.games.pedro.rules.deal import Deal
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.view import Phase

BAND = 1_500  # contracts, taken in the order of their stated chances


def contract(rules: PedroRules, style: str, seed: int, size: int) -> tuple[float, bool]:
    rng, experts = Random(seed), [bot(Level.EXPERT, style)] * 2
    won = play_until(Deal.shuffled(rules, rng), Phase.NAME, experts, rng)
    over = play_until(won, Phase.OVER, experts, rng)
    stated = chance_to_make(won.view(won.turn), won.bid, over.trump, seed, style, size)
    return stated, over.result.made


def report(name: str, found: list[tuple[float, bool]]) -> None:
    stated, made = map(mean, zip(*found, strict=True))
    gap = interval([m - s for s, m in found], 3) if len(found) > 1 else "-"
    told = f"{len(found):5} contracts, stated {stated:.3f}, made {made:.3f}, gap {gap}"
    print(f"{name}: {told}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("tables", nargs="*", default=STYLES)
    parser.add_argument("--contracts", type=int, default=3 * BAND)
    parser.add_argument("--variant", default="standard")
    parser.add_argument("--seed", type=int, default=740_000)
    parser.add_argument("--samples", type=int)
    given = parser.parse_args()
    if given.samples:
        levels.SAMPLE_SIZES[Level.EXPERT] = analysis.SampleSizes(given.samples, given.samples)
    rules = PedroRules.read({"variant": given.variant})
    size = min(MAKE_DEALS, 10 * (given.samples or MAKE_DEALS))
    for style in given.tables:
        seeds = range(given.seed, given.seed + given.contracts)
        found = [contract(rules, style, seed, size) for seed in seeds]
        found.sort(key=lambda pair: pair[0])
        for start in range(0, len(found), BAND):
            band = found[start : start + BAND]
            report(f"{style}, {band[0][0]:.2f} to {band[-1][0]:.2f}", band)
        report(f"{style}, all", found)


if __name__ == "__main__":
    main()
