"""Enters a deal from memory, tap by tap or as text. Either way it is a record, in the address."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import groupby
from typing import Any

from trainer.app import ui
from trainer.app.pages.play.entry_prompt import PromptView
from trainer.app.runtime.visit import Visit, uploaded
from trainer.core.fields import read_number, read_numbers
from trainer.core.notes import Noted, NotesPrompt, NotesReader
from trainer.core.play import LEARNER
from trainer.core.reason import BadInput, Reason, Reasons
from trainer.course.puzzles.links import LONGEST_LINK, rules_to_link
from trainer.matches import record
from trainer.matches.entering import Correction, Entry, as_text, read_entry, undone
from trainer.matches.from_memory import known_moves, told_move
from trainer.matches.history import History
from trainer.matches.record_lines import read_sheet
from trainer.matches.saved import DRAFTS

NEW = "new"
_UNDER_WAY = dict.fromkeys(("cards", "way", "fix", "to"))  # of an answer that is not yet given


def draft_link(visit: Visit) -> str | None:
    """To the deal that the learner last entered."""
    text = DRAFTS.of(visit.me).get(visit.game.id)
    return visit.link("play", enter=record.packed(text)) if text else None


class NotesEditor:
    """`enter` holds the record so far, `fix` the place of what is being corrected, and `to` a
    correction that waits for a yes."""

    def __init__(self, visit: Visit) -> None:
        self.visit, self.say = visit, visit.say
        if (reader := visit.game.notes_reader) is None:
            raise BadInput(Reason("play-review-no-coach"))
        self.reader: NotesReader = reader
        link = visit.query["enter"]
        self.text = "" if link == NEW else record.unpacked(link)
        self.lines = tuple(self.text.rstrip().split("\n")) if self.text.strip() else ()
        # A score typed just before a tap adds a line, and the tap must still find its action.
        answered = sum(not line.startswith("score") for line in self.lines)
        self.step = f"{answered} {visit.query.get('fix', '')}{visit.query.get('way', '')}"

    def draw(self) -> ui.Node:
        visit, say = self.visit, self.say
        visit.title = say("notes-title", game=visit.game.id)
        problem = None
        try:
            if self.lines and (game := read_sheet(self.text).game) is not visit.game:
                visit.go(visit.here(game=game.id, rules=None), replace=True)
                return None
            asking = self._asking(read_entry(self.lines)) if self.lines else self._opening()
        except BadInput as error:
            problem = visit.announcement = say.fact(error.reason)
            told = (ui.notice(problem, "bad"), self._faulty_line(error.reason))
            asking = [self._ways(None), ui.stack(*told, cls="tight", reveal=problem, key="fault")]
        another = ui.link(say("notes-another"), visit.link("play", enter=NEW), "quiet")
        return ui.stack(
            ui.heading(visit.title, cls="unseen"),
            *asking,
            self._as_text(is_open=bool(problem)),
            self._example(),
            another if self.lines else None,
            cls="tight narrow entry",
        )

    def _opening(self) -> list[ui.Node]:
        game, rules = self.visit.game, self.visit.rules
        start = f"record: {record.NOTES_VERSION}\ngame: {game.id}\nrules: {rules_to_link(rules)}"
        seats = range(game.play.seats_and_sides(rules)[0])
        choices = ((self.reader.seat_name(s, rules), f"{start}\ndealer: {s + 1}\n") for s in seats)
        prompt = NotesPrompt(Reason("notes-ask-dealer"), tuple(choices))
        return [
            self._ways(None),
            ui.el("strong", self.visit.title, aria_hidden="true"),
            ui.paragraph(self.say("notes-about"), cls="soft"),
            self._waiting_draft(),
            *PromptView(self.visit, self.step, prompt, self._answered).draw(),
        ]

    def _waiting_draft(self) -> ui.Node:
        if (link := draft_link(self.visit)) is None:
            return None
        resume = ui.link(self.say("notes-resume"), link, "plain")
        return ui.stack(ui.notice(self.say("notes-replaces")), resume, cls="tight")

    def _faulty_line(self, reason: Reason) -> ui.Node:
        """The box for text does not number its lines."""
        if not isinstance(number := reason.facts.get("line"), int):
            return None
        return ui.el("pre", self.text.split("\n")[number - 1][:200], cls="record", dir="ltr")

    # Tapping

    def _asking(self, entry: Entry) -> list[ui.Node]:
        visit, prompt, history = self.visit, entry.prompt, entry.history
        if (place := self._place(entry)) is not None:
            asking = self._correcting(entry, place)
        elif prompt is None:
            visit.announcement = done = self.say("notes-all-there")
            asking = [ui.notice(done, "good")]
        else:
            told = _latest(history) if prompt.deal else ()
            told = (Reason("notes-enough"),) if prompt.is_optional else told
            view = PromptView(
                visit, self.step, prompt, lambda line: self._answered(entry.then(line).text)
            )
            asking = view.draw(history, told)
        is_ready = place is None and (prompt is None or prompt.is_optional)
        ways = self._ways(history, "primary" if is_ready else "plain")
        return [ways, *asking, self._so_far(entry, place), self._score() if prompt else None]

    def _answered(self, text: str) -> None:
        self._keep(text, replace=False)  # so that Back takes back a line, and not the whole entry

    # Correcting

    def _place(self, entry: Entry) -> int | None:
        with suppress(BadInput):
            if 0 <= (place := read_number(self.visit.query.get("fix"))) < len(entry.noted):
                return place
        return None

    def _so_far(self, entry: Entry, place: int | None) -> ui.Node:
        say, visit = self.say, self.visit

        def button(at: int, noted: Noted) -> ui.Node:
            href = visit.here(**_UNDER_WAY | {"fix": at})
            return ui.el(
                "button",
                ui.el("small", say.fact(noted.who)) if noted.who else None,
                say.fact(noted.card or noted.label or ""),
                type="button",
                click=visit.on(f"fix {at}", partial(visit.go, href)),
                aria_pressed=str(at == place).lower(),
            )

        parts = (
            ui.el(
                "div",
                ui.heading(name := say.fact(part), 3),
                ui.el("div", *(button(*pair) for pair in group), role="group", aria_label=name),
            )
            for part, group in groupby(enumerate(entry.noted), lambda pair: pair[1].part)
        )
        title, about = say("notes-so-far"), ui.paragraph(say("notes-so-far-about"), cls="soft")
        panel = ui.panel(ui.heading(title, 2), about, *parts, cls="tight so-far", key="so far")
        return panel if entry.noted else None

    def _correcting(self, entry: Entry, place: int) -> list[ui.Node]:
        visit, say, noted = self.visit, self.say, entry.noted[place]
        keep = ui.button(say("notes-keep"), self._on("keep", self._undo), key="keep")

        def answered(text: str) -> None:
            if (correction := entry.corrected(place, text)).dropped:
                visit.go(visit.here(cards=None, way=None, to=text), replace=True)
            else:
                self._correct(correction)

        with suppress(BadInput):
            if "to" in visit.query and (cut := entry.corrected(place, visit.query["to"])).dropped:
                visit.announcement = warning = say.all(cut.dropped)
                yes = ui.button(
                    say("notes-cut"), self._on("cut", partial(self._correct, cut)), "danger"
                )
                told = ui.el("p", warning, tabindex="-1", focus=warning)
                return [ui.panel(told, ui.row(keep, yes), cls="tight", key="cut")]
        was = Reason("notes-correcting", part=noted.part, was=noted.card or noted.label or "")
        prompt = noted.ask()
        return [*PromptView(visit, self.step, prompt, answered).draw(entry.history, (was,)), keep]

    def _correct(self, correction: Correction) -> None:
        self._keep(correction.entry.text)
        swapped = correction.swapped
        self.visit.tell(
            Reason("notes-swapped", cards=swapped) if swapped else Reason("notes-corrected")
        )

    # The record

    def _on(self, name: str, handler: Callable[[], object]) -> str:
        return self.visit.on(f"{name} {self.step}", handler)

    def _keep(self, text: str, replace: bool = True) -> None:
        link = record.packed(text) if text.strip() else NEW
        if len(link) > LONGEST_LINK:
            raise BadInput(Reason("link-too-long", most=LONGEST_LINK))
        drafts = DRAFTS.of(self.visit.me)
        if text.strip():
            drafts[self.visit.game.id] = text
        elif drafts.get(self.visit.game.id) == self.text:
            del drafts[self.visit.game.id]
        self.visit.go(self.visit.here(enter=link, **_UNDER_WAY), replace=replace)

    def _undo(self) -> None:
        is_under_way = self.visit.query.keys() & _UNDER_WAY
        self._keep(self.text if is_under_way else as_text(undone(self.lines)))

    def _ways(self, history: History | None, look: ui.Look = "plain") -> ui.Node:
        """Above all that changes, so that Undo stays where it is for a second tap."""
        visit, say, review = self.visit, self.say, None
        if history and any(history.deals[at].turn == LEARNER for at in known_moves(history)):
            href = visit.link("play", deal=record.to_link(history), back=visit.here(**_UNDER_WAY))
            is_all = history.now.over or look == "primary"
            review = ui.link(say("notes-review", over=is_all), href, look, key="review")
        action = self._on("undo", self._undo)
        undo = ui.button(
            say("notes-undo"), action, key="undo", disabled=not self.lines, data_brisk=True
        )
        return ui.el("div", undo, review, cls="entry-ways", key="ways")

    def _score(self) -> ui.Node:
        sheet = read_sheet(self.text)
        score, old = sheet.notes.score, sheet.headings.get("score")

        def change(value: Any) -> None:
            typed = read_numbers(ui.typed(value, "score"), len(score))
            at = old.number - 1 if old else sheet.headings["dealer"].number - 1
            line = f"score: {' '.join(map(str, typed))}"
            self._keep(as_text((*self.lines[:at], line, *self.lines[at + bool(old) :])))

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
        href = self.visit.here(enter=record.packed(example), **_UNDER_WAY)
        return ui.folded(
            say("notes-example"),
            ui.el("pre", example, cls="record", dir="ltr", lang="en"),
            ui.paragraph(say("notes-example-about", game=self.visit.game.id), cls="soft"),
            None if self.lines else ui.link(say("notes-example-use"), href, "plain"),
            key="example",
        )


def _latest(history: History | None) -> Reasons:
    """The last move, if it is one that was noted."""
    if not history or known_moves(history)[-1:] != [at := len(history.moves) - 1]:
        return ()
    deal = history.deals[at]
    is_forced = deal.turn == LEARNER and not history.play.has_choice(deal)
    return (told_move(history, at), *(Reason("notes-forced"),) * is_forced)
