"""What one tab has been shown of a table, and the frames that bring it up to date."""

import time
from dataclasses import dataclass, field

from trainer.app.pages.play.saved_game import TurnState
from trainer.app.pages.play.settings import SPEEDS, chosen
from trainer.app.pages.table.own_place import Place
from trainer.core.play import Frame
from trainer.matches.deal_record import DealRecord
from trainer.storage.keys import fingerprint
from trainer.tables.scenes import Viewpoint

_MOST_FRAMES = 16  # a phone that has fallen further behind skips to the last few
_LAST_FEW = 4
_FRAME_LENGTH = 1.5  # at most, as a multiple of the pace. See `static/play.js`.


@dataclass
class Following:
    deal: DealRecord | None  # as last drawn. A new tab starts from how things stand.
    state: TurnState = field(default_factory=lambda: TurnState(None))
    until: float = 0.0  # when the browser will have played `state.frames`
    seat: int | None = None  # whose hand the frames may show
    offered: str | None = None  # the action for a move that this tab has yet to make


def following(place: Place) -> Following:
    return place.visit.remember(f"following {place.table.id}", lambda: Following(place.table.deal))


def catch_up(place: Place, viewpoint: Viewpoint) -> Following:
    table, tab = place.table, following(place)
    # It goes into actions, so a tap counts only for the position and help that it was made with.
    turn = f"{fingerprint(table.id)} {table.step} {place.seat} {place.me and place.me.help}"
    if tab.state.turn != turn:
        tab.state = TurnState(turn, tab.state.frames, stamp=tab.state.stamp)
    state, now = tab.state, time.monotonic()
    if now > tab.until or table.take_back or tab.seat != place.seat:
        state.frames, tab.seat = (), place.seat
    if new := _new_frames(place, viewpoint, tab):
        if state.frames and len(state.frames + new) <= _MOST_FRAMES:
            state.frames += new  # under the same stamp, the browser plays straight on
        else:
            state.replay(new if len(new) <= _MOST_FRAMES else new[-_LAST_FEW:])
            tab.until = now
        tab.until += len(new) * _FRAME_LENGTH * SPEEDS[chosen(place.visit, "speed")] / 1000
    tab.deal = table.deal
    return tab


def _new_frames(place: Place, viewpoint: Viewpoint, tab: Following) -> tuple[Frame, ...]:
    old, new = tab.deal, place.table.deal
    assert new is not None
    if old is None or old.began != new.began:
        tab.state.frames = ()
        return tuple(viewpoint.frames(None))
    if new.moves[: len(old.moves)] != old.moves:
        tab.state.frames = ()
        return ()
    return tuple(viewpoint.frames(len(old.moves)))
