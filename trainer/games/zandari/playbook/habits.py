"""The habits. Each scores the moves that the earlier ones left, and allows the best of them."""

from collections.abc import Callable, Sequence

from trainer.coaching.playbook import Habit, Playbook
from trainer.core.cards import JACK, among
from trainer.core.reason import Reason
from trainer.games.zandari.playbook.last_hand import (
    has_safe_capture,
    known_hands,
    leads,
    opponents_may_hold,
)
from trainer.games.zandari.playbook.overdoing import overdone
from trainer.games.zandari.playbook.preview import (
    POINT_CARDS,
    Preview,
    next_player_may_hold,
    weight,
)
from trainer.games.zandari.rules.captures import number
from trainer.games.zandari.rules.deal import Move, View
from trainer.games.zandari.rules.options import ZandariRules
from trainer.games.zandari.rules.scoring import BIG_ONE, SMALL_ONE, clubs

Allows = Callable[[View, Sequence[Move]], Sequence[Move]]

FEW_ENOUGH = 6  # cards left to play, for a player to count them out
STOCK_AT_HALFWAY = 16
WORTH_A_JACK = 6  # cards on the table


def _best(moves: Sequence[Move], score: Callable[[Move], float]) -> list[Move]:
    scores = [score(move) for move in moves]
    top = max(scores)
    return [move for move, scored in zip(moves, scores, strict=True) if scored == top]


def _by(score: Callable[[Preview], float]) -> Allows:
    return lambda view, moves: _best(moves, lambda move: score(Preview(view, move)))


def _wins_point_cards(after: Preview) -> int:
    return len(among(POINT_CARDS, after.won))


def _saves_a_lone_jack(after: Preview) -> bool:
    spends_it = after.card.rank == JACK and all(card.rank != JACK for card in after.kept)
    return not spends_it or len(after.takes) >= WORTH_A_JACK


def _lays_no_jack_or_big_one(after: Preview) -> bool:
    return bool(after.takes) or (after.card.rank != JACK and after.card != BIG_ONE)


def _best_order(view: View, moves: Sequence[Move]) -> Sequence[Move]:
    if sum(view.hand_sizes) > FEW_ENOUGH or not (hands := known_hands(view)):
        return ()
    counted = leads(view, hands, moves)
    return _best(list(counted), counted.__getitem__)


def _fewest_known_captures(view: View, moves: Sequence[Move]) -> Sequence[Move]:
    return _by(_leaves_few_captures)(view, moves) if known_hands(view) else ()


def _safe_capture_left(view: View, moves: Sequence[Move]) -> Sequence[Move]:
    by_rank = {card.rank: card for card in opponents_may_hold(view)}
    if view.stock_size or JACK in by_rank:  # a jack spoils anything
        return ()
    theirs = tuple(by_rank.values())
    return [move for move in moves if has_safe_capture(Preview(view, move), theirs)]


def _takes_much(after: Preview) -> int:
    return weight(after.won)


def _sets_up_a_point_card(after: Preview) -> bool:
    """Laying one counts only with one card left, since it must then go down next turn anyway."""
    if after.laid in POINT_CARDS and len(after.kept) > 1:
        return False
    return any(after.winners_of(prize) for prize in POINT_CARDS)


def _lays_a_dead_rank(after: Preview) -> bool:
    if after.view.rules.players == 2:
        return False
    theirs = next_player_may_hold(after.view)
    return not after.takes and all(card.rank != after.card.rank for card in theirs)


def _lays_no_club(after: Preview) -> int:
    return 0 if after.takes else -clubs((after.card,)) - (after.card == SMALL_ONE)


def _sets_up_a_capture(after: Preview) -> bool:
    return bool(after.ready)


def _leaves_few_captures(after: Preview) -> int:
    return -len(after.threats)


def _guards_the_point_cards(after: Preview) -> int:
    """Earlier they are seldom in the next hand, and a partner may be waiting to use them."""
    view = after.view
    if view.rules.players > view.rules.sides or view.stock_size > STOCK_AT_HALFWAY:
        return 0
    return -len(among(POINT_CARDS, after.threats))


def _lays_low(after: Preview) -> int:
    return 0 if after.takes else -number(after.card)


_HABITS: dict[str, Allows] = {
    "take-the-point-card": _by(_wins_point_cards),
    "keep-the-jack": _by(_saves_a_lone_jack),
    "hold-the-point-card": _by(_lays_no_jack_or_big_one),
    "count-it-out": _best_order,
    "let-the-capture-wait": _safe_capture_left,
    "leave-them-little": _fewest_known_captures,
    "take-more-cards": _by(_takes_much),
    "set-up-the-point-card": _by(_sets_up_a_point_card),
    "lay-a-dead-rank": _by(_lays_a_dead_rank),
    "guard-the-big-one": _by(_guards_the_point_cards),
    "set-up-a-capture": _by(_sets_up_a_capture),
    "hold-your-clubs": _by(_lays_no_club),
    "leave-fewer-chances": _by(_leaves_few_captures),
    "keep-high-cards": _by(_lays_low),
}
_ONLY_WHEN: dict[str, Callable[[ZandariRules], bool]] = {
    "lay-a-dead-rank": lambda rules: rules.players > 2,
    "guard-the-big-one": lambda rules: rules.players == rules.sides,
}

PLAYBOOK: Playbook[View, Move] = Playbook(
    tuple(
        Habit(
            name,
            Reason(f"zandari-habit-{name}", big=BIG_ONE, small=SMALL_ONE),
            allows,
            overdone(name),
            _ONLY_WHEN.get(name, lambda rules: True),
        )
        for name, allows in _HABITS.items()
    ),
    View.moves,
)
