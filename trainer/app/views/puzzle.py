"""One puzzle on the table, under a bar that says what is being practised."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from trainer.app import ui
from trainer.app.exercise import Exercise
from trainer.app.own_rules import own_rules_tag
from trainer.app.turns import Slot, Turn
from trainer.app.views.themes import theme_title
from trainer.app.visit import Visit
from trainer.core.question import Verdict
from trainer.core.reason import Reason, Signed
from trainer.core.scene import Taps
from trainer.course.links import address, puzzle_to_link
from trainer.progress import Attempt, now

_LEVELS = ("easy", "medium", "hard")
SINGLE = ("daily", "link")  # modes with no next puzzle


@dataclass
class PuzzleTable:
    visit: Visit
    mode: str
    slot: Slot
    turn: Turn
    leave: Callable[[], object]  # asks for the next puzzle
    size: int = 0  # of a teacher's set

    def draw(self) -> ui.Node:
        visit, turn = self.visit, self.turn
        exercise = Exercise(visit, visit.game, turn.question, turn.key, turn.source, turn.theme)
        exercise.answered, exercise.gave_up = self._answered, self._gave_up
        exercise.hints = self.mode != "streak"
        exercise.skip = None if self.mode in (*SINGLE, "streak") else partial(self._onward, "quiet")
        standing = exercise.standing
        # A reload must not turn a hinted answer into a rated one, nor a miss into a first try.
        if standing.hinted and not turn.hinted:
            turn.hinted = True
            self.slot.save(turn)
        standing.hinted, standing.tried = turn.hinted, standing.tried or turn.solved is not None
        earlier = standing.tried and not (standing.taps or standing.given_up)
        return ui.stack(self._bar(), exercise.draw(self._above(earlier), self._onward), cls="tight")

    def _answered(self, taps: Taps, verdict: Verdict, clean: bool) -> None:
        self._settle(clean and verdict.correct, verdict.correct)

    def _gave_up(self) -> None:
        """Looking at the solution with no answer given is a miss."""
        turn = self.turn
        attempt = Attempt.of(
            turn.key,
            self.visit.game,
            turn.question,
            Verdict(True, ()),
            theme=turn.theme,
            source=turn.source,
            hinted=turn.hinted,
        )
        with self.visit.me.together():
            if turn.solved is None:
                self.visit.me.record(attempt.model_copy(update={"correct": False}))
            self._settle(False, True)

    def _settle(self, solved: bool, finished: bool) -> None:
        me, game, turn = self.visit.me, self.visit.game, self.turn
        if turn.solved is None:
            first = me.attempt(turn.key)  # which another tab may have given
            turn.solved = first.correct and not first.hinted if first else solved
            turn.answered_at, before = now(), me.state.practice(game.id)
            if first:
                self.visit.tell(Reason("practice-answered"), "info")
            else:
                turn.rating, turn.rated = before.rating, before.rated
            self.slot.save(turn)
            if turn.mistake and turn.solved:
                me.drop_mistake(game.id, turn.mistake)
            if self.mode == "streak" and turn.solved:
                me.reach_streak(game.id, turn.place + 1)
        if self.mode == "daily" and finished:
            me.finish_daily(game.id, now().date())

    def _onward(self, look: ui.Look = "primary") -> ui.Node:
        say, turn = self.visit.say, self.turn
        focus = turn.key if look == "primary" else None
        if self.mode in SINGLE:
            return ui.link(say("practice-more"), self.visit.link("puzzles"), look, focus=focus)
        over = self.mode == "streak" and not turn.solved
        label = say("practice-new-streak" if over else "practice-next")
        return ui.button(label, self.visit.on(f"next {turn.key}", self.leave), look, focus=focus)

    def _above(self, answered_earlier: bool) -> ui.Node:
        visit, say, turn, puzzle = self.visit, self.visit.say, self.turn, self.turn.puzzle
        rules = turn.question.rules
        mistake = visit.me.state.practice(visit.game.id).mistakes.get(turn.mistake)
        note = say("practice-answered") if answered_earlier else ""
        over = self.mode == "streak" and turn.solved is False
        if over:
            note = say("practice-streak-over", count=turn.place)
        parts = (
            puzzle.title and ui.el("h2", ui.users_text(puzzle.title)),
            puzzle.note and ui.el("p", puzzle.note, dir="auto", cls="puzzle-note"),
            ui.paragraph(say("practice-from-game"), cls="soft")
            if mistake and mistake.played
            else None,
            own_rules_tag(visit, rules if turn.own_rules or rules != visit.rules else None),
            note and ui.el("div", ui.el("p", note), self._onward("plain"), cls="puzzle-aside"),
        )
        return ui.stack(*parts, cls="tight") if any(parts) else None

    def _bar(self) -> ui.Node:
        visit, say, turn = self.visit, self.visit.say, self.turn
        title = visit.title
        if turn.source == "review":
            title = say("practice-review-of", theme=theme_title(visit, turn.theme))
        elif self.mode == "streak":
            title = say("practice-streak-at", count=turn.place + bool(turn.solved))
        level = _LEVELS[min(2, int(3 * turn.question.difficulty()))]
        facts = (
            ui.el("span", text) for text in (self._tally(), say("practice-level", level=level))
        )
        share = address("puzzles", game=visit.game.id, p=puzzle_to_link(turn.puzzle))
        skip = None
        if self.mode not in (*SINGLE, "streak"):
            action = visit.on(f"next {turn.key}", self.leave)
            skip = ui.button(ui.icon("on"), action, "quiet", **_named(say("practice-skip")))
        return ui.el(
            "div",
            ui.el(
                "a",
                ui.el("div", ui.el("h1", ui.users_text(title)), ui.el("p", *facts)),
                ui.el("span", say("practice-change"), cls="puzzle-change"),
                ui.icon("down"),
                cls="puzzle-words",
                href=visit.link("puzzles", mode="themes"),
            ),
            ui.el(
                "button",
                ui.icon("share"),
                cls="button quiet",
                type="button",
                copy=share,
                **_named(say("app-share")),
            ),
            skip,
            cls="puzzle-bar",
        )

    def _tally(self) -> str:
        say, turn = self.visit.say, self.turn
        practice = self.visit.me.state.practice(self.visit.game.id)
        if self.mode == "streak":
            return say("practice-best", count=practice.best_streak)
        if self.mode == "mistakes":
            return say("practice-left", count=len(practice.mistakes))
        if self.size:
            return say("practice-place", place=turn.place + 1, count=self.size)
        rating = round(practice.rating)
        # Once another answer has moved the rating, the difference is no longer this one's.
        if turn.rated == practice.rated - 1 and (change := rating - round(turn.rating)):
            return say("practice-rating-moved", rating=rating, change=Signed(change))
        return say("practice-rating", rating=rating)


def _named(label: str) -> dict[str, str]:
    return {"aria_label": label, "title": label}
