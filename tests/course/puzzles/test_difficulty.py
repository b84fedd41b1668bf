from random import Random
from statistics import fmean

import pytest

from trainer.course.puzzles.difficulty import measure_ahead, measured
from trainer.course.puzzles.packs import measure_key, pack
from trainer.course.puzzles.panel import measure
from trainer.course.puzzles.puzzle import Puzzle
from trainer.games import GAMES

ZANDARI, PEDRO = GAMES["zandari"], GAMES["pedro"]
each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def of(game, **fields):
    return measured(game, Puzzle.read(fields, game).question())


def coached_packs(game):
    themes = [theme for theme in game.themes if game.question_of(theme).slow]
    return [pack(game, theme, own) for theme in themes for own in (False, True)]


def test_the_chance_of_a_guess_follows_the_way_of_answering():
    assert of(PEDRO, ask="trick", trump="H", trick="2H 9S KH 3H").guess == 1 / 4
    assert of(PEDRO, ask="safe-five", trump="H", hand="5H 9C", trick="AH 2H").guess == 1 / 2
    assert of(PEDRO, ask="trumps", trump="H", hand="AH 5D 9C 3S").guess == 0
    # One button of two, and then one card of three.
    assert of(ZANDARI, ask="captures", table="7H 9S KD", card="7C").guess == 0.167
    assert of(ZANDARI, ask="captures", table="8H 9S KD", card="7C").guess == 1 / 2


def test_more_to_work_through_is_harder():
    tables = ["9H KD", "5H 4S KD", "5H 4S KD QS 8C", "5H 4S 6D 3C 2S 7H AD"]
    found = [of(ZANDARI, ask="captures", table=one, card="9C").difficulty for one in tables]
    assert found == sorted(set(found))


@each_game
def test_every_coached_puzzle_in_a_pack_has_its_own_measure(game):
    packs = coached_packs(game)
    keys = [measure_key(puzzle.question()) for mined in packs for puzzle in mined]
    assert keys == [key for mined in packs for key in mined.measures()]


@pytest.mark.slow
@each_game
def test_the_packs_hold_what_the_panel_finds_today(game):
    """If not, run `card-trainer mine puzzles --keep`."""
    packed = [puzzle.question() for mined in coached_packs(game) for puzzle in mined]
    pairs = [(measure(game, q), measured(game, q)) for q in Random(0).sample(packed, 15)]
    assert fmean(abs(new.difficulty - old.difficulty) for new, old in pairs) < 0.06
    assert fmean(abs(new.guess - old.guess) for new, old in pairs) < 0.03


def test_a_packed_bid_keeps_its_measure_at_the_learners_own_table():
    bid = next(q for one in pack(PEDRO, "how-high") if not (q := one.question()).opponents)
    ours = bid.read(bid.position() | {"opponents": "bold"}, bid.rules)
    assert measured(PEDRO, ours) == pack(PEDRO, "how-high").measures()[measure_key(bid)]


@pytest.mark.slow
def test_a_coached_position_is_average_until_it_is_measured():
    plain, other = (
        Puzzle.read({"ask": "best-capture", "table": table, "hand": "10S 3H"}, ZANDARI).question()
        for table in ("10D KS 8C", "10D QS 9C 9H")
    )
    average = measured(ZANDARI, plain)
    assert average == measured(ZANDARI, other)
    measure_ahead(ZANDARI, plain)
    assert measured(ZANDARI, plain).difficulty < average.difficulty
    assert measured(ZANDARI, other) == average
