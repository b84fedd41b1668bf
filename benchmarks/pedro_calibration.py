"""The coach's stated chance to make a bid, against what four expert bots then achieve.

python -m benchmarks.pedro_calibration [--contracts N] [--seed S] [--variant V] [--samples N]

The bots bid, name trumps, draw and play every card, by the readable rules. `--samples` sets how
many deals they sample for each move, in place of the expert's own larger numbers, to save time.
"""

import argparse
from collections import defaultdict
from random import Random
from statistics import mean

from benchmarks.pedro_players import PLAYERS, interval, play_until
from trainer.core.advice import Level
from trainer.games.pedro.coach import advisor
from trainer.games.pedro.coach.bids import chance_to_make
from trainer.games.pedro.rules.deal import Deal
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.view import Phase


def contract(rules: PedroRules, seed: int) -> tuple[float, bool]:
    rng, experts = Random(seed), [PLAYERS["expert"]] * 2
    won = play_until(Deal.shuffled(rules, rng), Phase.NAME, experts, rng)
    over = play_until(won, Phase.OVER, experts, rng)
    return chance_to_make(won.view(won.turn), won.bid, over.trump), over.result.made


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--contracts", type=int, default=15_000)
    parser.add_argument("--variant", default="standard")
    parser.add_argument("--seed", type=int, default=740_000)
    parser.add_argument("--samples", type=int)
    given = parser.parse_args()
    if given.samples:
        advisor.EFFORT[Level.EXPERT] = (given.samples, given.samples)
    rules, bands = PedroRules.read({"variant": given.variant}), defaultdict(list)
    for seed in range(given.seed, given.seed + given.contracts):
        stated, made = contract(rules, seed)
        bands[min(9, int(10 * stated))].append((stated, made))
    for band, found in sorted(bands.items()):
        stated, made = map(mean, zip(*found, strict=True))
        gap = interval([m - s for s, m in found], 3) if len(found) > 1 else "-"
        name = f"{band / 10:.1f} to {(band + 1) / 10:.1f}"
        print(f"{name}: {len(found):5} contracts, stated {stated:.3f}, made {made:.3f}, gap {gap}")


if __name__ == "__main__":
    main()
