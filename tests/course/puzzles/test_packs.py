"""What the packs promise. Each puzzle is solved by `card-trainer check`, not here."""

from collections import Counter
from functools import cache

import pytest
from typer.testing import CliRunner

from trainer.cli import app
from trainer.course.lessons.library import PUZZLES
from trainer.course.puzzles.difficulty import measured
from trainer.course.puzzles.packs import Pack, pack, pack_path
from trainer.course.selection import mining
from trainer.games import GAMES

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@cache
def questions(game, house_rules):
    packs = {theme: pack(game, theme, house_rules) for theme in game.themes}
    return {theme: [one.question() for one in mined] for theme, mined in packs.items() if mined}


def everything(game):
    return [q for own in (False, True) for found in questions(game, own).values() for q in found]


@each_game
def test_a_game_has_a_thousand_puzzles_and_no_shape_twice(game):
    shapes = Counter(question.shape() for question in everything(game))
    assert len(shapes) >= 1000
    assert max(shapes.values()) == 1


@each_game
def test_every_theme_has_a_pack_and_every_file_is_a_pack(game):
    standard = game.rules.read()
    themes = [t for t in game.themes.values() if not game.question_of(t.id).is_drill()]
    assert set(questions(game, False)) == {t.id for t in themes if t.when(standard)}
    assert {*questions(game, False), *questions(game, True)} == {t.id for t in themes}
    known = {
        pack_path(PUZZLES, game, t, own) for own in (False, True) for t in questions(game, own)
    }
    assert set((PUZZLES / game.id).rglob("*.yaml")) == known


@each_game
@pytest.mark.parametrize("house_rules", [False, True])
def test_a_pack_runs_from_easy_to_hard_and_each_puzzle_has_its_point(game, house_rules):
    for theme, found in questions(game, house_rules).items():
        difficulties = [measured(game, question).difficulty for question in found]
        assert difficulties == sorted(difficulties), theme
        assert all(type(question) is game.question_of(theme) for question in found)
        assert all(question.slow or theme in question.points() for question in found), theme
        for puzzle in pack(game, theme, house_rules):
            assert not puzzle.tried
            assert (puzzle.rules is not None) == house_rules


@each_game
def test_difficulties_cover_the_scale(game):
    fifths = Counter(min(4, int(5 * measured(game, q).difficulty)) for q in everything(game))
    assert all(fifths[fifth] >= 5 for fifth in range(5)), fifths


@each_game
def test_sixty_puzzles_depend_on_a_house_rule(game):
    quick = [q for found in questions(game, True).values() for q in found if not q.slow]
    assert len(quick) >= 60
    assert all(map(mining.depends_on_rules, quick))


def test_a_third_of_the_capture_puzzles_offer_several():
    captures = [q for q in everything(GAMES["zandari"]) if q.ask == "captures"]
    assert 3 * sum(len(question.solve()) > 1 for question in captures) >= len(captures)


def test_eighty_puzzles_are_bids():
    assert sum(question.ask == "bid" for question in everything(GAMES["pedro"])) >= 80


@pytest.mark.parametrize(("game", "ask"), [("zandari", "cut"), ("pedro", "discard")])
def test_mining_again_gives_the_same_files(tmp_path, game, ask):
    result = CliRunner().invoke(app, ["mine", str(tmp_path), "--game", game, "--ask", ask])
    assert result.exit_code == 0
    files = [path.relative_to(tmp_path) for path in tmp_path.rglob("*.yaml")]
    assert len(files) == 2
    for file in files:
        assert (tmp_path / file).read_text() == (PUZZLES / file).read_text()


def test_mining_says_where_it_cannot_write(tmp_path):
    (tmp_path / "taken").touch()
    result = CliRunner().invoke(app, ["mine", str(tmp_path / "taken"), "--ask", "prizes"])
    assert result.exit_code == 1
    assert "cannot be written" in result.output


def test_a_pack_reads_only_the_lines_near_a_difficulty(tmp_path):
    lines = pack_path(PUZZLES, GAMES["zandari"], "sums").read_text().splitlines()
    (tmp_path / "sums.yaml").write_text("\n".join([*lines[:-1], "- {broken"]))
    mined = Pack(tmp_path / "sums.yaml")
    near = [mined.difficulty(place) for place in mined.near(0.2, 4)]
    assert near == pytest.approx([0.2] * 4, abs=0.03)


@pytest.mark.slow
def test_mining_can_keep_the_coached_positions_and_only_measure_them(tmp_path):
    arguments = ["mine", str(tmp_path), "--game", "pedro", "--ask", "endgame", "--keep"]
    assert CliRunner().invoke(app, arguments).exit_code == 0
    for name in ("endgame.yaml", "long-endings.yaml"):
        assert (tmp_path / "pedro" / name).read_text() == (PUZZLES / "pedro" / name).read_text()
