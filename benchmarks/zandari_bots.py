"""Plays Žandari's bots against each other on duplicate deals, by the readable rules.

python -m benchmarks.zandari_bots [--pairs N] [--seed S] [--players N ...] [FIRST:SECOND ...]

`expert:released` sets today's expert against the released one, which runs in a second process.
"""

import argparse
import sys
from collections.abc import Callable
from contextlib import ExitStack
from random import Random

import numpy as np

from benchmarks.released import released_bot
from trainer.core.advice import Level
from trainer.core.cards import JACK
from trainer.games.zandari.coach.bots import bot_move
from trainer.games.zandari.coach.kernels.masks import Position, mask
from trainer.games.zandari.coach.kernels.playout import sampled_leads
from trainer.games.zandari.coach.naive_appeal import appeal
from trainer.games.zandari.coach.sampling import sample_deals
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


def luck(deal: Deal, seed: int) -> float:
    """What the hands just dealt are worth to the side on turn, minus what random ones are."""
    position, players = Position.of(deal.view(deal.turn)), deal.rules.players
    hands = tuple(mask(deal.hands[(deal.turn + step) % players]) for step in range(players))
    dealt = position._replace(hands=hands, unseen=mask(deal.stock))
    undealt = position._replace(hands=(0,) * players, unseen=position.live)
    values = [
        sampled_leads(start, [0], sample_deals(start, count, seed), horizon=0).sum() / count
        for start, count in ((dealt, 16), (undealt, 200))
    ]
    return float(values[0] - values[1])


def lead(deal: Deal, first: Player, second: Player, side: int, rng: Random) -> tuple[int, float]:
    """The first player's points minus the second's, and its luck after the first hand."""
    lucky = 0.0
    while not deal.over:
        ours, stock = deal.rules.side(deal.turn) == side, len(deal.stock)
        deal = deal.play((first if ours else second)(deal.view(deal.turn), rng))
        if len(deal.stock) < stock:
            lucky += luck(deal, rng.getrandbits(32)) * (-1) ** (deal.rules.side(deal.turn) != side)
    return deal.points[side] - deal.points[1 - side], lucky


def duplicate(first: Player, second: Player, rules: ZandariRules, seeds: range) -> str:
    """The plain result, and a sharper one with the luck of the cards as a control variate."""
    pairs = []
    for seed in seeds:
        deal = Deal.shuffled(rules, Random(seed))
        pairs.append(np.mean([lead(deal, first, second, s, Random(seed)) for s in (0, 1)], axis=0))
        if len(pairs) % 100 == 0:
            print(f"{len(pairs)} pairs: {_told(pairs)}", file=sys.stderr)
    return _told(pairs)


def _told(pairs: list[np.ndarray]) -> str:
    leads, lucks = np.transpose(pairs)
    plain, fair = (
        f"{values.mean():+.2f} ± {1.96 * values.std(ddof=1) / len(values) ** 0.5:.2f}"
        for values in (leads, leads - np.polyfit(lucks, leads, 1)[0] * lucks)
    )
    return f"{plain} points a deal; {fair} without the luck of the cards"


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("matches", nargs="*", default=MATCHES)
    parser.add_argument("--pairs", type=int, default=800)
    parser.add_argument("--players", type=int, nargs="+", default=[2], choices=(2, 4, 6, 8, 12))
    parser.add_argument("--seed", type=int, default=910_000)
    given = parser.parse_args()
    seeds, players = range(given.seed, given.seed + given.pairs), dict(PLAYERS)
    with ExitStack() as stack:
        if any("released" in match for match in given.matches):
            old = stack.enter_context(released_bot("zandari"))
            players["released"] = lambda view, rng: old(view, Level.EXPERT, rng.getrandbits(32))
        for count in given.players:
            for match in given.matches:
                first, second = (players[name] for name in match.split(":"))
                result = duplicate(first, second, ZandariRules(players=count), seeds)
                print(f"{count} players, {match:18} {result}", flush=True)


if __name__ == "__main__":
    main()
