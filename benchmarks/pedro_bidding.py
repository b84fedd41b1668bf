"""Pedro's bidders against the baseline in whole matches, and what the rule of thumb loses.

python -m benchmarks.pedro_bidding [--pairs N] [--seed S] [--variant V] [BIDDER ...]

Each match is played twice on the same shuffles, with the sides changing cards. After the auction
all four seats draw and play by the coach's play-out policy, so the card play is equal.
"""

import argparse
from random import Random

import numpy as np

from benchmarks.pedro_players import PLAYERS, Player, interval, play_until
from trainer.games.pedro.coach import advisor
from trainer.games.pedro.coach.deals import NOBODY, Deals
from trainer.games.pedro.coach.learned import learned
from trainer.games.pedro.coach.masks import SUITS, plain_mask
from trainer.games.pedro.coach.seen import place_of
from trainer.games.pedro.rules.deal import Deal, facing
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.scoring import needed, score_hand
from trainer.games.pedro.rules.view import Phase


def played_out(deal: Deal) -> tuple[int, int]:
    """The bidders' and the defenders' points, once trumps are named."""
    hands = np.array([[plain_mask(deal.hands[(deal.dealer + 1 + p) % 4]) for p in range(4)]])
    stock = np.array([[plain_mask([card]).bit_length() - 1 for card in deal.stock]], np.int8)
    one = Deals(deal.rules, learned(deal.rules.variant), NOBODY, hands, stock, None, None)
    contract = place_of(deal.bidder, deal), needed(deal.bid, deal.rules), SUITS.index(deal.trump)
    return tuple(one.points(*contract)[0, :2].tolist())


def winner(rules: PedroRules, sides: list[Player], seed: int) -> int:
    shuffles, rng, score, dealer = Random(seed), Random(-seed), (0, 0), seed % 4
    while True:
        deal = play_until(Deal.shuffled(rules, shuffles, dealer, score), Phase.DISCARD, sides, rng)
        side = deal.bidder % 2
        result = score_hand(facing(score, side), deal.bid, played_out(deal), rules)
        if result.winner is not None:
            return (side + result.winner) % 2
        score, dealer = facing(result.score, side), (dealer + 1) % 4


def thumb_losses(rules: PedroRules, deals: int, seed: int) -> None:
    """By the coach's own values, in auctions where everyone follows the rule."""
    rng, graded = Random(seed), []
    for _ in range(deals):
        deal = Deal.shuffled(rules, rng)
        while deal.phase is Phase.BID:
            move = PLAYERS["thumb"](deal.view(deal.turn), rng)
            graded.append(advisor.grade(deal.view(deal.turn), move))
            deal = deal.play(move)
    losses, good = [v.loss for v in graded], [float(v.grade.good) for v in graded]
    print(f"thumb: loses {interval(losses)} points a call; best or fine {interval(good)}")


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("bidders", nargs="*", default=["expert", "thumb"])
    parser.add_argument("--pairs", type=int, default=400)
    parser.add_argument("--graded", type=int, default=80, help="deals graded for the rule's loss")
    parser.add_argument("--variant", default="standard")
    parser.add_argument("--seed", type=int, default=730_000)
    given = parser.parse_args()
    rules = PedroRules.read({"variant": given.variant})
    for name in given.bidders:
        sides = [PLAYERS[name], PLAYERS["simple"]]
        wins = [
            (1 - winner(rules, sides, seed) + winner(rules, sides[::-1], seed)) / 2
            for seed in range(given.seed, given.seed + given.pairs)
        ]
        print(f"{name}: wins {interval(wins, 3)} of {2 * given.pairs} matches", flush=True)
    if given.graded:
        thumb_losses(rules, given.graded, given.seed)


if __name__ == "__main__":
    main()
