"""Card Trainer: lessons, puzzles and coaches for card games. `docs/api.md` shows the library.

Each name is imported on first use, so that `import trainer` and the command start quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from trainer.core import reason as _reason
from trainer.core.cards import Card
from trainer.core.reason import BadInput, Illegal

if TYPE_CHECKING:
    from trainer.api import Deal, bot, cards, deal, habits, rules, solve, st_puzzle
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'trainer' has no attribute {name!r}")
        return getattr(import_module("trainer.api"), name)


__all__ = [
    "BadInput",
    "Card",
    "Deal",
    "Illegal",
    "bot",
    "cards",
    "deal",
    "habits",
    "rules",
    "solve",
    "st_puzzle",
]


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


def _in_english(refusal: _reason.Refusal) -> str:
    from trainer.language import language

    return language().refusal(refusal)


_reason.word_refusals_with(_in_english)
