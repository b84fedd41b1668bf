"""Records with cards that are forgotten."""

from contextlib import suppress
from itertools import permutations
from pathlib import Path
from random import Random

import pytest

from tests.matches.memories import mark_for, others_cards, played_well, random_deal, with_words
from tests.matches.test_from_memory import RULES, told
from trainer.core.cards import PACK, without
from trainer.core.reason import BadInput
from trainer.games import GAMES
from trainer.games.pedro.play.move_lines import Mark
from trainer.matches import record
from trainer.matches.from_memory import has_result, stand_ins, told_move
from trainer.matches.review import checked_moves, review

EXAMPLES = {game: (Path(__file__).parent / f"formats/{game}-3.txt").read_text() for game in GAMES}


def forgetting(whole, count, how_many, rng):
    cards = others_cards(whole, count)
    return {
        card: mark_for(whole, card, rng) for card in rng.sample(cards, min(how_many, len(cards)))
    }


def every_way(whole, count, marks):
    """By writing each card in each place, and asking the reader of records that forget nothing."""
    named = set(with_words(whole, count, marks).split())
    for cards in permutations([card for card in PACK if str(card) not in named], len(marks)):
        pairs = zip(marks.values(), cards, strict=True)
        if all(mark == "?" or Mark(mark).allows(card, whole.now.trumps) for mark, card in pairs):
            with suppress(BadInput):
                yield record.read(with_words(whole, count, dict(zip(marks, cards, strict=True))))


def grades_in(ways, at):
    grades = {way.coach.grade(way.deals[at].view(0), way.moves[at]).grade for way in ways}
    return {"fine" if grade.good else grade.value for grade in grades}


@pytest.mark.parametrize(("game", "moves", "blanks"), [("pedro", 19, 3), ("zandari", 6, 3)])
def test_version_three_stays_readable_and_goes_into_a_link(game, moves, blanks):
    history = record.read(EXAMPLES[game])
    assert (len(history.moves), len(hidden := stand_ins(history, moves))) == (moves, blanks)
    assert record.unpacked(record.to_link(history)) == EXAMPLES[game]
    assert not {card for at in range(moves)[-6:] for card in told_move(history, at).cards} & {
        *hidden
    }


@pytest.mark.parametrize(("game", "options"), RULES)
def test_no_true_story_is_refused_for_its_forgotten_cards(game, options):
    for seed in range(3):
        whole, rng = random_deal(game, seed, **options), Random(seed)
        count = rng.randrange(20, len(whole.moves) + 1)
        marks = forgetting(whole, count, 4, rng)
        history = record.read(with_words(whole, count, marks))
        assert [deal.turn for deal in history.deals[:count]] == [
            d.turn for d in whole.deals[:count]
        ]
        assert len(stand_ins(history, count)) == len(marks)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "seed", "count", "low_trumps"),
    [
        ("pedro", 2, 18, 0),
        ("pedro", 10, 22, 0),
        ("pedro", 12, 24, 2),
        ("zandari", 2, 6, 0),
        ("zandari", 4, 6, 0),
    ],
)
def test_a_grade_is_given_only_if_every_possible_card_gives_it(game, seed, count, low_trumps):
    whole = random_deal(game, seed)
    marks = forgetting(whole, count, 1, Random(seed))
    if low_trumps:
        low = [c for c in others_cards(whole, count) if Mark.LOW_TRUMP.allows(c, whole.now.trumps)]
        marks = dict.fromkeys(low[:low_trumps], Mark.LOW_TRUMP)
    history, ways = record.read(with_words(whole, count, marks)), [*every_way(whole, count, marks)]
    judged = review(history)
    after = [decision for decision in judged.decisions if stand_ins(history, decision.at)]
    assert len(ways) > 1
    assert after or judged.left_out
    for decision in after:
        grade = decision.valued.grade
        assert grades_in(ways, decision.at) == {"fine" if grade.good else grade.value}
    for at, why in judged.left_out:
        assert why.id != "notes-grade-depends" or len(grades_in(ways, at)) > 1
    assert len(checked_moves(history, judged)) == len(judged.decisions)


def test_a_card_that_the_rest_of_the_deal_gives_away_costs_no_grade():
    whole = played_well("zandari", 0)
    history = record.read(with_words(whole, None, {others_cards(whole)[0]: "?"}))
    assert history.moves == whole.moves
    assert history.found.blanks.ways(1, history.deals[4], 4) == (
        [(history.deals[4], whole.moves[4])],
        True,
    )


def test_the_count_is_shown_only_if_no_forgotten_card_could_score():
    whole = played_well("pedro", 0)
    points = whole.now.trumps.point_cards(others_cards(whole))
    blank = without(others_cards(whole), points)[0]
    assert has_result(record.read(with_words(whole, None, {blank: "?"})))
    assert not has_result(record.read(with_words(whole, None, dict.fromkeys(points, "?"))))


@pytest.mark.parametrize(
    ("game", "old", "new", "message"),
    [
        ("pedro", "AS 2S", "AS ?", "Line 11: Only another player’s card"),
        ("pedro", "winner: 2\nseat 2", "play", "Line 13: Seat 1, 2 or 3 could have won"),
        ("pedro", "winner: 2", "winner: 4", "Line 13: Seat 1, 2 or 3 could have won"),
        ("pedro", "? no trump\n", "?\n", "Line 13: The winner comes after"),
        ("pedro", "9D ?", "9D?", "Line 12: “9D?” could be one card in doubt, or a card and"),
        ("pedro", "low trump 3S", "no trump 3S", "Line "),
        ("zandari", "AD takes nothing", "AD", "Line 10: A forgotten card is on the table"),
        ("zandari", "5C takes ?", "5C takes ? ?", "Line 8: That cannot be, whatever"),
        ("zandari", "5C takes ?", "5C takes 5H", "Line 8: 5♥ is not on the table"),
        ("zandari", "seat 1: JD", "seat 1: ?", "Line 6: Only another player’s card"),
    ],
)
def test_what_cannot_be_or_has_two_readings_is_named(game, old, new, message):
    assert told(EXAMPLES[game].replace(old, new)).startswith(message)


@pytest.mark.parametrize("game", GAMES)
def test_a_record_with_its_pack_forgets_nothing(game):
    whole = random_deal(game, 0)
    text = record.to_text(whole).rstrip().rpartition(":")[0] + ": ?"
    assert "already settles every card" in told(text)
