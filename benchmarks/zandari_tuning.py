"""Tunes the weights of Žandari's play-out policy by self-play, one weight at a time.

python -m benchmarks.zandari_tuning
"""

from random import Random

import numpy as np

from trainer.games.zandari.coach.masks import Position
from trainer.games.zandari.coach.playout import sampled_leads
from trainer.games.zandari.coach.policy import Weights
from trainer.games.zandari.coach.sampling import sample_deals
from trainer.games.zandari.rules.deal import Deal
from trainer.games.zandari.rules.options import ZandariRules

FIRST_GUESS = Weights(1.5, 7.0, 1.0, 0.5, 0.3, 0.2, 3.0, 5.0, 0.5)
STEPS = (2.0, 2.0, 1.5, 1.3)
OPENINGS, DEALS_EACH, WHOLE_DEAL = 200, 100, 48
OWN_CHOICE = [0]


def edge(challenger: Weights, holder: Weights, seed: int) -> tuple[float, float]:
    """The challenger's points a deal on duplicate deals, and the standard error."""
    rng, leads = Random(seed), []
    for _ in range(OPENINGS):
        deal = Deal.shuffled(ZandariRules(), rng)
        position = Position.of(deal.view(deal.turn))
        deals = sample_deals(position, DEALS_EACH, rng.getrandbits(32))
        first = sampled_leads(position, OWN_CHOICE, deals, WHOLE_DEAL, challenger, holder)
        second = sampled_leads(position, OWN_CHOICE, deals, WHOLE_DEAL, holder, challenger)
        leads.append((first - second).sum(axis=2).mean() / 2)
    return float(np.mean(leads)), float(np.std(leads, ddof=1)) / OPENINGS**0.5


def main() -> None:
    weights, seed = FIRST_GUESS, 0
    for step in STEPS:
        for name in Weights._fields:
            for factor in (step, 1 / step):
                seed += 1
                tried = weights._replace(**{name: round(getattr(weights, name) * factor, 2)})
                gain, error = edge(tried, weights, seed)
                if gain > 1.5 * error:
                    weights = tried
                    break
        print(weights, flush=True)
    gain, error = edge(weights, FIRST_GUESS, seed + 1)
    print(f"against the first guess: {gain:+.3f} ± {1.96 * error:.3f} points a deal")


if __name__ == "__main__":
    main()
