"""Runs of days on which a learner practiced."""

from collections.abc import Collection
from datetime import date, timedelta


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
