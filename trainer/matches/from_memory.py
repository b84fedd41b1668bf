"""A deal of which only a part is known."""

from dataclasses import dataclass, replace

from trainer.core.cards import Card, Cards, without
from trainer.core.notes import FORGOTTEN, Completion
from trainer.core.reason import Either, Fact, Reason, Reasons, Sum
from trainer.core.scene import Scene
from trainer.matches.history import History


@dataclass(frozen=True, kw_only=True, eq=False)
class Remembered(History):
    """The cards that nobody noted are made up, so only the learner's view of it may be shown."""

    notes: str  # the record that it was read from
    found: Completion


def has_hindsight(history: History) -> bool:
    """Whether it is known to the end, with every hand."""
    return history.now.over and not isinstance(history, Remembered)


def has_result(history: History) -> bool:
    """Whether it is known who took which points."""
    return history.now.over and (not isinstance(history, Remembered) or history.found.is_counted)


def gaps_in(history: History) -> Reasons:
    """What its review has to do without."""
    return history.found.gaps if isinstance(history, Remembered) else ()


def known_moves(history: History) -> list[int]:
    """The places of those that may be shown."""
    made_up = history.found.made_up if isinstance(history, Remembered) else ()
    return [at for at in range(len(history.moves)) if at not in made_up]


def can_grade(history: History, at: int) -> bool:
    """Whether that move was a choice, and it is known between what."""
    if isinstance(history, Remembered) and at in history.found.ungraded:
        return False
    return history.play.has_choice(history.deals[at])


def stand_ins(history: History, before: int) -> Cards:
    """The cards that were made up for forgotten ones, in the moves before this one."""
    forgotten = history.found.forgotten if isinstance(history, Remembered) else ()
    return tuple(history.moves[at].card for at in forgotten if at < before)


def told_move(history: History, at: int) -> Reason:
    """It names no stand-in."""
    hidden = stand_ins(history, at + 1)

    def hide(fact: Fact) -> Fact:
        match fact:
            case Card() if fact in hidden:
                return Reason("notes-some-card")
            case Sum(items) | Either(items):
                return type(fact)(tuple(map(hide, items)))
            case tuple():
                return tuple(map(hide, fact))
        return fact

    told = history.play.laid_open(history.deals[at], history.moves[at]).prompt
    return Reason(told.id, **{name: hide(fact) for name, fact in told.facts.items()})


def face_down(scene: Scene, hidden: Cards) -> Scene:
    """Without the stand-ins, or the running counts that they would go into."""
    if not hidden:
        return scene
    rows = []
    for row in scene.rows:
        cards = without(row.cards, hidden)
        rows.append(replace(row, cards=cards, hidden=row.hidden + len(row.cards) - len(cards)))
    unknown = Reason("just", fact=FORGOTTEN)
    seats = (
        replace(s, played=None, call=unknown) if s.played in hidden else s for s in scene.seats
    )
    off_trumps = without(scene.off_trumps, hidden)
    return replace(scene, rows=tuple(rows), seats=tuple(seats), facts=(), off_trumps=off_trumps)
