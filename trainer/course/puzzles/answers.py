"""Answers a puzzle in the shape that `card-trainer solve --json` prints."""

from collections.abc import Mapping
from typing import Any

from trainer.core.advice import Explanation
from trainer.core.cards import Card, Suit
from trainer.core.game import AnyQuestion
from trainer.core.question import Verdict
from trainer.core.reason import BadInput
from trainer.course.problem import Problem
from trainer.course.puzzles.file import Filed
from trainer.language import Language


def answer(filed: Filed | Problem, say: Language) -> dict[str, Any]:
    try:
        if isinstance(filed, Problem):
            raise filed
        return _answered(filed, say.of(filed.puzzle.game))
    except Problem as problem:
        return {"error": problem.told(say)}


def _answered(filed: Filed, say: Language) -> dict[str, Any]:
    puzzle, question = filed.puzzle, filed.question()
    try:
        tried = [question.read_try(raw) for raw in puzzle.tried]
    except BadInput as error:
        raise filed.problem(BadInput(error.reason, "try")) from None
    result: dict[str, Any] = {"id": puzzle.id} if puzzle.id else {}
    result["answer"] = as_json(question.solve())
    result["explanation"] = say.all((*question.explain(), *question.house_rules()))
    if (values := question.values()) is not None:
        result["values"] = as_json(values)
    for given in tried:
        result["verdict"] = verdict_as_json(question, question.judge(given), say)
    return result


def verdict_as_json(question: AnyQuestion, verdict: Verdict, say: Language) -> dict[str, Any]:
    told: dict[str, Any] = {
        "correct": verdict.correct,
        "rule": verdict.rule,
        "explanation": say.all(verdict.reasons),
        **({"grade": verdict.grade.value} if verdict.grade else {}),
    }
    if question.slow or verdict.grade:
        told |= habit_and_details(verdict.explanation, say)
    if verdict.because:
        told["because"] = [{"factor": part.id, "amount": part.amount} for part in verdict.because]
    return told


def habit_and_details(explanation: Explanation | None, say: Language) -> dict[str, Any]:
    """What the coach adds to a verdict, here and in `review --json`."""
    details = [
        {
            "event": say.fact(odds.event),
            "chances": [
                {"move": say.fact(move), "chance": round(chance, 3)}
                for move, chance in odds.chances
            ],
        }
        for odds in (explanation.details if explanation else ())
    ]
    return {"habit": explanation.broken if explanation else None, "details": details}


def as_json(value: Any) -> Any:
    if isinstance(value, Card | Suit):
        return str(value)
    if isinstance(value, Mapping):
        return {name: as_json(item) for name, item in value.items()}
    return [as_json(item) for item in value] if isinstance(value, list | tuple) else value
