"""What is kept of the deals that a learner has played, and of the days that they practiced."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import date, timedelta

from pydantic import BaseModel

from trainer.progress.models.values import Id, Moment, Points

MOST_DEALS = 50
MOST_DAYS = 400


class LoggedDeal(BaseModel):
    at: Moment
    won: bool  # whether our side gained the most
    bid_made: bool | None = None  # if our side had the bid
    cost: Points | None = None  # what the learner's decisions gave up; None until it is reviewed
    theme: Id | None = None  # of the costliest mistake


def costliest_theme(deals: Sequence[LoggedDeal]) -> str | None:
    costs: dict[str, float] = defaultdict(float)
    for deal in deals:
        if deal.theme:
            costs[deal.theme] += deal.cost or 0
    return max(costs, key=costs.__getitem__, default=None)


def days_in_a_row(days: Collection[date], today: date) -> int:
    """A run that reached yesterday is not over, since today is not."""
    known, run = set(days), 0
    last = today if today in known else today - timedelta(days=1)
    while last - timedelta(days=run) in known:
        run += 1
    return run


def longest_run(days: Collection[date]) -> int:
    known = {day.toordinal() for day in days}
    runs: dict[int, int] = {}
    for day in sorted(known):
        runs[day] = runs.get(day - 1, 0) + 1
    return max(runs.values(), default=0)
