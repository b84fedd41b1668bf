"""Gives a nickname and its class results to a learner whose browser has lost its cookie.

Only what the teacher can see moves. The old learner's own progress stays where it is.
"""

import json
from typing import Any

from sqlalchemy import Connection, Row, select

from trainer.classroom.deals import set_scope
from trainer.classroom.departure import Departure, end_membership
from trainer.classroom.results import step_item, steps_done
from trainer.classroom.schema import members, played_deals, results, sets, votes
from trainer.matches.saved import SAVED_MATCHES
from trainer.storage.database import insert_new
from trainer.tables.rows import announce_players, replace_person
from trainer.tables.schema import game_players, game_tables

RETURN_MINUTES = 30


def take_over(connection: Connection, classroom: Row[Any], old: str, new: str) -> None:
    """`new` has just been made a member. `old` then stops being one."""
    for table in (results, votes, played_deals):
        connection.execute(table.update().filter_by(learner=old).values(learner=new))
    announce_players(connection, game_players.c.member == old)
    connection.execute(game_players.update().filter_by(member=old).values(learner=new, member=new))
    replace_person(connection, old, new, game_tables.c.round.is_not(None))
    _copy_games(connection, classroom.id, old, new)
    assigned = select(sets.c.id, sets.c.lessons).filter_by(class_id=classroom.id, assigned=True)
    # A step with no answer is known to be done only from the old learner's state.
    done = {"game": "", "skill": "", "right_first": False, "solved": False, "repeated": True}
    for set_id, lessons in connection.execute(assigned).all():
        for lesson, steps in steps_done(connection, [old], set(json.loads(lessons)))[old].items():
            for step in steps:
                key = {"learner": new, "set_id": set_id, "item": step_item(lesson, step)}
                insert_new(connection, results, **key, **done)
    end_membership(connection, Departure("moved", classroom.title), members.c.learner == old)


def _copy_games(connection: Connection, class_id: str, old: str, new: str) -> None:
    """Of the sets' deals, so that the hints taken in them still count."""
    games = SAVED_MATCHES.table
    set_ids = connection.execute(select(sets.c.id).filter_by(class_id=class_id)).scalars()
    of_class = games.c.scope.in_(list(map(set_scope, set_ids)))
    for row in connection.execute(select(games).filter_by(learner=old).where(of_class)).all():
        insert_new(connection, games, **row._asdict() | {"learner": new})
