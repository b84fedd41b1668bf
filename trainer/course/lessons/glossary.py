"""The terms of a game's glossary, and where a running text uses them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby
from pathlib import Path

from trainer.core.game import Game
from trainer.core.rules import Rules
from trainer.course.lessons.library import shelf
from trainer.course.lessons.markdown import FORMS, Node, Prose, fill, texts
from trainer.language import Language

_NAME_ENDS = " :,،.؛«»"
_LETTER = r"[\w\u200c\u064b-\u0655]"  # Persian words hold half-spaces and vowel marks
# One on a word's last letter is only grammar. One within it can make it another word.
_LAST_MARKS = r"[\u064b-\u0655]*"
_NOT_LINKED = ("a", "th")


@dataclass(frozen=True)
class Term:
    name: str
    meaning: str
    forms: tuple[str, ...]  # the words that stand for it in a text, before any ending is added
    other_senses: tuple[str, ...] = ()  # phrases in which those words mean something else


@dataclass(frozen=True)
class Glossary:
    terms: tuple[Term, ...]
    endings: tuple[str, ...] = ()

    def split(self, text: str, used: set[Term] | None = None) -> list[str | tuple[str, Term]]:
        """The text in pieces, with the first use of each term as (its words there, the term).

        Terms in `used` are passed over, and those found are added to it. So one set, given for
        every paragraph of a page, marks each term once on that page.
        """
        used = set() if used is None else used
        pieces: list[str | tuple[str, Term]] = []
        done = 0
        for found, term in self._uses(text):
            if term not in used:
                used.add(term)
                pieces += [text[done : found.start()], (found[0], term)]
                done = found.end()
        return [piece for piece in (*pieces, text[done:]) if piece]

    def mark(self, prose: Prose, used: set[Term] | None = None) -> Prose:
        """The same for a lesson's text. A first use becomes `("term", (words, name, meaning))`."""
        used = set() if used is None else used
        marked: list[Node] = []
        for node in prose:
            if not isinstance(node, str):
                tag, children = node
                marked.append(node if tag in _NOT_LINKED else (tag, self.mark(children, used)))
                continue
            for piece in self.split(node, used):
                if isinstance(piece, str):
                    marked.append(piece)
                else:
                    marked.append(("term", (piece[0], piece[1].name, piece[1].meaning)))
        return tuple(marked)

    def _uses(self, text: str) -> Iterator[tuple[re.Match[str], Term]]:
        start = 0
        while self._by_spelling and (found := self._pattern.search(text, start)):
            term = self._by_spelling.get(_key(found[0]))
            if term and not _in_other_sense(term, found):
                yield found, term
                start = found.end()
            else:
                start = found.start() + 1  # another term may begin within it

    @cached_property
    def _by_spelling(self) -> dict[str, Term]:
        forms = {_key(form): term for term in reversed(self.terms) for form in term.forms}
        inflected = {
            spelling: term
            for form, term in forms.items()
            for ending in self.endings
            for spelling in _with_ending(form, ending)
        }
        return inflected | forms  # "bidders" is its own term before it is a form of another

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return _whole_words(self._by_spelling)


def _whole_words(phrases: Iterable[str]) -> re.Pattern[str]:
    """The longest wins. They are grouped by first letter, so that most are never tried."""
    ordered = sorted(filter(None, phrases), key=lambda phrase: (phrase[0].lower(), -len(phrase)))
    spellings = "|".join(
        f"{re.escape(first)}(?:{'|'.join(re.escape(phrase[1:]) for phrase in group)})"
        for first, group in groupby(ordered, lambda phrase: phrase[0].lower())
    )
    return re.compile(rf"(?<!{_LETTER})(?:{spellings}){_LAST_MARKS}(?!{_LETTER})", re.IGNORECASE)


def _in_other_sense(term: Term, found: re.Match[str]) -> bool:
    others = _whole_words(term.other_senses).finditer(found.string) if term.other_senses else ()
    return any(other.start() <= found.start() and found.end() <= other.end() for other in others)


def glossary(game: Game, say: Language, rules: Rules, content: Path | None = None) -> Glossary:
    """From the steps of the rules page called `glossary` or `glossary-…`, under these rules."""
    return _glossary(game, say.of(game), rules, content)


@lru_cache(maxsize=64)
def _glossary(game: Game, say: Language, rules: Rules, content: Path | None) -> Glossary:
    terms = [
        _term(names, fill(meaning, rules.facts(), say), meaning)
        for page in shelf(game, content).part(game, "reference")
        for step in page.steps_for(rules)
        if f"{step.id}-".startswith("glossary-")
        for names, meaning in _entries(page.written(step, say).prose)
        if names
    ]
    return Glossary(tuple(terms), tuple(say("language-word-endings").split()))


def _entries(prose: Prose) -> Iterator[tuple[list[str], str]]:
    """The names and the meaning in each list item, or in each table row of two cells."""
    for tag, children in (node for node in prose if not isinstance(node, str)):
        if tag == "li":
            yield _list_entry(children)
        elif tag == "tr" and len(children) == 2:
            yield _names(re.split("[,،]", _text(children[:1]))), _text(children[1:])
        elif tag != "thead":
            yield from _entries(children)


def _list_entry(item: Prose) -> tuple[list[str], str]:
    """Bold names up to a colon, as in `**Off-five,** or **left pedro:** the other five`."""
    if item and not isinstance(item[0], str) and item[0][0] == "p":
        item = item[0][1]
    names = []
    for place, node in enumerate(item):
        text = _text((node,))
        if not isinstance(node, str) and node[0] == "strong":
            names.append(text)
        if ":" in text:
            return _names(names), text.partition(":")[2] + _text(item[place + 1 :])
    return [], ""


def _names(written: list[str]) -> list[str]:
    return [name for one in written if (name := one.strip(_NAME_ENDS))]


def _term(names: list[str], meaning: str, with_marks: str) -> Term:
    forms, other_senses = names, []
    for how, listed in FORMS.findall(with_marks):
        phrases = _names(re.split("[,،]", listed))
        if how == "not":
            other_senses += phrases
        else:
            forms = (forms if how == "also" else []) + phrases
    meaning = meaning.strip()
    return Term(names[0], meaning[:1].upper() + meaning[1:], tuple(forms), tuple(other_senses))


def _text(prose: Prose) -> str:
    return "".join(texts(prose))


def _key(words: str) -> str:
    return re.sub(f"{_LAST_MARKS}$", "", words).lower()


def _with_ending(form: str, ending: str) -> Iterator[str]:
    old, replaced, new = ending.partition(">")  # as a>u: petica, peticu
    if replaced:
        if form.endswith(old):
            yield form.removesuffix(old) + new
        return
    yield form + ending
    if not form.isascii():
        yield f"{form}\u200c{ending}"
    elif ending[0] in "ei":  # bid, bidding; capture, captured
        yield form + form[-1] + ending
        yield form.removesuffix("e") + ending
