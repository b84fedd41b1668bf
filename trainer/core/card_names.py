"""The names of ranks and suits, in each language that people type them in."""

import re

from trainer.core.cards import ACE, JACK, KING, QUEEN, RANK_NAMES, Suit
from trainer.core.text import plain

_PERSIAN_NUMBERS = "دو سه چهار پنج شش هفت هشت نه ده"
_RANKS = {
    2: "two deuce dvica dvojka dva двица двојка два",
    3: "three trica trojka tri трица тројка три",
    4: "four četvorka četvrtica četiri четворка четвртица четири",
    5: "five petica pet петица пет",
    6: "six šestica šest шестица шест",
    7: "seven sedmica sedam седмица седам",
    8: "eight osmica osam осмица осам",
    9: "nine devetka devetica devet деветка деветица девет",
    10: "t ten desetka desetica deset десетка десетица десет",
    JACK: "jack žandar dečko жандар дечко سرباز",
    QUEEN: "queen dama дама بی‌بی",
    KING: "king kralj краљ شاه",
    ACE: "ace kec кец آس تک",
}
_BOSNIAN_SUITS = {
    Suit.CLUBS: "tref djetelina треф дјетелина",
    Suit.DIAMONDS: "karo kocka каро коцка",
    Suit.HEARTS: "herc srce херц срце",
    Suit.SPADES: "pik list пик лист",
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
# Between a card and what it captures.
TAKES = re.compile("takes|nosi|uzima|kupi|носи|узима|купи|برمی[\u200c ]?دارد")
