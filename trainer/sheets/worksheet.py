"""A sheet of puzzles to answer with a pencil, and its answer key."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from trainer.core.cards import Cards
from trainer.core.game import AnyQuestion, Game
from trainer.core.reason import Reason
from trainer.core.rules import Rules
from trainer.core.scene import Choice, Scene, Taps
from trainer.language import Language
from trainer.sheets.paper import render, rules_line


@dataclass(frozen=True)
class Task:
    game: Game
    question: AnyQuestion
    title: str = ""
    note: str = ""


@dataclass(frozen=True)
class _Box:
    task: Task
    say: Language  # for the task's game
    scene: Scene
    prompt: str
    own_rules: str  # where they are not those of the header
    right: Taps  # empty on the learners' sheet
    explanation: str

    @property
    def lead_in(self) -> str:
        """The moves that a drill of memory shows before it asks."""
        return self.say.all(moment.prompt for moment in self.task.question.lead_in())

    @property
    def circled(self) -> Cards:
        return self.right.cards

    @property
    def choices(self) -> list[Choice]:
        """Those to tick. A button that only sends the tapped cards means nothing on paper."""
        return [choice for choice in self.scene.choices if not choice.needs_cards]


def worksheet(tasks: Sequence[Task], say: Language, title: str = "", key: bool = False) -> str:
    """With `key`, the same puzzles with a right answer marked and explained."""
    usual: dict[Game, Rules] = {}
    for (game, rules), _ in Counter((t.game, t.question.rules) for t in tasks).most_common():
        usual.setdefault(game, rules)
    boxes = []
    for task in tasks:
        question, scene, words = task.question, task.question.scene(), say.of(task.game)
        boxes.append(
            _Box(
                task,
                words,
                scene,
                _on_paper(words, scene.prompt),
                "" if question.rules == usual[task.game] else rules_line(say, question.rules),
                question.right_taps() if key else Taps(),
                words.all((*question.explain(), *question.house_rules())) if key else "",
            )
        )
    header = [
        say("sheet-game-rules", game=Reason(f"game-{game.id}"), rules=rules_line(say, rules))
        for game, rules in usual.items()
    ]
    title = title or say("sheet-untitled")
    title = say("sheet-key-title", title=title) if key else title
    return render("worksheet.html", say, title=title, rules=header, boxes=boxes, key=key)


def _on_paper(say: Language, prompt: Reason) -> str:
    """A prompt that says "tap" has a twin, `paper-<id>`, that says "circle"."""
    twin = f"paper-{prompt.id}"
    return say(twin if say.has(twin) else prompt.id, **prompt.facts)
