"""Gives a nickname and its class results to a learner whose browser has lost its cookie.

Only what the teacher can see moves. The old learner's own progress stays where it is.
"""

import json
from typing import Any

from sqlalchemy import Connection, Row, select

from trainer.progress.classes.departure import Departure, end_membership
from trainer.progress.classes.results import step_item, steps_done
from trainer.progress.game_tables.rows import announce_players
from trainer.progress.storage.database import insert_new
from trainer.progress.storage.tables import (
    game_players,
    learners,
    members,
    played_deals,
    results,
    sets,
    votes,
)


def take_over(connection: Connection, classroom: Row[Any], old: str, new: str) -> None:
    """`new` has just been made a member. `old` then stops being one."""
    for table in (results, votes, played_deals):
        connection.execute(table.update().filter_by(learner=old).values(learner=new))
    announce_players(connection, game_players.c.member == old)
    connection.execute(game_players.update().filter_by(member=old).values(learner=new, member=new))
    text = connection.execute(select(learners.c.state).filter_by(id=old)).scalar_one()
    assigned = select(sets.c.id, sets.c.lessons).filter_by(class_id=classroom.id, assigned=True)
    # A step with no answer is known to be done only from the old learner's state.
    done = {"game": "", "skill": "", "right_first": False, "solved": False, "repeated": True}
    for set_id, lessons in connection.execute(assigned).all():
        for lesson, steps in steps_done(text, set(json.loads(lessons))).items():
            for step in steps:
                key = {"learner": new, "set_id": set_id, "item": step_item(lesson, step)}
                insert_new(connection, results, **key, **done)
    end_membership(connection, Departure("moved", classroom.title), members.c.learner == old)
