"""A learner's choices, which every page reads."""

from contextlib import suppress
from functools import lru_cache
from typing import Annotated, Any, TypeVar

from pydantic import ConfigDict, Field

from trainer.core.fields import read_flag, read_number
from trainer.core.game import Game
from trainer.core.reason import BadInput
from trainer.core.rules import Rules, Setting
from trainer.storage.values import ById, Id, StoredModel

T = TypeVar("T", bool, int, str)
Preference = bool | int | Annotated[str, Field(max_length=200)]


class Settings(StoredModel):
    model_config = ConfigDict(extra="forbid")

    language: Id | None = None
    rules: ById[dict[str, Setting]] = Field(default_factory=dict)  # by game
    preferences: ById[Preference] = Field(default_factory=dict)

    def rules_of(self, game: Game) -> Rules:
        return _read_rules(game, **self.rules.get(game.id, {}))

    def preference(self, name: str, default: T) -> T:
        """The value, if there is one of the default's type or text that reads as one."""
        value: Any = self.preferences.get(name)
        if isinstance(value, str) and not isinstance(default, str):
            with suppress(BadInput):
                value = read_flag(value) if isinstance(default, bool) else read_number(value)
        return value if isinstance(value, type(default)) else default


@lru_cache(maxsize=256, typed=True)
def _read_rules(game: Game, /, **options: Setting) -> Rules:
    return game.rules.read(options)
