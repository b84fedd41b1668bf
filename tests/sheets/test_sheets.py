import re
from dataclasses import replace
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast
from typer.testing import CliRunner

from tests.sheets.samples import every_kind
from trainer.cli import app
from trainer.course.check import rule_sets
from trainer.games import GAMES
from trainer.language import language
from trainer.language.catalogue import FOLDER
from trainer.sheets import reminder_card, worksheet

ZANDARI, PEDRO = GAMES["zandari"], GAMES["pedro"]
PUZZLE = "game: zandari\nask: captures\ntable: 6C 5D KH\ncard: AS\n"


def words(page):
    return re.sub(r"<[^>]*>", "", page.partition("<body>")[2])


def run(*arguments, given=None):
    return CliRunner().invoke(app, list(map(str, arguments)), given, catch_exceptions=False)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_worksheet_draws_every_card_and_gives_nothing_away(game):
    say = language()
    for task in every_kind(game):
        page, scene = worksheet([task], say).partition("<body>")[2], task.question.scene()
        cards = [card for holder in (*scene.rows, *scene.seats) for card in holder.cards]
        cards += [seat.played for seat in scene.seats if seat.played]
        assert page.count('<span class="card') == len(cards)
        assert all(f'aria-label="{say.spoken(card)}"' in page for card in cards)
        assert not re.search(r"circled|✓|explanation|\b[Tt]ap\b", page)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_key_marks_a_right_answer(game):
    for task in (task for task in every_kind(game) if not task.question.slow):
        page, taps = worksheet([task], language(), key=True), task.question.right_taps()
        circled = re.findall(r'card circled" role="img" aria-label="([^"]*)', page)
        assert sorted(circled) == sorted(map(language().spoken, taps.cards))
        assert page.count("✓") == (not taps.cards and not taps.groups)


def test_each_paper_prompt_stands_for_a_real_one():
    entries = FluentParser().parse((FOLDER / "en" / "sheets.ftl").read_text(encoding="utf-8")).body
    names = [entry.id.name for entry in entries if isinstance(entry, ast.Message)]
    twins = [name.removeprefix("paper-") for name in names if name.startswith("paper-")]
    assert twins
    assert all(map(language().has, twins))


def test_titles_and_notes_stay_text_and_nothing_is_loaded():
    markup = '<script src="x"></script>'
    task = replace(every_kind(ZANDARI)[0], title=markup, note=markup)
    page = worksheet([task], language(), markup)
    assert page.count("&lt;script") == 4
    assert not re.search(r'<script|<link|<img|https?:|url\((?!data:)|href="(?!#)', page)


def test_the_font_comes_only_with_persian_letters():
    task = every_kind(ZANDARI)[0]
    assert len(worksheet([task], language())) < 20_000
    assert "font/woff2" in worksheet([replace(task, note="دقت کن")], language())
    persian = worksheet([task], language("fa"))
    assert "font/woff2" in persian
    assert '<html lang="fa" dir="rtl">' in persian


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_house_rule_changes_the_reminder_card(game):
    def body(rules):
        return reminder_card(game, rules, language()).partition("<main>")[2]

    # With three players or two, the card says the same.
    sets = [rules for rules in rule_sets(game) if rules.changes() != {"players": 3}]
    assert len({body(rules) for rules in sets}) == len(sets)


def test_the_command_writes_a_sheet_and_a_key_under_the_rules(tmp_path):
    out = tmp_path / "out.html"
    assert (
        run("worksheet", "-", "-o", out, "--rules", "ace_eleven:true", given=PUZZLE).exit_code == 0
    )
    assert "House rules: an ace counts 1 or 11" in words(out.read_text(encoding="utf-8"))
    run("worksheet", "-", "-o", out, "--key", given=PUZZLE + "rules: {ace_eleven: true}")
    assert "make 11" in words(out.read_text(encoding="utf-8"))
    run("reminder", "--game", "Pedro", "--rules", "target:51", "-o", out)
    assert "The match is played to 51" in words(out.read_text(encoding="utf-8"))


def test_the_command_writes_nothing_when_something_is_wrong(tmp_path):
    file, out = tmp_path / "set.yaml", tmp_path / "out.html"
    file.write_text(PUZZLE + "---\n" + PUZZLE.replace("KH", "AS"))
    result = run("worksheet", file, "-o", out)
    assert result.exit_code == 1
    assert re.search(r"set\.yaml, line [6-9]", result.output)
    assert not out.exists()
    file.write_text(PUZZLE)
    assert "would replace" in run("worksheet", file, "-o", file).output
    assert file.read_text() == PUZZLE
    assert "cannot be written" in run("worksheet", file, "-o", Path(out, "x.html")).output
