"""The first page of /teach: the plans, the sets, the class and the reminder cards."""

from functools import partial

from trainer.app import ui
from trainer.app.frame import told_rules
from trainer.app.teaching.contents import Contents
from trainer.app.teaching.desk import Desk
from trainer.app.teaching.parts import reminder_button, section, with_icon
from trainer.app.teaching.set_file import load_set
from trainer.app.teaching.settings import start_form
from trainer.app.visit import Visit
from trainer.core.game import Game
from trainer.course.library import shelf
from trainer.course.prose import texts
from trainer.games import GAMES
from trainer.progress.classes.teacher import LARGEST_SET


def home_page(desk: Desk) -> ui.Node:
    visit, say = desk.visit, desk.visit.say
    visit.title = say("teach-title")
    games = GAMES.values()
    return ui.stack(
        ui.stack(
            ui.heading(visit.title), ui.paragraph(say("teach-about"), cls="soft"), cls="tight"
        ),
        ui.el(
            "div",
            ui.stack(
                section(say("teach-plans"), *(tile for g in games for tile in _plans(desk, g))),
                _sets(desk),
                cls="roomy",
            ),
            ui.stack(
                _class(desk),
                section(say("teach-rules"), *(_rules(desk, game) for game in games)),
                section(
                    say("teach-reminders"),
                    ui.row(*(reminder_button(desk, game) for game in games), cls="fill"),
                ),
                cls="roomy",
            ),
            cls="teach-columns",
        ),
    )


def _plans(desk: Desk, game: Game) -> list[ui.Node]:
    tiles = []
    for plan in shelf(game, desk.visit.site.content).part(game, "plan"):
        head = plan.text(None, desk.visit.say, desk.rules(game))
        href, about = desk.link("plan", game, plan=plan.id), "".join(texts(head.prose))
        tiles.append(ui.tile(href, head.title, about, ui.icon("teach"), ui.icon("on")))
    return tiles


def _sets(desk: Desk) -> ui.Node:
    visit, say, sets = desk.visit, desk.visit.say, desk.sets()

    load = visit.on_value("load set", partial(load_set, desk))

    def make() -> None:
        desk.new_set(say("teach-set-name", number=len(sets) + 1))

    return section(
        say("teach-sets"),
        None if sets else ui.paragraph(say("teach-sets-about"), cls="soft"),
        *(
            ui.tile(
                desk.link("set", contents.game, set=contents.id),
                ui.users_text(contents.name),
                size_of(visit, contents),
                ui.icon("puzzles"),
                ui.el("span", say("teach-assigned"), cls="tag")
                if contents.assigned and desk.is_open
                else None,
            )
            for contents in sets
        ),
        ui.row(
            ui.button(with_icon("add", say("teach-new-set")), visit.on("new set", make)),
            ui.upload(say("teach-load"), load, LARGEST_SET),
            cls="fill",
        ),
    )


def size_of(visit: Visit, contents: Contents) -> str:
    return visit.say("teach-size", lessons=len(contents.lessons), puzzles=len(contents.items))


def _class(desk: Desk) -> ui.Node:
    visit, say = desk.visit, desk.visit.say
    classes = desk.classes() if desk.classroom else ()
    options = [
        (
            ui.users_text(room.title or say("teach-no-title")),
            visit.on(f"class {room.id}", partial(desk.keyring.use, secret)),
            secret == desk.secret,
        )
        for secret, room in sorted(classes, key=lambda pair: (pair[1].title, pair[1].id))
    ]
    others = ui.chips(say("teach-class"), options) if len(options) > 1 else None
    if not desk.is_open:
        about = ui.paragraph(say("teach-class-about"), cls="soft")
        return section(say("teach-class"), others, ui.panel(about, start_form(desk)))
    classroom, members = desk.open_class(), desk.teacher.tally().members
    showing = None
    if classroom.live:
        projector = desk.link("projector", set=classroom.live.item["set"])
        stop = visit.on("stop showing", lambda: desk.teacher.show(None))
        showing = ui.stack(
            ui.notice(say("teach-showing")),
            ui.row(
                ui.link(say("teach-projector"), projector, "plain"),
                ui.button(say("teach-stop"), stop),
                cls="fill",
            ),
        )
    return section(
        say("teach-class"),
        others,
        ui.panel(
            ui.row(
                ui.el("h3", ui.users_text(classroom.title)),
                ui.el("p", classroom.code, dir="ltr", cls="join-code"),
                cls="apart",
            ),
            ui.paragraph(say("teach-members", count=members), cls="soft"),
            showing,
            ui.row(
                ui.link(say("teach-results"), desk.link("results"), "primary"),
                ui.link(say("teach-settings"), desk.link("class"), "plain"),
                cls="fill",
            ),
        ),
    )


def _rules(desk: Desk, game: Game) -> ui.Node:
    say = desk.visit.say
    name, told = say(f"game-{game.id}"), told_rules(say, desk.rules(game))
    return ui.tile(desk.link("rules", game), name, told, ui.icon("house-rules"), ui.icon("on"))
