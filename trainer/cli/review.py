"""`card-trainer review`"""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from trainer.cli.options import Lang, speaking
from trainer.core.reason import BadInput, Reason


def review(
    file: Annotated[str, typer.Argument(help="The record of a deal; - is standard input.")],
    as_json: Annotated[bool, typer.Option("--json", help="One JSON line a decision.")] = False,
    lang: Lang = "en",
) -> None:
    """Grade and explain each decision of seat 1 in a deal."""
    from trainer.core.play import LEARNER
    from trainer.course.puzzles.answers import habit_and_details
    from trainer.matches import record
    from trainer.matches.from_memory import gaps_in, told_move
    from trainer.matches.review import review as reviewed
    from trainer.matches.review_words import told_grade, told_stand_ins

    with speaking(lang) as general:
        history = record.read(record.file_text(_contents(file, record.LARGEST_RECORD + 1)))
        if not history.game.has_coach:
            raise BadInput(Reason("play-review-no-coach"))
        say, judged = general.of(history.game), reviewed(history)
        for gap in gaps_in(history):
            typer.echo(say.fact(gap), err=True)
        if not judged.decisions and not judged.left_out:
            typer.echo(say("notes-no-decisions"), err=True)
        for at, why in judged.left_out:
            title = say("play-review-move", number=at + 1, move=told_move(history, at))
            typer.echo(f"{title}\n  {say('notes-left-out')}: {say.fact(why)}", err=True)
        for decision in judged.decisions:
            deal, move = history.deals[decision.at], history.moves[decision.at]
            view, grade = deal.view(LEARNER), decision.valued.grade.value
            told = history.coach.explanation(view, move)
            explanation = say.all(told.with_better_move + told_stand_ins(history, decision.at))
            if as_json:
                result = {
                    "number": decision.at + 1,
                    "move": str(move),
                    "grade": grade,
                    "loss": round(decision.valued.loss, 2),
                    "best": str(history.coach.advise(view).best.move),
                    "explanation": explanation,
                    **habit_and_details(told, say),
                }
                typer.echo(json.dumps(result, ensure_ascii=False))
            else:
                made = told_move(history, decision.at)
                title = say("play-review-move", number=decision.at + 1, move=made)
                graded = say.fact(told_grade(decision.valued.grade, told))
                typer.echo(f"{title}\n  {graded} {explanation}")


def _contents(file: str, most: int) -> bytes:
    if file == "-":
        return sys.stdin.buffer.read(most)
    try:
        with Path(file).open("rb") as stream:
            return stream.read(most)
    except OSError as error:
        raise BadInput(Reason("notes-cannot-open", cause=error.strerror or "")) from None
