"""The first page: pick a game, or carry on."""

from contextlib import suppress
from functools import partial

from trainer.app import ui
from trainer.app.pages.home.next_step import is_returning, last_used, next_step, under_way
from trainer.app.pages.host.entrance import host_tile
from trainer.app.pages.progress.milestones import week
from trainer.app.pages.table.entrance import own_tables
from trainer.app.pages.teach.set_contents import Contents, own_score
from trainer.app.runtime.visit import Visit
from trainer.app.ui.card_table import picture
from trainer.core.game import Game
from trainer.games import GAMES
from trainer.storage.database import Unavailable


def view(visit: Visit) -> ui.Node:
    say, returning = visit.say, is_returning(visit)
    games = sorted(GAMES.values(), key=partial(last_used, visit), reverse=True)
    welcome = week(visit) or ui.paragraph(say("home-tagline"))
    return ui.stack(
        ui.el("div", ui.heading(say("app-name")), welcome, cls="hero"),
        *own_tables(visit, recent=True),
        _own_class(visit),
        ui.el(
            "div",
            *(_game(visit, game, returning, game is games[0]) for game in games),
            cls="game-tiles",
        ),
        ui.tile(visit.link("table"), say("page-table"), say("page-table-about"), ui.icon("table")),
        host_tile(visit),
    )


def _own_class(visit: Visit) -> ui.Node:
    if visit.membership is None:
        return None
    classroom, member = visit.membership.classroom, visit.member
    waiting = 0
    with suppress(Unavailable):
        answers = member.answers()
        sets = (Contents(visit, classroom, stored) for stored in member.sets())
        waiting = sum(own_score(visit, one, answers).left > 0 for one in sets)
    about = visit.say("home-homework", count=waiting) if waiting else visit.say("class-yours")
    title = ui.users_text(classroom.title)
    return ui.tile(visit.link("class"), title, about, ui.icon("class"), ui.icon("on"))


def _game(visit: Visit, game: Game, returning: bool, is_first: bool) -> ui.Node:
    say = visit.say
    label, href = next_step(visit, game)
    play = None
    if href not in (visit.link("first-deal", game), visit.link("play", game)):
        resume = say("home-resume" if under_way(visit, game) else "page-play")
        play = ui.link(resume, visit.link("play", game), "plain")
    about = ui.paragraph(say(f"game-{game.id}-about"))
    return ui.el(
        "section",
        ui.el("div", picture(game.emblem), cls="emblem", aria_hidden="true"),
        ui.el("div", ui.heading(say(f"game-{game.id}"), 2), about),
        ui.stack(ui.link(label, href, "primary"), play, cls="game-buttons"),
        cls=ui.classes("game-tile", aside=returning and not is_first),
    )
