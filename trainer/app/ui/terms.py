"""Lets a game's terms be tapped for their meaning, which then shows under the text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from trainer.app import ui
from trainer.app.runtime.visit import Visit
from trainer.course.lessons.glossary import glossary
from trainer.course.lessons.markdown import Prose, texts
from trainer.storage.keys import fingerprint

_CLOSING = re.compile("[.,:;!?)»”،؛؟]+")


def prose_with_terms(visit: Visit, prose: Prose) -> ui.Node:
    terms = _Terms(visit, prose)
    return ui.el("div", *terms.draw(), terms.meaning, cls="prose") if prose else None


def text_with_terms(visit: Visit, prose: Prose, cls: str) -> tuple[ui.Node, ui.Node]:
    """The paragraph, and the meaning to put under it, if a term is open."""
    terms = _Terms(visit, prose)
    return ui.paragraph(*terms.draw(), cls=cls), terms.meaning


@dataclass
class _Open:
    term: str | None = None


class _Terms:
    def __init__(self, visit: Visit, prose: Prose) -> None:
        self._visit, self._prose = visit, prose
        self._text = fingerprint("".join(texts(prose)))
        self._open = visit.remember("open term", _Open)
        self.meaning: ui.Node = None

    def draw(self) -> list[ui.Node]:
        visit = self._visit
        known = glossary(visit.game, visit.say, visit.rules, visit.site.content)
        return list(self._nodes(known.mark(self._prose)))

    def _nodes(self, prose: Prose) -> Iterator[ui.Node]:
        marks = ""
        for node, after in pairwise((*prose, "")):
            if isinstance(node, str):
                yield node.removeprefix(marks)
                marks = ""
            elif node[0] == "term":
                # A line may break after any button, even before a full stop.
                found = _CLOSING.match(after) if isinstance(after, str) else None
                term, marks = self._term(*map(str, node[1])), found[0] if found else ""
                yield ui.el("span", term, marks, cls="unbroken") if marks else term
            elif node[0] == "a":
                yield ui.el("a", *self._nodes(node[1][1:]), href=node[1][0])
            elif node[0] == "ol":
                yield ui.el("ol", *self._nodes(node[1][1:]), start=node[1][0])
            else:
                yield ui.el(node[0], *self._nodes(node[1]))

    def _term(self, words: str, name: str, meaning: str) -> ui.Node:
        key = f"term {self._text} {name}"
        if is_open := key == self._open.term:
            told = ui.el("strong", self._visit.say("app-term", name=name)), f" {meaning}"
            self.meaning = ui.el("p", *told, cls="term-meaning", role="status", reveal=key, key=key)

        def toggle() -> None:
            self._open.term = None if is_open else key

        action, state = self._visit.on(f"{key} {is_open}", toggle), str(is_open).lower()
        return ui.el("button", words, cls="term", type="button", click=action, aria_expanded=state)
