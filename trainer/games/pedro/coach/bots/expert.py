"""The expert bot's choices: the coach's search, with more deals for moves that stay close."""

from collections.abc import Sequence

from trainer.coaching.racing import Batch, Race, Samples
from trainer.games.pedro.coach.sampling.trials import Trial
from trainer.games.pedro.coach.styles import EXPERTS
from trainer.games.pedro.coach.values import bids, cards
from trainer.games.pedro.coach.values.points_or_match import merit
from trainer.games.pedro.coach.values.stakes import stakes_of
from trainer.games.pedro.rules.bidding import SLAM
from trainer.games.pedro.rules.moves import Move, Play
from trainer.games.pedro.rules.view import View

_CLOSE_CALL = 0.6  # points
_SECOND_LOOK = 3  # times the first look's deals
_ROUNDS = (1 / 3, 2 / 3, 2)  # likewise, for a card
_RACE = Race(worth_finding=0.03)


def expert_call(view: View, size: int, seed: int) -> Move:
    """It expects the others to compete as hard as it does itself."""
    first = bids.weigh_calls(view, size, seed, EXPERTS, explained=False).advice
    losses = {valued.move: valued.loss for valued in first.moves if valued.loss < _CLOSE_CALL}
    if len(losses) > 1:
        second = bids.weigh_calls(view, _SECOND_LOOK * size, seed + 1, EXPERTS, explained=False)
        for valued in second.advice.moves:
            if valued.move in losses:
                losses[valued.move] += _SECOND_LOOK * valued.loss
    return min(losses, key=losses.__getitem__)


def expert_play(view: View, plays: Sequence[Play], size: int, seed: int) -> Play:
    stakes, trials = stakes_of(view, view.bid == SLAM), cards.trials_of(view, plays)

    def play_out(running: Sequence[Trial], batch: Batch) -> Samples:
        found = cards.tried(view, running, batch.deals, batch.seed)
        payoffs, weights = cards.by_run(cards.payoffs_of(view, found.points), found.weights)
        return Samples(merit(payoffs, stakes), weights)

    batches = [
        Batch(max(cards.RUN, round(share * size)), seed + at) for at, share in enumerate(_ROUNDS)
    ]
    return plays[trials.index(_RACE.winner(list(dict.fromkeys(trials)), play_out, batches))]
