"""The Progress page: how far the learner has come in one game, and what to practice."""

from trainer.app import ui
from trainer.app.pages.learn.course_progress import CourseProgress
from trainer.app.pages.progress.account import account_panel
from trainer.app.pages.progress.deals import deals_panel
from trainer.app.pages.progress.figures_row import figures_row
from trainer.app.pages.progress.milestones import milestones, week
from trainer.app.pages.puzzles.chart import cell_title
from trainer.app.pages.puzzles.chart_misses import missed_cells
from trainer.app.pages.puzzles.modes import BID
from trainer.app.pages.puzzles.themes import strength_meter, theme_title
from trainer.app.runtime.visit import Visit
from trainer.app.ui import charts
from trainer.app.ui.card_table import picture
from trainer.core.reason import Reason
from trainer.progress.practice import Practice
from trainer.progress.scheduling import rating
from trainer.storage.clock import now

MOST_WEAK_SPOTS = 3
LEANING = 0.25  # a tendency within this counts as none; `charts.balance` draws the same band


def view(visit: Visit) -> ui.Node:
    say, game = visit.say, visit.game
    practice, course = visit.progress.practice(game.id), CourseProgress(visit, game)
    visit.title = say("progress-title", game=Reason(f"game-{game.id}"))
    name = visit.me.name and ui.paragraph(ui.users_text(visit.me.name), cls="soft")
    deals = deals_panel(visit)
    has_practiced = practice.answered or visit.progress.mistakes(game.id) or deals
    if has_practiced or any(map(course.results, course.lessons)):
        columns = (
            ui.stack(_rating(visit, practice), _to_do(visit, practice), _bidding(visit, practice)),
            ui.stack(deals, _lessons(visit, course), _skills(visit, practice)),
        )
        body = ui.el("div", *columns, cls="columns")
    else:
        body = _nothing_yet(visit, course)
    return ui.stack(
        ui.stack(ui.heading(visit.title), name, week(visit), milestones(visit), cls="tight"),
        body,
        account_panel(visit),
        cls="roomy",
    )


def _nothing_yet(visit: Visit, course: CourseProgress) -> ui.Node:
    say, lesson = visit.say, course.up_next()
    start = say("home-start", game=Reason(f"game-{visit.game.id}"))
    return ui.panel(
        ui.el(
            "div",
            ui.el("div", picture(visit.game.emblem), cls="emblem", aria_hidden="true"),
            ui.heading(say("progress-empty"), 2),
            ui.paragraph(say("progress-empty-about"), cls="soft"),
            cls="cheer",
        ),
        ui.row(
            ui.link(start, course.link(lesson), "primary") if lesson else None,
            ui.link(say("progress-try-puzzle"), visit.link("puzzles"), "plain"),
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
    if history:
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


def _bidding(visit: Visit, practice: Practice) -> ui.Node:
    say, kind = visit.say, visit.game.questions.get(BID)
    if kind is None:
        return None
    tried = any(theme.id in practice.skills for theme in kind.themes)
    bold, timid, tendency = practice.too_bold, practice.too_timid, practice.tendency
    lean = "over" if tendency > LEANING else "under" if tendency < -LEANING else "even"
    told = say("progress-lean", lean=lean if tried or bold or timid else "unknown")
    scale = ui.el(
        "div",
        charts.balance(tendency, told),
        charts.ends(say("progress-too-low", count=timid), say("progress-too-high", count=bold)),
    )
    return ui.panel(
        ui.heading(say("progress-bidding"), 2),
        ui.paragraph(told),
        scale if tried or bold or timid else None,
        *_on_the_chart(visit, bool(bold or timid)),
        ui.link(say("progress-practise-bids"), visit.link("puzzles", mode="bidding"), "plain"),
    )


def _on_the_chart(visit: Visit, has_missed: bool) -> list[ui.Node]:
    say, chart = visit.say, visit.game.chart
    if chart is None:
        return []
    worst = missed_cells(visit).most_common(MOST_WEAK_SPOTS) if has_missed else []
    tiles = [
        ui.tile(
            visit.link("puzzles", mode="chart", holding=holding, spot=spot),
            *cell_title(visit, chart, holding, spot),
            end=ui.el("span", say("progress-misses", count=count), cls="tag"),
        )
        for (holding, spot), count in worst
    ]
    label = say("chart-open" if tiles else "chart-title")
    heading = ui.heading(say("chart-worst"), 3) if tiles else None
    return [heading, *tiles, ui.link(label, visit.link("puzzles", mode="chart"), "plain")]


def _lessons(visit: Visit, course: CourseProgress) -> ui.Node:
    say, badges = visit.say, []
    shares = [course.share_done(lesson) for lesson in course.lessons]
    for number, (lesson, share) in enumerate(zip(course.lessons, shares, strict=True), 1):
        label = say("progress-lesson", lesson=course.title(lesson), share=round(100 * share))
        badge = ui.el(
            "a",
            ui.icon("right") if share == 1 else say.fact(number),
            cls=ui.classes("badge", done=share == 1),
            style=f"--done:{round(100 * share)}%",
            href=course.link(lesson),
            aria_label=label,
            title=label,
        )
        badges.append(badge)
    up_next = course.up_next()
    return ui.panel(
        ui.heading(say("progress-lessons", done=shares.count(1), count=len(shares)), 2),
        ui.row(*badges, cls="badges"),
        ui.link(say("home-continue", lesson=course.title(up_next)), course.link(up_next), "plain")
        if up_next
        else None,
    )


def _known(visit: Visit, practice: Practice) -> list[str]:
    """The skills that have been met and exist under these rules, the weakest first."""
    themes = [one.id for one in visit.game.themes.values() if one.when(visit.rules)]
    return sorted((theme for theme in themes if theme in practice.skills), key=practice.level)


def _weak_spots(visit: Visit, practice: Practice) -> list[str]:
    skills = practice.skills
    weak = [one for one in _known(visit, practice) if skills[one].misses and skills[one].edge < 0]
    return weak[:MOST_WEAK_SPOTS]


def _to_do(visit: Visit, practice: Practice) -> ui.Node:
    say, due, mistakes = visit.say, len(practice.due()), len(visit.progress.mistakes(visit.game.id))
    tiles = [
        ui.tile(
            visit.link("puzzles", theme=theme),
            theme_title(visit, theme),
            say("progress-misses", count=practice.skills[theme].misses),
            end=ui.el("span", say("progress-practise"), cls="tag"),
        )
        for theme in _weak_spots(visit, practice)
    ]
    waiting = (("review", "home-reviews", due), ("mistakes", "progress-replay", mistakes))
    buttons = [
        ui.link(say(label, count=count), visit.link("puzzles", mode=mode), "plain")
        for mode, label, count in waiting
        if count
    ]
    if not tiles and not buttons:
        return None
    return ui.panel(
        ui.heading(say("progress-weak"), 2),
        ui.stack(*tiles, ui.row(*buttons, cls="fill"), cls="tight"),
    )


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
    return ui.panel(
        ui.heading(say("progress-skills"), 2),
        ui.paragraph(say("progress-skills-about", count=len(rows)), cls="soft fine"),
        ui.el("div", *rows) if rows else None,
        ui.link(say("progress-all-themes"), visit.link("puzzles", mode="themes"), "plain"),
    )
