"""The functions with which a message declines a nested name, and agrees with it or a number."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from babel import Locale

from trainer.core.reason import Either, Fact, Signed, Sum

_CATEGORIES = ("zero", "one", "two", "few", "many", "other")


class Phrase(str):
    """A fact in words, which can be told again in another grammatical form."""

    fact: Fact
    retell: Callable[[Fact, str], str]


class Numeral(str):
    """A number in a language's own digits, which can still choose a plural."""

    number: int


def functions(code: str) -> dict[str, Any]:
    return {
        "CAP": lambda text: text[:1].upper() + text[1:],
        "SELECTOR": lambda value: value.number if isinstance(value, Numeral) else value,
        "FORM": _form,
        "GENDER": _gender,
        "PLURAL": lambda number, *words: _plural(code, number, words),
    }


def is_called(source: str) -> bool:
    """Whether messages need their facts as Phrases. Other languages are spared the work."""
    return any(call in source for call in ("FORM(", "GENDER(", "PLURAL("))


@cache
def plural_categories(code: str) -> tuple[str, ...]:
    """In the order in which `PLURAL` takes its words."""
    used = Locale(code).plural_form.tags | {"other"}
    return tuple(category for category in _CATEGORIES if category in used)


def _form(text: str, form: str) -> str:
    return text.retell(text.fact, str(form)) if isinstance(text, Phrase) else text


def _gender(text: str) -> str:
    """A list has a gender only if all its items share it. A nickname has none."""
    if not isinstance(text, Phrase):
        return "other"
    named = (item for item in _items(text.fact) if not isinstance(item, str))
    genders = {text.retell(item, "gender") for item in named}
    return genders.pop() if len(genders) == 1 and genders <= {"m", "f", "n"} else "other"


def _items(fact: Fact) -> Iterator[Fact]:
    if isinstance(fact, tuple | Sum | Either):
        for item in fact if isinstance(fact, tuple) else fact.items:
            yield from _items(item)
    else:
        yield fact


def _plural(code: str, text: str, words: tuple[str, ...]) -> str:
    number = getattr(text, "number", getattr(text, "fact", None))
    if isinstance(number, Signed):
        number = round(number.value, number.decimals)
    if not isinstance(number, int | float):
        return words[-1]
    # By the digits that are shown: 2.0 is written 2, and takes the plural of 2.
    shown = int(number) if number == int(number) else float(f"{number:g}")
    by_category = dict(zip(plural_categories(code), words, strict=True))
    return by_category[Locale(code).plural_form(shown)]
