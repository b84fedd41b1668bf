"""The address of a deal's review, which says whose moves are in it."""

from contextlib import suppress

from trainer.app.runtime.visit import Visit
from trainer.core.fields import read_numbers
from trainer.core.reason import BadInput
from trainer.matches import record
from trainer.matches.played_deals import OwnPlay

_PEOPLE = "people"


def review_link(
    visit: Visit, play: OwnPlay, back: str | None = None, level: str | None = None
) -> str:
    """`level` is that of the bots, for a challenge to be played against the same."""
    return visit.link(
        "play",
        deal=record.packed(play.record),
        opponents=play.opponents,
        skip=skip_text(play.not_own),
        others=_PEOPLE if play.with_people else None,
        level=level,
        back=back,
    )


def skip_text(not_own: list[int]) -> str | None:
    return ",".join(str(at + 1) for at in not_own) or None


def not_own_moves(visit: Visit) -> list[int]:
    """The places of those that someone else made in the learner's seat."""
    with suppress(BadInput):
        return [number - 1 for number in read_numbers(visit.query.get("skip"))]
    return []


def was_with_people(visit: Visit) -> bool:
    """From memory, or at a shared table. Either way the others were no bots."""
    return visit.query.get("others") == _PEOPLE or from_entry(visit.way_back())


def from_entry(back: str | None) -> bool:
    """Whether a review's way back leads to a deal that is being entered from memory."""
    return "enter=" in (back or "")
