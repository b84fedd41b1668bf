"""Plays Žandari's bots against each other on duplicate deals, by the readable rules.

python -m benchmarks.zandari_bots [--pairs N] [--seed S] [FIRST:SECOND ...]
"""

import argparse
from collections.abc import Callable
from random import Random
from statistics import mean, stdev

from trainer.core.advice import Level
from trainer.core.cards import JACK
from trainer.games.zandari.coach.advisor import bot_move
from trainer.games.zandari.coach.temptation import appeal
from trainer.games.zandari.rules.captures import number
from trainer.games.zandari.rules.deal import Deal, Move, View
from trainer.games.zandari.rules.options import ZandariRules

Player = Callable[[View, Random], Move]


def greedy(view: View, rng: Random) -> Move:
    """The richest capture, with a jack only if that wins five more; else the cheapest low card."""

    def greed(move: Move) -> tuple[float, float]:
        low = 0 if move.takes else number(move.card) / 20
        return appeal(move) - 5 * (move.card.rank == JACK) - low, rng.random()

    return max(view.moves(), key=greed)


def bot(level: Level) -> Player:
    return lambda view, rng: bot_move(view, level, rng.getrandbits(32))


PLAYERS: dict[str, Player] = {
    "random": lambda view, rng: rng.choice(view.moves()),
    "greedy": greedy,
    **{level.value: bot(level) for level in Level},
}
MATCHES = ["greedy:random", "beginner:greedy", "club:greedy", "expert:greedy"]


def lead(deal: Deal, first: Player, second: Player, side: int, rng: Random) -> int:
    """The first player's points less the second's, when the first sits on `side`."""
    while not deal.over:
        player = first if deal.rules.side(deal.turn) == side else second
        deal = deal.play(player(deal.view(deal.turn), rng))
    return deal.points[side] - deal.points[1 - side]


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("matches", nargs="*", default=MATCHES)
    parser.add_argument("--pairs", type=int, default=800)
    parser.add_argument("--players", type=int, default=2, choices=(2, 4, 6, 8, 12))
    parser.add_argument("--seed", type=int, default=910_000)
    given = parser.parse_args()
    rules = ZandariRules(players=given.players)
    for match in given.matches:
        first, second = (PLAYERS[name] for name in match.split(":"))
        leads = []
        for pair in range(given.pairs):
            rng = Random(given.seed + pair)
            deal = Deal.shuffled(rules, rng)
            leads.append(mean(lead(deal, first, second, side, rng) for side in (0, 1)))
        margin = 1.96 * stdev(leads) / len(leads) ** 0.5
        print(f"{match:18} {mean(leads):+.2f} ± {margin:.2f} points a deal", flush=True)


if __name__ == "__main__":
    main()
