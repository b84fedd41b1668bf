"""Enters a deal from memory, tap by tap or as text. Either way it is a record, in the address."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from trainer.app import ui
from trainer.app.pages.play.animation import ticker
from trainer.app.runtime.visit import Visit, uploaded
from trainer.app.ui.card_table import card_table
from trainer.core.cards import ACE, PACK, Card, Cards, among, without, written
from trainer.core.fields import read_card, read_cards, read_numbers
from trainer.core.notes import NotesPrompt, NotesReader
from trainer.core.play import LEARNER
from trainer.core.reason import BadInput, Reason
from trainer.course.puzzles.links import LONGEST_LINK, rules_to_link
from trainer.matches import record
from trainer.matches.from_memory import known_moves
from trainer.matches.history import History
from trainer.matches.record_lines import read_sheet
from trainer.matches.saved import DRAFTS

NEW = "new"


def draft_link(visit: Visit) -> str | None:
    """To the deal that the learner last entered."""
    text = DRAFTS.of(visit.me).get(visit.game.id)
    return visit.link("play", enter=record.packed(text)) if text else None


class NotesEditor:
    """`enter` holds the record so far, `cards` those tapped for the next line, `way` a choice."""

    def __init__(self, visit: Visit) -> None:
        self.visit, self.say = visit, visit.say
        if (reader := visit.game.notes_reader) is None:
            raise BadInput(Reason("play-review-no-coach"))
        self.reader: NotesReader = reader
        link = visit.query["enter"]
        self.text = "" if link == NEW else record.unpacked(link)
        self.lines = self.text.rstrip().split("\n") if self.text.strip() else []
        # A score typed just before a tap adds a line, and the tap must still find its action.
        answered = sum(not line.startswith("score") for line in self.lines)
        self.step = f"{answered} {visit.query.get('way', '')}"

    def draw(self) -> ui.Node:
        visit, say = self.visit, self.say
        visit.title = say("notes-title", game=visit.game.id)
        history, problem = None, None
        try:
            if self.lines and (game := read_sheet(self.text).game) is not visit.game:
                visit.go(visit.here(game=game.id, rules=None), replace=True)
                return None
            prompt, history = self._read(self.text) if self.lines else (self._dealer(), None)
            asking = self._asking(prompt, history)
        except BadInput as error:
            problem = visit.announcement = say.fact(error.reason)
            told = (ui.notice(problem, "bad"), self._faulty_line(error.reason))
            asking = [ui.stack(*told, cls="tight", reveal=problem, key="fault"), self._ways(None)]
        another = ui.link(say("notes-another"), visit.link("play", enter=NEW), "quiet")
        return ui.stack(
            ui.heading(visit.title, cls="step-title"),
            None if self.lines else ui.paragraph(say("notes-about"), cls="soft"),
            None if self.lines else self._waiting_draft(),
            *asking,
            self._as_text(is_open=bool(problem)),
            self._example(),
            another if self.lines else None,
            cls="tight narrow entry",
        )

    def _waiting_draft(self) -> ui.Node:
        if (link := draft_link(self.visit)) is None:
            return None
        resume = ui.link(self.say("notes-resume"), link, "plain")
        return ui.stack(ui.notice(self.say("notes-replaces")), resume, cls="tight")

    def _read(self, text: str) -> tuple[NotesPrompt | None, History | None]:
        """What to ask next, and the deal once enough of it is there. Raises BadInput."""
        sheet = read_sheet(text)
        if "pack" in sheet.headings:
            return None, record.read(text)
        prompt = self.reader.prompt(sheet.notes)
        try:
            return prompt, record.read(text)
        except BadInput:
            if any(line.name in ("seat", *self.reader.MOVE_LINES) for line in sheet.notes.lines):
                raise
            return prompt, None

    def _faulty_line(self, reason: Reason) -> ui.Node:
        """The box for text does not number its lines."""
        if not isinstance(number := reason.facts.get("line"), int):
            return None
        return ui.el("pre", self.text.split("\n")[number - 1][:200], cls="record", dir="ltr")

    def _dealer(self) -> NotesPrompt:
        game, rules = self.visit.game, self.visit.rules
        start = f"record: {record.NOTES_VERSION}\ngame: {game.id}\nrules: {rules_to_link(rules)}"
        seats = range(game.play.seats_and_sides(rules)[0])
        choices = ((self.reader.seat_name(s, rules), f"{start}\ndealer: {s + 1}") for s in seats)
        return NotesPrompt(Reason("notes-ask-dealer"), tuple(choices))

    # Tapping

    def _asking(self, prompt: NotesPrompt | None, history: History | None) -> list[ui.Node]:
        say = self.say
        if prompt is None:
            self.visit.announcement = done = say("notes-all-there")
            return [ui.notice(done, "good"), self._ways(history, "primary")]
        prompt, cards = self._followed(prompt)
        question, latest = say.fact(prompt.question), _latest(history)
        self.visit.announcement = say.all((*latest, prompt.question))
        choices = [
            ui.button(say.fact(label), self._on(f"choice {n}", partial(self._choose, n, answer)))
            for n, (label, answer) in enumerate(prompt.choices)
        ]
        table = None
        if history and prompt.deal:
            scene = history.play.waiting_scene(prompt.deal, prompt.question)
            table = card_table(say, scene, f"entry {self.step}", prompt=False)
        return [
            ticker(say.all(latest)) if prompt.deal and latest else None,
            ui.panel(
                ui.heading(question, 2, tabindex="-1", focus=question, key="question"),
                *self._cards(prompt, cards),
                ui.row(*choices, role="group", aria_label=question) if choices else None,
                cls="tight",
                key="asking",
            ),
            self._ways(history),
            table,
            self._score() if self.lines else None,
        ]

    def _followed(self, prompt: NotesPrompt) -> tuple[NotesPrompt, Cards]:
        """The NotesPrompt that `way` has led to, and the cards tapped for it."""
        way, cards = self.visit.query.get("way", ""), Cards()
        further = {str(n): answer for n, (_, answer) in enumerate(prompt.choices)}
        with suppress(BadInput):
            cards = read_cards(self.visit.query.get("cards"))
            if way and way not in further and prompt.answer:
                further[way] = prompt.answer((read_card(way),))
        if isinstance(found := further.get(way), NotesPrompt):
            prompt = found
        return prompt, among(cards, prompt.pool)[: prompt.most - 1]

    def _cards(self, prompt: NotesPrompt, cards: Cards) -> list[ui.Node]:
        if (answer := prompt.answer) is None:
            return []
        say, on = self.say, self.visit.on

        def finish(chosen: Cards) -> None:
            self._choose(written(chosen), answer(chosen))

        def tap(card: Card) -> None:
            chosen = without(cards, [card]) if card in cards else (*cards, card)
            if len(chosen) == prompt.most:
                finish(chosen)
            else:
                self.visit.go(self.visit.here(cards=written(chosen) or None), replace=True)

        def key(card: Card) -> ui.Node:
            # The name holds no step, so that quick taps on one card after another all count.
            action = on(f"card {card}", partial(tap, card))
            cls = ui.classes(used=card in prompt.used)
            pressed = str(card in cards).lower() if prompt.most > 1 else None
            return ui.el(
                "button", card.symbol, cls=cls, type="button", click=action, aria_pressed=pressed
            )

        rows = [prompt.pool]
        if prompt.pool == PACK:
            by_rank = sorted(PACK, key=lambda card: card.rank % ACE)
            rows = [tuple(card for card in by_rank if card.suit == suit) for suit in "SHCD"]
        deck = (ui.el("div", *map(key, row), cls="pack-suit") for row in rows)
        done = None
        if prompt.least <= len(cards) and prompt.least < prompt.most:
            label = say("notes-these", count=len(cards))
            done = ui.button(label, self._on("these", partial(finish, cards)), "primary")
        return [
            ui.el("div", *deck, cls="pack", dir="ltr", key="deck"),
            done and ui.el("div", done, cls="pinned"),
        ]

    def _on(self, name: str, handler: Callable[[], object]) -> str:
        return self.visit.on(f"{name} {self.step}", handler)

    def _choose(self, way: str | int, answer: str | NotesPrompt) -> None:
        """A line that cannot be true is refused, and the notes stay as they were."""
        if isinstance(answer, NotesPrompt):
            self.visit.go(self.visit.here(way=str(way), cards=None), replace=True)
            return
        text = "\n".join((*self.lines, answer, ""))
        try:
            self._read(text)
        except BadInput as error:
            cause = error.reason.facts.get("cause")
            raise BadInput(cause if isinstance(cause, Reason) else error.reason) from None
        self._keep(text, replace=False)  # so that Back takes back a line, and not the whole entry

    def _keep(self, text: str, replace: bool = True) -> None:
        link = record.packed(text) if text.strip() else NEW
        if len(link) > LONGEST_LINK:
            raise BadInput(Reason("link-too-long", most=LONGEST_LINK))
        drafts = DRAFTS.of(self.visit.me)
        if text.strip():
            drafts[self.visit.game.id] = text
        elif drafts.get(self.visit.game.id) == self.text:
            del drafts[self.visit.game.id]
        self.visit.go(self.visit.here(enter=link, cards=None, way=None), replace=replace)

    def _undo(self) -> None:
        if "way" in self.visit.query or "cards" in self.visit.query:
            self._keep(self.text)
        else:
            begun = not self.lines[-1].startswith("dealer")
            self._keep("\n".join((*self.lines[:-1], "")) if begun else "")

    def _ways(self, history: History | None, look: ui.Look = "plain") -> ui.Node:
        visit, say, review = self.visit, self.say, None
        if history and any(history.deals[at].turn == LEARNER for at in known_moves(history)):
            back = visit.here(cards=None, way=None)
            href = visit.link("play", deal=record.to_link(history), back=back)
            review = ui.link(say("notes-review", over=history.now.over), href, look, key="review")
        if not self.lines:
            return None
        undo = ui.button(say("notes-undo"), self._on("undo", self._undo), key="undo")
        return ui.row(undo, review, cls="fill", key="ways")

    def _score(self) -> ui.Node:
        sheet = read_sheet(self.text)
        score, old = sheet.notes.score, sheet.headings.get("score")

        def change(value: Any) -> None:
            typed = read_numbers(ui.typed(value, "score"), len(score))
            at = old.number - 1 if old else sheet.headings["dealer"].number - 1
            line = f"score: {' '.join(map(str, typed))}"
            self._keep("\n".join((*self.lines[:at], line, *self.lines[at + bool(old) :], "")))

        now = " ".join(map(str, score))
        box = ui.field(self.say("notes-score"), "score", now, dir="ltr", maxlength=40)
        action = self.visit.on_value("score", change)
        return ui.form(
            action, self.say("house-set"), box, look="plain", cls="inline", autosave=True
        )

    # Text

    def _as_text(self, is_open: bool) -> ui.Node:
        say, visit = self.say, self.visit

        def typed(value: Any) -> None:
            text = ui.typed(value, "record")[: record.LARGEST_RECORD + 1]
            self._keep(record.file_text(text.encode(errors="replace")))

        def opened(value: Any) -> None:
            self._keep(record.file_text(uploaded(value)[1]), replace=not self.lines)

        rows = min(max(len(self.lines) + 2, 8), 20)
        box = ui.field(
            say("notes-text"), "record", self.text, "textarea", rows=rows, dir="ltr", lang="en"
        )
        check = visit.on_value("check notes", typed)
        picked = visit.on_value("upload notes", opened)
        return ui.folded(
            say("notes-as-text"),
            ui.form(check, say("notes-check"), box, look="plain", autosave=True),
            ui.upload(say("play-record-file"), picked, record.LARGEST_RECORD, ".txt,text/plain"),
            key="text",
            open=is_open or None,
        )

    def _example(self) -> ui.Node:
        say, example = self.say, self.reader.EXAMPLE
        href = self.visit.here(enter=record.packed(example), cards=None, way=None)
        return ui.folded(
            say("notes-example"),
            ui.el("pre", example, cls="record", dir="ltr", lang="en"),
            ui.paragraph(say("notes-example-about", game=self.visit.game.id), cls="soft"),
            None if self.lines else ui.link(say("notes-example-use"), href, "plain"),
            key="example",
        )


def _latest(history: History | None) -> tuple[Reason, ...]:
    """The last move, if it is one that was noted."""
    if not history or known_moves(history)[-1:] != [at := len(history.moves) - 1]:
        return ()
    return (history.play.laid_open(history.deals[at], history.moves[at]).prompt,)
