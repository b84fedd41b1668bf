"""The names of ranks and suits, in each language that people type them in."""

from trainer.core.cards import ACE, JACK, KING, QUEEN, RANK_NAMES, Suit
from trainer.core.text import plain

_PERSIAN_NUMBERS = "دو سه چهار پنج شش هفت هشت نه ده"
_RANKS = {
    2: "two deuce dvica dvojka",
    3: "three trica trojka",
    4: "four četvorka četvrtica",
    5: "five petica",
    6: "six šestica",
    7: "seven sedmica",
    8: "eight osmica",
    9: "nine devetka devetica",
    10: "t ten desetka desetica",
    JACK: "jack žandar жандар سرباز",
    QUEEN: "queen dama дама بی‌بی",
    KING: "king kralj краљ شاه",
    ACE: "ace kec кец آس تک",
}
_BOSNIAN_SUITS = {
    Suit.CLUBS: "tref треф",
    Suit.DIAMONDS: "karo каро",
    Suit.HEARTS: "herc херц",
    Suit.SPADES: "pik пик",
}
_SUITS = {
    Suit.CLUBS: "c ♣ ♧ club clubs گشنیز خاج",
    Suit.DIAMONDS: "d ♦ ♢ diamond diamonds خشت",
    Suit.HEARTS: "h ♥ ♡ ❤ heart hearts دل",
    Suit.SPADES: "s ♠ ♤ spade spades پیک",
}
_ARABIC_LETTERS = str.maketrans("يك", "یک")
# Cyrillic letters that look like ours, in lower case as `plain` leaves them.
LOOK_ALIKES = str.maketrans("аскнтјѕ", "ackhtjs")


def spelled(text: str) -> str:
    """As the tables below spell it."""
    return plain(text).translate(_ARABIC_LETTERS).replace("بی بی", "بیبی").replace(" لو", "لو")


RANKS = {
    spelled(name): rank
    for rank, names in _RANKS.items()
    for name in (RANK_NAMES[rank], *names.split())
} | {
    name + ending: rank
    for rank, name in enumerate(_PERSIAN_NUMBERS.split(), 2)
    for ending in ("", "لو")
}
BOSNIAN_SUITS = {name: suit for suit, names in _BOSNIAN_SUITS.items() for name in names.split()}
SUITS = {name: suit for suit, names in _SUITS.items() for name in names.split()} | BOSNIAN_SUITS
JOINING_WORDS = ("of", "and", "the", "i", "и", "و")
