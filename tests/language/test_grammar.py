"""Declension, gender and plurals, in a small language of the test's own."""

import pytest

from trainer.core.cards import Suit
from trainer.core.fields import read_cards
from trainer.core.reason import Either, Reason, Signed
from trainer.language import Language, catalogue, language, language_for
from trainer.language.completeness import catalogue_flaws

MESSAGES = """
language-direction = ltr
language-numerals = 0123456789,−
list-and = { $first } i { $last }
list-or = { $first } ili { $last }
list-comma = { $first }, { $next }
suit = herc
    .gen = herca
    .gender = m
card-symbol = { $card }
    .gender = { $card_code ->
        [13] m
       *[other] f
    }
seat = Lijevi
    .gen = Lijevog
    .gender = m
team = tim { FORM($of, "gen") } ({ $of })
    .gen = tima { FORM($of, "gen") } ({ $of })
without = bez { FORM($what, "gen") }
again = Opet { without }
yours = { GENDER($what) ->
    [m] vaš
    [f] vaša
   *[other] vaše
} { $what }
points = { $count } { PLURAL($count, "bod", "boda", "bodova") }
"""
LEFT = Reason("seat")


@pytest.fixture
def say(tmp_path, monkeypatch):
    (tmp_path / "bs.ftl").write_text(MESSAGES, "utf-8")
    with monkeypatch.context() as patch:
        patch.setattr(catalogue, "files_by_game", lambda code: {None: [tmp_path / "bs.ftl"]})
        return Language("bs", strict=True)


@pytest.mark.parametrize(
    ("what", "told"),
    [
        (Suit("H"), "bez herca"),
        (LEFT, "bez Lijevog"),
        ((LEFT, Suit("H"), "Ana"), "bez Lijevog, herca i Ana"),
        (Either(read_cards("KH 5D")), "bez K♥ ili 5♦"),
        (Reason("team", of=LEFT), "bez tima Lijevog (Lijevi)"),
        (Reason("points", count=2), "bez 2 boda"),
        (7, "bez 7"),
    ],
)
def test_a_nested_name_is_declined_where_it_has_the_form(say, what, told):
    assert say("without", what=what) == told
    assert say("again", what=what) == f"Opet {told}"
    assert type(say("without", what=what)) is str
    assert (say.fact(LEFT), say.fact(Suit("H"))) == ("Lijevi", "herc")


def test_a_message_agrees_with_a_gender(say):
    king, five, six = read_cards("KH 5D 6D")
    facts = (king, five, (five, six), (king, five), LEFT, "f")
    told = [say("yours", what=what).split()[0] for what in facts]
    assert told == ["vaš", "vaša", "vaša", "vaše", "vaš", "vaše"]


def test_a_name_put_in_place_of_a_label_is_not_declined(say):
    class Named(Language):
        def __init__(self):
            vars(self).update(vars(say))

        def fact(self, fact):
            return "Ana" if fact == LEFT else super().fact(fact)

    assert Named()("without", what=(LEFT, Suit("H"))) == "bez Ana i herca"
    assert Named()("yours", what=LEFT) == "vaše Ana"


def test_a_number_takes_one_of_three_plurals(say):
    counts = (0, 1, 2, 4, 5, 11, 12, 21, 22, -1, 2.0, 1.2, 0.5, Signed(3.04))
    assert "; ".join(say("points", count=count) for count in counts) == (
        "0 bodova; 1 bod; 2 boda; 4 boda; 5 bodova; 11 bodova; 12 bodova; 21 bod; 22 boda; "
        "−1 bod; 2 boda; 1,2 boda; 0,5 bodova; +3 boda"
    )


@pytest.mark.parametrize(
    ("text", "flaws"),
    [
        ('{ FORM($n, "gen") }\n    .gen = x', []),
        ('{ FORM($n, "gne") }\n    .gen = x', ["message-form-unknown"]),
        ('{ PLURAL($n, "bod", "boda", "bodova") }', []),
        ('{ PLURAL($n, "bod", "bodova") }', ["message-plural-count"]),
    ],
)
def test_a_wrong_call_is_found(tmp_path, text, flaws):
    for code, message in {"en": "{ $n }", "bs": text}.items():
        (tmp_path / code).mkdir()
        (tmp_path / code / "app.ftl").write_text(f"hello = {message}\n")
    found = [flaw.cause for flaw in catalogue_flaws(tmp_path)]
    assert [cause.id for cause in found] == flaws
    assert all(map(language().fact, found))


def test_a_browser_gets_its_language_or_one_that_stands_in(monkeypatch):
    monkeypatch.setattr(catalogue, "_stand_ins", lambda: {"prs": "fa"})
    tags = ("fa-IR", " EN;q=0.8", "prs-AF", "fat", "", "*")
    assert list(map(language_for, tags)) == ["fa", "en", "fa", None, None, None]
