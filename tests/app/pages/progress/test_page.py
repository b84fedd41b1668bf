import base64
import re

import pytest

from tests.app.driver import Driver, nodes
from tests.app.solver import me, miss, solve
from tests.labels import label
from tests.matches.helpers import finish_deals

PAGE = "/progress?game=zandari"


def fill(learner, button, **fields):
    forms = (node for node in nodes(learner.data["page"]) if node[0] == "form")
    return learner.send(
        next(f for f in forms if label(button).match(f[-1][2]))[1]["submit"], fields
    )


def upload(learner, data):
    return learner.send("import", {"name": "file.json", "data": data})


@pytest.fixture
def practised(learner):
    solve(learner.go("/puzzles?game=zandari&theme=sums"))
    miss(learner.go("/puzzles?game=zandari&theme=leave-no-ten"))
    return learner.go(PAGE)


def test_with_no_progress_it_leads_to_a_lesson_and_stores_nothing(learner):
    assert "Nothing here yet" in learner.go(PAGE).text
    assert "Nothing is stored about you" in learner.text
    assert "/first-deal" in learner.press("home-start", game="Žandari").address


def test_it_shows_the_rating_and_each_skill_one_tap_from_practice(practised):
    finish_deals(me(practised))
    practised.reload()
    rating = round(practised.state.practice("zandari").rating)
    [chart] = (node for node in nodes(practised.data["page"]) if node[0] == "svg")
    assert chart[1]["aria-label"] == f"Your rating over 2 answers, from 850 to {rating}."
    assert "Right first try 1 of 2" in practised.text
    assert practised.press_text("Leave no").address.endswith("theme=leave-no-ten")


def test_a_downloaded_file_brings_everything_to_another_browser(practised):
    [file] = practised.press("progress-export").data["effects"]
    other = Driver(practised.site).go(PAGE)
    assert "answers (2)" in upload(other, file["data"]).text
    assert other.state.games == practised.state.games
    assert "here already" in upload(other, file["data"]).press("progress-import-here").text


def test_a_bad_file_changes_nothing_and_says_why(practised):
    before = practised.state
    upload(practised, base64.b64encode(b'{"shopping": []}').decode())
    assert "not a Card Trainer progress file" in practised.text
    assert practised.state == before


def test_a_code_moves_progress_to_another_device(practised):
    code = re.search(
        r"\b[A-Z0-9]{5}-[A-Z0-9]{5}\b", practised.press("progress-get-code", again=False).text
    )[0]
    phone = Driver(practised.site).go(PAGE)
    assert "does not work" in fill(phone, "progress-claim", code="AAAAA-AAAAA").text
    assert "1 of 2" in fill(phone, "progress-claim", code=code.lower()).text


def test_two_names_share_a_device_and_not_their_verdicts(practised):
    solve(practised.go("/puzzles?game=zandari&mode=daily")).go(PAGE)
    fill(practised, "progress-rename", name="Amra")
    assert "already called" in fill(practised, "progress-add", name="amra").text
    assert "Nothing here yet" in fill(practised, "progress-add", name="Dario").text
    assert practised.go("/puzzles?game=zandari&mode=daily").table["action"]
    assert "2 of 3" in practised.go(PAGE).press_text("Amra").text


def test_deleting_needs_a_confirmation(practised):
    learner_id = practised.site.store.learner(practised.token).id
    assert practised.send(f"delete {learner_id}").state.games
    assert practised.press("progress-delete-ask").press("progress-delete-no").state.games
    practised.press("progress-delete-ask").press("progress-delete-yes")
    assert "Everything was deleted" in practised.text
    assert practised.site.store.learner(practised.token).id is None


def test_deleting_one_name_says_whose_progress_is_shown_next(practised):
    fill(practised, "progress-rename", name="Amra")
    fill(practised, "progress-add", name="Dario").press("progress-delete-ask").press(
        "progress-delete-yes"
    )
    assert "someone else’s: “Amra”" in practised.text
