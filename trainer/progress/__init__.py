"""Learners' progress and classes, in SQLite or PostgreSQL.

    store = Store(url)            # once a process; None for the data folder
    me = store.learner(token)     # the current learner of the browser with this cookie
    me.state.practice(game.id)    # read from `state`; change it through the methods
    me.answer(Attempt.of(key, game, question, verdict))

    store.device(token)           # names, switching, moving, deleting
    store.export(token), store.restore(token, data)
    store.teacher(secret), store.member(token)    # the two sides of a class

A Learner's methods never fail for an outage. The others raise Refusal, with a Reason to tell.

In an outage, the first call waits for a few seconds at most, and later ones fail at once until a
background check finds the database back. Meanwhile a learner reads as this process last saw them,
or as new. Their changes are `Saved.WAITING`, in memory, or `Saved.LOST` if that queue is full.
"""

from trainer.core.token import new_token
from trainer.progress.classes.member import Member, Membership
from trainer.progress.classes.records import Classroom, ClassSet, Live
from trainer.progress.classes.results import Assignment, Results
from trainer.progress.classes.teacher import Tally, Teacher
from trainer.progress.device import Device, Profile
from trainer.progress.learner import Learner
from trainer.progress.models.records import (
    Attempt,
    Bookmark,
    Mistake,
    Practice,
    Source,
    State,
    puzzle_of,
)
from trainer.progress.models.values import now
from trainer.progress.scheduling.next_theme import NextTheme, choose
from trainer.progress.storage.connect import data_folder
from trainer.progress.storage.database import Unavailable
from trainer.progress.storage.outbox import Saved
from trainer.progress.store import Store
from trainer.progress.transfer.merging import Imported

__all__ = [
    "Assignment",
    "Attempt",
    "Bookmark",
    "ClassSet",
    "Classroom",
    "Device",
    "Imported",
    "Learner",
    "Live",
    "Member",
    "Membership",
    "Mistake",
    "NextTheme",
    "Practice",
    "Profile",
    "Results",
    "Saved",
    "Source",
    "State",
    "Store",
    "Tally",
    "Teacher",
    "Unavailable",
    "choose",
    "data_folder",
    "new_token",
    "now",
    "puzzle_of",
]
