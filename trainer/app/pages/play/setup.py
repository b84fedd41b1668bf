"""Before a game: a few choices, the first deal, or a record to open."""

import secrets
from functools import partial
from typing import Any

from trainer.app import ui
from trainer.app.pages.play.entry import NEW
from trainer.app.pages.play.saved_game import GameSaver
from trainer.app.pages.play.settings import chosen, setting
from trainer.app.runtime.visit import Visit, uploaded
from trainer.app.ui.layout import told_rules
from trainer.app.ui.table_style import table_style
from trainer.core.advice import Level
from trainer.core.fields import read_word
from trainer.matches import record
from trainer.matches.guided import find_ahead
from trainer.matches.remembered import memory_of
from trainer.matches.sitting import SEEDS, Sitting


def start_game(visit: Visit, saver: GameSaver) -> None:
    """With the choices last made, under the rules in force."""
    level, coaching = Level(chosen(visit, "level")), chosen(visit, "coach")
    is_match, seed = chosen(visit, "length") == "match", secrets.randbelow(SEEDS)
    game, style = visit.game, table_style(visit)
    saver.deal(Sitting.begin(game, visit.rules, seed, level, coaching, is_match, style))


def set_up_page(visit: Visit, saver: GameSaver) -> ui.Node:
    say, rules = visit.say, visit.rules
    choices = [setting(visit, name) for name in ("length", "level", "coach")]
    more = ui.folded(say("play-more-choices"), setting(visit, "speed"), setting(visit, "counts"))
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
        ui.notice(say("play-replaces")) if going else None,
        ui.link(say("play-resume"), visit.link("play"), "plain") if going else None,
        ui.panel(*choices, more),
        house,
        ui.el("div", ui.button(say("play-start"), start, "primary"), cls="pinned"),
        ui.tile(visit.link("table"), say("page-table"), say("page-table-about"), ui.icon("table")),
        _guided_deals(visit),
        from_memory_tile(visit),
        _record_form(visit),
        cls="narrow",
    )


def _guided_deals(visit: Visit) -> ui.Node:
    say, game = visit.say, visit.game
    if not game.has_coach:
        return None
    find_ahead(game, visit.rules)
    links = (
        ui.link(
            say("play-first-title", guide=guide.id, game=game.id),
            visit.link("play", first=guide.id),
            "plain",
        )
        for guide in game.play.guides
    )
    return ui.stack(ui.heading(say("play-guides"), 2), ui.row(*links, cls="fill"), cls="tight")


def from_memory_tile(visit: Visit) -> ui.Node:
    say, game = visit.say, visit.game
    if not game.has_coach or memory_of(game) is None:
        return None
    title, about = say("notes-title", game=game.id), say("notes-tile")
    return ui.tile(visit.link("play", enter=NEW), title, about, ui.icon("play"))


def first_deal_page(visit: Visit, saver: GameSaver) -> ui.Node:
    """Starts at once, unless that would end a game in progress."""
    say, game = visit.say, visit.game
    guide = read_word(visit.query["first"], [guide.id for guide in game.play.guides])

    def start() -> None:
        saver.deal(Sitting.first_deal(game, visit.rules, guide))

    if not saver.problem and (saver.sitting is None or saver.sitting.finished):
        start()
        return None
    return ui.stack(
        ui.heading(say("play-first-title", guide=guide, game=game.id)),
        ui.notice(say.fact(saver.problem) if saver.problem else say("play-replaces")),
        ui.button(say("play-first-start", game=game.id), visit.on("start first", start), "primary"),
        ui.link(say("play-resume"), visit.link("play"), "plain") if saver.sitting else None,
        cls="narrow",
    )


def _record_form(visit: Visit) -> ui.Node:
    say = visit.say

    def show(data: bytes) -> None:
        history = record.read(record.file_text(data))
        visit.go(visit.link("play", history.game, deal=record.to_link(history), rules=None))

    def pasted(value: Any) -> None:
        show(ui.typed(value, "record")[: record.LARGEST_RECORD + 1].encode(errors="replace"))

    box = ui.field(say("play-record-paste"), "record", tag="textarea", rows=5, dir="ltr")
    picked = visit.on_value("upload record", lambda value: show(uploaded(value)[1]))
    return ui.folded(
        say("play-record-open", game=visit.game.id),
        ui.form(
            visit.on_value("paste record", pasted), say("play-record-replay"), box, look="plain"
        ),
        ui.upload(say("play-record-file"), picked, record.LARGEST_RECORD, ".txt,text/plain"),
    )
