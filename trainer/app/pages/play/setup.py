"""Another game: its choices, the guided deals, or a record to open."""

from functools import partial
from itertools import islice
from typing import Any

from trainer.app import ui
from trainer.app.pages.play.entry import NEW, draft_link
from trainer.app.pages.play.saved_game import SavedGame, match_link
from trainer.app.pages.play.settings import chosen, setting
from trainer.app.pages.table.entrance import one_device_tile
from trainer.app.runtime.visit import Visit, uploaded
from trainer.app.ui.own_rules import house_rules_tile
from trainer.app.ui.table_style import table_style
from trainer.core.advice import Level
from trainer.core.fields import read_word
from trainer.core.reason import Reason
from trainer.course.puzzles.links import rules_to_link
from trainer.matches import record
from trainer.matches.guided import find_ahead
from trainer.matches.saved import OWN, drop_other_finished, matches_of
from trainer.matches.solo import SoloMatch
from trainer.storage.keys import fingerprint

_MOST_LISTED = 5  # side matches


def start_game(visit: Visit, saved: SavedGame) -> None:
    """With the choices last made, under the rules in force."""
    level, coaching = Level(chosen(visit, "level")), chosen(visit, "coach")
    to_target, style = chosen(visit, "length") == "match", table_style(visit)
    saved.deal(SoloMatch.begin(visit.game, visit.rules, level, coaching, to_target, style))


def set_up_page(visit: Visit, saved: SavedGame) -> ui.Node:
    say = visit.say
    choices = [setting(visit, name) for name in ("length", "level", "coach")]
    more = ui.folded(say("play-more-choices"), setting(visit, "speed"), setting(visit, "counts"))
    start = visit.on("start", partial(start_game, visit, saved))
    going = saved.is_under_way
    return ui.stack(
        ui.heading(visit.title),
        ui.notice(say.fact(saved.problem), "bad") if saved.problem else None,
        ui.notice(say("play-replaces")) if going else None,
        ui.link(say("play-resume"), visit.link("play"), "plain") if going else None,
        ui.panel(*choices, more),
        house_rules_tile(visit),
        ui.el("div", ui.button(say("play-start"), start, "primary"), cls="pinned"),
        _side_matches(visit),
        one_device_tile(visit),
        ui.tile(visit.link("table"), say("page-table"), say("page-table-about"), ui.icon("table")),
        _guided_deals(visit),
        from_memory_tile(visit),
        _record_form(visit),
        cls="narrow",
    )


def _side_matches(visit: Visit) -> ui.Node:
    """Guided deals, challenges and what-ifs that were left halfway."""
    say, game = visit.say, visit.game

    def tile(slot: str, solo: SoloMatch) -> ui.Node:
        title = Reason("play-first-title", guide=solo.guide, game=game.id)
        if not solo.guide:
            title = Reason("play-side-match", game=game.id)
        about = say("play-side-progress", number=len(solo.history.moves) + 1)
        return ui.tile(match_link(visit, slot), say.fact(title), about, end=ui.icon("on"))

    found = matches_of(visit.me, game)
    waiting = (tile(slot, solo) for slot, solo in found if slot != OWN and not solo.match.finished)
    if not (tiles := list(islice(waiting, _MOST_LISTED))):
        return None
    return ui.stack(ui.heading(say("play-side-matches"), 2), *tiles, cls="tight")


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
    if not game.has_coach or game.notes_reader is None:
        return None
    title, about = say("notes-title", game=game.id), say("notes-tile")
    if draft := draft_link(visit):
        return ui.tile(draft, title, say("notes-resume"), ui.icon("play"))
    return ui.tile(visit.link("play", enter=NEW), title, about, ui.icon("play"))


def go_to_guided_deal(visit: Visit) -> None:
    """Each has a slot of its own, so it starts at once, or goes on where it was left."""
    game, rules = visit.game, visit.rules
    guide = read_word(visit.query["first"], [guide.id for guide in game.play.guides])
    slot = f"{guide}-{fingerprint(rules_to_link(rules))}"
    if (saved := SavedGame(visit, slot)).is_under_way:
        visit.go(saved.link, replace=True)
    else:
        start_side_match(saved, SoloMatch.guided(game, rules, guide))


def start_side_match(saved: SavedGame, solo: SoloMatch) -> None:
    drop_other_finished(saved.slot)
    saved.deal(solo)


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
