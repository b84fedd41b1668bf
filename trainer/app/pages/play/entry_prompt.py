"""Draws one question about a deal from memory, and gathers the taps that answer it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from trainer.app import ui
from trainer.app.pages.play.animation import ticker
from trainer.app.runtime.visit import Visit
from trainer.app.ui.card_table import card_table, read_taps
from trainer.core.cards import ACE, PACK, Card, Cards, among, without, written
from trainer.core.fields import read_card, read_cards
from trainer.core.notes import NotesPrompt
from trainer.core.reason import BadInput, Reasons
from trainer.core.scene import Scene, Taps
from trainer.matches.from_memory import face_down, stand_ins
from trainer.matches.history import History

_MOST_STEPS = 3


class PromptView:
    """In the address, `way` has the answers that led to this question, and `cards` its taps."""

    def __init__(
        self, visit: Visit, step: str, prompt: NotesPrompt, answered: Callable[[str], None]
    ) -> None:
        self.visit, self.step, self.answered = visit, step, answered
        self.prompt, self.way, self.cards = prompt, list[str](), Cards()
        with suppress(BadInput):
            for turn in visit.query.get("way", "").split()[:_MOST_STEPS]:
                self._follow(turn)
            tapped = among(read_cards(visit.query.get("cards")), self.prompt.pool)
            self.cards = tapped[: self.prompt.most - 1]

    def _follow(self, turn: str) -> None:
        further = {str(n): answer for n, (_, answer) in enumerate(self.prompt.choices)}
        if turn not in further and self.prompt.answer:
            further[turn] = self.prompt.answer((read_card(turn),))
        if isinstance(found := further.get(turn), NotesPrompt):
            self.prompt = found
            self.way.append(turn)

    def draw(self, history: History | None = None, told: Reasons = ()) -> list[ui.Node]:
        visit, say, prompt = self.visit, self.visit.say, self.prompt
        question, scene = say.fact(prompt.question), self._scene(history)
        visit.announcement = say.all((*told, prompt.question))
        choices = [
            ui.button(
                say.fact(label),
                self._on(f"choice {n}", partial(self._choose, str(n), answer)),
                data_brisk=True,
            )
            for n, (label, answer) in enumerate(prompt.choices)
        ]
        is_on_table = scene is not None and bool(scene.tappable)
        pack = self._pack() if prompt.answer and not is_on_table else None
        asking = ui.panel(
            ui.heading(question, 2, tabindex="-1", focus=question, key="question"),
            ui.row(
                *choices, cls=ui.classes(beside_pack=bool(pack)), role="group", aria_label=question
            )
            if choices
            else None,
            pack,
            cls="tight",
            key="asking",
        )
        table = scene and self._table(scene)
        above = ticker(say.all(told)) if told else None
        return [above, asking, *((table, self._done()) if is_on_table else (self._done(), table))]

    def _scene(self, history: History | None) -> Scene | None:
        """A row can be tapped where it holds just the cards to choose from."""
        prompt = self.prompt
        if not history or not prompt.deal:
            return None
        scene = history.play.waiting_scene(prompt.deal, prompt.question)
        scene = face_down(scene, stand_ins(history, len(history.moves)))
        pool = set(prompt.pool) if prompt.answer else None
        rows = (replace(row, tap="one") if set(row.cards) == pool else row for row in scene.rows)
        return replace(scene, rows=tuple(rows), answer_by="card")

    def _table(self, scene: Scene) -> ui.Node:
        def tapped(value: Any) -> None:
            if taps := read_taps(value, scene):
                self._tap(taps.cards[0])

        key = f"entry {self.step} {written(self.cards)}"
        action = self.visit.on_value(f"table {self.step}", tapped) if scene.tappable else None
        shown = Taps(self.cards) if self.cards else None
        return card_table(self.visit.say, scene, key, action, shown=shown, prompt=False)

    def _pack(self) -> ui.Node:
        prompt = self.prompt

        def key(card: Card) -> ui.Node:
            # The name holds no step, so that quick taps on one card after another all count.
            action = self.visit.on(f"card {card}", partial(self._tap, card))
            cls = ui.classes(used=card in prompt.used)
            pressed = str(card in self.cards).lower() if prompt.most > 1 else None
            return ui.el(
                "button", card.symbol, cls=cls, type="button", click=action, aria_pressed=pressed
            )

        rows = [prompt.pool]
        if prompt.pool == PACK:
            by_rank = sorted(PACK, key=lambda card: card.rank % ACE)
            rows = [tuple(card for card in by_rank if card.suit == suit) for suit in "SHCD"]
        deck = (ui.el("div", *map(key, row), cls="pack-suit") for row in rows)
        return ui.el("div", *deck, cls="pack", dir="ltr", key="deck")

    def _done(self) -> ui.Node:
        prompt, count = self.prompt, len(self.cards)
        if not prompt.answer or count < prompt.least or prompt.least == prompt.most:
            return None
        action = self._on("these", partial(self._finish, self.cards))
        done = ui.button(self.visit.say("notes-these", count=count), action, "primary")
        return ui.el("div", done, cls="pinned", key="these")

    def _on(self, name: str, handler: Callable[[], object]) -> str:
        return self.visit.on(f"{name} {self.step}", handler)

    def _tap(self, card: Card) -> None:
        chosen = without(self.cards, [card]) if card in self.cards else (*self.cards, card)
        if len(chosen) == self.prompt.most:
            self._finish(chosen)
        else:
            self.visit.go(self.visit.here(cards=written(chosen) or None), replace=True)

    def _finish(self, chosen: Cards) -> None:
        assert self.prompt.answer
        self._choose(written(chosen), self.prompt.answer(chosen))

    def _choose(self, turn: str, answer: str | NotesPrompt) -> None:
        if isinstance(answer, NotesPrompt):
            self.visit.go(
                self.visit.here(way=" ".join((*self.way, turn)), cards=None), replace=True
            )
        else:
            self.answered(answer)
