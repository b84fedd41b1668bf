"""Where a learner stands in one game's course."""

from functools import cached_property
from threading import Thread
from time import sleep

from trainer.app.runtime.site import Site
from trainer.app.runtime.visit import Visit
from trainer.core.game import Game
from trainer.course.lessons.lesson import Lesson, Step
from trainer.course.lessons.library import built_in, shelf
from trainer.games import GAMES

END = "end"  # in an address, the page after a lesson's last step
_HEAD_START = 1.5  # seconds for the first page


def read_ahead(site: Site) -> None:
    """Reads the lessons in the background: first those that the home page needs."""

    def read() -> None:
        for game in GAMES.values():
            built_in(game)
        sleep(_HEAD_START)
        for game in GAMES.values():
            shelf(game, site.content)

    Thread(target=read, daemon=True).start()


class CourseProgress:
    def __init__(self, visit: Visit, game: Game) -> None:
        self._visit, self._game = visit, game
        self.rules = visit.rules if game is visit.game else visit.usual_rules(game)

    @cached_property
    def lessons(self) -> list[Lesson]:
        course = shelf(self._game, self._visit.site.content).course(self._game)
        return [lesson for lesson in course if lesson.marked_for(self.rules)]

    def find(self, lesson_id: str) -> Lesson | None:
        return next((lesson for lesson in self.lessons if lesson.id == lesson_id), None)

    def title(self, lesson: Lesson) -> str:
        return lesson.text(None, self._visit.say, self.rules).title

    def link(self, lesson: Lesson, step: str | None = None) -> str:
        """Without a step, the address leads to wherever the learner left off."""
        return self._visit.link("learn", self._game, lesson=lesson.id, step=step)

    def record_name(self, lesson: Lesson) -> str:
        return lesson.record_name

    def results(self, lesson: Lesson) -> dict[str, bool]:
        """The finished steps, and whether each was right the first time."""
        return dict(self._visit.me.state.steps(self.record_name(lesson)))

    def left(self, lesson: Lesson) -> list[Step]:
        done = self.results(lesson)
        return [step for step in lesson.steps_for(self.rules) if step.id not in done]

    def share_done(self, lesson: Lesson) -> float:
        if not self.results(lesson):
            return 0
        return 1 - len(self.left(lesson)) / max(1, len(lesson.steps_for(self.rules)))

    def resume_at(self, lesson: Lesson) -> str:
        steps, left = lesson.steps_for(self.rules), self.left(lesson)
        place = self._visit.me.state.place(self._game.id)
        if place and place.lesson == lesson.id and any(step.id == place.step for step in left):
            return place.step
        return (left or steps)[0].id

    def up_next(self) -> Lesson | None:
        """The lesson last open if it is unfinished, else the next unfinished one."""
        place = self._visit.me.state.place(self._game.id)
        # Mostly this is the one, and then the first page need not wait for the others to be read.
        likely = built_in(self._game, place.lesson if place else None)
        if likely and self.left(likely):
            return likely
        last = self.find(place.lesson) if place else None
        start = self.lessons.index(last) if last else 0
        in_turn = self.lessons[start:] + self.lessons[:start]
        return next((lesson for lesson in in_turn if self.left(lesson)), None)
