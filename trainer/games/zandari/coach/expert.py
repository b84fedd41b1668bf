"""The expert bot's choice: the coach's play-outs, spent only on moves still in the running."""

import numpy as np

from trainer.games.zandari.coach.masks import Position
from trainer.games.zandari.coach.playout import sampled_leads
from trainer.games.zandari.coach.sampling import sample_deals
from trainer.games.zandari.coach.search import unlike_moves

CONFIDENCE = 1.8  # standard errors
WORTH_FINDING = 0.01  # points; a move that can hardly be better by this much drops out
_FIRST_ROUND = 1200  # play-outs at most, unless the table has a great many moves


def expert_choice(position: Position, most_deals: int, seed: int) -> int:
    """Each round doubles the deals, until one move is left or `most_deals` are played."""
    moves = unlike_moves(position, position.hands[0])
    values = np.empty((len(moves), 0))
    count = max(8, min(most_deals // 8, _FIRST_ROUND // len(moves)))
    while len(moves) > 1 and values.shape[1] < most_deals:
        deals = sample_deals(position, count, seed + values.shape[1])
        values = np.hstack([values, sampled_leads(position, moves, deals).sum(axis=2)])
        order, played = np.argsort(-values.mean(axis=1), kind="stable"), values.shape[1]
        gains = values - values[order[0]]
        hopes = gains.mean(axis=1) + CONFIDENCE * gains.std(axis=1) / played**0.5
        rivals = [place for place in order[1:] if hopes[place] > WORTH_FINDING]
        running = [order[0], *rivals[: max(3, len(moves) // 3)]]
        moves, values = [moves[place] for place in running], values[running]
        count = min(played, most_deals - played)
    return moves[0]
