"""Sends the moves since the learner's last as frames, which `static/play.js` plays one by one."""

from trainer.app import ui
from trainer.app.pages.play.saved_game import TurnState
from trainer.app.pages.play.settings import SPEEDS, as_set, chosen
from trainer.app.runtime.visit import Visit
from trainer.app.ui.card_table import scene_data, table_words


def animation(visit: Visit, state: TurnState, table: ui.Node) -> ui.Node:
    """`table` is shown after the last frame. Once the learner acts, the frames are not sent."""
    say = visit.say
    frames = [
        {
            "scene": scene_data(say, as_set(visit, frame.scene)),
            "seat": frame.seat,
            "lit": [str(card) for card in frame.lit + sum((r.cards for r in frame.lesson), ())],
            "gathers": frame.gathers,
            "moment": say.fact(frame.moment) if frame.moment else "",
            "note": say.all(frame.note),
            "lesson": say.all(frame.lesson),
            "habit": say.all(told for told in frame.lesson if visit.game.habit_told_by(told)),
        }
        for frame in state.frames
    ]
    heard = (told for frame in state.frames for told in (frame.scene.prompt, *frame.note))
    visit.announcement = f"{say.all(heard)} {visit.announcement}".strip()
    words = table_words(say)
    return ui.widget(
        "reel",
        table,
        key=state.stamp,
        turn=state.turn,
        resumed=state.resumed,
        frames=frames,
        pace=SPEEDS[chosen(visit, "speed")],
        sound=chosen(visit, "sound") == "on",
        words=words | {name: say(f"play-{name}") for name in ("skip", "go-on", "go-back")},
    )


def ticker(text: str) -> ui.Node:
    """The line that tells what has just happened."""
    return ui.paragraph(ui.el("span", text), cls="ticker")
