"""Reads cards in the many ways that people write them, and never guesses between two readings."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise

from trainer.core.card_names import BOSNIAN_SUITS, JOINING_WORDS, LOOK_ALIKES, RANKS, SUITS, spelled
from trainer.core.cards import ACE, JACK, KING, QUEEN, Card, Suit
from trainer.core.reason import BadInput, Reason
from trainer.core.text import shown

_SEPARATORS = re.compile(r"""[\s,;.:+/|&·•()\[\]"'“”„‘’‚«»-]+""")
_NAMES = sorted([*RANKS, *SUITS, *JOINING_WORDS], key=len, reverse=True)
_NAME = re.compile("|".join(map(re.escape, _NAMES)) + "|.", re.DOTALL)
_BOSNIAN = "|".join(BOSNIAN_SUITS)
# In Bosnian "as" is the ace. Anywhere else it is the ace of spades.
_BOSNIAN_ACE = re.compile(rf"\b(?:as|ас)(?= ?(?:{_BOSNIAN}))")
_BOSNIAN_ACE_LAST = re.compile(rf"((?:{_BOSNIAN}):? ?)(?:as|ас)\b")
_PBN_SUIT = r"((?:10|[2-9tjqkad])*|-)"
_PBN = re.compile(r"\.".join([_PBN_SUIT] * 4))
_VOID = re.compile(r"(?<![^\s,;])(?:[shdc]:|[♠♥♦♣]:?) ?-(?=[\s,;]|$)")
_UNICODE_RANKS = {1: ACE, **{n: n for n in range(2, 11)}, 11: JACK, 13: QUEEN, 14: KING}
_UNICODE_CARDS = {
    0x1F0A0 + 16 * row + column: f" {Card(rank, Suit(suit))} "
    for row, suit in enumerate("SHDC")
    for column, rank in _UNICODE_RANKS.items()
}


@dataclass(frozen=True)
class _Token:
    name: str
    word: str  # that it is a part of, to quote in a message
    place: int  # of that word

    @property
    def is_suit(self) -> bool:
        return self.name in SUITS


def cards_in(text: str) -> list[Card]:
    """Raises BadInput."""
    text = spelled(text.translate(_UNICODE_CARDS))
    if text in ("", "-"):
        return []
    if (hand := _PBN.fullmatch(text.translate(LOOK_ALIKES))) and text.strip(".-"):
        return _by_suit(hand)
    words = _words(text)
    # Most often each word is one card, with its suit last or first.
    if words and all(len(word) == 2 and word[0].is_suit != word[1].is_suit for word in words):
        return [_card(*word) for word in words]
    if not words:
        raise BadInput(Reason("not-a-card", text=shown(text)))
    if words[0][0].is_suit:
        text = _BOSNIAN_ACE_LAST.sub(r"\1a", _VOID.sub("", text))
    else:
        text = _BOSNIAN_ACE.sub("a", text)
    if re.search(_BOSNIAN, text) and re.search(r"\bas\b", text):
        raise _two_readings("as")
    tokens = [token for word in _words(text) for token in word]
    if words[0][0].is_suit:
        marked = bool(re.search(rf"[^\sa-z0-9,;.+/|-]|{_BOSNIAN}", text))
        if marked and re.search(r"\bd\b(?! ?:)", text):
            raise _two_readings("d")
        return list(_suit_first(tokens, marked))
    return list(_suit_last(tokens))


def _by_suit(hand: re.Match[str]) -> list[Card]:
    """Portable Bridge Notation: spades, hearts, diamonds and clubs, with dots between."""
    if "d" in hand[0]:
        raise _two_readings("d")
    return [
        Card(RANKS[rank], Suit(suit))
        for suit, ranks in zip("SHDC", hand.groups(), strict=True)
        for rank in re.findall(r"10|\w", ranks)
    ]


def _words(text: str) -> list[list[_Token]]:
    words = []
    for place, word in enumerate(filter(None, _SEPARATORS.split(text))):
        found = (
            name.translate(LOOK_ALIKES) if len(name) == 1 else name for name in _NAME.findall(word)
        )
        names = [name for name in found if name not in JOINING_WORDS or len(name) == 1 < len(word)]
        if not all(name in RANKS or name in SUITS for name in names):
            raise BadInput(Reason("not-a-card", text=shown(word.upper())))
        words.append([_Token(name, word, place) for name in names])
    return [word for word in words if word]


def _card(one: _Token, other: _Token) -> Card:
    suit, rank = (one, other) if one.is_suit else (other, one)
    return Card(RANKS[rank.name], SUITS[suit.name])


def _runs(tokens: list[_Token]) -> list[list[_Token]]:
    """Ranks and suits in turn. Two suits in a row cannot be read."""
    runs = [list(run) for _, run in groupby(tokens, lambda token: token.is_suit)]
    for run in runs:
        if run[0].is_suit and len(run) > 1:
            raise _two_readings("d") if any(token.name == "d" for token in run) else _unread(run[1])
    return runs


def _suit_last(tokens: list[_Token]) -> Iterator[Card]:
    runs = _runs(tokens)
    if len(runs) % 2:
        raise _unread(runs[-1][0])
    for ranks, [suit] in zip(runs[::2], runs[1::2], strict=True):
        # "A K 5H" may have lost two suits, and "5K7H" may mean karo: only these are groups.
        apart = all(rank.place < suit.place for rank in ranks)
        falling = all(RANKS[a.name] > RANKS[b.name] for a, b in pairwise(ranks))
        joined = ranks[0].place == suit.place and (falling or suit.name not in "cdhs")
        if not (apart or joined):
            raise _unread(ranks[0])
        yield from (_card(rank, suit) for rank in ranks)


def _suit_first(tokens: list[_Token], marked: bool) -> Iterator[Card]:
    """`marked` if symbols, names or colons set the suits off, so that a D may be a queen."""
    runs = _runs(tokens)
    if len(runs) % 2:
        raise _two_readings("d") if runs[-1][0].name == "d" and runs[1:] else _unread(runs[-1][0])
    for [suit], ranks in zip(runs[::2], runs[1::2], strict=True):
        inside = not suit.word.startswith(suit.name)
        if suit.name == "d" and inside and marked and not suit.word.endswith("d"):
            raise _two_readings("d")
        # In "S9 5H 7" the five belongs with the hearts that follow it.
        if inside and suit.word[0] not in SUITS and not marked:
            raise _unread(suit)
        yield from (_card(rank, suit) for rank in ranks)


def _unread(token: _Token) -> BadInput:
    if re.fullmatch(r"(?:10|[2-9tjqka])[kt]", token.word):
        return _two_readings(token.word[-1])
    return BadInput(Reason("not-a-card", text=shown(token.word.upper())))


def _two_readings(name: str) -> BadInput:
    return BadInput(Reason("card-has-two-readings", name=name))
