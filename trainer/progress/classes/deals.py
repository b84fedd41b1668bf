"""The deals in a class's sets, and each member's game of them.

A game is kept with the class, and not with the learner's progress: it holds the hidden hands,
which a progress file would give away.
"""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import Any

from sqlalchemy import Connection, Row, select

from trainer.core.reason import BadInput, Reason, Refusal
from trainer.progress.classes.results import Assignment, DealResult, deal_result
from trainer.progress.classes.topics import answers_topic, class_topic
from trainer.progress.storage.database import Database, insert_new
from trainer.progress.storage.tables import members, played_deals, sets
from trainer.progress.storage.topics import bump

MOST_DEALS = 20  # in a set


@dataclass(frozen=True)
class PlayedDeal:
    version: int
    document: dict[str, Any]
    helped: bool = False  # by the coach, at any turn so far
    again: bool = False  # whether it was played to its end before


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
        own = select(*played_deals.c["set_id", "item", "result"]).filter_by(learner=learner)
        with self._database.read_one() as connection:
            rows = connection.execute(own.where(played_deals.c.result.is_not(None)))
            return {Assignment(row.set_id, row.item): deal_result(row.result) for row in rows}

    def game(self, learner: str | None, item: Assignment) -> PlayedDeal | None:
        own = select(played_deals.c.game).filter_by(**_key(learner, item))
        with self._database.read_one() as connection:
            text = connection.execute(own).scalar()
        return PlayedDeal(**json.loads(text)) if text else None

    def replace_game(
        self,
        learner: str | None,
        item: Assignment,
        old: PlayedDeal | None,
        new: PlayedDeal,
        result: DealResult | None = None,
    ) -> None:
        """Saves only over `old`, or raises Refusal. Only the first `result` is kept."""
        key, text = _key(learner, item), json.dumps(asdict(new))
        with self._database.writing() as connection:
            class_id = _class_of(connection, learner, item)
            insert_new(connection, played_deals, **key, game=text)
            row = _locked(connection, key)
            if row is None or PlayedDeal(**json.loads(row.game)) not in (old, new):
                raise Refusal(Reason("play-moved-on"))
            values = {"game": text}
            if result and not row.result:
                values["result"] = json.dumps(asdict(result))
                bump(connection, answers_topic(class_id))
            connection.execute(played_deals.update().filter_by(**key).values(values))

    def note_mistakes(self, learner: str | None, item: Assignment, mistakes: int) -> None:
        """Completes a result, if it is still there."""
        key = _key(learner, item)
        with suppress(Refusal), self._database.writing() as connection:
            class_id = _class_of(connection, learner, item)
            if (row := _locked(connection, key)) and row.result:
                result = json.dumps(asdict(replace(deal_result(row.result), mistakes=mistakes)))
                connection.execute(played_deals.update().filter_by(**key).values(result=result))
                bump(connection, answers_topic(class_id))


def check_count(deals: int) -> None:
    if deals > MOST_DEALS:
        raise BadInput(Reason("teach-too-many-deals", most=MOST_DEALS))


def _key(learner: str | None, item: Assignment) -> dict[str, str | None]:
    return {"learner": learner, "set_id": item.set_id, "item": item.item}


def _locked(connection: Connection, key: Mapping[str, str | None]) -> Row[Any] | None:
    return connection.execute(select(played_deals).filter_by(**key).with_for_update()).first()


def _class_of(connection: Connection, learner: str | None, item: Assignment) -> str:
    """Raises Refusal unless the set is assigned to the learner's own class."""
    allowed = select(sets.c.class_id).where(
        sets.c.id == item.set_id,
        sets.c.assigned,
        sets.c.class_id == members.c.class_id,
        members.c.learner == learner,
    )
    found = connection.execute(allowed.with_for_update(read=True, key_share=True)).scalar()
    if found is None:
        raise Refusal(Reason("class-deal-gone"))
    return str(found)
