"""What is wrong in a file, and where."""

from dataclasses import dataclass

from trainer.core.reason import Reason, Refusal
from trainer.language import Language


@dataclass(frozen=True)
class Location:
    file: str = ""
    line: int = 1


class Problem(Refusal):
    """Its `reason` names the file, the line, the field if there is one, and the `cause`."""

    def __init__(self, cause: Reason, place: Location, field: str = "") -> None:
        prefix = field and "name" not in cause.facts  # some causes name their field themselves
        located = Reason("in-field", field=field, cause=cause) if prefix else cause
        if place.file:
            located = Reason("at-line", file=place.file, line=place.line, cause=located)
        super().__init__(located)
        self.cause, self.place = cause, place

    def told(self, say: Language) -> str:
        return say.refusal(self)
