"""Changes a position's cards or numbers, a little at a time, while it keeps its traits."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from random import Random

from trainer.core.cards import PACK, Card
from trainer.core.game import AnyQuestion
from trainer.core.question import SUIT_SWAPS
from trainer.core.reason import BadInput

_CHANGES = 40  # tried for one variation
_CARD_SUIT_OR_NUMBER = re.compile(r"\b(?:(?:10|[2-9AJQK])?[SHDC]|[0-9]+)\b")


def variation(question: AnyQuestion, rng: Random) -> AnyQuestion:
    """The question itself, if nothing in it can change."""
    traits, words = question.traits(), _CARD_SUIT_OR_NUMBER.findall(_written(question))
    cards = [card for card in PACK if str(card) in words]
    numbers = [int(word) for word in words if word.isdigit()]
    for renaming in _other_cards(cards, rng) if cards else _other_numbers(numbers, rng):
        with suppress(BadInput):
            changed = _renamed(question, renaming)
            if changed.traits() == traits:
                question = changed
    return question


def _other_cards(cards: list[Card], rng: Random) -> Iterator[dict[str, str]]:
    """Trades of two cards or of two ranks, and last of whole suits."""
    for _ in range(_CHANGES):
        one, other = rng.choice(cards), rng.choice(PACK)
        pairs = [(one, other)]
        if rng.random() < 0.3:
            pairs = [(card, Card(other.rank, card.suit)) for card in PACK if card.rank == one.rank]
        yield {str(old): str(new) for pair in pairs for old, new in (pair, pair[::-1])}
    suits = rng.choice(SUIT_SWAPS)
    renamed = {card: Card(card.rank, suits[card.suit]) for card in PACK}
    yield {str(old): str(new) for old, new in (*suits.items(), *renamed.items())}


def _other_numbers(numbers: list[int], rng: Random) -> Iterator[dict[str, str]]:
    for _ in range(_CHANGES if numbers else 0):
        old = rng.choice(numbers)
        yield {str(old): str(max(0, old + rng.randint(-3, 3)))}


def _renamed(question: AnyQuestion, names: Mapping[str, str]) -> AnyQuestion:
    text = _CARD_SUIT_OR_NUMBER.sub(lambda word: names.get(word[0], word[0]), _written(question))
    return question.read(json.loads(text), question.rules)


def _written(question: AnyQuestion) -> str:
    return json.dumps(question.position())
