"""How a bot of each level chooses its move."""

from collections.abc import Iterator, Sequence
from random import Random

from trainer.coaching.racing import Batch, Race, Samples
from trainer.core.advice import Level
from trainer.games.zandari.coach.kernels.masks import Position, as_move, likeness
from trainer.games.zandari.coach.kernels.playout import careful_choice, sampled_leads
from trainer.games.zandari.coach.kernels.search import unlike_moves
from trainer.games.zandari.coach.naive_appeal import greedy_move
from trainer.games.zandari.coach.sampling import sample_deals
from trainer.games.zandari.coach.weighing import weigh
from trainer.games.zandari.rules.deal import Move, View

BEGINNER_SLIPS = 0.25  # how often the beginner plays any card at all
EXPERT_DEALS = 1600  # at most, for moves that stay close
_FIRST_ROUND = 1200  # play-outs at most, unless the table has a great many moves
_RACE = Race(worth_finding=0.01, most_rivals=lambda running: max(3, running // 3))


def bot_move(view: View, level: Level, seed: int) -> Move:
    moves, rng = sorted(view.moves(), key=str), Random(seed)
    if len(set(map(likeness, moves))) == 1:
        return moves[0]
    if level is Level.BEGINNER:
        return rng.choice(moves) if rng.random() < BEGINNER_SLIPS else greedy_move(moves, rng)
    position = Position.of(view)
    if level is Level.CLUB:
        return as_move(careful_choice(position), position.table)
    if position.open_hands:
        return weigh(position).advice.best.move
    return as_move(expert_choice(position, EXPERT_DEALS, rng.getrandbits(32)), position.table)


def expert_choice(position: Position, most_deals: int, seed: int) -> int:
    def play_out(moves: Sequence[int], batch: Batch) -> Samples:
        deals = sample_deals(position, batch.deals, batch.seed)
        return Samples(sampled_leads(position, list(moves), deals).sum(axis=2))

    moves = unlike_moves(position, position.hands[0])
    first = max(8, min(most_deals // 8, _FIRST_ROUND // len(moves)))
    return _RACE.winner(moves, play_out, _doubling(first, most_deals, seed))


def _doubling(first: int, most_deals: int, seed: int) -> Iterator[Batch]:
    """Each round doubles the deals played so far."""
    played = 0
    while played < most_deals:
        deals = min(played, most_deals - played) if played else first
        yield Batch(deals, seed + played)
        played += deals
