from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.matches.memories import from_memory, random_deal
from trainer.core.reason import BadInput
from trainer.games import GAMES
from trainer.language import language
from trainer.matches import record
from trainer.matches.from_memory import Remembered
from trainer.matches.review import review

FORMATS = Path(__file__).parent / "formats"
EXAMPLES = {name: (FORMATS / f"{name}-2.txt").read_text() for name in GAMES}
RULES = [
    ("pedro", {}),
    ("pedro", {"variant": "nicaragua"}),
    ("pedro", {"variant": "catch-five", "keep_non_trumps": True}),
    ("pedro", {"extra_trumps": "discard", "first_lead": "trump", "keep_non_trumps": True}),
    ("pedro", {"dealer_slam": "ace-king", "follow": "strict"}),
    ("zandari", {}),
    ("zandari", {"players": 3, "show_bottom_card": True}),
    ("zandari", {"players": 8, "opening_jacks": "bottom", "multiple_captures": True}),
]


def our_views(history, count=None):
    views = (deal.view(0) for deal in history.deals[:-1][:count] if deal.turn == 0)
    return [replace(view, hand=tuple(sorted(view.hand))) for view in views]


def grades(history, before=99):
    return [(d.at, d.valued) for d in review(history).decisions if d.at < before]


def told(text):
    with pytest.raises(BadInput) as error:
        record.read(text)
    return language().fact(error.value.reason)


def test_hands_in_place_of_the_pack_give_the_same_review():
    noted, whole = (
        record.read((FORMATS / f"pedro-{name}.txt").read_text("utf-8")) for name in ("hands", "1")
    )
    assert (type(noted), noted.moves) == (type(whole), whole.moves)
    assert review(noted) == review(whole)


@pytest.mark.parametrize(("game", "options"), RULES)
def test_one_seats_memory_holds_all_that_the_seat_knew(game, options):
    for seed in range(8):
        whole = random_deal(game, seed, **options)
        for count in (None, Random(seed).randrange(12, len(whole.moves))):
            expected = our_views(whole, count)
            assert our_views(record.read(from_memory(whole, count)))[: len(expected)] == expected


@pytest.mark.parametrize("game", GAMES)
def test_a_deal_from_memory_gets_the_grades_of_its_whole_record(game):
    for seed in range(2):
        whole = random_deal(game, seed)
        assert grades(record.read(from_memory(whole, 22))) == grades(whole, 22) != []


@pytest.mark.parametrize("variant", ["standard", "nicaragua"])
def test_no_true_story_is_refused_when_draws_are_forgotten_or_discards_robbed(variant):
    for seed in range(12):
        whole = random_deal("pedro", seed, variant=variant, rob_discards=seed % 2 == 1)
        remembered = record.read(from_memory(whole, counts=False))
        assert remembered.now.tricks == whole.now.tricks
        assert our_views(remembered)[-1].drawn == ()


def test_a_dealer_who_forgot_the_stock_is_graded_without_it():
    whole = next(h for seed in range(99) if (h := random_deal("pedro", seed)).start.dealer == 0)
    lines = from_memory(whole, 16, counts=False).split("\n")
    remembered = record.read("\n".join(line for line in lines if not line.startswith("stock")))
    phases = [remembered.deals[d.at].phase for d in review(remembered).decisions]
    assert "play" in phases
    assert "rob" not in phases
    assert our_views(remembered)[-1].stock == ()
    assert [gap.id for gap in remembered.found.gaps] == [
        "notes-without-draws",
        "notes-without-stock",
    ]


def test_our_draw_goes_without_saying_once_we_have_played_it():
    lines = (FORMATS / "pedro-hands.txt").read_text().split("\n")
    kept = (line for line in lines if "pick" not in line and line[:6] not in ("hand 2", "hand 3"))
    remembered = record.read("\n".join(kept))
    assert isinstance(remembered, Remembered)
    assert remembered.outcome.score == (20, -2)


@pytest.mark.parametrize(("game", "moves"), [("pedro", 18), ("zandari", 9)])
def test_version_two_stays_readable_and_goes_into_a_link(game, moves):
    history = record.read(EXAMPLES[game] + "# private")
    assert (len(history.moves), history.start.score) == (moves, (0, 0))
    assert record.unpacked(record.to_link(history)) == EXAMPLES[game]
    assert record.read(GAMES[game].notes_reader.EXAMPLE).moves
    with pytest.raises(BadInput, match="pack"):
        record.from_text(EXAMPLES[game])  # as a saved game would


@pytest.mark.parametrize(
    ("game", "old", "new", "message"),
    [
        ("pedro", "AS 2S", "AS 9D", "Line 11: That makes a revoke: you held 9♠ when A♠ was led"),
        ("pedro", "2S 10S", "2S 7C", "Line 12: That makes a revoke: seat 2 held 8♠ when A♠"),
        ("pedro", "8S JH", "10S JH", "Line 12: 10♠ was already played, in line 11."),
        ("pedro", "8S JH", "8S KC", "Line 12: K♣ cannot be here: line 4 has it somewhere else."),
        ("pedro", "8D 9D", "8D 7D", "Line 12: 7♦ is not among the cards that you held."),
        ("pedro", "8D 9D", "8D KD", "Line 12: K♦ is not among the cards that you held."),
        ("pedro", " 2H 9D\n", " 9D\n", "Line 7: You kept 1 and so drew 5, not 4."),
        ("pedro", "drew 1", "# drew 1", "Line 11: The review needs the cards that you drew"),
        ("pedro", "4\ndrew 3: 3", "0\ndrew 3: 0", "No deal fits these hands and draws."),
        ("pedro", "pass 7 8", "pass 7 7", "Line 5: "),
        ("pedro", "hand 1", "hand 5", "Line 4: "),
        ("pedro", "hand 1", "hand", "Line 4: This line needs a seat"),
        ("pedro", "trick: 8D", "seat 1: 9D\n#", "Line 12: It is the turn of seat 4, not seat 1."),
        ("zandari", "table: 3D", "table: JS", "Line 4: The table starts with 4 cards"),
        ("zandari", "2: 5H", "2: 5C", "Line 7: 5♣ cannot be here: line 5 has it"),
        ("zandari", "1: JD", "1: JS", "Line 6: J♠ is not among the cards that you held."),
        ("zandari", "hand 1: 2C", "# 2C", "Line 11: Your own cards are not known here."),
    ],
)
def test_what_cannot_be_true_is_named_with_its_line(game, old, new, message):
    assert told(EXAMPLES[game].replace(old, new)).startswith(message)


def test_a_bare_card_with_a_choice_of_captures_is_not_guessed():
    text = "game: zandari\ndealer: 2\ntable: 2H 3H 5D KS\nhand 1: 5C 6C 7C 8C\nseat 1: 5C"
    assert "Say which" in told(text)


@st.composite
def edited(draw):
    text = draw(st.sampled_from(sorted(EXAMPLES.values())))
    words = text.replace("\n", " \n ").split(" ")
    more = ["?", "0", "99", "over", "\nstock:", "\njacks: JS\n", "\nbottom:", "\nseat 2: pick"]
    for _ in range(draw(st.integers(1, 3))):
        words[draw(st.integers(5, len(words) - 1))] = draw(st.sampled_from(words + more))
    return " ".join(words)


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(edited())
def test_any_notes_are_read_or_refused_with_a_reason(text):
    try:
        history = record.read(text)
    except BadInput as error:
        assert language().fact(error.reason)
    else:
        assert sorted(history.start.pack) == sorted(set(history.start.pack))
        assert len(history.start.pack) == 52
