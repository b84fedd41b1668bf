"""The Progress page: how far the learner has come in one game, and what to practice."""

from trainer.app import ui
from trainer.app.pages.home.next_step import next_step
from trainer.app.pages.learn.course_progress import CourseProgress
from trainer.app.pages.learn.offers import Offer
from trainer.app.pages.progress.account import account_panel
from trainer.app.pages.progress.deals import deals_panel
from trainer.app.pages.progress.figures_row import figures_row
from trainer.app.pages.progress.habits import diagnosis_panel, drilled_panel
from trainer.app.pages.progress.milestones import milestones, week
from trainer.app.pages.puzzles.next_practice import diagnosis_of
from trainer.app.pages.puzzles.themes import strength_meter, theme_title
from trainer.app.runtime.visit import Visit
from trainer.app.ui import charts
from trainer.app.ui.card_table import picture
from trainer.core.reason import Reason
from trainer.matches.played_deals import is_newcomer
from trainer.progress.practice import Practice
from trainer.progress.scheduling import rating
from trainer.storage.clock import now


def view(visit: Visit) -> ui.Node:
    say, game = visit.say, visit.game
    practice, course = visit.progress.practice(game.id), CourseProgress(visit, game)
    visit.title = say("progress-title", game=Reason(f"game-{game.id}"))
    name = visit.me.name and ui.paragraph(ui.users_text(visit.me.name), cls="soft")
    deals, diagnosis = deals_panel(visit), diagnosis_of(visit, game)
    onward = next_step(visit, game)
    has_practiced = practice.answered or visit.progress.mistakes(game.id) or deals
    if has_practiced or diagnosis.has_begun or any(map(course.results, course.lessons)):
        columns = (
            ui.stack(drilled_panel(visit, diagnosis), _rating(visit, practice), deals),
            ui.stack(_days(visit), _lessons(visit, course), _skills(visit, practice)),
        )
        body = [diagnosis_panel(visit, diagnosis, onward), ui.el("div", *columns, cls="columns")]
    else:
        body = [_nothing_yet(visit, onward)]
    heading = ui.stack(ui.heading(visit.title), name, cls="tight")
    return ui.stack(heading, *body, account_panel(visit))


def _days(visit: Visit) -> ui.Node:
    parts = week(visit), milestones(visit)
    return ui.panel(*parts, cls="tight") if any(parts) else None


def _nothing_yet(visit: Visit, onward: Offer) -> ui.Node:
    say, check_up = visit.say, visit.link("puzzles", mode="check-up")
    return ui.panel(
        ui.el(
            "div",
            ui.el("div", picture(visit.game.emblem), cls="emblem", aria_hidden="true"),
            ui.heading(say("progress-empty"), 2),
            ui.paragraph(say("progress-empty-about"), cls="soft"),
            cls="cheer",
        ),
        ui.row(
            ui.link(*onward, "primary"),
            ui.link(say("diagnosis-check-up"), check_up, "plain") if visit.game.habits else None,
            cls="centred",
        ),
    )


def _rating(visit: Visit, practice: Practice) -> ui.Node:
    say, history, latest = visit.say, practice.history, round(practice.rating)
    figures = {
        "rating": say.fact(latest),
        "right": say("practice-place", place=practice.right, count=practice.answered),
        "streak": say.fact(practice.best_streak),
    }
    chart = None
    if is_newcomer(visit.me):
        del figures["rating"]
        chart = ui.paragraph(say("progress-rating-later"))
    elif history:
        points = [(0, rating.START), *((point.rated, point.rating) for point in history)]
        label = say("progress-chart", start=round(rating.START), now=latest, count=practice.rated)
        ago = [max(0, (now() - point.at).days) for point in (history[0], history[-1])]
        days = [say("progress-days-ago", days=days) for days in ago]
        if ago[0] == ago[1]:
            days[0] = say("progress-at-first")
        chart = ui.el("div", charts.line_chart(say, points, label), charts.ends(*days))
    return ui.panel(
        ui.heading(say("progress-rating"), 2),
        figures_row(say, "progress-figure", figures),
        chart,
        ui.paragraph(say("progress-rating-about"), cls="soft fine"),
    )


def _lessons(visit: Visit, course: CourseProgress) -> ui.Node:
    done, count = sum(course.share_done(one) == 1 for one in course.lessons), len(course.lessons)
    told = visit.say("progress-lessons", done=done, count=count)
    meter = ui.el("span", ui.meter(done / max(1, count), told), cls="strength")
    return ui.tile(visit.link("learn"), told, lead=ui.icon("learn"), end=meter)


def _known(visit: Visit, practice: Practice) -> list[str]:
    """The skills that have been met and exist under these rules, the weakest first."""
    themes = [one.id for one in visit.game.themes.values() if one.when(visit.rules)]
    return sorted((theme for theme in themes if theme in practice.skills), key=practice.level)


def _skills(visit: Visit, practice: Practice) -> ui.Node:
    say = visit.say
    rows = [
        ui.el(
            "a",
            ui.el("span", theme_title(visit, theme)),
            strength_meter(visit, strength := practice.strength(theme)),
            ui.el("b", say("percent", share=round(100 * (strength or 0))), aria_hidden="true"),
            cls="skill",
            href=visit.link("puzzles", theme=theme),
        )
        for theme in _known(visit, practice)
    ]
    about = ui.paragraph(say("progress-skills-about"), cls="soft fine")
    skills = ui.folded(say("progress-skills"), about, ui.el("div", *rows), key="skills")
    return ui.panel(skills) if rows else None
