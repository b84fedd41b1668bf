"""What an embedded puzzle shows. That follows from the last tap alone, so nothing is stored."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from trainer.app import ui
from trainer.app.runtime import solving
from trainer.app.ui.card_table import card_table, read_taps
from trainer.app.ui.figures import folded_odds
from trainer.app.ui.layout import told_rules
from trainer.app.ui.verdict import Kind, hint_line, titled_box, with_habits_bold, with_loss
from trainer.core.advice import Grade
from trainer.core.game import AnyQuestion
from trainer.core.question import Verdict
from trainer.core.reason import Reasons
from trainer.core.scene import Taps
from trainer.course.puzzles.puzzle import Puzzle
from trainer.language import Language
from trainer.matches.names import with_bots_seated


class Board:
    def __init__(self, say: Language, puzzle: Puzzle, question: AnyQuestion, tap: Any) -> None:
        self._say, self._puzzle, self._question = say, puzzle, question
        self._tap = tap if isinstance(tap, Mapping) else {}
        self._scene = with_bots_seated(puzzle.game, question.scene())
        self._key = ui.typed(self._tap, "n")  # a new one clears what was tapped
        self._table = partial(card_table, say, key=self._key, above=self._heading())
        self.verdict: Verdict | None = None
        self.announcement = ""

    def draw(self) -> ui.Node:
        question, action = self._question, ui.typed(self._tap, "action") or "watch 0"
        if move := self._move_to_remember(action):
            return move
        if action == "solution":
            return self._answered(
                "solution", solving.right_taps(question), solving.solution(question)
            )
        if taps := read_taps(self._tap.get("value"), self._scene):
            verdict = self.verdict = solving.judge(question, taps)
            return self._answered(
                "right" if verdict.correct else "wrong", taps, verdict.before_retry
            )
        hint = (solving.hint(question),) if action == "hint" else ()
        self.announcement = self._say.all(hint)
        beside = hint_line(self._say, self._puzzle.game, hint)
        more = self._button("solution" if hint else "hint", "quiet")
        return self._table(self._scene, action="answer", beside=beside, ways=[more])

    def _heading(self) -> ui.Node:
        puzzle, rules = self._puzzle, self._question.rules
        parts = (
            puzzle.title and ui.el("h2", ui.users_text(puzzle.title)),
            puzzle.note and ui.el("p", puzzle.note, dir="auto", cls="puzzle-note"),
            ui.paragraph(told_rules(self._say, rules), cls="soft") if rules.changes() else None,
        )
        return ui.stack(*parts, cls="tight") if any(parts) else None

    def _move_to_remember(self, action: str) -> ui.Node:
        say, moves = self._say, self._question.lead_in()
        for at, move in enumerate(moves):
            if action == f"watch {at}":
                self.announcement = say.fact(move.prompt)
                label = say("exercise-line-on" if at + 1 < len(moves) else "exercise-ask-me")
                on = ui.button(label, f"watch {at + 1}", "primary", focus=self._key)
                scene = with_bots_seated(self._puzzle.game, move)
                return self._table(scene, lit=move.prompt.cards, ways=[on])
        return None

    def _answered(self, kind: Kind, taps: Taps, reasons: Reasons) -> ui.Node:
        told, is_wrong = self._box(kind, reasons), kind == "wrong"
        again = self._button("again", "primary" if is_wrong else "plain", focus=self._key)
        ways = [again, self._button("solution", "plain") if is_wrong else None]
        lit = tuple(card for reason in reasons for card in reason.cards)
        return self._table(self._scene, lit=lit, shown=taps, beside=told, ways=ways)

    def _box(self, kind: Kind, reasons: Reasons) -> ui.Node:
        say, verdict = self._say, self.verdict
        grade, told = (verdict.grade, verdict.explanation) if verdict else (None, None)
        loss = told.loss if told and grade is not Grade.BEST else None
        title = say("grade", grade=grade.value) if grade else say("exercise-verdict", kind=kind)
        heard = with_loss(say, title, loss)
        self.announcement = say("exercise-announce", title=heard, text=say.all(reasons))
        words = ui.paragraph(*ui.written(with_habits_bold(say, self._puzzle.game, reasons)))
        odds = folded_odds(say, told.details, self._key) if told else None
        return ui.stack(titled_box(say, kind, title, loss, words), odds)

    def _button(self, name: str, look: ui.Look, **attributes: Any) -> ui.Node:
        return ui.button(self._say(f"exercise-{name}"), name, look, key=name, **attributes)
