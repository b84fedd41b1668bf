"""Pedro's habits, in the order in which they overrule one another. It needs only the rules."""

from collections.abc import Callable, Sequence

from trainer.coaching.playbook import Habit, Playbook
from trainer.core.cards import Card
from trainer.core.reason import Reason
from trainer.games.pedro.playbook import auction, card_play
from trainer.games.pedro.playbook.overdoing import OVERDONE
from trainer.games.pedro.playbook.picks import sensible_picks
from trainer.games.pedro.playbook.situation import Situation, situation
from trainer.games.pedro.rules.moves import Move, Play
from trainer.games.pedro.rules.view import Phase, View

Allows = Callable[[View, Sequence[Move]], Sequence[Move]]


def _in_play(cards_allowed: Callable[[Situation, Sequence[Card]], Sequence[Card]]) -> Allows:
    def allows(view: View, moves: Sequence[Move]) -> Sequence[Move]:
        plays = [move for move in moves if isinstance(move, Play)]
        cards = list(dict.fromkeys(play.card for play in plays))
        kept = cards_allowed(situation(view), cards) if plays else ()
        return [play for play in plays if play.card in kept]

    return allows


def _moves(view: View) -> Sequence[Move]:
    """No habit is about the draw, so there it keeps the trumps, and robs any side cards."""
    if view.phase in (Phase.BID, Phase.NAME, Phase.PLAY):
        return list(view.moves())
    picks = sensible_picks(view)
    return picks if view.phase is Phase.ROB else picks[:1]


_HABITS: dict[str, Allows] = {
    "bid-limit": auction.stay_within_limit,
    "bid-up": auction.bid_up,
    "name-count": auction.name_by_count,
    "lead-top": _in_play(card_play.lead_top_trumps),
    "keep-top": _in_play(card_play.keep_top_trump),
    "five-home": _in_play(card_play.bring_five_home),
    "cinch": _in_play(card_play.cinch),
    "risk-five": _in_play(card_play.risk_five),
    "cash-points": _in_play(card_play.cash_points),
    "take-points": _in_play(card_play.take_points),
    "lead-side": _in_play(card_play.lead_side_suit),
    "draw-trumps": _in_play(card_play.draw_trumps),
    "cover": _in_play(card_play.cover),
    "hold-points": _in_play(card_play.hold_points),
    "play-low": _in_play(card_play.play_low),
}

PLAYBOOK: Playbook[View, Move] = Playbook(
    tuple(
        Habit(
            id,
            Reason(f"pedro-habit-{id}", part="all"),
            allows,
            OVERDONE[id],
            cases=auction.CASES.get(id, {}),
        )
        for id, allows in _HABITS.items()
    ),
    _moves,
    basics=("bid-limit", "name-count", "five-home"),
)
