"""A deal as an item of a set: setting it up, its file, playing it, and its results."""

import json
import re
import time

import pytest

from tests.app.driver import Driver, nodes
from tests.app.pages.play.table import make, seated
from tests.app.teaching import (
    TWO_PUZZLES,
    attributes,
    downloaded,
    joined,
    load,
    results,
    start_class,
    submit,
    tables,
)
from tests.matches import helpers
from tests.stores import exported
from trainer.course.puzzles.file import Filed, read_puzzles
from trainer.games import GAMES
from trainer.matches.arranged import ArrangedDeal
from trainer.matches.review import review

DEALS = {
    "zandari": {"hands": ["JC 8H"], "table": "5S 3D"},
    "pedro": {"hands": ["AS KS 5S", "", "5C"], "score": "20 31"},
}


def set_up(teacher, game, **fields):
    """Assigns a set of one deal, and gives that deal at the learner's first turn."""
    written = {"game": game, "title": "Try this", "shuffle": "s1"} | DEALS[game] | fields
    load(teacher, f"# deal: {json.dumps(written)}").press("teach-assign")
    return ArrangedDeal.read(written).against_bots(GAMES[game].rules.read())


def started(learner):
    return learner.go("/class").press_text("Try this").press("class-deal-start")


def play_out(learner, solo):
    for now in helpers.turns(solo):
        if not now.history.now.over:
            make(learner, now, helpers.plain_move(now))
    return now


def finished_row(teacher):
    """Waits for the count of mistakes, which the coach adds afterwards."""
    for _ in range(600):
        if "mistake" in (row := results(teacher)[-1])["How the deals went"]:
            return row
        time.sleep(0.2)
    raise AssertionError(row)


def typed(teacher, place, cards):
    teacher.send(f"place {place} False")
    return teacher.send(f"place {place} typed", {"cards": cards})


def rows(teacher):
    return {row["label"]: row["cards"] for row in tables(teacher)[-1]["rows"]}


def test_a_teacher_taps_and_types_a_deal_and_is_told_what_cannot_be(friday):
    teacher = friday.teacher.go(friday.page).press("teach-add-deal")
    teacher.send("place 0 False").send("place 0 JC").send("place 0 5S")
    table = max(int(n) for n in re.findall(r"place (\d+) ", " ".join(attributes(teacher, "click"))))
    assert "A jack may not start on the table" in typed(teacher, table, "JS 4D").text
    assert "only 4 cards" in teacher.send(f"place {table} typed", {"cards": "2C 3C 4C 5C 6C"}).text
    teacher.send(f"place {table} typed", {"cards": "5S 3D"})
    assert "from 0 to 10" in teacher.send("score 1", "11").text
    teacher.send("score 1", "9").send("teach-deal-dealer 0").reload()
    submit(teacher, "save deal", title="Mine", note="Keep the jack.")

    shown = rows(teacher)
    assert "JC" in shown["Learner"] and "5S" not in shown["Learner"]
    assert {"5S", "3D"} < set(shown["Table"])
    assert tables(teacher)[-1]["facts"] == ["Score so far: 0 and 9"]
    assert "Dealer: Learner" in tables(teacher)[-1]["prompt"]
    assert rows(teacher.press("teach-remove", what="Deal 1").press("teach-deal-put-back")) == shown

    ana = friday.ana.reload().press_text("Mine")
    assert "Keep the jack." in ana.text
    [hand] = [
        r["cards"]
        for r in ana.press("class-deal-start").table["scene"]["rows"]
        if r["kind"] == "hand"
    ]
    assert sorted(hand) == sorted(shown["Learner"])


@pytest.mark.parametrize("game", DEALS)
def test_a_learner_plays_it_without_seeing_a_hidden_card_or_losing_their_own_game(friday, game):
    ana, solo = friday.ana, set_up(friday.teacher, game)
    own = seated(ana, helpers.begun(game)).state.saved_games
    started(ana)
    for now in helpers.turns(solo):
        if now.history.now.over:
            break
        sent = json.dumps(ana.data["page"]) + exported(ana.site.store, ana.token).decode()
        sent = sent.replace(json.dumps(own[game].document["start"])[1:-1], "")
        shown = {card for frame in now.history.frames() for card in frame.lit}
        shown |= {card for deal in now.history.deals for card in deal.hands[0]}
        hidden = set(sum(now.history.now.hands[1:], ())) - shown
        assert not [card for card in hidden if re.search(rf"\b{card}\b", sent)]
        make(ana.reload(), now, helpers.plain_move(now))
    assert ana.state.saved_games == own
    assert "New game" not in ana.text

    end = ana.address
    assert "Review of the" in ana.press("play-review").text
    assert ana.press("play-to-table").address == end
    (ours, theirs), errors = now.history.outcome.change, len(review(now.history).errors)
    row = finished_row(friday.teacher)
    assert list(row)[-3:] == ["Deals", "Deals played", "How the deals went"]
    assert (row["Finished"], row["Done"], row["Deals played"]) == ("Yes", "0", "1")
    count = {0: "no mistakes", 1: "one mistake"}.get(errors, f"{errors} mistakes")
    told = f"Scored {ours} against {theirs}, {count}".replace("-", "−")
    assert row["How the deals went"].replace("-", "−") == told
    assert row["How the deals went"] in friday.teacher.text
    assert row["How the deals went"] in ana.press("class-back").text
    assert "One set of homework is waiting" in ana.go("/").text  # the other one


def test_only_the_first_try_counts_and_help_is_told(friday):
    solo = set_up(friday.teacher, "pedro")
    play_out(started(friday.ana).press("play-hint"), solo)
    first = finished_row(friday.teacher)["How the deals went"]
    assert first.endswith("with help")
    friday.ana.press("class-deal-again")
    for now in helpers.turns(solo, lambda at: helpers.some_moves(at)[-1]):
        if not now.history.now.over:
            make(friday.ana, now, helpers.some_moves(now)[-1])
    assert "Play these cards again" in friday.ana.text
    assert results(friday.teacher)[-1]["How the deals went"] == first


def test_a_second_tab_cannot_make_another_move_in_the_same_turn(friday):
    solo = set_up(friday.teacher, "pedro")
    other = started(friday.ana).second_tab()
    first, second, *_ = helpers.some_moves(solo)
    make(friday.ana, solo, first)
    make(other, solo, second)
    assert other.table["scene"] == friday.ana.reload().table["scene"]


def test_a_game_goes_with_its_nickname_and_outlasts_leaving(friday, site):
    solo = set_up(friday.teacher, "pedro")
    make(started(friday.ana), solo, helpers.plain_move(solo))
    scene = friday.ana.table["scene"]
    friday.teacher.go("/teach?view=results").send("hand back", {"nickname": "Ana"})
    new = joined(site, friday.code, "Ana").press_text("Try this")
    assert new.table["scene"] == scene
    new.press("bar-leave").press("class-leave-yes")
    submit(new, "join", code=friday.code, nickname="Ana")
    assert new.press_text("Try").table["scene"] == scene


@pytest.mark.parametrize("played_out", [False, True])
def test_a_hint_still_counts_after_a_reload_and_after_leaving_the_class(friday, played_out):
    solo, ana = set_up(friday.teacher, "pedro"), friday.ana
    started(ana).press("play-hint").reload()
    if played_out:
        play_out(ana, solo)
    ana.press("bar-leave").press("class-leave-yes")
    submit(ana, "join", code=friday.code, nickname="Ana").press_text("Try")
    play_out(ana.press("class-deal-again") if played_out else ana, solo)
    assert finished_row(friday.teacher)["How the deals went"].endswith("with help")


def test_the_file_carries_a_deal_and_is_still_a_puzzle_file(friday, site):
    title = "نیم\u200cفاصله \u2028 # x: {y"
    line = json.dumps({"game": "pedro", "title": title, "rules": {"target": 31}, **DEALS["pedro"]})
    line = line.replace("20 31", "20 30")
    teacher = load(friday.teacher, f"# deal: from Tuesday\n# deal: {line}\n{TWO_PUZZLES}")
    data = downloaded(teacher.press("teach-download"))
    assert [type(one) for one in read_puzzles(data, "set.yaml")] == [Filed, Filed]
    other = Driver(site)
    start_class(other)
    assert rows(load(other, data)) == rows(teacher)
    assert downloaded(other.press("teach-download")) == data


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("{game: zandari, table: JS}", "line 2.*A jack may not start"),
        ("{game: pedro, hands: [AS, AS]}", "line 2.*appears twice"),
        ("{game: pedro", "line 2"),
        ("{game: pedro}\n" + "# deal: {game: pedro}\n" * 20, "at most 20 deals"),
    ],
)
def test_a_bad_deal_in_a_file_makes_no_set(friday, line, told):
    assert re.search(told, load(friday.teacher, f"\n# deal: {line}\n{TWO_PUZZLES}").text)
    assert len([a for a in attributes(friday.teacher, "href") if "view=set" in a]) == 1


def test_a_deal_that_the_rules_no_longer_allow_is_left_out_until_it_is_changed(friday, site):
    teacher = friday.teacher
    set_up(teacher, "pedro", hands=["AS KS QS JS 10S 9S 8S 7S 6S"], score="")
    secret = re.search("key=([^&]+)", friday.link)[1]
    site.store.teacher(secret).set_rules("pedro", GAMES["pedro"].rules.read({"variant": "pitch"}))
    assert "cannot be dealt under your class’s rules" in teacher.reload().text
    assert "Try this" not in friday.ana.reload().text
    assert "no longer fits" in teacher.press("teach-deal-edit").text
    [held, *_] = [node[1]["rows"] for node in nodes(teacher.data["page"]) if node[0] == "x-cards"]
    submit(teacher, "save deal", title="Try this", note="")
    assert held == [rows(teacher)["Learner"]] == [["AS", "KS", "QS", "JS", "10S", "9S"]]
    assert "Try this" in friday.ana.reload().text
