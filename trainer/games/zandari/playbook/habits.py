"""The habits. Each scores the moves that the earlier ones left, and allows the best of them."""

from collections.abc import Callable, Sequence

from trainer.coaching.playbook import Habit, Playbook
from trainer.core.cards import JACK, among
from trainer.core.reason import Fact, Reason
from trainer.games.zandari.playbook.last_hand import (
    has_safe_capture,
    known_hands,
    leads,
    opponents_may_hold,
)
from trainer.games.zandari.playbook.overdoing import overdone
from trainer.games.zandari.playbook.preview import POINT_CARDS, Preview, weight
from trainer.games.zandari.rules.captures import can_take
from trainer.games.zandari.rules.deal import Move, View
from trainer.games.zandari.rules.options import ZandariRules
from trainer.games.zandari.rules.scoring import BIG_ONE, SMALL_ONE, clubs

Allows = Callable[[View, Sequence[Move]], Sequence[Move]]

FEW_ENOUGH = 6  # cards left to play, for a player to count them out
WORTH_A_JACK = 4  # cards on the table


def _best(moves: Sequence[Move], score: Callable[[Move], float]) -> list[Move]:
    scores = [score(move) for move in moves]
    top = max(scores)
    return [move for move, scored in zip(moves, scores, strict=True) if scored == top]


def _by(score: Callable[[Preview], float]) -> Allows:
    return lambda view, moves: _best(moves, lambda move: score(Preview(view, move)))


def _wins_point_cards(after: Preview) -> int:
    return len(among(POINT_CARDS, after.won))


def _saves_a_lone_jack(after: Preview) -> bool:
    if after.card.rank != JACK or any(card.rank == JACK for card in after.kept):
        return True
    view = after.view
    other_capture = any(can_take(view.table, card, view.rules) for card in after.kept)
    return len(after.takes) >= WORTH_A_JACK and not other_capture


def _lays_no_jack_or_big_one(after: Preview) -> bool:
    return bool(after.takes) or (after.card.rank != JACK and after.card != BIG_ONE)


def _best_order(view: View, moves: Sequence[Move]) -> Sequence[Move]:
    if sum(view.hand_sizes) > FEW_ENOUGH or not (hands := known_hands(view)):
        return ()
    counted = leads(view, hands, moves)
    return _best(list(counted), counted.__getitem__)


def _fewest_last_captures(view: View, moves: Sequence[Move]) -> Sequence[Move]:
    return () if view.stock_size else _by(_leaves_few_captures)(view, moves)


def _safe_capture_left(view: View, moves: Sequence[Move]) -> Sequence[Move]:
    by_rank = {card.rank: card for card in opponents_may_hold(view)}
    if view.stock_size or JACK in by_rank:  # a jack spoils anything
        return ()
    theirs = tuple(by_rank.values())
    return [move for move in moves if has_safe_capture(Preview(view, move), theirs)]


def _takes_much(after: Preview) -> int:
    return weight(after.won)


def _lays_no_club(after: Preview) -> int:
    return 0 if after.takes else -clubs((after.card,)) - (after.card == SMALL_ONE)


def _sets_up_a_capture(after: Preview) -> bool:
    return bool(after.ready)


def _leaves_few_captures(after: Preview) -> int:
    return -len(after.threats)


def _guards_the_point_cards(after: Preview) -> int:
    return -len(among(POINT_CARDS, after.threats))


def _keeps_likely_captures(after: Preview) -> int:
    kept = (card for card in after.kept if card.rank != JACK)
    return 0 if after.takes else sum(len(after.feeders(card)) for card in kept)


_HABITS: dict[str, Allows] = {
    "count-it-out": _best_order,
    "let-the-capture-wait": _safe_capture_left,
    "take-the-point-card": _by(_wins_point_cards),
    "keep-the-jack": _by(_saves_a_lone_jack),
    "hold-the-point-card": _by(_lays_no_jack_or_big_one),
    "leave-them-little": _fewest_last_captures,
    "take-more-cards": _by(_takes_much),
    "set-up-a-capture": _by(_sets_up_a_capture),
    "guard-the-big-one": _by(_guards_the_point_cards),
    "keep-high-cards": _by(_keeps_likely_captures),
    "hold-your-clubs": _by(_lays_no_club),
    "leave-fewer-chances": _by(_leaves_few_captures),
}
# The table lights every card that a sentence is given.
_FACTS: dict[str, dict[str, Fact]] = {
    "keep-the-jack": {"part": "all"},
    "take-the-point-card": {"big": BIG_ONE, "small": SMALL_ONE},
    "hold-the-point-card": {"big": BIG_ONE},
    "guard-the-big-one": {"big": BIG_ONE, "small": SMALL_ONE},
    "hold-your-clubs": {"small": SMALL_ONE},
}
# With more players, counting does not show who holds what.
_ONLY_WHEN: dict[str, Callable[[ZandariRules], bool]] = {
    "count-it-out": lambda rules: rules.players == 2
}

PLAYBOOK: Playbook[View, Move] = Playbook(
    tuple(
        Habit(
            name,
            Reason(f"zandari-habit-{name}", **_FACTS.get(name, {})),
            allows,
            overdone(name),
            _ONLY_WHEN.get(name, lambda rules: True),
        )
        for name, allows in _HABITS.items()
    ),
    View.moves,
    basics=("take-the-point-card", "keep-the-jack", "hold-the-point-card"),
)
