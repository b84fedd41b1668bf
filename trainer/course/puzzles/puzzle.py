"""A puzzle: a position and a question, and never the answer."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, Self

from trainer.core.fields import read_mapping, read_word
from trainer.core.game import AnyQuestion, Game
from trainer.core.reason import BadInput, Reason
from trainer.core.rules import Rules
from trainer.core.text import nearest, on_one_line, shown
from trainer.games import GAMES

TEXT_LIMITS = {"id": 200, "title": 200, "note": 2_000}
_COMMON = ("game", "ask", "rules", "try", *TEXT_LIMITS)


@dataclass(frozen=True)
class Puzzle:
    game: Game
    kind: type[AnyQuestion]
    position: Mapping[str, Any]  # as written: what it means depends on the rules in force
    rules: Rules | None = None  # its own, which replace all others
    id: str = ""
    title: str = ""
    note: str = ""
    tried: tuple[Any, ...] = ()  # holds its `try`, if it has one

    @classmethod
    def read(cls, written: Any, game: Game | None = None) -> Self:
        """Raises BadInput. The position itself is checked by `question`."""
        fields = read_mapping(written)
        if game is None or "game" in fields:
            game = GAMES[read_field(fields, "game", GAMES)]
        kind = game.questions[read_field(fields, "ask", game.questions)]
        read_mapping(written, [*_COMMON, *(name for name in kind.model_fields if name != "rules")])
        return cls(
            game,
            kind,
            {name: value for name, value in fields.items() if name not in _COMMON},
            None if fields.get("rules") is None else read_rules(game, fields["rules"]),
            tried=(fields["try"],) if "try" in fields else (),
            **{name: _text(fields, name) for name in TEXT_LIMITS},
        )

    @classmethod
    def of(cls, game: Game, question: AnyQuestion, with_rules: bool = False) -> Self:
        return cls(
            game, type(question), question.position(), question.rules if with_rules else None
        )

    def question(self, rules: Rules | None = None) -> AnyQuestion:
        """Under its own rules, else these, else the standard ones. Raises BadInput."""
        return self.kind.read(self.position, self.rules or rules or self.game.rules.read())

    def question_if_valid(self, rules: Rules) -> AnyQuestion | None:
        try:
            return self.question(rules)
        except BadInput:
            return None

    def written(self) -> dict[str, Any]:
        """The puzzle as its file holds it."""
        return {
            "game": self.game.id,
            "ask": self.kind.ask,
            **{name: getattr(self, name) for name in TEXT_LIMITS if getattr(self, name)},
            **({"rules": self.rules.changes()} if self.rules else {}),
            **self.position,
            **({"try": self.tried[0]} if self.tried else {}),
        }


def read_rules(game: Game, written: Any) -> Rules:
    """Options, or just the name of a preset."""
    try:
        if isinstance(written, str):
            written = game.presets[read_word(written, game.presets)]
        return game.rules.read(written)
    except BadInput as error:
        cause = Reason("in-field", field=shown(error.field), cause=error.reason)
        raise BadInput(cause if error.field else error.reason, "rules") from None


def read_field(fields: Mapping[str, Any], name: str, known: Collection[str]) -> str:
    """A field that must be there, and must be one of the known words."""
    if name not in fields:
        if (slip := nearest(name, fields)) in fields and slip not in _COMMON:
            raise BadInput(
                Reason("unknown-field", name=shown(slip), near=name, known=_COMMON), slip
            )
        raise BadInput(Reason("missing-field", name=name))
    try:
        return read_word(fields[name], known)
    except BadInput as error:
        raise BadInput(error.reason, name) from None


def field_names() -> set[str]:
    """Of every kind of puzzle."""
    kinds = (kind for game in GAMES.values() for kind in game.questions.values())
    return {*_COMMON, *(name for kind in kinds for name in kind.model_fields)}


def _text(fields: Mapping[str, Any], name: str) -> str:
    value = fields.get(name)
    if isinstance(value, Mapping | list):
        raise BadInput(Reason("not-plain-text"), name)
    # A lone surrogate, which JSON can spell, could be neither stored nor printed.
    text = "" if value is None else str(value).encode(errors="replace").decode().replace("\0", "")
    if len(text) > TEXT_LIMITS[name]:
        raise BadInput(Reason("text-too-long", most=TEXT_LIMITS[name]), name)
    return on_one_line(text) if name == "title" else text.strip()
