"""One puzzle on the table, under a bar that says what is being practiced."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial

from trainer.app import ui
from trainer.app.pages.puzzles.open_puzzle import VERSION, OpenPuzzle, PuzzleSlot
from trainer.app.pages.puzzles.themes import theme_title
from trainer.app.runtime.slim_bar import SlimBar
from trainer.app.runtime.visit import Visit
from trainer.app.ui.exercise import AnswerStatus, Exercise
from trainer.app.ui.invitation import shareable
from trainer.app.ui.own_rules import own_rules_tag
from trainer.core.reason import Reason, Signed
from trainer.course.puzzles.difficulty import measured
from trainer.course.puzzles.links import address, puzzle_to_link
from trainer.matches.played_deals import is_newcomer
from trainer.storage.clock import now

_LEVELS = ("easy", "medium", "hard")
SINGLE = ("daily", "link")  # modes with no next puzzle


@dataclass
class PuzzleView:
    visit: Visit
    mode: str
    slot: PuzzleSlot
    current: OpenPuzzle
    leave: Callable[[], object]  # asks for the next puzzle
    answered: Callable[[OpenPuzzle], object]  # stored with the first answer
    size: int = 0  # of a teacher's set, a drill or the check-up
    day: date | None = None  # of the daily puzzle

    def draw(self) -> ui.Node:
        visit, current = self.visit, self.current
        place = f"puzzle {current.key}"[:150]
        source = "replay" if current.repeat else current.source
        exercise = Exercise(visit, visit.game, current.question, place, source, current.theme)
        exercise.settle, exercise.hints = self._settle, self.mode != "streak"
        exercise.skip = partial(self._onward, "plain")
        if current.version == 1:
            self._upgrade(exercise)
        earlier = exercise.state.clean is None and (
            current.solved is not None or (source != "replay" and exercise.record.answered)
        )
        visit.bar = self._bar()
        heading = ui.el("h1", ui.users_text(visit.bar.title), cls="unseen")
        return ui.stack(heading, exercise.draw(self._above(earlier), self._onward))

    def _upgrade(self, exercise: Exercise) -> None:
        if self.current.hinted:
            exercise.take_hint()
        self.current = self.current.model_copy(update={"version": VERSION, "hinted": False})
        self.slot.save(self.current)

    def _settle(self, outcome: AnswerStatus) -> None:
        progress, game, current = self.visit.progress, self.visit.game, self.current
        if current.solved is None:
            # A copy, so that the tab shows no result that was not stored.
            current = current.model_copy(update={"solved": outcome.clean, "answered_at": now()})
            if not outcome.repeated:
                current.rating, current.rated = outcome.rating_before, outcome.rated_before
            elif current.source != "replay" and not current.repeat:
                self.visit.tell(Reason("practice-answered"), "info")
            self.slot.save(current)
            self.answered(current)
            if current.mistake and current.solved:
                progress.mistakes(game.id).pop(current.mistake, None)
            if self.mode == "streak" and current.solved:
                progress.reach_streak(game.id, current.place + 1)
        if self.day and self.mode == "daily" and (outcome.solved or outcome.given_up):
            progress.finish_daily(game.id, self.day)

    @property
    def _is_yesterdays(self) -> bool:
        return self.mode == "daily" and self.day != self.visit.today

    def _onward(self, look: ui.Look = "primary") -> ui.Node:
        say, current = self.visit.say, self.current
        focus = current.key if look == "primary" else None
        if self._is_yesterdays:
            return ui.link(say("practice-todays"), self.visit.here(day=None), look, focus=focus)
        if self.mode in SINGLE:
            return ui.link(say("practice-more"), self.visit.link("puzzles"), look, focus=focus)
        over = self.mode == "streak" and not current.solved
        label = say("practice-new-streak" if over else "practice-next")
        if self.mode != "set" and current.ends(self.size):
            label = say("practice-finish")
        return ui.button(label, self.visit.on(f"next {current.key}", self.leave), look, focus=focus)

    def _above(self, answered_earlier: bool) -> ui.Node:
        visit, say, current, puzzle = self.visit, self.visit.say, self.current, self.current.puzzle
        rules = current.question.rules
        mistake = current.mistake and visit.progress.mistakes(visit.game.id).get(current.mistake)
        note = say("practice-answered") if answered_earlier else ""
        over = self.mode == "streak" and current.solved is False
        if over:
            note = say("practice-streak-over", count=current.place)
        parts = (
            puzzle.title and ui.el("h2", ui.users_text(puzzle.title)),
            puzzle.note and ui.el("p", puzzle.note, dir="auto", cls="puzzle-note"),
            ui.paragraph(say("practice-from-game"), cls="soft")
            if mistake and mistake.played
            else None,
            own_rules_tag(visit, rules if current.own_rules or rules != visit.rules else None),
            note and ui.paragraph(note, cls="puzzle-aside"),
        )
        return ui.stack(*parts, cls="tight") if any(parts) else None

    def _bar(self) -> SlimBar:
        visit, say, current = self.visit, self.visit.say, self.current
        title = visit.title
        if self._is_yesterdays:
            title = say("practice-yesterdays")
        elif current.source == "review":
            title = say("practice-review-of", theme=theme_title(visit, current.theme))
        elif self.mode == "streak":
            title = say("practice-streak-at", count=current.place + bool(current.solved))
        level = _LEVELS[min(2, int(3 * measured(visit.game, current.question).difficulty))]
        detail = " · ".join(filter(None, (self._tally(), say("practice-level", level=level))))
        link = address("puzzles", game=visit.game.id, p=puzzle_to_link(current.puzzle))
        share = ui.tool("share", say("app-share"), copy=shareable(visit, link))
        # A streak cannot be skipped through, but one that another tab has answered must lead on.
        skip = None
        if self.mode not in SINGLE and (self.mode != "streak" or current.solved is not None):
            action = visit.on(f"next {current.key}", self.leave)
            skip = ui.tool("on", say("practice-skip"), click=action)
        return SlimBar(title, visit.link("puzzles", mode="themes"), detail, tools=(share, skip))

    def _tally(self) -> str:
        say, current = self.visit.say, self.current
        practice = self.visit.progress.practice(self.visit.game.id)
        if self.mode == "streak":
            return say("practice-best", count=practice.best_streak)
        if self.mode == "mistakes":
            return say("practice-left", count=len(self.visit.progress.mistakes(self.visit.game.id)))
        if self.size:
            return say("practice-place", place=current.place + 1, count=self.size)
        if is_newcomer(self.visit.me):  # whose rating would fall as often as not
            return ""
        rating = round(practice.rating)
        # Once another answer has moved the rating, the difference is no longer this one's.
        if current.rated == practice.rated - 1 and (change := rating - round(current.rating)):
            return say("practice-rating-moved", rating=rating, change=Signed(change))
        return say("practice-rating", rating=rating)
