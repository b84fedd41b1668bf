"""The pictures of the Progress page. Time and scales run left to right in every language."""

from collections.abc import Sequence
from math import ceil, floor

from trainer.app import ui
from trainer.language import Language

_WIDTH, _HEIGHT, _LEFT, _EDGE = 340, 150, 38, 10


def line_chart(say: Language, points: Sequence[tuple[int, float]], label: str) -> ui.Node:
    """Values against a count that only grows; at least two of them."""
    values = [value for _, value in points]
    step = 50 * max(1, ceil((max(values) - min(values)) / 150))
    low = floor(min(values) / step) * step
    high = max(ceil(max(values) / step) * step, low + step)
    first, last = points[0][0], max(points[-1][0], points[0][0] + 1)

    def x(count: int) -> float:
        return round(_LEFT + (_WIDTH - _LEFT - _EDGE) * (count - first) / (last - first), 1)

    def y(value: float) -> float:
        return round(_EDGE + (_HEIGHT - 2 * _EDGE) * (high - value) / (high - low), 1)

    grid = (
        ui.el(
            "g",
            ui.el("path", d=f"M{_LEFT} {y(level)}H{_WIDTH - _EDGE}", cls="chart-grid"),
            ui.el("text", say.fact(level), x=_LEFT - 6, y=y(level) + 4, text_anchor="end"),
        )
        for level in range(low, high + 1, step)
    )
    line = "M" + "L".join(f"{x(count)} {y(value)}" for count, value in points)
    return ui.el(
        "svg",
        *grid,
        ui.el("path", d=f"{line}V{y(low)}H{_LEFT}z", cls="chart-area"),
        ui.el("path", d=line, cls="chart-line"),
        ui.el("circle", cx=x(points[-1][0]), cy=y(values[-1]), r=4.5, cls="chart-dot"),
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        role="img",
        aria_label=label,
        cls="chart",
    )


def ends(*labels: str) -> ui.Node:
    """What the ends of the picture above stand for."""
    return ui.el("p", *map(ui.users_text, labels), cls="chart-ends", dir="ltr")
