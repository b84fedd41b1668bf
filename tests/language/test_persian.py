"""Nothing that a reader of Persian is shown is left in English, or can be turned round."""

import re
from dataclasses import fields, is_dataclass
from itertools import islice
from random import Random

import pytest
from fluent.syntax import FluentParser
from fluent.syntax.visitor import Visitor

from tests.games.test_questions import random_taps
from trainer.core.fields import read_cards
from trainer.core.reason import Reason, Signed, Sum
from trainer.course.check import rule_sets, translation_problems
from trainer.course.lessons.library import shelf
from trainer.course.lessons.markdown import FORMS, PLACEHOLDER, fill, texts
from trainer.course.puzzles.packs import pack
from trainer.course.selection.generate import generate
from trainer.games import GAMES
from trainer.language import language
from trainer.language.catalogue import FOLDER

say = language("fa")
CARD = re.compile("(?:10|[2-9AJQK])[♠♥♦♣]")
ISOLATED = re.compile("[\u2066\u2068][^\u2066-\u2069]*\u2069")
# Latin letters, digits and punctuation, and the Arabic yeh, kaf and digits.
FOREIGN = re.compile(r"[A-Za-zÀ-ž0-9,;?%“”\u064a\u0643\u0660-\u0669]+")
TURNS_ROUND = re.compile(r"[♠♥♦♣+−]|\d-\d")
# What must be typed, or looked for, in Latin letters.
TYPED = {
    *("AS", "C", "D", "H", "S", "card", "takes", "name", "value", "T", "Z"),
    *("right", "us", "them", "shown", "earlier"),
    *("YAML", "JSON", "Fluent", "UTF", "CSV", "A", "PostgreSQL", "Ctrl"),
    *("pip", "install", "psycopg", "binary", "postgresql", "user", "password", "host"),
}


def foreign(text):
    return FOREIGN.findall(CARD.sub("", text))


def outside_isolates(text):
    while ISOLATED.search(text):
        text = ISOLATED.sub("", text)
    return text


def reasons_in(value):
    if isinstance(value, Reason):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from reasons_in(item)
    elif is_dataclass(value):
        yield from reasons_in(tuple(getattr(value, field.name) for field in fields(value)))


def everything_said(question, tries):
    """The table, hint, solution and figures, and the verdicts on a right and some other answers."""
    scene, rng = question.scene(), Random(0)
    taps = [question.right_taps(), *(random_taps(scene, rng) for _ in range(tries))]
    answers = [question.read_taps(one) for one in dict.fromkeys(taps) if one.fit(scene)]
    verdicts = tuple(map(question.judge, answers))
    line = question.refutation(answers[-1])
    figures = question.figures()
    told = (scene, question.hint(), question.explain(), verdicts, line, figures)
    cells = [cell for table in figures for row in table.rows for cell in row]
    return [say.fact(fact) for fact in (*reasons_in(told), *cells)]


def assert_persian(said):
    assert [text for text in said if foreign(text)] == []
    assert [text for text in said if TURNS_ROUND.search(outside_isolates(text))] == []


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
        assert_persian(everything_said(question, tries=8))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_english_is_left_in_a_house_rule(game):
    told = {rules.told(option.name) for rules in rule_sets(game) for option in game.options}
    assert_persian(list(map(say.fact, told)))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_english_is_left_in_a_lesson(game):
    assert shelf(game).problems == []
    assert len(shelf(game).lessons) > 10
    for lesson in shelf(game).lessons:
        assert list(translation_problems(lesson)) == []
        for step, words in lesson.words["fa"].items():
            original = lesson.words["en"][step]
            assert bool(words.title) == bool(original.title), words.place
            assert bool(words.prose) == bool(original.prose), words.place
            text = FORMS.sub("", PLACEHOLDER.sub("", " ".join(texts((words.title, *words.prose)))))
            assert foreign(text.replace("pagat.com", "")) == [], words.place
            english = " ".join(texts((original.title, *original.prose)))
            assert set(CARD.findall(text)) == set(CARD.findall(english)), words.place


class Wording(Visitor):
    """The words of every branch of every message, whether or not a puzzle reaches it."""

    def __init__(self, path):
        self.messages = {}
        self.visit(FluentParser().parse(path.read_text("utf-8")))

    def visit_Message(self, node):
        self.name = node.id.name
        self.messages[self.name] = ""
        self.generic_visit(node)

    def visit_TextElement(self, node):
        self.messages[self.name] += node.value + " "


@pytest.mark.parametrize("path", sorted((FOLDER / "fa").glob("*.ftl")), ids=lambda path: path.stem)
def test_a_message_has_latin_letters_only_for_what_is_typed(path):
    messages = Wording(path).messages
    messages.pop("language-direction", None)
    assert messages
    for name, text in messages.items():
        prose = outside_isolates(text)
        assert not FOREIGN.search(prose), name
        assert not re.search(r"[♠♥♦♣\u2066-\u2069]|\d-\d", prose), name
        without_flags = re.sub(r"(?<!\w)--?[a-z]+", "", CARD.sub("", text))
        assert set(re.findall("[A-Za-z]+", without_flags)) <= TYPED, name


def test_sums_signs_and_the_slam_stay_left_to_right():
    assert say.fact(Sum(read_cards("9H AS"))) == "\u2066\u20669♥\u2069 + \u2066A♠\u2069\u2069"
    assert say.fact(Signed(-1.26, 1)) == "\u2066−۱٫۳\u2069"
    assert say("call", call="28-56") == "\u2066۲۸-۵۶\u2069"
    assert language()("call", call="28-56") == "28-56"
    assert fill("با 4♠ + 3♥ یا ۲۸-۵۶", {}, say) == "با \u20664♠ + 3♥\u2069 یا \u2066۲۸-۵۶\u2069"
    assert fill("/teach?bid=28-56", {}, say) == "/teach?bid=28-56"


def test_none_is_not_told_as_one():
    """Persian's plural category `one` holds 0 too, so messages must select on the number."""
    assert [p.name for p in (FOLDER / "fa").glob("*.ftl") if "[one]" in p.read_text("utf-8")] == []
