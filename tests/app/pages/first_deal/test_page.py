import subprocess
import sys
from itertools import islice

import pytest

from tests.app.driver import Driver, nodes, text_of
from tests.app.pages.first_deal.playing import lesson_of, move, screens, words_in, words_read
from tests.app.pages.play.table import frames
from tests.rule_mixes import single_rules
from tests.stores import exported, imported
from trainer.core.fields import read_cards
from trainer.core.scene import Taps
from trainer.games import GAMES
from trainer.games.pedro.play.turns import NON_TRUMPS
from trainer.language import language
from trainer.matches.saved import SAVED_MATCHES

ZANDARI, PEDRO = GAMES["zandari"], GAMES["pedro"]
MOST_WORDS = {ZANDARI: 350, PEDRO: 500}
each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def under(site, game, rules):
    learner = Driver(site)
    site.store.learner(learner.token).set_rules(game.id, rules)
    return learner


def begun(learner, game):
    return learner.press("home-start", game=language()(f"game-{game.id}"))


@each_game
def test_the_second_tap_plays_a_card_whichever_it_is(site, game):
    hand = lesson_of(Driver(site), game).history.now.hands[0]
    for card in hand:
        learner = begun(Driver(site), game)
        assert not frames(learner) and learner.table["scene"]["answerBy"] == "card"
        learner.tap(Taps((card,)))
        assert lesson_of(learner, game).moves or str(card) == "8S"  # which does not follow suit


@each_game
@pytest.mark.slow
def test_it_stays_within_its_words_under_every_house_rule(site, game):
    tables = single_rules(game)
    read = {str(one.changes()): words_read(under(site, game, one), game) for one in tables}
    print(read)  # for docs/figures.md
    assert min(read.values()) > MOST_WORDS[game] / 2
    assert {rules: n for rules, n in read.items() if n > MOST_WORDS[game]} == {}


@pytest.mark.slow
def test_it_loads_no_compiled_coach_under_any_house_rule(tmp_path):
    program = """
import sys
from pathlib import Path
from tests.app.pages.first_deal.test_page import GAMES, screens, single_rules, under
from trainer.app.runtime.site import Site
from trainer.store import Store

site = Site(Store(Path(sys.argv[1])))
for game in GAMES.values():
    for rules in single_rules(game):
        *_, end = screens(under(site, game, rules), game)
        assert end.offers("first-for-real")
assert "numba" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program, tmp_path / "progress.db"], check=True)


@each_game
def test_it_ends_with_three_habits_and_home_moves_on(learner, game):
    *_, end = screens(learner, game)
    listed = next(n for n in nodes(end.data["page"]) if n[1].get("class") == "first-habits")
    assert len(listed[2:]) == 3 and words_in(text_of(listed)) <= 25
    assert end.second_tab().press("first-for-real").address == f"/play?game={game.id}"
    assert not lesson_of(end.press("first-again"), game).moves
    reel = next(n for n in nodes(move(end, game).data["page"]) if n[0] == "x-reel")
    assert not reel[1]["resumed"]  # or the browser would skip the lines that it showed before
    onward = learner.go("/").press("home-continue").address
    assert "lesson=" in onward and "first-ten-minutes" not in onward
    assert learner.go("/learn").press("first-title").address == f"/first-deal?game={game.id}"


def test_a_wrong_move_is_explained_and_tried_again(learner):
    move(begun(learner, ZANDARI), ZANDARI).tap(Taps(read_cards("4H 3S"), "play"))
    assert "Try again" in learner.text and set(learner.table["lit"]) >= {"4H", "3S"}
    assert len(lesson_of(learner, ZANDARI).moves) == 1
    assert "Try again" not in move(learner, ZANDARI).text
    assert len(lesson_of(learner, ZANDARI).moves) == 2
    assert "Fox lays down 2♥." in learner.data["announce"]


@each_game
def test_reload_back_and_a_second_tab_keep_the_place(learner, game):
    move(move(begun(learner, game), game), game)
    text, shown = learner.text, frames(learner)
    for again in (learner.reload(), learner.back().press("first-continue"), learner.second_tab()):
        assert (again.text, frames(again)) == (text, shown)


def test_a_tab_that_has_fallen_behind_is_told_and_moves_nothing(learner):
    other = begun(learner, PEDRO).second_tab()
    late = other.answer(Taps(read_cards("5H")))
    move(learner, PEDRO)
    assert "moved on" in other.send(*late).text
    assert lesson_of(learner, PEDRO).moves == ("play AC",)
    assert other.table["scene"] == learner.table["scene"]


def test_gold_marks_the_last_card_and_the_shortest_way_to_discard(learner):
    tables = (screen.table for screen in islice(screens(learner, PEDRO), 3, 7))
    marks = [(table["advised"], table["advisedChoice"]) for table in tables]
    assert marks == [(["5H"], ""), ([], "8"), ([], "S"), ([], NON_TRUMPS)]


def test_a_look_at_play_does_not_cost_a_newcomer_the_first_deal(learner):
    assert learner.go("/play?game=zandari").table
    assert begun(learner.go("/"), ZANDARI).address == "/first-deal?game=zandari"


def test_a_hint_names_a_move_in_the_whole_deal(learner):
    for _ in screens(learner, ZANDARI):
        if learner.offers("play-hint"):
            break
    advised = lesson_of(learner, ZANDARI).advised
    assert advised.card.symbol in learner.press("play-hint").text


def test_stored_moves_that_no_longer_fit_are_dropped_and_other_rules_begin_again(learner):
    move(begun(learner, PEDRO), PEDRO)
    me = learner.site.store.learner(learner.token)
    rows = SAVED_MATCHES.of(me, "first-deals")
    document = {"rules": {}, "moves": ["play AC", "play KD", "play 8S"]}
    rows["pedro"] = rows["pedro"].model_copy(update={"document": document})
    assert lesson_of(move(learner.reload(), PEDRO), PEDRO).moves == ("play AC", "play 8S")
    me.set_rules("pedro", PEDRO.rules.read({"variant": "pitch"}))
    assert lesson_of(move(learner.reload(), PEDRO), PEDRO).moves == ("play AC",)


def test_the_progress_file_keeps_the_place_and_bad_moves_in_it_do_no_harm(site, learner):
    move(move(begun(learner, ZANDARI), ZANDARI), ZANDARI)
    file = exported(site.store, learner.token)
    for data, moves in ((file, 2), (file.replace(b'"moves": [', b'"moves": [[],'), 0)):
        imported(site.store, (other := Driver(site)).token, data)
        assert len(lesson_of(other, ZANDARI).moves) == moves


def test_the_menu_does_not_put_it_under_more(learner):
    assert "near" not in str(learner.go("/first-deal?game=zandari").data["page"][2])
    assert "near" in str(learner.go("/rules").data["page"][2])


def test_a_newcomers_first_page_loads_no_parser_or_printer(tmp_path):
    program = """
import sys
from pathlib import Path
from trainer.app.runtime.session import Session, Site, Tab
from trainer.app.server import script, warmup
from trainer.store import Store

assert "game-tile" in str(Session(Site(Store(Path(sys.argv[1]))), Tab("token")).draw())
assert not {"jinja2", "markdown_it", "numpy", "yaml"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", program, tmp_path / "progress.db"], check=True)
