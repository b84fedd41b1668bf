"""Loads a language's messages and fills them with a Reason's facts."""

import re
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.resolver import CurrentEnvironment, ResolverEnvironment
from fluent.runtime.types import FluentInt

from trainer.core.cards import PACK, Card, Suit
from trainer.core.reason import Either, Fact, Reason, Signed, Sum

FOLDER = Path(__file__).parent
FONTS = FOLDER / "fonts"
DEFAULT_LANGUAGE = "en"
_NUMBER_PAIR = re.compile("[0-9]+-[0-9]+")  # such as the bid 28-56
# An entry runs to the next line that starts with a name or a comment.
_ENTRY = re.compile(r"^(-?[A-Za-z][\w-]*) *=.*(?:\n(?![A-Za-z#-]).*)*", re.MULTILINE)
_REFERENCE = re.compile(r"\{\s*(?:CAP\()?(-?[A-Za-z][\w-]*)")


@cache
def language_codes() -> tuple[str, ...]:
    codes = {path.parent.name for path in FOLDER.glob("*/*.ftl")}
    return (DEFAULT_LANGUAGE, *sorted(codes - {DEFAULT_LANGUAGE}))


def language(code: str = DEFAULT_LANGUAGE) -> "Language":
    return _language(code)


@cache
def _language(code: str) -> "Language":
    return Language(code)


class _Number(FluentInt):
    """Still a number for choosing plurals, but written in the language's own way."""

    text: str

    def format(self, locale: Any) -> str:
        return self.text


class Language:
    """`say("id", card=...)` gives a sentence, and `say.fact(...)` any Reason or other fact.

    A message gets each fact as text under its own name. A list also gives `<name>_n`, its
    length; a suit gives `<name>_code`; true and false arrive as those words. `CAP($x)` starts
    a text with a capital.
    """

    def __init__(self, code: str) -> None:
        self.code = code
        capital: dict[str, Any] = {"CAP": lambda text: str(text)[:1].upper() + str(text)[1:]}
        # Fluent would isolate every placeable. Only cards, sums and signed numbers need it.
        self._bundle = FluentBundle([code], functions=capital, use_isolating=False)
        # Parsing them all would hold up the first page, so each is parsed when first wanted.
        files = (path.read_text(encoding="utf-8") for path in sorted((FOLDER / code).glob("*.ftl")))
        self._sources = {found[1]: found[0] for text in files for found in _ENTRY.finditer(text)}
        self._parsed: set[str] = set()
        self._remembered = lru_cache(maxsize=2048, typed=True)(self._filled)

    def __call__(self, message: str, /, **facts: Fact) -> str:
        # Most of a page is labels that never change.
        plain = all(isinstance(fact, str | int | Card) for fact in facts.values())
        return (self._remembered if plain else self._filled)(message, **facts)

    def _filled(self, message: str, /, **facts: Fact) -> str:
        if not self.has(message):
            if self.code == DEFAULT_LANGUAGE:
                raise KeyError(f"no message {message!r}")
            return language()(message, **facts)
        arguments: dict[str, Any] = {}
        for name, fact in facts.items():
            arguments |= self._arguments(name, fact)
        pattern = self._bundle.get_message(message).value
        assert pattern is not None
        # `format_pattern` would make plain numbers of ours again.
        errors: list[Exception] = []
        text = pattern(
            ResolverEnvironment(self._bundle, errors, current=CurrentEnvironment(arguments))
        )
        if errors:
            raise KeyError(f"message {message!r} in {self.code}: {errors[0]}")
        return str(text).replace("\n", " ").strip()

    def has(self, message: str) -> bool:
        self._parse(message)
        return self._bundle.has_message(message)

    def _parse(self, name: str) -> None:
        if name in self._sources and name not in self._parsed:
            for other in {*_REFERENCE.findall(self._sources[name])} - {name}:
                self._parse(other)
            self._bundle.add_resource(FluentResource(self._sources[name]))
            self._parsed.add(name)

    @cached_property
    def name(self) -> str:
        return self("language-name")

    @cached_property
    def direction(self) -> str:
        return self("language-direction")

    def all(self, reasons: Iterable[Reason]) -> str:
        return " ".join(map(self.fact, reasons))

    def fact(self, fact: Fact) -> str:
        match fact:
            case Reason():
                return self(fact.id, **fact.facts)
            case Card():
                return self.left_to_right(fact.symbol)
            case Suit():
                return self("suit", suit=fact.value)
            case bool():
                return str(fact).lower()
            case str() if _NUMBER_PAIR.fullmatch(fact):
                return self.left_to_right("-".join(map(self._number, fact.split("-"))))
            case str():
                return fact
            case Signed(value, decimals):
                rounded = round(value, decimals)
                sign = "+" if rounded > 0 else ""
                return self.left_to_right(sign + self._number(f"{rounded + 0:.{decimals}f}"))
            case Sum(items):
                return self.left_to_right(" + ".join(map(self.fact, items)))
            case Either(items):
                return self._list("list-or", items)
            case tuple():
                return self._list("list-and", fact)
        text = self._number(f"{fact:g}" if isinstance(fact, float) else str(fact))
        return self.left_to_right(text) if fact < 0 else text

    def spoken(self, card: Card) -> str:
        """A card as it is said aloud: "ten of diamonds"."""
        return self._card_names[card]

    @cached_property
    def _card_names(self) -> dict[Card, str]:
        return {c: self("card-name", rank=Reason("rank", rank=c.rank), suit=c.suit) for c in PACK}

    def left_to_right(self, text: str) -> str:
        """Keeps cards, sums and signs in order inside right-to-left text."""
        return f"\u2066{text}\u2069" if self.direction == "rtl" else text

    @cached_property
    def _numerals(self) -> dict[int, int]:
        return str.maketrans("0123456789.-", self("language-numerals"))

    def _number(self, text: str) -> str:
        return text.translate(self._numerals)

    def _list(self, joiner: str, items: tuple[Fact, ...]) -> str:
        texts = list(map(self.fact, items))
        if len(texts) < 2:
            return texts[0] if texts else self("list-empty")
        first = texts[0]
        for text in texts[1:-1]:
            first = self("list-comma", first=first, next=text)
        return self(joiner, first=first, last=texts[-1])

    def _arguments(self, name: str, fact: Fact) -> dict[str, Any]:
        if isinstance(fact, int) and not isinstance(fact, bool):
            number = _Number(fact)
            number.text = self.fact(fact)
            return {name: number}
        arguments: dict[str, Any] = {name: self.fact(fact)}
        if isinstance(fact, tuple | Sum | Either):
            count = len(fact if isinstance(fact, tuple) else fact.items)
            arguments |= self._arguments(f"{name}_n", count)
        elif isinstance(fact, Suit):
            arguments[f"{name}_code"] = fact.value
        return arguments
