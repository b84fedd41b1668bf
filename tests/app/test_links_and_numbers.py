"""Links that are sent to a friend, and numbers as any keyboard types them."""

from dataclasses import replace
from pathlib import Path

import pytest

from tests.app.driver import Driver, nodes
from tests.app.pages.play.table import seated
from tests.app.pages.play.test_what_if import saved
from tests.app.teaching import attributes
from tests.matches import helpers
from trainer import app
from trainer.app.runtime.host import Lan
from trainer.core.advice import Level
from trainer.matches import record
from trainer.matches.solo import SoloMatch

LAN = "http://192.168.1.5:8501"


@pytest.mark.parametrize("page", ["ask?ask=captures", "puzzles?theme=sums", "play?deal={deal}"])
def test_a_link_copied_on_the_hosts_computer_opens_on_a_phone(site, page):
    begun = helpers.begun("zandari").history
    deal = record.to_link(begun.then(begun.now.moves()[0]))
    lan = Lan(lambda: ["192.168.1.5"], 8501, is_open=True)
    host = Driver(replace(site, lan=lan)).go(f"/{page.format(deal=deal)}&game=zandari")
    assert {link.startswith(f"{LAN}/") for link in attributes(host, "copy")} == {True}


def test_a_challenge_is_played_against_the_same_bots(site, learner):
    solo = SoloMatch.going_on_from(helpers.begun("pedro").history, 0, Level.CLUB, "off")
    *_, last = helpers.turns(solo)
    seated(learner, last).press("play-review", game="pedro")
    [link] = (link for link in attributes(learner, "copy") if "challenge=" in link)
    friend = Driver(site).go(link)
    assert "your friend’s level too: Intermediate" in friend.text
    theirs = saved(friend.press("what-if-start", replacing=False), "pedro")
    assert (theirs.match.level, theirs.history.opponents) == (Level.CLUB, last.history.opponents)


@pytest.mark.parametrize("page", ["ask", "puzzles"])
def test_a_friends_rules_stay_with_their_position(site, learner, page):
    friend = Driver(site).go("/ask?game=zandari&ask=captures&rules=ace_eleven:true")
    [link] = attributes(friend, "copy")
    assert "ace_eleven" in friend.press("page-home").address  # which came with no position
    learner.go(link.replace("/ask", f"/{page}")).reload()
    assert "ace_eleven" in learner.address
    assert "rules=" not in learner.press("page-home").address
    assert "ace_eleven" in learner.back().address


def test_a_score_may_be_typed_in_persian_digits(learner):
    learner.go("/ask?game=pedro&ask=score")
    first, *_ = (node[1] for node in nodes(learner.data["page"]) if "change" in node[1])
    learner.send(first["change"], "۳۰")
    assert next(n[1]["value"] for n in nodes(learner.data["page"]) if "change" in n[1]) == "30"


def test_no_field_leaves_the_reading_of_numbers_to_the_browser():
    sources = Path(app.__file__).parent.rglob("*.py")
    assert [path.name for path in sources if 'type="number"' in path.read_text("utf-8")] == []
