"""Starts a match, and lists those kept."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

from trainer.accounts.names import LONGEST_NAME, is_taken, read_name
from trainer.app import ui
from trainer.app.pages.scorepad.open_pad import OpenPad
from trainer.app.runtime.visit import Visit
from trainer.app.ui.layout import told_rules
from trainer.app.ui.paging import paged
from trainer.core.reason import BadInput, Reason
from trainer.scorepad.models import Scorepad
from trainer.scorepad.pads import Scorepads
from trainer.storage.keys import new_id


def kept_pads(visit: Visit) -> Iterator[OpenPad]:
    """Of this game, the last used first."""
    kept = Scorepads(visit.me).kept
    for key in kept.latest_first():
        with suppress(BadInput):
            if (stored := kept[key]).game == visit.game.id:
                yield OpenPad(visit, key, stored)


def setup_page(visit: Visit) -> ui.Node:
    say, rules = visit.say, visit.rules
    pads, older = paged(visit, lambda skip, most: list(islice(kept_pads(visit), skip, skip + most)))
    seats, sides = visit.game.play.seats_and_sides(rules)
    last = next((pad.stored.players for pad in pads if len(pad.players) == seats), [""] * seats)

    def start(value: Any) -> None:
        players, key = read_players(value, seats), new_id()
        pad = Scorepad(game=visit.game.id, rules=rules.changes(), players=players)
        Scorepads(visit.me).replace(key, None, pad)
        visit.go(visit.link("scorepad", pad=key), replace=True)

    change = visit.link("house-rules", back=visit.here())
    return ui.stack(
        ui.heading(visit.title),
        ui.paragraph(say("pad-setup", teams=seats > sides), cls="soft"),
        ui.form(visit.on_value("start", start), say("pad-start"), name_fields(visit, last)),
        ui.tile(change, told_rules(say, rules), say("pad-change-rules"), ui.icon("house-rules")),
        ui.heading(say("pad-past"), 2) if pads else None,
        *map(_tile, pads),
        older,
        cls="narrow",
    )


def name_fields(visit: Visit, names: Sequence[str]) -> ui.Node:
    fields = (
        ui.field(
            visit.say("pad-player", number=seat + 1), f"name{seat}", name, maxlength=LONGEST_NAME
        )
        for seat, name in enumerate(names)
    )
    return ui.el("div", *fields, cls="pad-names")


def read_players(value: Any, seats: int) -> list[str]:
    """A name may be left empty. Raises BadInput."""
    names: list[str] = []
    for text in (ui.typed(value, f"name{seat}") for seat in range(seats)):
        name = text.strip() and read_name(text)
        if name and is_taken(name, names):
            raise BadInput(Reason("store-name-taken", name=name))
        names.append(name)
    return names


def _tile(pad: OpenPad) -> ui.Node:
    say, sheet = pad.say, pad.sheet
    scores = (
        say("pad-has", side=side, score=n) for side, n in zip(pad.sides, sheet.score, strict=True)
    )
    day = say.left_to_right(str((pad.stored.begun + pad.visit.tab.utc_offset).date()))
    state = (
        say("pad-unfinished")
        if sheet.winner is None
        else say("pad-won", side=pad.sides[sheet.winner])
    )
    return ui.tile(pad.link(), " ".join(scores), f"{day} · {state}", end=ui.icon("on"))
