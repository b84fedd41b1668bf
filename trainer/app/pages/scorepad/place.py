"""Where on the scorepad the line that is being entered goes."""

from dataclasses import dataclass
from typing import Self

from trainer.app.pages.scorepad.open_pad import OpenPad
from trainer.scorepad.models import PadLine


@dataclass(frozen=True)
class LinePlace:
    """At the end, or by the address: in place of `line=`, or before `before=`."""

    pad: OpenPad
    correcting: int | None
    before: int | None

    @classmethod
    def of(cls, pad: OpenPad) -> Self:
        correcting = pad.number_in("line")
        return cls(pad, correcting, None if correcting else pad.number_in("before"))

    @property
    def number(self) -> int | None:
        return self.correcting or self.before

    @property
    def old(self) -> PadLine | None:
        return self.pad.stored.lines[self.correcting - 1] if self.correcting else None

    @property
    def dealer(self) -> int:
        return self.old.dealer if self.old else self.pad.stored.dealer_at(self._at)

    @property
    def key(self) -> str:
        return f"{self.pad.key} {len(self.pad.stored.lines)} {self.correcting} {self.before}"

    def heading(self, question: str) -> str:
        if self.number is None:
            return question
        message = "pad-correcting" if self.correcting else "pad-inserting"
        return self.pad.say(message, number=self.number, question=question)

    def show(self, **query: str | None) -> None:
        link = self.pad.link(line=self.correcting, before=self.before, **query)
        self.pad.visit.go(link, replace=True)

    def leave(self) -> None:
        self.pad.visit.go(self.pad.link(), replace=True)

    def put(self, line: PadLine) -> None:
        stored = self.pad.stored
        self.pad.save((stored.corrected if self.correcting else stored.with_line)(self._at, line))
        self.leave()

    @property
    def _at(self) -> int:
        """Once the match is over, a new line goes before its last deal, so that it counts."""
        ended_at = self.pad.sheet.ended_at
        if self.number:
            return self.number - 1
        return len(self.pad.stored.lines) if ended_at is None else ended_at
