"""Today's Pedro expert against the released one, on duplicate deals.

python -m benchmarks.pedro_released [--deals N] [--seed S] [--variant V]

Each deal is bid and played twice, with the teams changing cards. The lead is today's score less
the released expert's, per playing. Both get the same seed at the same turn, which cuts the noise.
"""

import argparse
from collections.abc import Callable
from random import Random

from benchmarks.pedro_players import interval
from benchmarks.released import released_bot
from trainer.core.advice import Level
from trainer.games.pedro.coach import load_coach
from trainer.games.pedro.rules.deal import Deal, facing
from trainer.games.pedro.rules.moves import Move
from trainer.games.pedro.rules.options import PedroRules

COACH = load_coach()


def lead(deal: Deal, side: int, released: Callable[..., Move], seed: int) -> int:
    while not deal.over:
        bot = COACH.bot_move if deal.turn % 2 == side else released
        deal = deal.play(bot(deal.view(deal.turn), Level.EXPERT, 100 * seed + len(deal.plays)))
    ours, theirs = facing(deal.result.change, (deal.bidder + side) % 2)
    return ours - theirs


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--deals", type=int, default=1_500)
    parser.add_argument("--variant", default="standard")
    parser.add_argument("--seed", type=int, default=760_000)
    given = parser.parse_args()
    rules, leads = PedroRules.read({"variant": given.variant}), []
    with released_bot("pedro") as released:
        for seed in range(given.seed, given.seed + given.deals):
            deal = Deal.shuffled(rules, Random(seed))
            leads.append(sum(lead(deal, side, released, seed) for side in (0, 1)) / 2)
            if len(leads) % 100 == 0 or len(leads) == given.deals:
                print(f"{len(leads)} deals: score {interval(leads)} a deal", flush=True)


if __name__ == "__main__":
    main()
