"""Learners' progress, in SQLite or PostgreSQL. See docs/progress.md.

    store = Store(url)                   # once a process; None for the data folder; Refusal
    me = store.learner(token)            # on each run of a page; token is from new_token()
    me.state.language, me.state.rules_of(game), me.state.preference("deck", "classic")
    me.state.steps(lesson), me.state.place(), me.state.open_puzzles, me.state.saved_games
    practice = me.state.practice(game.id)    # .rating .history .strength() .due() .mistakes

    choice = choose(themes, practice, Random(seed), now())      # .theme .review .difficulty
    me.set_open_puzzle(game.id, {"key": key, "puzzle": puzzle_of(game, question)})
    saved = me.record(Attempt.of(key, game, question, verdict, theme=choice.theme))
    if not saved:
        say.fact(saved.reason)           # `me.problem` tells the same on any later run

    store.device(token)                  # names, switching, moving, deleting
    store.export(token), store.restore(token, data)

    teacher = store.teacher(store.create_class(title, {game.id: rules}))
    store.member(token).join(teacher.classroom().code, nickname, address)   # .seat() .sets()
    me.record(attempt, Assignment(set_id, item))                # shows in teacher.results()

A Learner's methods never fail for an outage. The others raise Refusal, with a Reason to tell.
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

Choice, Place, Seat = NextTheme, Bookmark, Membership  # released names
