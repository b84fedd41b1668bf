"""Nothing that a reader of another language is shown is left in English, or turned round."""

import re
from itertools import islice

import pytest
from babel import Locale

from tests.language.wording import (
    ALSO_ITS_OWN,
    CARD,
    TURNS_ROUND,
    Wording,
    everything_said,
    foreign,
    lesson_text,
    outside_isolates,
)
from trainer.course.check import rule_sets, translation_problems
from trainer.course.lessons.library import shelf
from trainer.course.puzzles.packs import pack
from trainer.course.selection.generate import generate
from trainer.games import GAMES
from trainer.language import language, language_codes
from trainer.language.catalogue import FOLDER

TRANSLATED = language_codes()[1:]
# What must be typed, or looked for, as it is in English.
TYPED = {
    "python",
    "run",
    "py",
    "FILE",
    *("AS", "C", "D", "H", "S", "card", "takes", "name", "value", "T", "Z"),
    *("right", "us", "them", "shown", "earlier"),
    *("K", "Q", "QH", "karo", "tref", "hands", "piles", "rule", "solve", "dict"),
    *("pass", "pack", "hand", "jacks", "over", "puzzle", "md", "yaml", "json"),
    *("createdb", "E", "template", "NAME"),
    *("backup", "restore", "pg", "dump", "docs", "hosting"),
    *("YAML", "JSON", "Fluent", "UTF", "CSV", "A", "PostgreSQL", "SQLite", "Ctrl"),
    *("pip", "install", "psycopg", "binary", "postgresql", "user", "password", "host"),
}


def assert_translated(game, facts):
    for code in TRANSLATED:
        say = language(code).of(game).strictly()
        said = list(map(say.fact, facts))
        assert [(foreign(code, text), text) for text in said if foreign(code, text)] == []
        if say.direction == "rtl":
            assert [text for text in said if TURNS_ROUND.search(outside_isolates(text))] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "theme"),
    [
        pytest.param(game, theme, id=f"{game.id}-{theme}")
        for game in GAMES.values()
        for theme in game.themes
    ],
)
def test_no_english_is_left_in_a_puzzle(game, theme):
    if game.question_of(theme).slow:
        # The search for such a position costs far more than its explanation.
        questions = [pack(game, theme)[0].question()]
    else:
        rules = next(filter(game.themes[theme].when, rule_sets(game)))
        questions = list(islice(generate(game, [theme], rules, seed=1), 2))
        house = pack(game, theme, house_rules=True)
        questions += [house[n].question() for n in range(0, len(house), len(house) // 3 + 1)]
    assert questions
    for question in questions:
        assert_translated(game, everything_said(question, tries=8))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_english_is_left_in_a_house_rule(game):
    told = {rules.told(option.name) for rules in rule_sets(game) for option in game.options}
    assert_translated(game, told)


@pytest.mark.parametrize("code", TRANSLATED)
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_english_is_left_in_a_lesson(game, code):
    assert shelf(game).problems == []
    assert len(shelf(game).lessons) > 10
    for lesson in shelf(game).lessons:
        assert list(translation_problems(lesson)) == []
        for step, words in lesson.words[code].items():
            original = lesson.words["en"][step]
            assert bool(words.title) == bool(original.title), words.place
            assert bool(words.prose) == bool(original.prose), words.place
            text = lesson_text(words)
            assert foreign(code, text.replace("pagat.com", "")) == [], words.place
            assert set(CARD.findall(text)) == set(CARD.findall(lesson_text(original))), words.place


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_message_has_english_only_for_what_is_typed(code):
    left = {}
    for path in (FOLDER / code).glob("*.ftl"):
        messages = Wording(path).messages
        assert messages
        for name, text in messages.items():
            if not name.startswith("language-"):
                words = foreign(code, re.sub(r"(?<!\w)--?[a-z]+", "", text))
                left[name] = set(re.findall("[A-Za-z]+", " ".join(words))) - TYPED
    assert {name: words for name, words in left.items() if words} == {}


def test_english_is_noticed_in_either_script(monkeypatch):
    assert foreign("fa", "ورق A♠ wins") == ["wins"]
    monkeypatch.setitem(ALSO_ITS_OWN, "en", "to")
    assert foreign("en", "To nosi A♠ and šešir") == ["and"]


@pytest.mark.parametrize("code", TRANSLATED)
def test_only_one_is_told_as_one(code):
    """The category `one` holds 0 in Persian and 21 in Bosnian, so these select on `[1]`."""
    ones = [number for number in range(100) if Locale(code).plural_form(number) == "one"]
    files = [p.name for p in (FOLDER / code).glob("*.ftl") if "[one]" in p.read_text("utf-8")]
    assert ones == [1] or files == []
