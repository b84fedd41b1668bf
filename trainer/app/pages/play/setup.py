"""Before a game: a few choices, the first deal, or a record to open."""

import secrets
from collections.abc import Sequence
from functools import partial
from typing import Any

from trainer.app import ui
from trainer.app.pages.play.saved_game import GameSaver
from trainer.app.pages.play.settings import setting
from trainer.app.runtime.visit import Visit, uploaded
from trainer.app.ui.layout import told_rules
from trainer.core.advice import Level
from trainer.playing import record
from trainer.playing.sitting import COACHING, SEEDS, Sitting

_CHOICES: dict[str, tuple[Sequence[str], str]] = {
    "length": (("deal", "match"), "deal"),
    "level": ([level.value for level in Level], Level.BEGINNER),
    "coach": (COACHING, "warn"),
}


def _chosen(visit: Visit, name: str) -> str:
    values, usual = _CHOICES[name]
    value = visit.me.state.preference(f"play-{name}", "")
    return value if value in values else usual


def start_game(visit: Visit, saver: GameSaver) -> None:
    """With the choices last made, under the rules in force."""
    level, coaching = Level(_chosen(visit, "level")), _chosen(visit, "coach")
    is_match, seed = _chosen(visit, "length") == "match", secrets.randbelow(SEEDS)
    saver.deal(Sitting.begin(visit.game, visit.rules, seed, level, coaching, is_match))


def set_up_page(visit: Visit, saver: GameSaver) -> ui.Node:
    say, rules = visit.say, visit.rules
    choices = (
        setting(
            visit,
            name,
            values,
            _chosen(visit, name),
            partial(visit.me.set_preference, f"play-{name}"),
        )
        for name, (values, _) in _CHOICES.items()
    )
    seats, _ = visit.game.play.seats_and_sides(rules)
    house = ui.tile(
        visit.link("house-rules", back=visit.here(rules=None)),
        say("play-players", count=seats),
        say("play-change-rules", rules=told_rules(say, rules)),
        ui.icon("house-rules"),
    )
    start = visit.on("start", partial(start_game, visit, saver))
    going = saver.sitting is not None and not saver.sitting.finished
    return ui.stack(
        ui.heading(visit.title),
        ui.notice(say.fact(saver.problem), "bad") if saver.problem else None,
        ui.panel(*choices),
        house,
        ui.notice(say("play-replaces")) if going else None,
        ui.button(say("play-start"), start, "primary"),
        ui.link(say("play-resume"), visit.link("play"), "plain") if going else None,
        ui.link(say("learn-first-deal"), visit.link("play", first="deal"), "quiet"),
        _record_form(visit),
        cls="narrow",
    )


def first_deal_page(visit: Visit, saver: GameSaver) -> ui.Node:
    """Starts at once, unless that would end a game in progress."""
    say = visit.say

    def start() -> None:
        saver.deal(Sitting.first_deal(visit.game, visit.rules))

    if not saver.problem and (saver.sitting is None or saver.sitting.finished):
        start()
        return None
    return ui.stack(
        ui.heading(say("play-first-title")),
        ui.notice(say.fact(saver.problem) if saver.problem else say("play-replaces")),
        ui.button(say("play-first-start"), visit.on("start first", start), "primary"),
        ui.link(say("play-resume"), visit.link("play"), "plain") if saver.sitting else None,
        cls="narrow",
    )


def _record_form(visit: Visit) -> ui.Node:
    say = visit.say

    def show(data: bytes) -> None:
        history = record.from_file(data)
        visit.go(visit.link("play", history.game, deal=record.to_link(history), rules=None))

    def pasted(value: Any) -> None:
        show(ui.typed(value, "record")[: record.LARGEST_RECORD + 1].encode(errors="replace"))

    box = ui.field(say("play-record-paste"), "record", tag="textarea", rows=5, dir="ltr")
    picked = visit.on_value("upload record", lambda value: show(uploaded(value)[1]))
    return ui.folded(
        say("play-record-open"),
        ui.form(
            visit.on_value("paste record", pasted), say("play-record-replay"), box, look="plain"
        ),
        ui.upload(say("play-record-file"), picked, record.LARGEST_RECORD, ".txt,text/plain"),
    )
