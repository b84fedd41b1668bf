"""Asks about one deal, a tap at a time. The answers so far are in the address, for a reload."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from trainer.app import ui
from trainer.app.pages.scorepad.open_pad import OpenPad
from trainer.core.reason import BadInput, Reason
from trainer.core.scorekeeping import ScorePrompt
from trainer.scorepad.models import MOST_LINES, PadLine
from trainer.scorepad.scoresheet import next_prompt


class PadLineEditor:
    """Of the next deal, or with `?line=` of one to correct."""

    def __init__(self, pad: OpenPad) -> None:
        self._pad, self._visit, query, lines = pad, pad.visit, pad.visit.query, pad.stored.lines
        numbers = [str(number) for number in range(1, len(lines) + 1)]
        self.correcting = int(query["line"]) if query.get("line") in numbers else None
        self._dealer = lines[self.correcting - 1].dealer if self.correcting else pad.dealer
        self._answers: dict[str, str] = {}
        self._prompt = next_prompt(pad.sheet.keeper, {}, self._dealer)
        # `of` keeps answers that Back or another tab brings from landing on a later deal.
        if query.get("of") == str(len(lines)):
            said = dict(pair.partition(":")[::2] for pair in query.get("said", "").split(",")[:10])
            with suppress(BadInput):
                if prompt := next_prompt(pad.sheet.keeper, said, self._dealer):
                    self._answers, self._prompt = said, prompt
        self._key = f"{pad.key} {len(lines)} {self.correcting} {len(self._answers)}"

    def draw(self) -> ui.Node:
        if (prompt := self._prompt) is None:
            return None
        say, visit, label = self._pad.say, self._visit, self._pad.say.fact(prompt.label)
        adding = bool(prompt.parts) and "cards" in visit.query
        buttons = [
            ui.button(
                say.fact(text), self._on(answer, partial(self._answer, prompt, answer)), key=answer
            )
            for answer, text in prompt.options
        ]
        short = all(len(say.fact(text)) <= 8 and len(buttons) > 4 for _, text in prompt.options)
        tools = []
        if self._answers or self.correcting:
            tools.append(ui.button(say("learn-back"), self._on("back", self._back), "quiet"))
        if prompt.parts:
            other = partial(self._show, self._answers, None if adding else "0")
            tools.append(
                ui.button(say("pad-by-cards", on=adding), self._on(f"way {adding}", other), "quiet")
            )
        if self.correcting:
            label = say("pad-correcting", number=self.correcting, question=label)
        return ui.panel(
            ui.heading(label, 2, focus=self._key if self._answers or self.correcting else None),
            self._parts(prompt)
            if adding
            else ui.el("div", *buttons, cls=ui.classes("pad-keys", short=short), key=self._key),
            ui.row(*tools, cls="apart"),
            cls="tight pad-entry",
            key="entry",
            reveal=self._key if self.correcting else None,
        )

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
        of = len(self._pad.stored.lines) if said else None
        self._visit.go(
            self._pad.link(line=self.correcting, said=said, of=of, cards=cards), replace=True
        )

    def _back(self) -> None:
        if self._answers:
            self._show(dict(list(self._answers.items())[:-1]))
        else:
            self._visit.go(self._pad.link(), replace=True)

    def _answer(self, prompt: ScorePrompt, answer: str) -> None:
        pad, answers = self._pad, self._answers | {prompt.name: answer}
        if next_prompt(pad.sheet.keeper, answers, self._dealer):
            return self._show(answers)
        lines, line = list(pad.stored.lines), PadLine(dealer=self._dealer, answers=answers)
        if self.correcting:
            lines[self.correcting - 1] = line
            pad.change(lines=lines)
        elif len(lines) == MOST_LINES:
            raise BadInput(Reason("pad-full", most=MOST_LINES))
        else:
            pad.change(lines=[*lines, line], dealer=(self._dealer + 1) % len(pad.players))
        self._visit.go(pad.link(), replace=True)
