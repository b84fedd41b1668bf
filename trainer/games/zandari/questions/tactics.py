"""The themes of `best-capture`, and which of them a position teaches."""

from trainer.core.cards import JACK, Card, without
from trainer.core.question import Theme
from trainer.games.zandari.coach import load_coach
from trainer.games.zandari.coach.naive_appeal import tempts
from trainer.games.zandari.rules.captures import captures
from trainer.games.zandari.rules.deal import View, hand_size, legal_moves
from trainer.games.zandari.rules.options import ZandariRules
from trainer.games.zandari.rules.scoring import BIG_ONE, SMALL_ONE

CLEAR_LOSS = 0.3  # points that the tempting move must lose
FAIR_LOSS = 0.22  # and that every move marked wrong must lose, or the puzzle is too close
LIKELY_HELD = 0.15  # a point card less likely than this to be in the next hand is seldom the reason

_FAULTS = {
    "best-capture": (
        "take-more-cards",
        "take-the-clubs",
        "take-what-is-there",
        "hold-your-clubs",
        "better-in-the-long-run",
    ),
    "point-cards": (
        "take-the-point-card",
        "bring-the-point-card-home",
        "hold-the-point-card",
        "shield-the-point-card",
        "set-up-the-point-card",
        "small-one-to-empty-table",
        "lay-the-point-card",
    ),
    "jack-timing": ("keep-the-jack", "use-the-jack", "jack-needs-a-table"),
    "guard-the-points": ("guard-the-big-one", "leave-no-two"),
    "look-ahead": (
        "leave-them-little",
        "leave-fewer-chances",
        "set-up-a-capture",
        "let-the-capture-wait",
        "play-for-partner",
        "lay-a-dead-rank",
        "keep-high-cards",
    ),
}
THEMES = tuple(
    Theme(name, 60 + 4 * place, "tactics", faults)
    for place, (name, faults) in enumerate(_FAULTS.items())
)


def may_show(view: View, theme: str) -> bool:
    """A quick look that spares the coach positions which cannot have this theme."""
    if len(view.moves()) < 2:
        return False
    match theme:
        case "point-cards":
            return bool({SMALL_ONE, BIG_ONE} & {*view.hand, *view.table})
        case "jack-timing":
            return any(card.rank == JACK for card in view.hand)
        case "guard-the-points":
            return any(_needs_guarding(view, prize) for prize in (SMALL_ONE, BIG_ONE))
    return True


def _needs_guarding(view: View, prize: Card) -> bool:
    """Whether the next player may well hold it, and only some moves leave it a capture."""
    players, unseen = view.rules.players, view.unseen
    holds = view.hand_sizes[(view.seat + 1) % players] or hand_size(view.stock_size, players)
    if prize not in unseen or holds < LIKELY_HELD * min(1, 3 / players) * len(unseen):
        return False
    singly = ZandariRules(ace_eleven=view.rules.ace_eleven)
    tables = (
        without(view.table, move.takes) if move.takes else (*view.table, move.card)
        for move in legal_moves(view.table, view.hand, singly)
    )
    return len({bool(captures(table, prize, singly)) for table in tables}) == 2


def themes_of(view: View) -> set[str]:
    """None unless the best move clearly beats a tempting one, for a reason that has a name."""
    coach = load_coach()
    advice = coach.advise(view)
    losses = {error.move: error.loss for error in coach.analyse(view).errors}
    if (
        not losses
        or min(losses.values()) < FAIR_LOSS
        or 3 * len(advice.good) > 2 * len(advice.moves)
    ):
        return set()
    rules = [
        coach.rule_missed(view, move)
        for move, loss in losses.items()
        if loss >= CLEAR_LOSS and tempts(move, advice.best.move)
    ]
    if not rules or rules[0] == "better-in-the-long-run":
        return set()
    # A point card given away is rarely the most tempting error, so any tempting one counts.
    missed = {rules[0]} | {*_FAULTS["guard-the-points"]} & {*rules}
    return {THEMES[0].id} | {theme.id for theme in THEMES if missed & {*theme.faults}}
