"""Asks about one deal, a tap at a time. The answers so far are in the address, for a reload."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from trainer.app import ui
from trainer.app.pages.scorepad.own_line import own_line_button
from trainer.app.pages.scorepad.place import LinePlace
from trainer.core.reason import BadInput
from trainer.core.scorekeeping import ScorePrompt
from trainer.scorepad.models import PadLine
from trainer.scorepad.scoresheet import next_prompt


class DealEditor:
    def __init__(self, place: LinePlace) -> None:
        self._place, self._pad, self._visit = place, place.pad, place.pad.visit
        keeper, query = place.pad.sheet.keeper, self._visit.query
        self._answers: dict[str, str] = {}
        self._prompt = next_prompt(keeper, {}, place.dealer)
        if place.pad.is_as_linked and query.get("said"):
            said = dict(pair.partition(":")[::2] for pair in query["said"].split(",")[:10])
            with suppress(BadInput):
                if prompt := next_prompt(keeper, said, place.dealer):
                    self._answers, self._prompt = said, prompt
        self._key = f"{place.key} {len(self._answers)}"

    def draw(self) -> ui.Node:
        if (prompt := self._prompt) is None:
            return None
        say, place = self._pad.say, self._place
        adding = bool(prompt.parts) and "cards" in self._visit.query
        begun, tools = bool(self._answers or place.number), []
        if begun:
            tools.append(ui.button(say("learn-back"), self._on("back", self._back), "quiet"))
        if not (self._answers or place.correcting):
            tools.append(own_line_button(place))
        if prompt.parts:
            other = partial(self._show, self._answers, None if adding else "0")
            tools.append(
                ui.button(say("pad-by-cards", on=adding), self._on(f"way {adding}", other), "quiet")
            )
        return ui.panel(
            ui.heading(
                place.heading(say.fact(prompt.label)), 2, focus=self._key if begun else None
            ),
            self._parts(prompt) if adding else self._keys(prompt),
            ui.row(*tools, cls="apart"),
            cls="tight pad-entry",
            key="entry",
        )

    def _keys(self, prompt: ScorePrompt) -> ui.Node:
        say, old = self._pad.say, self._place.old
        buttons = [
            ui.button(
                say.fact(text),
                self._on(answer, partial(self._answer, prompt, answer)),
                key=answer,
                data_brisk=True,
                aria_current="true" if old and old.answers.get(prompt.name) == answer else None,
            )
            for answer, text in prompt.options
        ]
        short = all(len(say.fact(text)) <= 8 and len(buttons) > 4 for _, text in prompt.options)
        return ui.el("div", *buttons, cls=ui.classes("pad-keys", short=short), key=self._key)

    def _parts(self, prompt: ScorePrompt) -> ui.Node:
        say, text = self._pad.say, self._visit.query["cards"][:4]
        tapped = int(text) if text.isascii() and text.isdigit() else 0  # one bit for each part
        total = sum(points for n, (_, points) in enumerate(prompt.parts) if tapped >> n & 1)
        parts = (
            (
                say.fact(label),
                self._on(
                    f"part {n} {tapped >> n & 1}",
                    partial(self._show, self._answers, str(tapped ^ 1 << n)),
                ),
                bool(tapped >> n & 1),
            )
            for n, (label, _) in enumerate(prompt.parts)
        )
        done = self._on("added", partial(self._answer, prompt, str(total)))
        return ui.stack(
            ui.chips(say.fact(prompt.label), parts),
            ui.button(say("pad-added-up", points=total), done, "primary"),
            cls="tight",
        )

    def _on(self, name: str, handler: Callable[[], object]) -> str:
        return self._visit.on(f"{name} {self._key}", handler)

    def _show(self, answers: dict[str, str], cards: str | None = None) -> None:
        said = ",".join(f"{name}:{answer}" for name, answer in answers.items())
        self._place.show(said=said or None, cards=cards)

    def _back(self) -> None:
        if self._answers:
            self._show(dict(list(self._answers.items())[:-1]))
        else:
            self._place.leave()

    def _answer(self, prompt: ScorePrompt, answer: str) -> None:
        answers, dealer = self._answers | {prompt.name: answer}, self._place.dealer
        if next_prompt(self._pad.sheet.keeper, answers, dealer):
            self._show(answers)
        else:
            self._place.put(PadLine(dealer=dealer, answers=answers))
