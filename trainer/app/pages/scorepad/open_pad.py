"""A stored scorepad as a page has it: its sheet worked out, and the way to change it."""

from typing import Any

from trainer.app.runtime.visit import Visit
from trainer.core.fields import validated
from trainer.games import GAMES
from trainer.scorepad.models import Scorepad
from trainer.scorepad.pads import Scorepads
from trainer.scorepad.scoresheet import Scoresheet


class OpenPad:
    """Raises BadInput for one that an imported file has made impossible."""

    def __init__(self, visit: Visit, key: str, stored: Scorepad) -> None:
        self.visit, self.key, self.stored, self.game = visit, key, stored, GAMES[stored.game]
        self.say, self.rules = visit.say.of(self.game), self.game.rules.read(stored.rules)
        # Isolated, since a name may run the other way from the sentence.
        self.players = [
            f"\u2068{name}\u2069" if name else self.say("pad-player", number=seat)
            for seat, name in enumerate(stored.players, 1)
        ]
        self.sheet = Scoresheet.of(self.game, self.rules, self.players, stored.lines)
        self.sides = [self.say.fact(side) for side in self.sheet.keeper.sides]
        self.dealer = stored.dealer % len(self.players)

    @property
    def is_as_linked(self) -> bool:
        """So that what Back or another tab brings in the address lands on no other line."""
        return self.visit.query.get("of") == str(len(self.stored.lines))

    def number_in(self, name: str) -> int | None:
        """Of the line that the address names."""
        numbers = {str(number): number for number in range(1, len(self.stored.lines) + 1)}
        return numbers.get(self.visit.query.get(name, "")) if self.is_as_linked else None

    def link(self, **query: str | int | None) -> str:
        of = len(self.stored.lines) if any(query.values()) else None
        return self.visit.link("scorepad", self.game, pad=self.key, of=of, **query)

    def change(self, **fields: Any) -> None:
        """Raises Refusal if that would be impossible, or another tab has changed it."""
        self.save(validated(Scorepad, dict(self.stored) | fields))

    def save(self, new: Scorepad) -> None:
        OpenPad(self.visit, self.key, new)
        Scorepads(self.visit.me).replace(self.key, self.stored, new)
