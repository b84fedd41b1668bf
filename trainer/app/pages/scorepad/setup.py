"""Starts a match, and lists those kept."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from trainer.app import ui
from trainer.app.pages.scorepad.open_pad import OpenPad
from trainer.app.runtime.visit import Visit
from trainer.app.ui.layout import told_rules
from trainer.core.reason import BadInput, Reason
from trainer.progress.codes import new_id
from trainer.progress.models.scorepad import MOST_SCOREPADS, Scorepad
from trainer.progress.models.values import LONGEST_NAME, is_taken, read_name


def kept_pads(visit: Visit) -> Iterator[OpenPad]:
    """Of this game, the last used first."""
    for key, stored in reversed(visit.me.state.scorepads.items()):
        with suppress(BadInput):
            if stored.game == visit.game.id:
                yield OpenPad(visit, key, stored)


def setup_page(visit: Visit) -> ui.Node:
    say, rules, pads = visit.say, visit.rules, list(kept_pads(visit))
    seats, sides = visit.game.play.seats_and_sides(rules)
    last = next((pad.stored.players for pad in pads if len(pad.players) == seats), [""] * seats)

    def start(value: Any) -> None:
        players, key = read_players(value, seats), new_id()
        pad = Scorepad(game=visit.game.id, rules=rules.changes(), players=players)
        visit.me.replace_scorepad(key, None, pad)
        visit.go(visit.link("scorepad", pad=key), replace=True)

    change = visit.link("house-rules", back=visit.here())
    return ui.stack(
        ui.heading(visit.title),
        ui.paragraph(say("pad-setup", teams=seats > sides), cls="soft"),
        ui.form(visit.on_value("start", start), say("pad-start"), name_fields(visit, last)),
        ui.tile(change, told_rules(say, rules), say("pad-change-rules"), ui.icon("house-rules")),
        ui.heading(say("pad-past"), 2) if pads else None,
        *map(_tile, pads),
        ui.paragraph(say("pad-past-about", most=MOST_SCOREPADS), cls="soft fine") if pads else None,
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
