"""A record that is being entered by taps: what to ask next, and how an answer changes it."""

from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from operator import attrgetter

from trainer.core.cards import PACK, Card, Cards, without, written
from trainer.core.fields import read_cards
from trainer.core.notes import MOVE, Noted, NoteLine, NotesPrompt, NotesReader
from trainer.core.play import LEARNER
from trainer.core.reason import BadInput, Fact, Reason, Reasons
from trainer.matches import record
from trainer.matches.history import History
from trainer.matches.record_lines import Sheet, read_sheet

# These name lines and seats, which someone who taps never sees. Each has a message `…-tapped`.
_REWORDED = (
    "notes-draw-size",
    "notes-elsewhere",
    "notes-hand-lacks",
    "notes-not-held",
    "notes-nothing-fits",
    "notes-played-before",
    "notes-revoke",
    "notes-table",
    "notes-wrong-lead",
)
_MISFIT = Reason("notes-misfit")
_CARDS = {str(card): card for card in PACK}


@dataclass(frozen=True)
class Correction:
    entry: "Entry"
    swapped: Cards = ()  # the two cards, if they changed places
    dropped: Reasons = ()  # why the later lines had to go, if they did


@dataclass(frozen=True)
class Entry:
    lines: tuple[str, ...]
    sheet: Sheet
    reader: NotesReader
    prompt: NotesPrompt | None  # None once all is there
    history: History | None  # once enough of the deal is there

    @property
    def text(self) -> str:
        return as_text(self.lines)

    def then(self, answer: str) -> "Entry":
        """Also with whatever had to follow. Raises BadInput, in the words on the screen."""
        try:
            entry = read_entry((*self.lines, *answer.split("\n")))
        except BadInput as error:
            raise BadInput(self._in_screen_words(error.reason)) from None
        return entry.then(entry.prompt.only) if entry.prompt and entry.prompt.only else entry

    @cached_property
    def noted(self) -> list[Noted]:
        """All that can be corrected, in order."""
        if "pack" in self.sheet.headings:
            return []
        found = self.reader.noted(self.sheet.notes) if self.history else []
        lists = (*self.reader.SEAT_LINES, *self.reader.DEAL_LINES)
        done = {noted.line for noted in found}
        for line in self.sheet.notes.lines:
            if line.name in lists and line.number not in done:
                with suppress(BadInput):  # it may hold a number
                    found += self._listed(line, read_cards(line.text))
        return sorted(found, key=attrgetter("line"))

    def _listed(self, line: NoteLine, cards: Cards) -> Iterator[Noted]:
        start = line.name.replace("_", " ") + ("" if line.seat is None else f" {line.seat + 1}")
        text, part = f"{start}: {written(cards)}", Reason("notes-part", name=line.name)
        who = self.reader.seat_name(line.seat, self.sheet.notes.rules) if line.seat else None

        def noted(old: Card) -> Noted:
            def answer(new: Cards) -> str:
                return _swapped(text, old, new[0])

            asked = Reason("notes-ask-instead", card=old)
            prompt = NotesPrompt(asked, (), answer, used=without(cards, [old]))
            return Noted(line.number, text, part, who, old, None, lambda: prompt)

        return map(noted, cards)

    def corrected(self, place: int, text: str) -> Correction:
        """With `text` for one of `noted`, and as much of the rest as can stay. Raises BadInput."""
        old = self.noted[place]
        texts = self._texts_with(old, text)
        if entry := self._with(texts):
            return Correction(entry)
        if old.card and (new := _card_in_place(old, text)):
            # A card of a hand goes on into the play, but a change in the play leaves the hands be.
            for at, one in enumerate(self.noted):
                if not _is_same(one, old) and (_is_move(one) or not _is_move(old)):
                    texts[at] = _swapped(one.text, old.card, new)
            if entry := self._with(texts):
                was_there = any(one.card == new for one in self.noted)
                return Correction(entry, (old.card, new) if was_there else ())
        return self._cut_short(old, text)

    def _texts_with(self, old: Noted, text: str) -> list[str]:
        return [text if _is_same(one, old) else one.text for one in self.noted]

    def _with(self, texts: list[str]) -> "Entry | None":
        """Lines stay as they were typed, unless that would give their cards to other players."""
        for every_line in (False, True):
            with suppress(BadInput):
                entry = read_entry(self._rewritten(texts, every_line))
                if [one.who for one in entry.noted] == [one.who for one in self.noted]:
                    return entry
        return None

    def _rewritten(self, texts: list[str], every_line: bool) -> tuple[str, ...]:
        lines = [[line] for line in self.lines]
        for number, group in groupby(
            zip(self.noted, texts, strict=True), lambda pair: pair[0].line
        ):
            olds, news = zip(*group, strict=True)
            if every_line or news != tuple(one.text for one in olds):
                lines[number - 1] = list(news if _is_move(olds[0]) else news[:1])
        return tuple(line for group in lines for line in group)

    def _cut_short(self, old: Noted, text: str) -> Correction:
        lines = self._rewritten(self._texts_with(old, text), every_line=True)
        before = self._rewritten([one.text for one in self.noted], every_line=True)
        # The corrected line is the first that differs.
        pairs = enumerate(zip(lines, before, strict=True), 1)
        least = next((number for number, (new, was) in pairs if new != was), len(lines))
        count = bisect_left(
            range(len(lines) + 1), True, least, key=lambda n: bool(_fault(lines[:n]))
        )
        fault = _fault(lines[:count])
        if fault is None or count == least:
            raise BadInput(self._in_screen_words(fault or _MISFIT))
        entry = read_entry(lines[: count - 1])
        first_gone = self.noted[min(len(entry.noted), len(self.noted) - 1)]
        cut, cause = Reason("notes-cuts", part=first_gone.part), entry._in_screen_words(fault)
        return Correction(entry, dropped=(cut,) if cause == _MISFIT else (cut, cause))

    def _in_screen_words(self, reason: Reason) -> Reason:
        if isinstance(cause := reason.facts.get("cause"), Reason):
            reason = cause
        if reason.id not in _REWORDED:
            is_for_text = reason.facts.keys() & {"line", "seat", "seats", "example", "name", "none"}
            return _MISFIT if is_for_text else reason
        facts: dict[str, Fact] = dict(reason.facts)
        if isinstance(seat := facts.pop("seat", None), int):
            facts["who"] = self.reader.seat_name(seat - 1, self.sheet.notes.rules)
            facts["you"] = seat - 1 == LEARNER
        if line := facts.pop("line", None):
            there = [noted for noted in self.noted if noted.line == line]
            named = [noted for noted in there if noted.card == facts.get("card")] or there
            facts["part"] = named[0].part if named else Reason("notes-so-far")
        return Reason(f"{reason.id}-tapped", **facts)


def as_text(lines: tuple[str, ...]) -> str:
    return "".join(f"{line}\n" for line in lines)


def read_entry(lines: tuple[str, ...]) -> Entry:
    """Raises BadInput."""
    sheet = read_sheet(text := as_text(lines))
    if (reader := sheet.game.notes_reader) is None:
        raise BadInput(Reason("play-review-no-coach"))
    entry = Entry(lines, sheet, reader, None, None)
    if "pack" not in sheet.headings:
        entry = replace(entry, prompt=reader.prompt(sheet.notes))
    try:
        return replace(entry, history=record.read(text))
    except BadInput:
        if not entry.prompt or any(
            one.name in (MOVE, *reader.MOVE_LINES) for one in sheet.notes.lines
        ):
            raise
        return entry


def undone(lines: tuple[str, ...]) -> tuple[str, ...]:
    """Without the last answer, and what had to follow it."""
    if not lines or lines[-1].startswith("dealer"):
        return ()
    with suppress(BadInput):
        if (prompt := read_entry(lines[:-1]).prompt) and prompt.only:
            return undone(lines[:-1])
    return lines[:-1]


def _fault(lines: tuple[str, ...]) -> Reason | None:
    try:
        read_entry(lines)
    except BadInput as error:
        return error.reason
    return None


def _is_move(noted: Noted) -> bool:
    return noted.text.startswith(MOVE)


def _is_same(one: Noted, other: Noted) -> bool:
    """The cards of a list share its line and its text."""
    return one is other if _is_move(other) else one.line == other.line


def _card_in_place(old: Noted, text: str) -> Card | None:
    """The one that `text` has where the old text has its card."""
    pairs = zip(old.text.split(), text.split(), strict=False)
    return next((_CARDS.get(new) for word, new in pairs if word == str(old.card)), None)


def _swapped(text: str, one: Card, other: Card) -> str:
    changes = {str(one): str(other), str(other): str(one)}
    return " ".join(changes.get(word, word) for word in text.split())
