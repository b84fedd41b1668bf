"""Puts Reasons, cards, numbers and lists into one language's words."""

import logging
import re
from collections.abc import Callable, Iterable
from copy import copy
from functools import cache, cached_property, lru_cache

from trainer.core.cards import PACK, Card, Suit
from trainer.core.game import Game
from trainer.core.reason import BadInput, Either, Fact, Reason, Refusal, Signed, Sum
from trainer.core.rules import Rules
from trainer.games import GAMES, game_of
from trainer.language.grammar import Numeral, Phrase
from trainer.language.messages import FOLDER as FOLDER
from trainer.language.messages import Messages, files_by_game, plain_message

log = logging.getLogger("trainer.language")

DEFAULT_LANGUAGE = "en"
_NUMBER_PAIR = re.compile("[0-9]+-[0-9]+")  # such as the bid 28-56
_PLAIN_FACTS = (str, int, Card)


@cache
def language_codes() -> tuple[str, ...]:
    codes = {path.parent.name for path in FOLDER.glob("*/*.ftl")}
    return (DEFAULT_LANGUAGE, *sorted(codes - {DEFAULT_LANGUAGE}))


@cache
def language_name(code: str) -> str:
    return plain_message(code, "language-name") or code


def language_for(tag: str) -> str | None:
    """The code of the language to give a reader of `tag`, such as `fa-IR` or `hr;q=0.9`."""
    code = re.split("[-_;]", tag, maxsplit=1)[0].strip().lower()
    return code if code in language_codes() else _stand_ins().get(code) if code else None


@cache
def _stand_ins() -> dict[str, str]:
    serves = {code: language(code)("language-also-for").split() for code in language_codes()}
    return {other: code for code, others in serves.items() for other in others}


def language(code: str = DEFAULT_LANGUAGE) -> "Language":
    return _language(code, None, False)


@cache
def _language(code: str, game: Game | None, strict: bool) -> "Language":
    return Language(code, game, strict)


class Language:
    """`say("id", card=...)` gives a sentence, and `say.fact(...)` any Reason or other fact.

    A message gets each fact as text under its own name. A list also gives `<name>_n`, its
    length; a suit gives `<name>_code`; true and false arrive as those words. `CAP($x)` starts
    a text with a capital, and `grammar.py` has the functions that decline it.

    A translation that is missing or broken is logged and said in English, unless `strict`.
    """

    _form = ""  # the grammatical form in which a copy made by `_retell` names things

    def __init__(self, code: str, game: Game | None = None, strict: bool = False) -> None:
        self.code, self._game, self._strict = code, game, strict
        files = files_by_game(code)
        own_first = sorted(files, key=lambda owner: owner is not game)
        self._messages = Messages(code, (path for owner in own_first for path in files[owner]))
        self._logged: set[str] = set()
        self._remembered: Callable[..., str] = lru_cache(maxsize=2048, typed=True)(self._filled)

    def of(self, subject: Game | Rules) -> "Language":
        """This language for one game, whose own messages win over another game's of the same id."""
        game = subject if isinstance(subject, Game) else game_of(subject)
        return _language(self.code, game, self._strict)

    def strictly(self) -> "Language":
        """This language, raising KeyError where it would fall back to English."""
        return _language(self.code, self._game, True)

    def __call__(self, message: str, /, **facts: Fact) -> str:
        # Most of a page is labels that never change.
        for fact in facts.values():
            if not isinstance(fact, _PLAIN_FACTS):
                return self._filled(message, **facts)
        return self._remembered(message, **facts)

    def _filled(self, message: str, /, **facts: Fact) -> str:
        # A form is asked of this message alone, which passes it on with FORM where it must.
        teller = self._in_form("") if self._form else self
        arguments: dict[str, str] = {}
        for name, fact in facts.items():
            arguments |= teller._arguments(name, fact)
        if self._messages.inflects:
            arguments |= {name: self._phrase(arguments[name], facts[name]) for name in facts}
        try:
            return self._messages.format(message, arguments, self._form)
        except KeyError as error:
            if self._strict or self.code == DEFAULT_LANGUAGE:
                raise
            english = _language(DEFAULT_LANGUAGE, self._game, False)(message, **facts)
            if message not in self._logged:
                self._logged.add(message)
                log.error("%s; English is shown instead", error.args[0])
            return english

    def has(self, message: str) -> bool:
        return self._messages.has(message)

    @property
    def name(self) -> str:
        return language_name(self.code)

    @cached_property
    def direction(self) -> str:
        return self("language-direction")

    def all(self, reasons: Iterable[Reason]) -> str:
        return " ".join(map(self.fact, reasons))

    def refusal(self, refusal: Refusal) -> str:
        """An error as a sentence, which starts with the field at fault if there is one."""
        reason = refusal.reason
        if isinstance(refusal, BadInput) and refusal.field and "name" not in reason.facts:
            reason = Reason("in-field", field=refusal.field, cause=reason)
        return (self.of(GAMES[refusal.game_id]) if refusal.game_id else self).fact(reason)

    def fact(self, fact: Fact) -> str:
        match fact:
            case Reason():
                return self(fact.id, **fact.facts)
            case Card():
                if self._form:
                    return self("card-symbol", card=fact, card_code=fact.rank)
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

    def _phrase(self, text: str, fact: Fact) -> str:
        if isinstance(text, Numeral):
            return text
        phrase = Phrase(text)
        phrase.fact, phrase.retell = fact, self._retell
        return phrase

    def _retell(self, fact: Fact, form: str) -> str:
        return self._in_form(form).fact(fact)

    def _in_form(self, form: str) -> "Language":
        """A copy, so that a subclass which puts names in place of labels still does."""
        other = copy(self)
        other._form = form
        other._remembered = other._filled
        return other

    def _arguments(self, name: str, fact: Fact) -> dict[str, str]:
        if isinstance(fact, int) and not isinstance(fact, bool):
            numeral = Numeral(self.fact(fact))
            numeral.number = fact
            return {name: numeral}
        arguments = {name: self.fact(fact)}
        if isinstance(fact, tuple | Sum | Either):
            count = len(fact if isinstance(fact, tuple) else fact.items)
            arguments |= self._arguments(f"{name}_n", count)
        elif isinstance(fact, Suit):
            arguments[f"{name}_code"] = fact.value
        return arguments
