"""The first page of /teach: the plans, the sets, the class and the reminder cards."""

from functools import partial

from trainer.app import ui
from trainer.app.pages.teach.context import TeachContext
from trainer.app.pages.teach.set_file import load_set
from trainer.app.pages.teach.settings import start_form
from trainer.app.pages.teach.widgets import reminder_button, section, told_size, with_icon
from trainer.app.ui.layout import told_rules
from trainer.classroom.teacher import LARGEST_SET
from trainer.core.game import Game
from trainer.course.lessons.library import shelf
from trainer.course.lessons.markdown import texts
from trainer.games import GAMES
from trainer.language.alphabet import alphabetical


def home_page(context: TeachContext) -> ui.Node:
    visit, say = context.visit, context.visit.say
    visit.title = say("teach-title")
    games = GAMES.values()
    return ui.stack(
        ui.stack(
            ui.heading(visit.title), ui.paragraph(say("teach-about"), cls="soft"), cls="tight"
        ),
        ui.el(
            "div",
            ui.stack(
                section(say("teach-plans"), *(tile for g in games for tile in _plans(context, g))),
                _sets(context),
                cls="roomy",
            ),
            ui.stack(
                _class(context),
                section(say("teach-rules"), *(_rules(context, game) for game in games)),
                section(
                    say("teach-reminders"),
                    ui.row(*(reminder_button(context, game) for game in games), cls="fill"),
                ),
                cls="roomy",
            ),
            cls="teach-columns",
        ),
    )


def _plans(context: TeachContext, game: Game) -> list[ui.Node]:
    tiles = []
    for plan in shelf(game, context.visit.site.content).part(game, "plan"):
        head = plan.text(None, context.visit.say, context.rules(game))
        href, about = context.link("plan", game, plan=plan.id), "".join(texts(head.prose))
        tiles.append(ui.tile(href, head.title, about, ui.icon("teach"), ui.icon("on")))
    return tiles


def _sets(context: TeachContext) -> ui.Node:
    visit, say, sets = context.visit, context.visit.say, context.sets()

    load = visit.on_value("load set", partial(load_set, context))

    def make() -> None:
        context.new_set(say("teach-set-name", number=len(sets) + 1))

    return section(
        say("teach-sets"),
        None if sets else ui.paragraph(say("teach-sets-about"), cls="soft"),
        *(
            ui.tile(
                context.link("set", contents.game, set=contents.id),
                ui.users_text(contents.name),
                say.fact(told_size(contents)),
                ui.icon("puzzles"),
                ui.el("span", say("teach-assigned"), cls="tag")
                if contents.assigned and context.is_open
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


def _class(context: TeachContext) -> ui.Node:
    visit, say = context.visit, context.visit.say
    classes = context.classes() if context.classroom else ()

    def switch(secret: str, class_id: str) -> None:
        context.keyring.use(secret)
        visit.go(visit.here(**{"class": class_id}), replace=True)

    order = alphabetical(say.code)
    options = [
        (
            ui.users_text(room.title or say("teach-no-title")),
            visit.on(f"class {room.id}", partial(switch, secret, room.id)),
            secret == context.secret,
        )
        for secret, room in sorted(classes, key=lambda pair: (order(pair[1].title), pair[1].id))
    ]
    others = ui.chips(say("teach-class"), options) if len(options) > 1 else None
    if not context.is_open:
        about = ui.paragraph(say("teach-class-about"), cls="soft")
        return section(say("teach-class"), others, ui.panel(about, start_form(context)))
    classroom, members = context.open_class(), context.teacher.tally().members
    showing = None
    if classroom.live:
        projector = context.link("projector", set=classroom.live.item["set"])
        stop = visit.on("stop showing", context.teacher.end_show)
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
                ui.link(say("teach-results"), context.link("results"), "primary"),
                ui.link(say("teach-tables"), context.link("tables"), "plain"),
                ui.link(say("teach-settings"), context.link("class"), "plain"),
                cls="fill",
            ),
        ),
    )


def _rules(context: TeachContext, game: Game) -> ui.Node:
    say = context.visit.say
    name, told = say(f"game-{game.id}"), told_rules(say, context.rules(game))
    return ui.tile(context.link("rules", game), name, told, ui.icon("house-rules"), ui.icon("on"))
