"""One question on the card table: the answer, the verdict, a second try, a hint, the solution.

All that matters is stored with the learner, so a reload or a second tab shows the same. Whether
an answer is the first, and unaided, is the store's to say: see `Progress.answer`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from trainer.app import ui
from trainer.app.runtime import solving
from trainer.app.runtime.readiness import wait_for_coach
from trainer.app.runtime.visit import Visit
from trainer.app.ui import warmup
from trainer.app.ui.card_table import card_table, read_taps
from trainer.app.ui.figures import figures
from trainer.app.ui.newcomer import grade_name
from trainer.app.ui.stepper import step_through
from trainer.app.ui.verdict import (
    Kind,
    hint_line,
    lesson_link,
    verdict_box,
    with_habits_bold,
    with_loss,
)
from trainer.classroom.results import Assignment
from trainer.core.advice import Grade
from trainer.core.game import AnyQuestion, Game
from trainer.core.question import Question, Verdict
from trainer.core.reason import Reason, Reasons
from trainer.core.scene import Scene, Taps
from trainer.course.puzzles.difficulty import measured
from trainer.matches.names import with_bots_seated
from trainer.progress.attempts import Attempt, Source, puzzle_of
from trainer.progress.habits.record import Example
from trainer.progress.habits.store import CheckedMove
from trainer.progress.positions import Help, PositionRecord, position_key
from trainer.progress.progress import ExerciseState
from trainer.progress.taps import taps_from_text, taps_to_text
from trainer.storage.keys import fingerprint


@dataclass(frozen=True)
class AnswerStatus:
    """Where a question stands after an answer, or after a look at the solution."""

    solved: bool
    given_up: bool
    clean: bool  # the first answer on this table was right, with no hint
    right_first: bool  # so was the learner's first answer to the position, anywhere
    repeated: bool  # the position had been answered before this answer
    rating_before: float
    rated_before: int  # how many answers that rested on


@dataclass
class _InTab:
    """What a reload may lose."""

    verdicts: dict[Taps, Verdict] = field(default_factory=dict)
    scene: Scene | None = None
    show_figures: bool = False
    line: tuple[Scene, ...] = ()  # being stepped through


@dataclass
class Exercise:
    """`place` says where the question is asked. The same position elsewhere has its own table."""

    visit: Visit
    game: Game
    question: AnyQuestion
    place: str
    source: Source = "puzzle"
    theme: str = ""
    assignments: Callable[[], Sequence[Assignment]] = tuple
    settle: Callable[[AnswerStatus], object] | None = None  # its changes are stored with the answer
    skip: Callable[[], ui.Node] | None = None  # makes a button that leads on after a miss
    hints: bool = True

    def __post_init__(self) -> None:
        self.position = position_key(puzzle_of(self.game, self.question))
        self.key = f"{self.place} {self.position}"
        self._tab = self.visit.remember(self.key, _InTab)

    @property
    def state(self) -> ExerciseState:
        return self.visit.progress.exercises.get(self.key) or ExerciseState()

    @property
    def record(self) -> PositionRecord:
        return self.visit.progress.position(self.position)

    def clear(self) -> None:
        """Makes the table as new. The help taken and the first answer stay on record."""
        self.visit.forget(self.key)
        self._tab = self.visit.remember(self.key, _InTab)
        if self.key in self.visit.progress.exercises:
            del self.visit.progress.exercises[self.key]

    # Drawing

    def draw(self, above: ui.Node = None, onward: Callable[[], ui.Node] | None = None) -> ui.Node:
        """`onward` makes the button that leads on once the question is done."""
        visit, state, say = self.visit, self.state, self.visit.say
        if line := self._tab.line:
            back = partial(setattr, self._tab, "line", ())
            return step_through(visit, self.key, line, say("exercise-line-end"), back, above)
        if not state.watched and (moves := self.question.lead_in()):
            asked, ask = say("exercise-ask-me"), partial(self._change, watched=True)
            return step_through(visit, self.key, moves, asked, ask, above, to_remember=True)
        table = partial(card_table, say, self._scene, f"{self.key} {state.tries}", above=above)
        waiting = warmup.waiting(visit, self.game) if self.question.slow else None
        if not (taps := self._taps) and not state.given_up:
            measured(self.game, self.question)  # remembered, so that the verdict need not wait
            action = visit.on_value(f"answer {self.key} {state.tries}", self._answer)
            if waiting:
                return table(action, beside=waiting)
            return table(action, beside=self._hint(), ways=[self._more_help("quiet")])
        if waiting:
            return table(shown=taps, beside=waiting)
        kind: Kind = "solution"
        if taps and not state.given_up:
            verdict = self._judge(taps)
            kind, reasons = "right" if verdict.correct else "wrong", verdict.before_retry
        else:
            reasons = solving.solution(self.question, missed=taps)
            verdict, taps = None, solving.right_taps(self.question)
        lit = tuple(card for reason in reasons for card in reason.cards)
        ways = [onward() if onward else None]
        if kind == "wrong":
            again = self._button("again", self._again, "primary")
            ways = [again, self._more_help("plain"), self.skip() if self.skip else None]
        return table(lit=lit, shown=taps, beside=self._box(kind, reasons, verdict), ways=ways)

    @property
    def _scene(self) -> Scene:
        self._tab.scene = self._tab.scene or with_bots_seated(self.game, self.question.scene())
        return self._tab.scene

    @property
    def _taps(self) -> Taps | None:
        taps = taps_from_text(self.state.taps)
        return taps if taps and taps.fit(self._scene) else None

    def _judge(self, taps: Taps) -> Verdict:
        if taps not in self._tab.verdicts:
            self._await_coach()
            self._tab.verdicts = {taps: solving.judge(self.question, taps)}
        return self._tab.verdicts[taps]

    def _await_coach(self) -> None:
        if self.question.slow:
            wait_for_coach(self.game)

    def _button(self, name: str, handler: Callable[[], object], look: ui.Look = "plain") -> ui.Node:
        action = self.visit.on(f"{name} {self.key}", handler)
        focus = f"{action} {self.state.tries}" if look == "primary" else None
        return ui.button(self.visit.say(f"exercise-{name}"), action, look, focus=focus, key=name)

    def _more_help(self, look: ui.Look) -> ui.Node:
        if self.hints and not self.state.hinted:
            return self._button("hint", self.take_hint, look)
        allowed = self.hints or self.state.clean is not None
        return self._button("solution", self._give_up, look) if allowed else None

    def _hint(self) -> ui.Node:
        hint = (solving.hint(self.question),) if self.state.hinted else ()
        self.visit.announcement = self.visit.say.all(hint)
        return hint_line(self.visit.say, self.game, hint, reveal=self.key)

    def _box(self, kind: Kind, reasons: Reasons, verdict: Verdict | None) -> ui.Node:
        say, tab = self.visit.say, self._tab
        grade = verdict and verdict.grade
        told = verdict.explanation if verdict else None
        loss = told.loss if told and grade is not Grade.BEST else None
        title = grade_name(self.visit, grade) if grade else say("exercise-verdict", kind=kind)
        heard = with_loss(say, title, loss)
        self.visit.announcement = say("exercise-announce", title=heard, text=say.all(reasons))
        line = self._line_button() if kind == "wrong" else None
        extras = [line, self._read_more(reasons, verdict)]
        shown = None
        if tab.show_figures:
            shown = figures(
                self.visit, solving.figures(self.question), told.details if told else ()
            )
        if self.question.slow and not shown:
            show = partial(setattr, tab, "show_figures", True)
            extras.append(self._button("figures", show, "quiet"))
        reveal = f"{self.key} {self.state.tries} {kind}"
        text = with_habits_bold(say, self.game, reasons)
        box = verdict_box(self.visit, kind, title, text, *extras, reveal=reveal, loss=loss)
        return ui.stack(box, shown, key="verdict")

    def _read_more(self, reasons: Reasons, verdict: Verdict | None) -> ui.Node:
        visit, told = self.visit, verdict.explanation if verdict else None
        if self.question.slow and (lesson := lesson_link(visit, self.game, reasons, told)):
            return lesson
        missed = self.game.theme_of((verdict and verdict.rule) or "")
        theme = missed or self.game.themes.get(self.theme) or self.question.themes[0]
        href = visit.link_under(
            "rules", self.game, self.question.rules, section=theme.section, back=visit.here()
        )
        return ui.link(visit.say("exercise-rule"), href, "quiet")

    def _line_button(self) -> ui.Node:
        question, taps = self.question, self._taps
        if taps is None or type(question).refutation is Question.refutation:
            return None
        find = partial(solving.refutation, question, taps)

        def show() -> None:
            self._tab.line = find()
            if not self._tab.line:
                self.visit.tell(Reason("exercise-no-line"), "info")

        # The coach is asked only on demand.
        return self._button("line", show, "quiet") if question.slow or find() else None

    # What the learner does

    def take_hint(self) -> None:
        self._change(help="hint", hinted=True, taps="", tries=self.state.tries + bool(self._taps))

    def _again(self) -> None:
        self._tab.show_figures = False
        self._change(taps="", tries=self.state.tries + 1)

    def _answer(self, value: Any) -> None:
        if taps := read_taps(value, self._scene):
            if self._taps or self.state.given_up:  # in another tab
                self.visit.tell(Reason("practice-answered"), "info")
            text = taps_to_text(taps)
            verdict = self._judge(taps)
            attempt, move = self._attempt(verdict, text), self._checked(taps, verdict)
            self._change(attempt, move=move, taps=text, given_up=False)

    def _checked(self, taps: Taps, verdict: Verdict) -> CheckedMove | None:
        if not (verdict.grade and self.game.habits) or self.record.answered:
            return None
        checks = solving.habit_checks(self.question, taps)
        example = Example.of(self.game, self.question, taps)
        return CheckedMove(self.position, checks, not verdict.correct, example)

    def _give_up(self) -> None:
        """Looking at the solution counts as a miss."""
        attempt = self._attempt(Verdict(True, ()), "solution")
        miss = attempt.model_copy(update={"correct": False, "hinted": True})
        self._change(miss, help="solution", given_up=True)

    def _attempt(self, verdict: Verdict, answer: str) -> Attempt:
        return Attempt.of(
            f"{self.key} {fingerprint(f'{self.state.tries} {answer}')}",
            self.game,
            self.question,
            verdict,
            theme=self.theme,
            source=self.source,
            first_try=self.state.clean is None,
            hinted=self.state.hinted,
        )

    def _change(
        self,
        attempt: Attempt | None = None,
        help: Help = "",
        move: CheckedMove | None = None,
        **fields: Any,
    ) -> None:
        """All of it is stored, or none."""
        visit, assignments = self.visit, self.assignments() if attempt else ()
        with visit.me.writing():
            state = self.state.model_copy(update=fields)
            if help:
                visit.progress.take_help(self.position, help)
            if attempt:
                state.clean = attempt.right_first if state.clean is None else state.clean
                outcome = self._outcome(attempt, state)
                visit.member.answer(attempt, assignments, move)
                if self.settle:
                    self.settle(outcome)
            visit.progress.exercises[self.key] = state

    def _outcome(self, attempt: Attempt, state: ExerciseState) -> AnswerStatus:
        """Before the answer is stored."""
        record, clean = self.record, bool(state.clean)
        right_first = bool(record.right_first) if record.answered else clean and not record.help
        practice = self.visit.progress.practice(self.game.id)
        before = practice.rating, practice.rated
        return AnswerStatus(
            attempt.correct, state.given_up, clean, right_first, record.answered, *before
        )
