"""Tunes the weights of Žandari's play-out policy by self-play, starting from today's.

python -m benchmarks.zandari_tuning [--players N] [--rounds N]

Each round nudges every weight at random, plays the nudge against its opposite on duplicate
deals, and moves toward the winner.
"""

import argparse
from random import Random

import numpy as np

from trainer.games.zandari.coach.kernels.masks import Position
from trainer.games.zandari.coach.kernels.playout import WHOLE_DEAL, sampled_leads
from trainer.games.zandari.coach.kernels.policy import Weights, weights_for
from trainer.games.zandari.coach.sampling import sample_deals
from trainer.games.zandari.rules.deal import Deal
from trainer.games.zandari.rules.options import ZandariRules

DEALS, NUDGE, RATE = 150, 0.2, 0.3
# These may change sign, so they move by steps of this size. The others move by ratios.
SCALES = {"laid": 3, "capture": 5, "their_reserve": 3, "second": 1, "jack_turn": 8, "fellows": 4}
SCALES |= {"pips": 3, "pair": 6, "played_prize": 5, "spare_jack": 15, "leftovers": 5}
OWN_CHOICE = [0]


def edge(challenger: Weights, holder: Weights, rules: ZandariRules, rng: Random) -> float:
    """The challenger's points a deal on duplicate deals from one opening."""
    deal = Deal.shuffled(rules, rng)
    position = Position.of(deal.view(deal.turn))
    deals = sample_deals(position, DEALS, rng.getrandbits(32))
    first = sampled_leads(position, OWN_CHOICE, deals, WHOLE_DEAL, challenger, holder)
    second = sampled_leads(position, OWN_CHOICE, deals, WHOLE_DEAL, holder, challenger)
    return float((first - second).sum(axis=2).mean() / 2)


def moved(weights: Weights, steps: np.ndarray) -> Weights:
    return Weights(
        *(
            round(float(old + step * SCALES[name] if name in SCALES else old * np.exp(step)), 3)
            for name, old, step in zip(Weights._fields, weights, steps, strict=True)
        )
    )


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--players", type=int, default=2, choices=(2, 4))
    parser.add_argument("--rounds", type=int, default=6000)
    given = parser.parse_args()
    rules, rng, noise = ZandariRules(players=given.players), Random(0), np.random.default_rng(0)
    start, steps, path = weights_for(given.players), np.zeros(len(Weights._fields)), []
    for _ in range(given.rounds):
        way = noise.choice((-1.0, 1.0), len(steps))
        nudged = (moved(start, steps + sign * NUDGE * way) for sign in (1, -1))
        steps = steps + RATE * NUDGE * way * edge(next(nudged), next(nudged), rules, rng)
        path.append(steps)
    tuned = moved(start, np.mean(path[len(path) * 2 // 3 :], axis=0))
    gains = [edge(tuned, start, rules, rng) for _ in range(200)]
    margin = 1.96 * np.std(gains, ddof=1) / len(gains) ** 0.5
    print(f"{tuned}\nagainst today's: {np.mean(gains):+.3f} ± {margin:.3f} points a deal")


if __name__ == "__main__":
    main()
