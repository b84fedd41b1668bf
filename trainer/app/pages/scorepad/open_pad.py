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
        deals = ((line.dealer, line.answers) for line in stored.lines)
        self.sheet = Scoresheet.of(self.game, self.rules, self.players, deals)
        self.sides = [self.say.fact(side) for side in self.sheet.keeper.sides]
        self.dealer = stored.dealer % len(self.players)

    def link(self, **query: str | int | None) -> str:
        return self.visit.link("scorepad", self.game, pad=self.key, **query)

    def change(self, **fields: Any) -> None:
        """Raises Refusal if that would be impossible, or another tab has changed it."""
        new = validated(Scorepad, dict(self.stored) | fields)
        OpenPad(self.visit, self.key, new)
        Scorepads(self.visit.me).replace(self.key, self.stored, new)
