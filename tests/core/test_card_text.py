"""Every way of writing a hand reads back, and no doubtful one is guessed."""

from itertools import groupby

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from trainer.core.cards import PACK, RANK_NAMES, Suit
from trainer.core.fields import read_card, read_cards, read_numbers, read_suit
from trainer.core.reason import BadInput
from trainer.language import language, language_codes

BOSNIAN = dict(zip("CDHS", ("tref", "karo", "herc", "pik"), strict=True))
FACES = {11: "žandar", 12: "dama", 13: "kralj", 14: "as"}


def rank(card, ten="10"):
    return RANK_NAMES[card.rank].replace("10", ten)


def unicode_card(card):
    column = {14: 1, 12: 13, 13: 14}.get(card.rank, card.rank)
    return chr(0x1F0A0 + 16 * "SHDC".index(card.suit) + column)


GLUED = [
    str,
    unicode_card,
    lambda card: card.symbol + "\ufe0f",
    lambda card: rank(card, "T") + card.suit.lower(),
    lambda card: card.suit + rank(card),
    lambda card: card.suit.symbol + rank(card),
    lambda card: rank(card) + BOSNIAN[card.suit],
    lambda card: str(card).translate(str.maketrans("ACHK", "АСНК")),
]
SPACED = [
    lambda card: f"{rank(card)} {card.suit.symbol}",
    lambda card: f"{card.suit.symbol} {rank(card)}",
    lambda card: f"{FACES.get(card.rank, card.rank)} {BOSNIAN[card.suit]}",
    lambda card: f"{BOSNIAN[card.suit]} {FACES.get(card.rank, card.rank)}",
    *(language(code).spoken for code in language_codes()),
]
SEPARATORS = [" ", ", ", ";", " + ", "/", " and ", "، ", "\n", "-", " | "]
hands = st.lists(st.sampled_from(PACK), min_size=1, max_size=13, unique=True)
quick = settings(derandomize=True, max_examples=60, deadline=None)


@quick
@given(hands, st.sampled_from(SEPARATORS), st.sampled_from(["", "."]))
def test_every_way_of_writing_each_card_reads_back(hand, separator, end):
    for write in (*GLUED, *SPACED):
        assert read_cards(separator.join(map(write, hand)) + end) == tuple(hand)
        assert read_card(write(hand[0])) == hand[0]
    for write in GLUED:
        assert read_cards("".join(map(write, hand))) == tuple(hand)


@quick
@given(hands, st.sampled_from(["10", "T"]))
def test_a_hand_grouped_by_suit_reads_back(hand, ten):
    hand = sorted(hand, key=lambda card: ("SHDC".index(card.suit), -card.rank))
    held = {
        suit: [rank(card, ten) for card in cards] for suit, cards in groupby(hand, lambda c: c.suit)
    }
    every = {Suit(suit): "".join(held.get(suit, "")) for suit in "SHDC"}
    for text in (
        ".".join(every.values()),
        " ".join(f"{suit}:{ranks or '-'}" for suit, ranks in every.items()),
        " ".join(suit.symbol + "".join(ranks) for suit, ranks in held.items()),
        " ".join(f"{suit.symbol} {' '.join(ranks)}" for suit, ranks in held.items()),
        " ".join("".join(ranks) + suit.symbol for suit, ranks in held.items()),
        ", ".join(f"{' '.join(ranks)} of {suit.name}" for suit, ranks in held.items()),
    ):
        assert read_cards(text) == tuple(hand), text


@pytest.mark.parametrize(
    ("text", "words"),
    [
        *(
            (text, "queen (dama), or diamonds")
            for text in (
                "D♥",
                "DH",
                "A♥ D♥",
                "♠AD5",
                "♠AKD",
                "♠ A D 5",
                "AD♥",
                "AD5.K.2.3",
                "Dherc",
            )
        ),
        *((text, "king, or karo") for text in ("5K", "5K 7H")),
        ("AT KH", "ten, or tref"),
        ("as, kralj herc", "an ace, or the ace of spades"),
        ("A K 5H", "“A” is not a card"),
        ("5K7H", "“5K7H” is not a card"),
        ("AH 11H", "“11H” is not a card"),
        ("AH KH 5", "“5” is not a card"),
        ("S9 5H 7", "“5H” is not a card"),
        ("and", "is not a card"),
        ("🂬", "is not a card"),
        ("AhAh", "appears twice"),
    ],
)
def test_nothing_is_guessed(text, words):
    with pytest.raises(BadInput) as caught:
        read_cards(text)
    assert words in str(caught.value)


@quick
@given(st.text("AKQJT1025CDHS♥♠ :.-,herc", max_size=14))
def test_any_text_gives_cards_or_a_reason(text):
    try:
        assert set(read_cards(text)) <= set(PACK)
    except BadInput as error:
        assert str(error)


@pytest.mark.parametrize("text", ["دل", "Herc", "Н", "hearts.", "♡"])
def test_a_suit_in_any_language(text):
    assert read_suit(text) is Suit.HEARTS


@pytest.mark.parametrize(
    ("text", "score"),
    [
        *(
            (text, (11, 9))
            for text in ("11-9", "11–9", "11 - 9", "11:9", "11 to 9", "۱۱ به ۹", "11/9")
        ),
        ("11 -9", (11, -9)),
        ("-5--3", (-5, -3)),
        ("−5–3", (-5, 3)),
    ],
)
def test_a_score(text, score):
    assert read_numbers(text, 2) == score
