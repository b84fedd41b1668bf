"""Days in a row and milestones. They are worked out from progress, and a gap is never mentioned."""

from datetime import timedelta

from trainer.app import ui
from trainer.app.runtime.visit import Visit
from trainer.matches.played_deals import Deals
from trainer.progress.days import days_in_a_row, longest_run

_GOALS = {
    "right": (10, 50, 100, 250, 500, 1000, 5000),
    "deals": (1, 10, 25, 50),
    "days": (3, 7, 14, 30, 100, 365),
}
_WEEK = 7


def week(visit: Visit) -> ui.Node:
    """The last seven days, today last."""
    days, today = visit.progress.days, visit.today
    done = [today - timedelta(days=ago) in days for ago in reversed(range(_WEEK))]
    if not any(done):
        return None
    run = days_in_a_row(days, today)
    told = (
        visit.say("days-in-a-row", count=run)
        if run > 1
        else visit.say("days-of-week", count=sum(done))
    )
    marks = (ui.el("i", cls=ui.classes(done=one)) for one in done)
    return ui.el("p", ui.el("span", *marks, aria_hidden="true"), told, cls="week")


def milestones(visit: Visit) -> ui.Node:
    """The highest reached of each kind."""
    counts = {
        "right": visit.progress.practice(visit.game.id).right,
        "deals": Deals(visit.me, visit.game).count(),
        "days": longest_run(visit.progress.days),
    }
    medals = [
        ui.el("li", ui.icon("star"), visit.say(f"milestone-{kind}", count=reached[-1]))
        for kind, goals in _GOALS.items()
        if (reached := [goal for goal in goals if goal <= counts[kind]])
    ]
    label = visit.say("milestones")
    return ui.el("ul", *medals, cls="medals", aria_label=label) if medals else None
