"""Pedro's bidders against each other in whole matches, and what the rule of thumb loses.

python -m benchmarks.pedro_bidding [--pairs N] [--graded N] [--variant V] [FIRST:SECOND ...]

Each match is played twice on the same shuffles, with the sides changing cards. After the auction
all four seats draw and play by the coach's play-out policy, so the card play is equal.
"""

import argparse
from random import Random

import numpy as np

from benchmarks.pedro_players import PLAYERS, Player, interval, play_until
from trainer.core.advice import Grade
from trainer.core.cards import ACE, KING, Card
from trainer.games.pedro.coach import load_coach
from trainer.games.pedro.coach.kernels.masks import SUITS, plain_mask
from trainer.games.pedro.coach.network.learned import learned
from trainer.games.pedro.coach.sampling.deals import NOBODY, Deals
from trainer.games.pedro.coach.sampling.seen import place_of
from trainer.games.pedro.rules.deal import Deal, facing
from trainer.games.pedro.rules.options import PedroRules
from trainer.games.pedro.rules.scoring import needed, score_hand
from trainer.games.pedro.rules.view import Phase

COACH = load_coach()


def played_out(deal: Deal) -> tuple[int, int]:
    """The bidders' and the defenders' points, once trumps are named."""
    hands = np.array([[plain_mask(deal.hands[(deal.dealer + 1 + p) % 4]) for p in range(4)]])
    stock = np.array([[plain_mask([card]).bit_length() - 1 for card in deal.stock]], np.int8)
    one = Deals(deal.rules, learned(deal.rules), NOBODY, hands, stock, None, None)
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


def thumb_losses(rules: PedroRules, hands: int, seed: int) -> None:
    """By the coach's values at the usual table, in any seat, after calls by the rule's first step.

    Every third hand is dealt again until it holds the ace and king of a suit.
    """
    rng, graded = Random(seed), {"thumb": [], "jump": []}
    while len(graded["jump"]) < hands:
        deal = Deal.shuffled(rules, rng)
        for _ in range(rng.randrange(4)):
            deal = deal.play(PLAYERS["thumb"](deal.view(deal.turn), rng))
        view = deal.view(deal.turn)
        strong = any({Card(ACE, suit), Card(KING, suit)} <= set(view.hand) for suit in SUITS)
        if strong or len(graded["jump"]) % 3:
            for name, found in graded.items():
                found.append(COACH.grade(view, PLAYERS[name](view, rng)))
    for name, found in graded.items():
        wrong = [float(v.grade in (Grade.MISTAKE, Grade.BLUNDER)) for v in found]
        losses = interval([v.loss for v in found])
        print(f"{name}: loses {losses} points a call; mistake or blunder {interval(wrong, 3)}")


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("matches", nargs="*", default=["expert:simple", "jump:thumb"])
    parser.add_argument("--pairs", type=int, default=400)
    parser.add_argument(
        "--graded", type=int, default=1_000, help="hands graded for the rule's loss"
    )
    parser.add_argument("--variant", default="standard")
    parser.add_argument("--seed", type=int, default=730_000)
    given = parser.parse_args()
    rules = PedroRules.read({"variant": given.variant})
    for name in given.matches:
        sides = [PLAYERS[player] for player in name.split(":")]
        wins = [
            (1 - winner(rules, sides, seed) + winner(rules, sides[::-1], seed)) / 2
            for seed in range(given.seed, given.seed + given.pairs)
        ]
        print(f"{name}: wins {interval(wins, 3)} of {2 * given.pairs} matches", flush=True)
    if given.graded:
        thumb_losses(rules, given.graded, given.seed)


if __name__ == "__main__":
    main()
