"""Knows a button by its message id, so that new words on a page break no test."""

import re
from collections import defaultdict
from functools import cache

from fluent.syntax import ast, parse

from trainer.games import GAMES
from trainer.language.messages import _entries, files_by_game

_ANYTHING = ".+"


def label(message, code="en", /, **facts):
    """Matches the whole of a message in one language. A fact that is left out may be anything."""
    pattern = _wordings(message, code, facts).replace("/", r"\/")  # Playwright ends it at a slash
    return re.compile(f"^{pattern}$", re.IGNORECASE)


@cache
def _sources(code, _games):
    sources = defaultdict(list)
    for paths in files_by_game(code).values():
        for path in paths:
            for message, source in _entries(path).items():
                sources[message].append(source)
    return dict(sources)


@cache
def _parsed(source):
    return parse(source).body[0].value


def _any_of(patterns):
    return f"(?:{'|'.join(patterns)})"


def _wordings(message, code, facts):
    """Each game may word a message its own way."""
    sources = _sources(code, tuple(GAMES))  # a test may add a game
    assert message in sources, f"no message has the id {message!r}"
    return _any_of(_pattern(_parsed(source), code, facts) for source in sources[message])


def _pattern(node, code, facts):
    match node:
        case ast.Pattern():
            return "".join(_pattern(element, code, facts) for element in node.elements)
        case ast.TextElement() | ast.StringLiteral():
            return re.escape(node.value.replace("\n", " "))
        case ast.Placeable():
            return _pattern(node.expression, code, facts)
        case ast.MessageReference(attribute=None):
            return _wordings(node.id.name, code, facts)
        case ast.TermReference():
            return _wordings(f"-{node.id.name}", code, {})
        case ast.FunctionReference() if node.id.name == "CAP":
            return _pattern(node.arguments.positional[0], code, facts)
        case ast.VariableReference() if node.id.name in facts:
            return f"\u2068?{re.escape(str(facts[node.id.name]))}\u2069?"  # names are isolated
        case ast.SelectExpression():
            variants = _variants(node, facts)
            return _any_of(_pattern(variant.value, code, facts) for variant in variants)
    return _ANYTHING


def _variants(choice, facts):
    selector = choice.selector
    if not isinstance(selector, ast.VariableReference) or selector.id.name not in facts:
        return choice.variants
    fact = str(facts[selector.id.name]).lower()
    keys = (fact, "one") if fact == "1" else (fact,)
    chosen = [variant for variant in choice.variants if _key(variant).lower() in keys]
    return chosen or [variant for variant in choice.variants if variant.default]


def _key(variant):
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value
