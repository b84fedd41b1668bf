"""How a bot of each level chooses its move."""

from trainer.core.advice import Level
from trainer.games.pedro.coach.bots.beginner import simple_move
from trainer.games.pedro.coach.bots.expert import expert_call, expert_play
from trainer.games.pedro.coach.styles import BOLD, BOLDER_BY, CAUTIOUS
from trainer.games.pedro.coach.values.analysis import SampleSizes, analyse, candidates
from trainer.games.pedro.coach.values.cards import worth_weighing
from trainer.games.pedro.playbook import rule_of_thumb
from trainer.games.pedro.rules.moves import Bid, Move, Play
from trainer.games.pedro.rules.view import Phase, View

SAMPLE_SIZES = {
    Level.CLUB: SampleSizes(auction=60, play=10),
    Level.EXPERT: SampleSizes(auction=1_000, play=1_500),
}


def bot_move(view: View, level: Level, seed: int, style: str) -> Move:
    """At a cautious or a bold table the bot bids in that style, whatever its level."""
    if view.phase is Phase.BID and style == BOLD:
        return Bid(rule_of_thumb.call(view.hand, view.calls, view.rules, BOLDER_BY))
    if level is Level.BEGINNER or (view.phase is Phase.BID and style == CAUTIOUS):
        return simple_move(view)
    sizes = SAMPLE_SIZES[level]
    if view.phase is Phase.BID:
        if level is Level.CLUB:
            return Bid(rule_of_thumb.call(view.hand, view.calls, view.rules))
        return expert_call(view, sizes.auction, seed)
    moves = candidates(view)
    robs = level is Level.EXPERT and view.phase is Phase.ROB
    if len(moves) == 1 or (moves and not robs and not worth_weighing(view, moves)):
        return moves[0]
    if level is Level.EXPERT and (plays := [move for move in moves if isinstance(move, Play)]):
        return expert_play(view, plays, sizes.play, seed)
    return analyse(view, moves, sizes, seed, style).advice.best.move
