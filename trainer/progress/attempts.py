"""One answer, and the table that keeps them all."""

import json
from datetime import UTC, datetime
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Integer,
    Row,
    Table,
    Text,
    UniqueConstraint,
)

from trainer.accounts.schema import IS_WORK
from trainer.core.fields import validated
from trainer.core.game import AnyQuestion, Game
from trainer.core.question import Verdict
from trainer.course.puzzles.difficulty import measured
from trainer.storage.clock import now
from trainer.storage.schema import metadata, part_of, required
from trainer.storage.statements import Statement
from trainer.storage.values import (
    Flag,
    Id,
    Key,
    Moment,
    Puzzle,
    Share,
    StoredModel,
    Whole,
    typed_word,
)

_Source = Literal["lesson", "puzzle", "review", "replay", "daily", "streak", "class"]
Source = Annotated[_Source, typed_word(*get_args(_Source))]

attempts = Table(
    "attempts",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    part_of("learner", "learners.id"),
    *required(Text, "key", "game", "theme", "source", "shape", "puzzle"),
    *required(Boolean, "correct", "first_try", "hinted"),
    Column("rule", Text),
    Column("skill", Text),
    *required(Integer, "lean"),
    *required(Double, "difficulty", "at"),
    Column("guess", Double, nullable=False, server_default="0"),
    UniqueConstraint("learner", "key", name="attempts_once"),
    info=IS_WORK,
)
_COLUMNS = [column.name for column in attempts.c if not column.primary_key]
ADD_ATTEMPT = Statement(
    f"INSERT INTO attempts ({', '.join(_COLUMNS)}) VALUES (:{', :'.join(_COLUMNS)})"
    " ON CONFLICT DO NOTHING"
)


def puzzle_of(game: Game, question: AnyQuestion) -> dict[str, Any]:
    """A question as a puzzle file writes it, with the rules that it was asked under."""
    head = {"game": game.id, "ask": question.ask, "rules": question.rules.changes()}
    return head | question.position()


class Attempt(StoredModel):
    """One answer. It counts once, however often its `key` is recorded."""

    key: Key
    game: Id
    theme: Id  # the skill practised
    correct: Flag
    source: Source = "puzzle"
    first_try: Flag = True  # since the puzzle was last put on the table
    hinted: Flag = False
    rule: Id | None = None  # the rule missed
    skill: Id | None = None  # the skill that the miss is filed under, if not `theme`
    lean: Annotated[Whole, Field(ge=-1, le=1)] = 0  # up to progress file 2
    difficulty: Share = 0.5
    guess: Share = 0  # the chance that a blind guess is right
    shape: Annotated[str, Field(max_length=4000, pattern=r"^[^\x00]*$")] = ""
    puzzle: Puzzle = Field(default_factory=dict)
    at: Moment = Field(default_factory=now)

    @property
    def right_first(self) -> bool:
        return self.correct and self.first_try and not self.hinted

    @classmethod
    def of(
        cls,
        key: str,
        game: Game,
        question: AnyQuestion,
        verdict: Verdict,
        *,
        theme: str = "",
        source: Source = "puzzle",
        first_try: bool = True,
        hinted: bool = False,
    ) -> Self:
        """A judged answer. `theme` defaults to the question's general one."""
        skill = game.theme_of(verdict.rule) if verdict.rule else None
        fields = {
            "key": key,
            "game": game.id,
            "theme": theme or question.themes[0].id,
            "correct": verdict.correct,
            "source": source,
            "first_try": first_try,
            "hinted": hinted,
            "rule": verdict.rule,
            "skill": skill.id if skill else None,
            **measured(game, question)._asdict(),
            "shape": question.shape(),
            "puzzle": puzzle_of(game, question),
        }
        return validated(cls, fields)


def attempt_row(learner: str | None, attempt: Attempt) -> dict[str, Any]:
    puzzle = json.dumps(attempt.puzzle, separators=(",", ":"))
    return vars(attempt) | {"learner": learner, "puzzle": puzzle, "at": attempt.at.timestamp()}


def attempt_in(row: Row[Any]) -> Attempt:
    fields = {name: getattr(row, name) for name in Attempt.model_fields}
    fields |= {"puzzle": json.loads(row.puzzle), "at": datetime.fromtimestamp(row.at, UTC)}
    return Attempt.model_construct(**fields)
