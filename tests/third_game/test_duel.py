"""A game that is only one folder gets everything, with a coach or without."""

import json
from datetime import date, timedelta

import pytest
from typer.testing import CliRunner

import trainer
from tests.app import solver, teaching
from tests.app.driver import Driver, logged_faults
from tests.matches.helpers import saved
from trainer.app.runtime.site import PAGES
from trainer.cli import app
from trainer.core.advice import Level
from trainer.core.scene import Taps
from trainer.course.selection.finder import daily
from trainer.language.completeness import catalogue_flaws
from trainer.matches import record
from trainer.matches.solo import SoloMatch

DUEL_PUZZLE = {"game": "duel", "ask": "follow", "lead": "9H", "hand": "2H KS", "try": "KS"}
PEDRO_PUZZLE = {
    **{"game": "pedro", "ask": "legal-cards", "rules": {"follow": "strict"}},
    **{"trump": "S", "trick": "9H", "hand": "2H KS", "try": "KS"},
}
OWN_WORDS = "A duelist answers 9♥ in kind."


def run(*arguments, given=None):
    return CliRunner().invoke(app, list(map(str, arguments)), given, catch_exceptions=False)


def tap(learner, card):
    return learner.tap(Taps(trainer.cards(card)))


def test_its_lessons_and_messages_pass_the_check(duel):
    assert list(catalogue_flaws()) == []
    assert "2 lessons and 0 puzzles: all is well" in run("check", duel.folder / "lessons").stdout


@pytest.mark.parametrize("lang", ["en", "fa"])
@pytest.mark.parametrize("page", PAGES)
def test_every_page_opens(learner, page, lang):
    assert learner.go(f"/{page}?game=duel&lang={lang}").text


def test_a_rule_id_that_pedro_has_too_keeps_each_games_words():
    ours, pedros = (trainer.solve(puzzle)["verdict"] for puzzle in (DUEL_PUZZLE, PEDRO_PUZZLE))
    assert ours["rule"] == pedros["rule"] == "must-follow-suit"
    assert ours["explanation"] == OWN_WORDS
    assert "duelist" not in pedros["explanation"]
    assert "دوئل" in trainer.solve(DUEL_PUZZLE, "fa")["verdict"]["explanation"]


def test_an_option_that_pedro_has_too_keeps_each_games_words(learner):
    learner.go("/house-rules?game=duel").press("rule-follow", value="free")
    assert "Answering the lead" in learner.text
    assert learner.state.rules_of(trainer.games.GAMES["duel"]).follow == "free"
    assert "duelist" in learner.go("/rules?game=duel").text
    for page in ("house-rules", "rules"):
        text = learner.go(f"/{page}?game=pedro&rules=follow:free").text
        assert "duelist" not in text
        assert "Answering the lead" not in text


def test_a_lesson_is_taken_from_the_first_page_and_a_miss_is_stored_under_its_rule(learner):
    assert "Play the suit that was led." in learner.press("home-start", game="Duel").text
    assert OWN_WORDS in tap(learner, "KS").text
    assert "must-follow-suit" in solver.practice(learner, "duel").model_dump_json()


@pytest.mark.parametrize("mode", ["mix", "daily", "streak"])
def test_puzzles_need_no_pack(learner, mode):
    learner.go(f"/puzzles?game=duel&mode={mode}")
    assert "You may answer with" in solver.solve(learner).text


def test_the_daily_puzzle_is_the_same_for_everyone_and_new_each_day(site, duel):
    first, second = (Driver(site).go("/puzzles?game=duel&mode=daily") for _ in range(2))
    assert solver.on_table(first) == solver.on_table(second)
    assert len({daily(duel, date(2027, 1, 1) + timedelta(n)).question for n in range(10)}) == 10


@pytest.mark.parametrize("first_deal", [False, True])
def test_a_deal_is_played_against_simple_bots_with_no_coach_and_no_review(
    learner, uncoached, first_deal
):
    if first_deal:
        learner.go("/play?game=duel&first=deal")
    else:
        learner.go("/play?game=duel")
    for _ in range(3):
        assert "Hint" not in learner.text
        deal = saved(learner, "duel").history.now
        learner.reload().tap(Taps((deal.view(0).moves()[0],)))
    assert "Tricks that you won" in learner.text
    assert "Review" not in learner.text


def test_the_library_plays_it_too(uncoached):
    deal = trainer.deal("duel", seed=1)
    assert sum(deal.play_out(trainer.bot()).points) == 3
    with pytest.raises(trainer.BadInput, match="no coach"):
        deal.advice()


def test_a_worksheet_can_mix_it_with_pedro(tmp_path):
    made = run("generate", "--game", "duel", "--count", 2).stdout
    free = DUEL_PUZZLE | {"rules": {"follow": "free"}}
    puzzles = "\n".join([*made.splitlines(), json.dumps(free), json.dumps(PEDRO_PUZZLE)])
    assert run("worksheet", "-", "-o", tmp_path / "key.html", "--key", given=puzzles).exit_code == 0
    *ours, pedros = (tmp_path / "key.html").read_text("utf-8").split('<section class="puzzle">')[1:]
    assert ["Choose your weapon." in box for box in ours] == [True] * 3
    assert "a duelist answers with any card" in ours[-1]
    assert "duelist" not in pedros


def test_a_teacher_prints_a_set_of_it(learner):
    teaching.load(learner, json.dumps([DUEL_PUZZLE]))
    assert b"Choose your weapon." in teaching.downloaded(learner.press("teach-worksheet"))
    assert b"You may answer with" in teaching.downloaded(learner.press("teach-key"))


def test_what_it_lacks_is_refused_in_words(learner, uncoached, caplog):
    history = SoloMatch.guided(uncoached, uncoached.rules.read(), "deal").history
    while not history.now.over:
        history = history.then(history.now.view(0).moves()[0]).with_bots(Level.BEGINNER, 0)
    learner.go(f"/play?game=duel&deal={record.to_link(history)}")
    assert not logged_faults(caplog)
    assert "no reminder card" in run("reminder", "--game", "duel", "-o", "never.html").stderr
