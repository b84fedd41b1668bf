"""Keeps one test's work ahead from holding up the next."""

from trainer.coaching.queue import COACH_QUEUE, Priority


def drop_work_ahead():
    with COACH_QUEUE._changed:
        for job in list(COACH_QUEUE._waiting[Priority.AHEAD]):
            COACH_QUEUE._drop(job)
