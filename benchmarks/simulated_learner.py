"""A model of a learner, who answers puzzles through the same pages and actions as a browser."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any, Self
from unittest.mock import patch

from tests.app.driver import Driver, nodes
from tests.app.solver import dealt, on_table
from trainer.coaching.question import CoachedQuestion
from trainer.core.advice import Level
from trainer.core.game import AnyQuestion, Game
from trainer.core.scene import Scene, Taps

Chooser = Callable[[Any, int], Any]  # from a seat's view and a seed, to a legal move


def any_move(view: Any, seed: int) -> Any:
    return Random(seed).choice(sorted(view.moves(), key=str))


def bot(game: Game, level: Level) -> Chooser:
    return lambda view, seed: game.bot_move(view, level, seed)


def any_taps(scene: Scene, rng: Random) -> Taps:
    """Any card or button, and with a button that needs cards, each card as likely as not."""
    if scene.answer_by == "card":
        return rng.choice(scene.single_taps())
    choice = rng.choice(scene.choices)
    while choice.needs_cards:
        cards = tuple(card for card in scene.tappable if rng.random() < 0.5)
        grouped = scene.answer_by == "groups"
        taps = Taps((), choice.id, (cards,)) if grouped else Taps(cards, choice.id)
        if taps.fit(scene):
            return taps
    return Taps(choice=choice.id)


@dataclass
class SimulatedLearner:
    """Where a puzzle asks for a move, `choose` makes it. It knows every other answer.

    A slip is an answer at random, so with `slips=1` it knows nothing.
    """

    browser: Driver
    choose: Chooser
    rng: Random
    slips: float = 0.1

    def go(self, address: str) -> Self:
        return self._dealt(lambda: self.browser.go(address))

    def solve(self, puzzles: int) -> Self:
        """Answers so many, or until the page has no more."""
        for _ in range(puzzles):
            if not self.has_puzzle:
                break
            self.answer()
            self.move_on()
        return self

    @property
    def has_puzzle(self) -> bool:
        return bool(self._actions("next "))

    def answer(self) -> None:
        self.browser.tap(self.taps(on_table(self.browser)))

    def move_on(self) -> None:
        self._dealt(lambda: self.browser.send(self._actions("next ")[0]))

    def taps(self, question: AnyQuestion) -> Taps:
        slipped = self.rng.random() < self.slips
        if isinstance(question, CoachedQuestion):
            choose = any_move if slipped else self.choose
            return question.taps_for(choose(question.view, self.rng.getrandbits(32)))
        return any_taps(question.scene(), self.rng) if slipped else question.right_taps()

    def _actions(self, start: str) -> list[str]:
        clicks = (node[1].get("click", "") for node in nodes(self.browser.data["page"]))
        return [action for action in clicks if action.startswith(start)]

    def _dealt(self, act: Callable[[], object]) -> Self:
        """The page draws from our seed. Only positions found in the background do not."""
        with patch("trainer.app.pages.puzzles.modes.Random", lambda: Random(self.rng.random())):
            act()
            dealt(self.browser)
        return self
