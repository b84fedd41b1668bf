"""Sends the moves since the learner's last as frames, which `static/play.js` plays one by one."""

from trainer.app import ui
from trainer.app.pages.play.saved_game import TurnState
from trainer.app.runtime.visit import Visit
from trainer.app.ui.card_table import scene_data

SPEEDS = {"slow": 1900, "normal": 1100, "fast": 500, "instant": 0}  # milliseconds a frame


def speed_of(visit: Visit) -> str:
    speed = visit.me.state.preference("play-speed", "normal")
    return speed if speed in SPEEDS else "normal"


def reel(visit: Visit, state: TurnState, table: ui.Node) -> ui.Node:
    """`table` is shown after the last frame. Once the learner acts, the frames are not sent."""
    say = visit.say
    frames = [
        {
            "scene": scene_data(say, frame.scene),
            "seat": frame.seat,
            "lit": [str(card) for card in frame.lit + sum((r.cards for r in frame.lesson), ())],
            "gathers": frame.gathers,
            "lesson": say.all(frame.lesson),
        }
        for frame in state.frames
    ]
    heard = [state.remark, *(frame.scene.prompt for frame in state.frames)]
    visit.announcement = f"{say.all(filter(None, heard))} {visit.announcement}".strip()
    words = {name: say(f"table-{name}") for name in ("empty", "face-down", "name")}
    return ui.widget(
        "reel",
        table,
        key=state.stamp,
        frames=frames,
        pace=SPEEDS[speed_of(visit)],
        remark=state.remark and say.fact(state.remark),
        words=words | {name: say(f"play-{name}") for name in ("skip", "go-on")},
    )


def ticker(text: str) -> ui.Node:
    """The line over the table that tells what has just happened."""
    return ui.paragraph(ui.el("span", text), cls="ticker")
