"""Persian keeps what is typed, and all that has an order, from being turned round."""

import re

import pytest

from tests.language.wording import (
    FOREIGN,
    Wording,
    outside_isolates,
)
from trainer.core.fields import read_cards
from trainer.core.reason import Signed, Sum
from trainer.course.lessons.markdown import fill
from trainer.language import language
from trainer.language.catalogue import FOLDER

say = language("fa")


@pytest.mark.parametrize("path", sorted((FOLDER / "fa").glob("*.ftl")), ids=lambda path: path.stem)
def test_a_message_isolates_whatever_is_latin(path):
    messages = Wording(path).messages
    messages.pop("language-direction", None)
    assert messages
    for name, text in messages.items():
        prose = outside_isolates(text)
        assert not FOREIGN.search(prose), name
        assert not re.search(r"[♠♥♦♣\u2066-\u2069]|\d-\d", prose), name


def test_sums_signs_and_the_slam_stay_left_to_right():
    assert say.fact(Sum(read_cards("9H AS"))) == "\u2066\u20669♥\u2069 + \u2066A♠\u2069\u2069"
    assert say.fact(Signed(-1.26, 1)) == "\u2066−۱٫۳\u2069"
    assert say("call", call="28-56") == "\u2066۲۸-۵۶\u2069"
    assert language()("call", call="28-56") == "28-56"
    assert fill("با 4♠ + 3♥ یا ۲۸-۵۶", {}, say) == "با \u20664♠ + 3♥\u2069 یا \u2066۲۸-۵۶\u2069"
    assert fill("/teach?bid=28-56", {}, say) == "/teach?bid=28-56"
