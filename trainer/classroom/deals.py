"""The deals in a class's sets, and how each member's first play of one went.

A game under way is saved with its learner, so that leaving the class does not undo a hint. Its
scope keeps it out of their progress file, which would give the hidden hands away.
"""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import Any

from sqlalchemy import ColumnElement, select

from trainer.accounts.learner import Learner
from trainer.classroom.results import Assignment, DealResult, class_of_set, deal_result
from trainer.classroom.schema import played_deals, sets
from trainer.classroom.topics import answers_topic, class_topic
from trainer.coaching.queue import COACH_QUEUE, Priority
from trainer.core.game import Game
from trainer.core.reason import BadInput, Reason, Refusal
from trainer.games import GAMES
from trainer.matches.review import review
from trainer.matches.saved import SavedMatch, Slot, read_solo, write_solo
from trainer.matches.solo import SoloMatch
from trainer.storage.database import Database, insert_new
from trainer.storage.topics import bump

MOST_DEALS = 20  # in a set


def set_scope(set_id: str) -> str:
    return f"set {set_id}"


@dataclass(frozen=True)
class HomeworkSlot(Slot):
    set_id: str = ""

    @classmethod
    def of(cls, me: Learner, game: Game, item: Assignment) -> "HomeworkSlot":
        return cls(me, game, item.item, set_scope(item.set_id), item.set_id)

    def save(self, old: SavedMatch | None, solo: SoloMatch, class_id: str | None = None) -> None:
        """The first finish is the class's result too. Raises Refusal unless it is still set."""
        database = self.me.database
        with self.me.writing() as connection:
            class_id = class_of_set(connection, self.me.id, self.set_id)
            if class_id is None:
                raise Refusal(Reason("class-deal-gone"))
            super().save(old, solo, class_id)
            if solo.match.deal_is_over:
                result = DealResult(solo.history.outcome.change, None, solo.helped)
                key = {"learner": self.me.id, "set_id": self.set_id, "item": self.name}
                game, text = write_solo(solo).model_dump_json(), json.dumps(asdict(result))
                if insert_new(connection, played_deals, **key, game=game, result=text):
                    bump(connection, answers_topic(class_id))
                    database.if_stored(partial(_count_later, database, class_id, key, game))


class ClassDeals:
    """Every method may raise Unavailable."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def save(self, class_id: str, set_id: str, deals: Sequence[Mapping[str, Any]]) -> None:
        """Replaces a set's deals. The caller has checked the teacher's secret."""
        check_count(len(deals))
        with self._database.writing() as connection:
            own = sets.update().filter_by(id=set_id, class_id=class_id)
            if not connection.execute(own.values(deals=json.dumps(list(deals)))).rowcount:
                raise Refusal(Reason("store-no-such-set"))
            bump(connection, class_topic(class_id), answers_topic(class_id))

    def results_of(self, learner: str | None) -> dict[Assignment, DealResult]:
        self.count_missing(played_deals.c.learner == learner)
        own = select(*played_deals.c["set_id", "item", "result"]).filter_by(learner=learner)
        with self._database.read_one() as connection:
            rows = connection.execute(own)
            return {Assignment(row.set_id, row.item): deal_result(row.result) for row in rows}

    def count_missing(self, which: ColumnElement[bool]) -> None:
        """Has the coach count the mistakes in games whose review a restart dropped."""
        lacking = played_deals.c.result.contains('"mistakes": null'), played_deals.c.game != ""
        query = select(played_deals, sets.c.class_id).join(sets).where(which, *lacking)
        with self._database.read_one() as connection:
            found = connection.execute(query).all()
        for row in found:
            key = {"learner": row.learner, "set_id": row.set_id, "item": row.item}
            _count_later(self._database, row.class_id, key, row.game)


def check_count(deals: int) -> None:
    if deals > MOST_DEALS:
        raise BadInput(Reason("teach-too-many-deals", most=MOST_DEALS))


def _count_later(database: Database, class_id: str, key: Mapping[str, Any], game: str) -> None:
    def keep(mistakes: int | None) -> None:
        with suppress(Refusal), database.writing() as connection:
            text = connection.execute(select(played_deals.c.result).filter_by(**key)).scalar()
            if text and mistakes is not None:
                result = json.dumps(asdict(replace(deal_result(text), mistakes=mistakes)))
                connection.execute(played_deals.update().filter_by(**key).values(result=result))
                bump(connection, answers_topic(class_id))

    COACH_QUEUE.submit(("mistakes", game), partial(_mistakes, game), Priority.REVIEW, keep)


def _mistakes(text: str) -> int | None:
    saved = SavedMatch.model_validate_json(text)
    for game in GAMES.values():
        with suppress(BadInput):  # it is of another game
            history = read_solo(game, saved).history
            return len(review(history).errors) if game.has_coach else None
    return None
