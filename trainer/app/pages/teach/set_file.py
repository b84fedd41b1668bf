"""A set as a puzzle file. Its lessons ride along in comments, which other readers skip."""

import re
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from trainer.app.pages.teach.context import TeachContext
from trainer.app.pages.teach.set_contents import Contents, lesson_named
from trainer.app.runtime.visit import uploaded
from trainer.core.reason import BadInput, Reason
from trainer.core.text import plain, shown
from trainer.course.problem import Problem
from trainer.course.puzzles.file import read_puzzles, read_text, write_puzzles
from trainer.progress.classes.teacher import LARGEST_SET, MOST_SET_ITEMS
from trainer.progress.models.values import likeness

_LESSON = re.compile(r"^# *lesson *: *(\S+) *$", re.MULTILINE)


def written_set(contents: Contents) -> str:
    """Each puzzle carries the house rules, so that it has the same answer anywhere."""
    puzzles = []
    for item in contents.items:
        puzzle, rules = item.puzzle, contents.rules[item.puzzle.game]
        follows = item.question and not puzzle.rules and rules.changes()
        puzzles.append(replace(puzzle, rules=rules) if follows else puzzle)
    lessons = "".join(f"# lesson: {name}\n" for name in contents.stored.lessons)
    return lessons + (write_puzzles(puzzles) if puzzles else "")


def load_set(context: TeachContext, value: Any) -> None:
    """Makes a set of the whole file, or raises Refusal at its first fault."""
    name, data = uploaded(value)
    lessons = list(dict.fromkeys(_LESSON.findall(plain(read_text(data, name, LARGEST_SET)))))
    for lesson in lessons:
        if lesson_named(context.visit, lesson) is None:
            raise BadInput(Reason("teach-unknown-lesson", lesson=shown(lesson)))
    found = read_puzzles(data, name)
    if len(found) > MOST_SET_ITEMS:
        raise BadInput(Reason("store-set-too-long", most=MOST_SET_ITEMS))
    puzzles = []
    for filed in found:
        if not isinstance(filed, Problem):
            question = filed.puzzle.question_if_valid(context.rules(filed.puzzle.game))
            position = (question or filed.question()).position()
            puzzles.append(replace(filed.puzzle, position=position))
        elif not (lessons and filed.cause.id == "no-puzzles"):
            raise filed
    title = re.sub(r"[-_]+", " ", PurePosixPath(name).stem)
    context.new_set(
        title if likeness(title) else context.visit.say("sheet-untitled"), puzzles, lessons
    )
