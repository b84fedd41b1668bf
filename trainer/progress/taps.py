"""An answer's taps as one line of text, for the store."""

from trainer.core.cards import written
from trainer.core.fields import read_cards
from trainer.core.reason import BadInput
from trainer.core.scene import Taps


def taps_to_text(taps: Taps) -> str:
    return "|".join([taps.choice, written(taps.cards), *map(written, taps.groups)])


def taps_from_text(text: str) -> Taps | None:
    """None for no answer, or for nonsense from an imported file."""
    choice, *groups = text.split("|")
    try:
        cards = [read_cards(group) for group in groups]
    except BadInput:
        return None
    return Taps(cards[0], choice, tuple(cards[1:])) if cards else None
