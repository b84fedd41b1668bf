"""With the running counts hidden, a question on them now and then. Answers are not rated."""

from dataclasses import replace
from typing import Any

from trainer.app import ui
from trainer.app.pages.play.animation import ticker
from trainer.app.pages.play.saved_game import TurnState
from trainer.app.runtime.visit import Visit
from trainer.app.ui.card_table import card_table, read_taps
from trainer.app.ui.verdict import verdict_box
from trainer.core.play import Quiz
from trainer.core.scene import Choice, Scene


def quiz_table(visit: Visit, state: TurnState, quiz: Quiz, scene: Scene, turn: str) -> ui.Node:
    """`scene` is the learner's turn, which waits until the question is answered or skipped."""
    say, above = visit.say, ticker(visit.say("play-quiz-title"))

    def close() -> None:
        state.frames, state.quizzed = (), True

    if state.quiz_answer is None:
        asking = _asking(quiz, scene)

        def answer(value: Any) -> None:
            if taps := read_taps(value, asking):
                state.frames, state.quiz_answer = (), int(taps.choice)

        visit.announcement = say.fact(quiz.prompt)
        action = visit.on_value(f"quiz {turn}", answer)
        skip = ui.button(say("play-quiz-skip"), visit.on(f"skip quiz {turn}", close), "quiet")
        return card_table(say, asking, f"quiz {turn}", action, above=above, ways=[skip])

    right = state.quiz_answer == quiz.right
    title, text = say("play-quiz-right" if right else "play-quiz-wrong"), say.all(quiz.why)
    visit.announcement = f"{title} {text}"
    action = visit.on(f"close quiz {turn}", close)
    back = ui.button(say("play-return"), action, "primary", focus=action)
    hands = (replace(row, tap="no") for row in scene.rows if row.kind == "hand")
    return card_table(
        say,
        replace(scene, prompt=quiz.prompt, rows=(*quiz.rows, *hands), seats=(), choices=()),
        f"quiz {turn}",
        lit=tuple(card for reason in quiz.why for card in reason.cards),
        beside=verdict_box(visit, "right" if right else "wrong", title, text),
        ways=[back],
    )


def _asking(quiz: Quiz, scene: Scene) -> Scene:
    return replace(
        scene,
        prompt=quiz.prompt,
        rows=tuple(replace(row, tap="no") for row in scene.rows),
        choices=tuple(Choice(str(at), label) for at, label in enumerate(quiz.options)),
        answer_by="choice",
    )
