"""Fills a template. Everything is escaped, so a title or a note can only be text."""

import base64
import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from card_trainer import ASSETS
from trainer.core.cards import PACK, RANK_NAMES, Card
from trainer.core.rules import Rules
from trainer.language import Language

_CARD = re.compile(r"(?<![0-9A-Za-z])((?:10|[2-9AJQK])[♠♥♦♣])")
_BY_SYMBOL = {card.symbol: card for card in PACK}
_PERSIAN = re.compile(r"[\u0600-\u06ff]")


def render(template: str, say: Language, **values: Any) -> str:
    fill = _templates().get_template(template).render
    page = fill(values, say=say, font=None)
    # The font is many times the size of the sheet, so only a sheet that needs it carries it.
    return fill(values, say=say, font=_font()) if _PERSIAN.search(page) else page


def rules_line(say: Language, rules: Rules) -> str:
    return say.of(rules)("sheet-rules", rules=tuple(map(rules.told, rules.changes())))


def _pieces(text: str) -> Iterator[str | Card]:
    text = text.replace(" + ", "\u00a0+\u00a0")  # a sum broken across lines is hard to read
    return (_BY_SYMBOL.get(piece, piece) for piece in _CARD.split(text) if piece)


def _css(text: str) -> str:
    """For a CSS string, with every character escaped."""
    return "".join(f"\\{ord(letter):06x}" for letter in text)


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("trainer.sheets"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {
        "pieces": _pieces,
        "css": _css,
        "rank": lambda card: RANK_NAMES[card.rank],
    }
    return templates


@cache
def _font() -> str:
    return base64.b64encode((ASSETS / "fonts" / "Vazirmatn.woff2").read_bytes()).decode()
