"""The first page: pick a game, or carry on."""

from contextlib import suppress
from functools import partial

from trainer.app import ui
from trainer.app.pages.classroom.homework import own_score
from trainer.app.pages.home.next_step import is_returning, last_used, next_step, under_way
from trainer.app.pages.progress.milestones import week
from trainer.app.pages.table.entrance import own_tables
from trainer.app.pages.teach.set_contents import Contents
from trainer.app.runtime.visit import Visit
from trainer.app.ui.card_table import picture
from trainer.core.game import Game
from trainer.games import GAMES
from trainer.storage.database import Unavailable


def view(visit: Visit) -> ui.Node:
    say, returning = visit.say, is_returning(visit)
    games = sorted(GAMES.values(), key=partial(last_used, visit), reverse=True)
    others = ("table", "scorepad", "ask", "teach") + ("class",) * (visit.membership is None)
    tiles = (
        ui.tile(visit.link(page), say(f"page-{page}"), say(f"page-{page}-about"), ui.icon(page))
        for page in others
    )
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
        ui.grid(*tiles),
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
    say, practice = visit.say, visit.progress.practice(game.id)
    can_resume = under_way(visit, game)
    label, href = next_step(visit, game, returning)
    today = []
    if practice.answered and practice.daily != visit.today:
        daily = visit.link("puzzles", game, mode="daily")
        today.append(ui.link(say("practice-mode", mode="daily"), daily, "plain"))
    play = ui.link(
        say("home-resume" if can_resume else "page-play"), visit.link("play", game), "plain"
    )
    about = ui.paragraph(say(f"game-{game.id}-about"))
    return ui.el(
        "section",
        ui.el("div", picture(game.emblem), cls="emblem", aria_hidden="true"),
        ui.el("div", ui.heading(say(f"game-{game.id}"), 2), about),
        ui.stack(
            ui.link(label, href, "primary"),
            ui.row(*today, cls="fill"),
            ui.row(
                ui.link(say("page-puzzles"), visit.link("puzzles", game), "plain"),
                None if href == visit.link("play", game) else play,
                cls="fill",
            ),
            cls="game-buttons",
        ),
        cls=ui.classes("game-tile", aside=returning and not is_first),
    )
