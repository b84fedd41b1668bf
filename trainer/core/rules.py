"""The one frozen value that holds a game's house rules."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, ClassVar, Self, TypeAlias

from pydantic import BaseModel, ConfigDict

from trainer.core.fields import read_mapping, validated
from trainer.core.reason import BadInput, Reason

Setting: TypeAlias = bool | int | str


@dataclass(frozen=True)
class Option:
    """One switch of the house-rules panel. With `any_number`, `values` are just the usual ones."""

    name: str
    values: tuple[Setting, ...]
    any_number: bool = False


class Rules(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    # Options that change how many cards are dealt. A position can need one of these without
    # its answer being decided by it.
    dealing_options: ClassVar[tuple[str, ...]] = ()

    @classmethod
    def read(cls, options: Any = None) -> Self:
        """Rules from options as a person writes them. Raises BadInput with the cause."""
        return validated(cls, read_mapping({} if options is None else options, cls.model_fields))

    def changes(self) -> dict[str, Setting]:
        """The fewest options that `read` turns back into these rules."""
        return dict(_changes(self))

    def changed(self, **options: Setting) -> Self:
        return self.read(self.changes() | options)

    def reset(self, option: str) -> Self:
        """These rules with one option back at its default. Raises BadInput if that cannot be."""
        return self.read({name: v for name, v in self.changes().items() if name != option})

    def facts(self) -> dict[str, Setting]:
        """Every option, and whatever follows from them, for lessons to quote and depend on."""
        return self.model_dump()

    def told(self, option: str) -> Reason:
        """One option as a short phrase, such as "an ace is 1 or 11"."""
        value = getattr(self, option)
        said = str(value).lower() if isinstance(value, bool) else value
        return Reason("rule-" + option.replace("_", "-"), value=said)


@lru_cache(maxsize=512)
def _changes(rules: Rules) -> tuple[tuple[str, Setting], ...]:
    options: dict[str, Setting] = rules.model_dump()
    # Twice, because one option can imply another.
    for name in [*reversed(options)] * 2:
        fewer = {other: value for other, value in options.items() if other != name}
        try:
            if rules.read(fewer) == rules:
                options = fewer
        except BadInput:
            continue
    return tuple(options.items())
