"""Pedro's card play on duplicate deals, by the readable rules.

python -m benchmarks.pedro_play [--deals N] [--seed S] [--variant V] [FIRST:SECOND ...]

The simple policy bids and draws for everyone. Each deal is then played twice, with the sides
changing cards. A lead is the first player's card points less the second's, per playing.
"""

import argparse
from random import Random

from benchmarks.pedro_players import PLAYERS, interval, play_until
from trainer.games.pedro.rules.deal import Deal, facing
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.view import Phase


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument(
        "matches", nargs="*", default=["simple:random", "club:simple", "expert:simple"]
    )
    parser.add_argument("--deals", type=int, default=1_500)
    parser.add_argument("--variant", default="standard")
    parser.add_argument("--seed", type=int, default=720_000)
    given = parser.parse_args()
    rules = PedroRules.read({"variant": given.variant})
    for match in given.matches:
        players = [PLAYERS[name] for name in match.split(":")]
        cards, scores = [], []
        for seed in range(given.seed, given.seed + given.deals):
            rng = Random(seed)
            start = play_until(Deal.shuffled(rules, rng), Phase.PLAY, [PLAYERS["simple"]] * 2, rng)
            cards.append(0.0)
            scores.append(0.0)
            for side in (0, 1):
                deal = play_until(start, Phase.OVER, players[:: 1 - 2 * side], rng)
                ours, theirs = facing(deal.taken, side)
                cards[-1] += (ours - theirs) / 2
                ours, theirs = facing(deal.result.change, (deal.bidder + side) % 2)
                scores[-1] += (ours - theirs) / 2
        print(f"{match}: card points {interval(cards)}, score {interval(scores)}", flush=True)


if __name__ == "__main__":
    main()
