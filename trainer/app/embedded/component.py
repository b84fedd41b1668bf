"""Mounts the puzzle's component among Streamlit's own widgets."""

import json
from typing import Any

import streamlit as st

from card_trainer import PUZZLE_COMPONENT
from trainer.app import ui
from trainer.app.embedded.board import Board
from trainer.core.cards import PACK
from trainer.course.problem import Problem
from trainer.course.puzzles.answers import verdict_as_json
from trainer.course.puzzles.file import Filed
from trainer.language import Language
from trainer.storage.keys import fingerprint


def show_puzzle(
    filed: Filed | Problem, say: Language, key: str | int | None
) -> dict[str, Any] | None:
    try:
        if isinstance(filed, Problem):
            raise filed
        puzzle, question = filed.puzzle, filed.question()
    except Problem as problem:
        _mount(
            say,
            ui.notice(problem.told(say), "bad"),
            key=None if key is None else f"card-trainer-{fingerprint(repr(key))}",
        )
        return None
    say = say.of(puzzle.game)
    # Another puzzle under the same key starts afresh. Another language does not.
    position = puzzle.game.id, puzzle.kind, puzzle.position, question.rules.changes(), puzzle.title
    widget = f"card-trainer-{fingerprint(repr((say.code if key is None else [key], position)))}"
    board = Board(say, puzzle, question, st.session_state.get(widget, {}).get("tap"))
    with st.spinner(say("play-waiting")):
        page = board.draw()
    _mount(say, page, board.announcement, widget)
    return verdict_as_json(question, board.verdict, say) if board.verdict else None


def _mount(say: Language, page: ui.Node, announce: str = "", key: str | None = None) -> None:
    drawing = {
        "page": page,
        "announce": announce,
        "title": say("table-name"),
        "language": say.code,
        "direction": say.direction,
        "cards": {str(card): say.spoken(card) for card in PACK},
    }
    component = st.components.v2.component(PUZZLE_COMPONENT, js="puzzle.js")
    component(key=key, data=json.dumps(drawing).encode(), on_tap_change=lambda: None)
