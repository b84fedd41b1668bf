"""What a page asks for in place of the menus. `ui/layout.py` draws it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any


@dataclass
class SlimBar:
    """Under it, the page's card table fills the screen."""

    title: str
    leave: str  # the address of the way out
    detail: str = ""
    player: str | None = None  # whose page it is, if not the device's current learner's
    done: Sequence[bool] = ()  # for each step of a series
    at: int | None = None  # the step on show
    tools: Sequence[Any] = ()  # buttons with an icon, from `ui.tool`
    menu: Sequence[Any] = ()  # the page's own part of the menu
