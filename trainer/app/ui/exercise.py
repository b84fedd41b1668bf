"""One question on the card table: the answer, the verdict, a second try, a hint, the solution."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from trainer.app import ui
from trainer.app.runtime.visit import Visit
from trainer.app.server import warmup
from trainer.app.server.throttle import run_low_priority
from trainer.app.ui.card_table import card_table, read_taps
from trainer.app.ui.figures import figures
from trainer.core.game import AnyQuestion, Game
from trainer.core.question import Verdict
from trainer.core.reason import Reason, Reasons
from trainer.core.scene import Scene, Taps
from trainer.course.puzzles.links import rules_to_link
from trainer.progress import Assignment, Attempt, Source
from trainer.progress.models.records import fingerprint


@dataclass
class Standing:
    """How far the learner has come with one question."""

    tried: bool = False  # an answer was given before, perhaps before a reload
    tries: int = 0
    hinted: bool = False
    taps: Taps | None = None
    verdict: Verdict | None = None
    given_up: bool = False
    show_figures: bool = False
    line: tuple[Scene, ...] = ()  # what punishes the answer
    line_step: int | None = None

    @property
    def finished(self) -> bool:
        return self.given_up or bool(self.verdict and self.verdict.correct)


@dataclass
class Exercise:
    """`key` names this setting of the question: its first answer is stored once under it."""

    visit: Visit
    game: Game
    question: AnyQuestion
    key: str
    source: Source = "puzzle"
    theme: str = ""
    assignment: Assignment | None = None
    # Told of each answer once it is stored, and whether it was a first try without a hint.
    answered: Callable[[Taps, Verdict, bool], object] | None = None
    gave_up: Callable[[], object] | None = None
    skip: Callable[[], ui.Node] | None = None  # makes a button that leads on after a miss
    hints: bool = True
    standing: Standing = field(init=False)

    def __post_init__(self) -> None:
        self.standing = self.visit.remember(
            self.key, lambda: Standing(tried=self.visit.me.attempt(self.key) is not None)
        )

    def draw(self, above: ui.Node = None, onward: Callable[[], ui.Node] | None = None) -> ui.Node:
        """`onward` makes the button that leads on once the question is done."""
        standing, say, scene = self.standing, self.visit.say, self.question.scene()
        table_key = f"{self.key} {standing.tries}"
        if standing.line_step is not None:
            scene = standing.line[standing.line_step]
            beside = self._line(standing.line_step)
            return card_table(
                say, scene, table_key, lit=scene.prompt.cards, above=above, beside=beside
            )
        if standing.given_up:
            reasons = (*self.question.explain(), *self.question.house_rules())
            box, shown = self._box("solution", reasons, onward), self.question.right_taps()
        elif verdict := standing.verdict:
            reasons, shown = verdict.reasons, standing.taps or Taps()
            box = self._box("right" if verdict.correct else "wrong", reasons, onward)
        else:
            action = self.visit.on_value(f"answer {self.key}", self._answer)
            warming = warmup.waiting(self.visit, self.game) if self.question.slow else None
            beside = warming or self._help()
            return card_table(say, scene, table_key, action, above=above, beside=beside)
        lit = tuple(card for reason in reasons for card in reason.cards)
        return card_table(
            say, scene, table_key, lit=lit, shown=shown, above=above, beside=box, prompt=False
        )

    def _answer(self, value: Any) -> None:
        standing, question = self.standing, self.question
        if (taps := read_taps(value, question.scene())) is None:
            return
        if question.slow:
            warmup.wait_for(self.game)
        answer = question.read_taps(taps)
        judge = partial(question.judge, answer)
        verdict = run_low_priority(judge) if question.slow else judge()
        first = not standing.tried
        again = None if first else self._given_before(verdict)
        attempt = Attempt.of(
            self.key if first or again else f"{self.key} {fingerprint(repr(taps))}",
            self.game,
            question,
            verdict,
            theme=self.theme,
            source=self.source,
            first_try=first,
            hinted=standing.hinted,
        )
        with self.visit.me.together():
            self.visit.me.record(attempt, self.assignment)
            if self.answered:
                clean = not again.hinted if again else first and not standing.hinted
                self.answered(taps, verdict, clean)
        if self.visit.me.lost:
            self.visit.tell(Reason("store-lost"), "bad")
        else:
            self.visit.tab.just_stored = self.visit.me
        standing.tried, standing.taps, standing.verdict = True, taps, verdict
        standing.line = () if verdict.correct else question.refutation(answer)

    def _given_before(self, verdict: Verdict) -> Attempt | None:
        """The stored first answer, if this one only repeats it, as a browser does after a crash."""
        stored = None if self.standing.taps else self.visit.me.attempt(self.key)
        same = stored and (stored.correct, stored.rule) == (verdict.correct, verdict.rule)
        return stored if same else None

    def _button(self, name: str, handler: Callable[[], object], look: ui.Look = "plain") -> ui.Node:
        action = self.visit.on(f"{name} {self.key}", handler)
        focus = f"{action} {self.standing.tries}" if look == "primary" else None
        return ui.button(self.visit.say(f"exercise-{name}"), action, look, focus=focus, key=name)

    def _again(self) -> None:
        self.standing.verdict = None
        self.standing.tries += 1

    def _hint(self) -> None:
        self.standing.hinted = True
        if self.standing.verdict:
            self._again()

    def _give_up(self) -> None:
        self.standing.given_up = True
        if self.gave_up:
            self.gave_up()

    def _more_help(self, look: ui.Look) -> ui.Node:
        if self.standing.hinted or not self.hints:
            allowed = self.hints or self.standing.tried
            return self._button("solution", self._give_up, look) if allowed else None
        return self._button("hint", self._hint, look)

    def _help(self) -> ui.Node:
        hint = self.visit.say.fact(self.question.hint()) if self.standing.hinted else ""
        self.visit.announcement = hint
        told = hint and ui.el(
            "p", ui.icon("hint"), ui.el("span", hint), cls="hint", reveal=self.key
        )
        return ui.stack(told, ui.row(self._more_help("quiet"), cls="centred"), key="help")

    def _box(self, kind: str, reasons: Reasons, onward: Callable[[], ui.Node] | None) -> ui.Node:
        standing, say = self.standing, self.visit.say
        grade = standing.verdict.grade if standing.verdict and kind != "solution" else None
        title = say("exercise-verdict", kind=kind) if not grade else say("grade", grade=grade.value)
        text = say.all(reasons)
        self.visit.announcement = say.fact(Reason("exercise-announce", title=title, text=text))
        buttons = [onward() if onward else None]
        if not standing.finished:
            buttons = [self._button("again", self._again, "primary"), self._more_help("plain")]
        extras = [self._rule_link()]
        if standing.line and not standing.given_up:
            extras.append(self._button("line", lambda: setattr(standing, "line_step", 0), "quiet"))
        elif self.skip and not standing.finished:
            extras.append(self.skip())
        shown = figures(say, self.question.figures()) if standing.show_figures else None
        if self.question.slow and standing.finished and not shown:
            show = self._button("figures", lambda: setattr(standing, "show_figures", True), "quiet")
            extras.append(show)
        box = ui.el(
            "div",
            ui.el("p", ui.icon(kind), ui.el("strong", title), cls="verdict-title"),
            ui.paragraph(text, cls="verdict-text"),
            ui.row(*buttons, cls="fill"),
            ui.row(*extras, cls="extras"),
            cls=f"verdict {kind}",
            reveal=f"{self.key} {standing.tries} {kind}",
        )
        return ui.stack(box, shown, key="verdict")

    def _rule_link(self) -> ui.Node:
        rule = self.standing.verdict.rule if self.standing.verdict else None
        theme = self.game.theme_of(rule or "") or self.game.themes.get(self.theme)
        section = (theme or self.question.themes[0]).section
        rules = rules_to_link(self.question.rules)
        href = self.visit.link(
            "rules", self.game, section=section, rules=rules, back=self.visit.here()
        )
        return ui.link(self.visit.say("exercise-rule"), href, "quiet")

    def _line(self, step: int) -> ui.Node:
        standing = self.standing
        self.visit.announcement = self.visit.say.fact(standing.line[step].prompt)

        def move(name: str, to: int | None, look: ui.Look) -> ui.Node:
            return self._button(name, lambda: setattr(standing, "line_step", to), look)

        last = step + 1 == len(standing.line)
        return ui.row(
            move("line-back", step - 1 if step else None, "plain"),
            move("line-end", None, "primary") if last else move("line-on", step + 1, "primary"),
            cls="fill",
        )
