"""A set as a puzzle file. Lessons and deals ride along in comments, which other readers skip."""

import json
import re
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from trainer.accounts.names import is_blank
from trainer.app.pages.teach.context import TeachContext
from trainer.app.pages.teach.set_contents import Contents, DealItem, lesson_named
from trainer.app.runtime.visit import uploaded
from trainer.classroom.deals import check_count
from trainer.classroom.teacher import LARGEST_SET, MOST_SET_ITEMS
from trainer.core.reason import BadInput, Reason
from trainer.core.rules import Rules
from trainer.core.text import plain, shown
from trainer.course.problem import Location, Problem
from trainer.course.puzzles.entries import read_entries, tidy
from trainer.course.puzzles.file import read_puzzles, read_text, write_puzzles
from trainer.matches.arranged import ArrangedDeal

_LESSON = re.compile(r"^# *lesson *: *(\S+) *$", re.MULTILINE)
# The brace tells it from a remark about a deal.
_DEAL = re.compile(r"#\s*deal\s*:\s*(\{.*)", re.IGNORECASE)


def written_set(contents: Contents) -> str:
    """Each puzzle carries the house rules, so that it has the same answer anywhere."""
    puzzles = []
    for item in contents.items:
        puzzle, rules = item.puzzle, contents.rules[item.puzzle.game]
        follows = item.question and not puzzle.rules and rules.changes()
        puzzles.append(replace(puzzle, rules=rules) if follows else puzzle)
    lessons = "".join(f"# lesson: {name}\n" for name in contents.stored.lessons)
    deals = "".join(_deal_line(item, contents.rules[item.deal.game]) for item in contents.deals)
    return lessons + deals + (write_puzzles(puzzles) if puzzles else "")


def _deal_line(item: DealItem, rules: Rules) -> str:
    follows = item.start and not item.deal.rules and rules.changes()
    deal = replace(item.deal, rules=rules) if follows else item.deal
    # YAML has more line ends than JSON escapes, and any of them would end the comment.
    text = json.dumps(deal.written(), ensure_ascii=False)
    return f"# deal: {''.join(c if c.isprintable() else json.dumps(c)[1:-1] for c in text)}\n"


def _read_deals(context: TeachContext, text: str, name: str) -> list[ArrangedDeal]:
    lines = enumerate(re.split(r"\r\n?|\n", tidy(text)), 1)
    found = [(number, match[1]) for number, line in lines if (match := _DEAL.match(line))]
    check_count(len(found))
    deals = []
    for number, written in found:
        for entry in read_entries(written, Location(name, number)):
            if isinstance(entry, Problem):
                raise entry
            try:
                deal = ArrangedDeal.read(entry.value)
                if not deal.start_if_valid(context.rules(deal.game)):
                    deal.start(deal.game.rules.read())
            except BadInput as error:
                raise entry.problem(error) from None
            deals.append(deal)
    return deals


def load_set(context: TeachContext, value: Any) -> None:
    """Makes a set of the whole file, or raises Refusal at its first fault."""
    name, data = uploaded(value)
    text = read_text(data, name, LARGEST_SET)
    lessons = list(dict.fromkeys(_LESSON.findall(plain(text))))
    for lesson in lessons:
        if lesson_named(context.visit, lesson) is None:
            raise BadInput(Reason("teach-unknown-lesson", lesson=shown(lesson)))
    deals, found = _read_deals(context, text, name), read_puzzles(data, name)
    if len(found) > MOST_SET_ITEMS:
        raise BadInput(Reason("store-set-too-long", most=MOST_SET_ITEMS))
    puzzles = []
    for filed in found:
        if not isinstance(filed, Problem):
            question = filed.puzzle.question_if_valid(context.rules(filed.puzzle.game))
            position = (question or filed.question()).position()
            puzzles.append(replace(filed.puzzle, position=position))
        elif not ((lessons or deals) and filed.cause.id == "no-puzzles"):
            raise filed
    title = re.sub(r"[-_]+", " ", PurePosixPath(name).stem)
    context.new_set(
        context.visit.say("sheet-untitled") if is_blank(title) else title, puzzles, lessons, deals
    )
