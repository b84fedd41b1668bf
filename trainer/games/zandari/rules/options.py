"""Žandari's house rules."""

from typing import Annotated, Self

from pydantic import model_validator

from trainer.core.fields import FlagField, NumberField, one_of
from trainer.core.reason import BadInput, Either, Reason
from trainer.core.rules import Option, Rules, Setting

PLAYER_COUNTS = (2, 3, 4, 6, 8, 12)


class ZandariRules(Rules):
    players: NumberField = 2
    target: NumberField = 11
    show_bottom_card: FlagField = False
    opening_jacks: Annotated[str, one_of("cutter", "bottom")] = "cutter"
    ace_eleven: FlagField = False
    multiple_captures: FlagField = False

    @model_validator(mode="after")
    def _has_a_meaning(self) -> Self:
        if self.players not in PLAYER_COUNTS:
            reason = Reason("bad-player-count", players=self.players, known=Either(PLAYER_COUNTS))
            raise BadInput(reason, "players")
        if self.target < 1:
            raise BadInput(Reason("target-not-positive"), "target")
        return self

    @property
    def sides(self) -> int:
        """Three players play alone; any other number makes two sides, seated alternately."""
        return 3 if self.players == 3 else 2

    def side(self, seat: int) -> int:
        return seat % self.sides

    def facts(self) -> dict[str, Setting]:
        return super().facts() | {"sides": self.sides, "teams": self.players > 3}


OPTIONS = (
    Option("players", PLAYER_COUNTS),
    Option("target", (11, 21), any_number=True),
    Option("ace_eleven", (False, True)),
    Option("multiple_captures", (False, True)),
    Option("opening_jacks", ("cutter", "bottom")),
    Option("show_bottom_card", (False, True)),
)
PRESETS: dict[str, dict[str, Setting]] = {
    "standard": {},
    "partners": {"players": 4, "target": 21},
    "three": {"players": 3},
    "big-captures": {"ace_eleven": True, "multiple_captures": True},
}
