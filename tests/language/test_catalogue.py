import ast
from pathlib import Path

import pytest
from fluent.runtime import FluentResource
from fluent.syntax.ast import Message

import trainer
from trainer.core.fields import read_cards
from trainer.core.reason import Either, Signed, Sum
from trainer.language import Language, catalogue, language, language_codes
from trainer.language.catalogue import FOLDER
from trainer.language.completeness import catalogue_flaws


def test_every_language_has_every_message():
    assert list(catalogue_flaws()) == []


def test_every_message_named_in_the_source_exists():
    named = {
        (path.name, node.args[0].value)
        for path in Path(trainer.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call)
        and ast.unparse(node.func).rpartition(".")[2] in ("Reason", "say", "_say")
        and node.args
        and isinstance(node.args[0], ast.Constant)
    }
    assert len(named) > 300
    assert [pair for pair in named if not language().has(pair[1])] == []


@pytest.mark.parametrize(
    ("other", "flaw"),
    [
        ("", "message-missing"),
        ("hello = Hej { $nmae }", "placeholders-differ"),
        ("hello = Hej", "placeholders-differ"),
        ("hello = Hej { $name }\nbye = Farvel", "message-unknown"),
        ("hello = Hej { $name }\n= {", "message-broken"),
    ],
)
def test_a_flawed_language_is_found(tmp_path, other, flaw):
    for code, text in {"en": "hello = Hello { $name }", "da": other}.items():
        (tmp_path / code).mkdir()
        (tmp_path / code / "app.ftl").write_text(text + "\n")
    assert [found.cause.id for found in catalogue_flaws(tmp_path)] == [flaw]


def test_facts_are_told_as_a_player_would_write_them():
    say, cards = language(), read_cards("9H AS 10D")
    assert say.fact(cards) == "9♥, A♠ and 10♦"
    assert say.fact(Either(cards[:2])) == "9♥ or A♠"
    assert say.fact(Sum(cards[:2])) == "9♥ + A♠"
    assert say.fact(Signed(-1.26, 1)) == "−1.3"
    assert say("score-now", bidders=-6, defenders=6).count("−6") == 1
    assert say.spoken(cards[2]) == "ten of diamonds"


@pytest.mark.parametrize("code", language_codes())
@pytest.mark.slow
def test_a_message_parsed_alone_is_the_same_as_in_its_file(code):
    say = Language(code)
    for path in (FOLDER / code).glob("*.ftl"):
        for entry in FluentResource(path.read_text(encoding="utf-8")).body:
            if isinstance(entry, Message):
                assert say.has(entry.id.name)
                [alone] = FluentResource(say._messages._sources[entry.id.name]).body
                assert alone.value.equals(entry.value)


@pytest.mark.parametrize("broken", ["Hej { $nmae }", "Hej { nowhere }", "Hej { $name", "{ hello }"])
def test_a_broken_translation_is_logged_once_and_said_in_english(
    tmp_path, monkeypatch, caplog, broken
):
    (tmp_path / "da.ftl").write_text(f"hello = {broken}\nlist-and = {broken}\nlist-empty = ingen\n")
    monkeypatch.setattr(catalogue.log, "handlers", [])
    language()  # English is read from the real files
    with monkeypatch.context() as patch:
        patch.setattr(catalogue, "files_by_game", lambda code: {None: [tmp_path / "da.ftl"]})
        say, strict = Language("da"), Language("da", strict=True)
    assert [say.fact(("a", last)) for last in "bc"] == ["a and b", "a and c"]
    assert say.fact(()) == "ingen"
    assert len(caplog.records) == 1
    with pytest.raises(KeyError, match="list-and"):
        strict.fact(("a", "b"))
