"""The first page: pick a game, or carry on."""

from contextlib import suppress

from trainer.app import ui
from trainer.app.pages.learn.course_progress import CourseProgress
from trainer.app.pages.table.entrance import own_tables
from trainer.app.runtime.visit import Visit
from trainer.app.ui.card_table import picture
from trainer.core.game import Game
from trainer.core.reason import BadInput
from trainer.games import GAMES
from trainer.playing.sitting import Sitting


def view(visit: Visit) -> ui.Node:
    say = visit.say
    place = visit.me.state.place()
    games = sorted(GAMES.values(), key=lambda game: not place or game.id != place.game)
    others = ("ask", "teach") if visit.membership else ("ask", "class", "teach")
    return ui.stack(
        ui.el("div", ui.heading(say("app-name")), ui.paragraph(say("home-tagline")), cls="hero"),
        *own_tables(visit, recent=True),
        _own_class(visit),
        ui.el("div", *(_game(visit, game) for game in games), cls="game-tiles"),
        ui.grid(
            *(
                ui.tile(
                    visit.link(page), say(f"page-{page}"), say(f"page-{page}-about"), ui.icon(page)
                )
                for page in others
            )
        ),
    )


def _own_class(visit: Visit) -> ui.Node:
    if visit.membership is None:
        return None
    title, about = ui.users_text(visit.membership.classroom.title), visit.say("class-yours")
    return ui.tile(visit.link("class"), title, about, ui.icon("class"), ui.icon("on"))


def _game(visit: Visit, game: Game) -> ui.Node:
    say, name = visit.say, visit.say(f"game-{game.id}")
    course = CourseProgress(visit, game)
    buttons: list[ui.Node] = []
    if lesson := course.up_next():
        begun = visit.me.state.place(game.id) is not None
        label = (
            say("home-continue", lesson=course.title(lesson))
            if begun
            else say("home-start", game=name)
        )
        buttons.append(ui.link(label, course.link(lesson), "primary"))
    if due := visit.me.state.practice(game.id).due():
        reviews = visit.link("puzzles", game, mode="review")
        buttons.append(ui.link(say("home-reviews", count=len(due)), reviews, "plain"))
    play = "home-resume" if _under_way(visit, game) else "page-play"
    return ui.el(
        "section",
        ui.el("div", picture(game.emblem), cls="emblem", aria_hidden="true"),
        ui.el("div", ui.heading(name, 2), ui.paragraph(say(f"game-{game.id}-about"))),
        ui.stack(
            *buttons,
            ui.row(
                ui.link(say("page-puzzles"), visit.link("puzzles", game), "plain"),
                ui.link(say(play), visit.link("play", game), "plain"),
                cls="fill",
            ),
            cls="game-buttons",
        ),
        cls="game-tile",
    )


def _under_way(visit: Visit, game: Game) -> bool:
    with suppress(BadInput):
        if saved := visit.me.state.saved_games.get(game.id):
            return not Sitting.read(game, saved.version, saved.document).finished
    return False
