import re
import time
from dataclasses import replace
from datetime import timedelta

import pytest

from tests.app.driver import Driver, nodes, text_of
from tests.app.solver import me, miss, on_table, practice, shared_link, solve, wrong_taps
from tests.labels import label
from tests.matches.helpers import finish_deals
from trainer.app.pages.puzzles import open_puzzle
from trainer.course.puzzles.difficulty import measured
from trainer.games import GAMES
from trainer.progress.progress import Progress

ZANDARI, PEDRO = GAMES["zandari"], GAMES["pedro"]
MIX = "/puzzles?game=zandari"


@pytest.mark.parametrize("game", GAMES)
def test_a_new_learners_first_puzzle_is_easy_quick_and_shows_cards(learner, game):
    question = on_table(learner.go(f"/puzzles?game={game}"))
    assert not question.slow
    assert measured(GAMES[game], question).difficulty < 0.25
    assert any(row.cards for row in question.scene().rows)
    assert "Easy (estimate)" in learner.text


def test_a_reload_and_a_second_tab_find_the_same_puzzle_and_it_counts_once(learner):
    question = on_table(learner.go(MIX))
    other = Driver(learner.site, learner.token).go(MIX)
    assert on_table(other) == on_table(learner.reload()) == question
    miss(learner)
    assert "Correct!" in solve(other).text
    assert "Only the first answer counts" in other.text
    assert "(+" not in other.text
    assert "Correct!" in learner.reload().text
    assert (practice(learner).answered, practice(learner).right) == (1, 0)
    following = on_table(learner.press("practice-next"))
    assert on_table(other.press("practice-next")) == following != question


def test_a_tab_that_was_left_behind_still_gets_its_verdict(learner):
    question = on_table(learner.go(MIX))
    Driver(learner.site, learner.token).go(MIX).press("practice-skip")
    assert "Correct!" in solve(learner).text
    assert on_table(learner) == question


def test_a_later_sitting_starts_on_a_new_puzzle_if_the_last_was_answered(learner, monkeypatch):
    monkeypatch.setattr(open_puzzle, "SITTING", timedelta(0))
    question = on_table(learner.go(MIX))
    assert on_table(learner.reload()) == question
    assert "Correct!" in solve(learner).text
    assert on_table(learner.reload()) != question


def test_a_reload_does_not_wash_off_a_hint(learner):
    solve(learner.go(MIX).press("exercise-hint").reload())
    assert (practice(learner).answered, practice(learner).rated) == (1, 0)


def test_looking_at_the_solution_is_a_miss(learner):
    solve(learner.go(MIX).press("exercise-hint").press("exercise-solution").reload())
    assert (practice(learner).right, len(practice(learner).mistakes)) == (0, 1)


def test_right_answers_raise_the_rating_and_lead_to_new_themes(learner):
    finish_deals(me(learner))
    shapes = set()
    learner.go(MIX)
    for _ in range(12):
        shapes.add(on_table(learner).shape())
        solve(learner).press("practice-next")
    assert len(shapes) == 12
    assert len(practice(learner).skills) > 3
    assert practice(learner).rating > 950
    assert f"Rating {round(practice(learner).rating)}" in learner.text


def test_a_copied_link_carries_the_rules_and_changes_nobodys(learner):
    rules = ZANDARI.rules.read({"multiple_captures": True})
    me(learner).set_rules("zandari", rules)
    link = shared_link(learner.go(MIX))
    friend = Driver(learner.site).go(link.replace("game=zandari", "game=pedro"))
    assert on_table(friend) == on_table(learner)
    assert on_table(friend).rules == rules
    assert "Rules here" in friend.text
    assert "More puzzles" in solve(friend).text
    assert not friend.state.rules


def test_changing_the_rules_changes_the_open_puzzle(learner):
    learner.go("/puzzles?game=pedro")
    me(learner).set_rules("pedro", PEDRO.rules.read({"variant": "pitch"}))
    assert on_table(learner.go("/puzzles?game=pedro")).rules.variant == "pitch"
    assert "No puzzle of this kind" in learner.go("/puzzles?game=pedro&theme=off-five").text


@pytest.mark.parametrize("game", GAMES)
def test_house_rule_puzzles_are_a_theme_and_name_their_rules(learner, game):
    learner.go(f"/puzzles?game={game}&mode=themes").press("practice-mode", mode="house-rules")
    assert on_table(learner).rules.changes()
    assert "Rules here" in learner.text


def test_a_theme_that_must_be_mined_is_waited_for(learner):
    learner.go("/puzzles?game=pedro&mode=bidding&rules=variant:nicaragua,target:40")
    assert "Dealing a new puzzle" in learner.text
    while "Dealing a new puzzle" in learner.text:
        time.sleep(0.05)
        learner.send("look-again")
    assert (on_table(learner).ask, len(on_table(learner).hand)) == ("bid", 7)


def test_a_teachers_file_is_a_set_in_its_own_order(site, tmp_path):
    (tmp_path / "class").mkdir()
    (tmp_path / "class" / "week-one.yaml").write_text(
        "- {game: zandari, ask: captures, table: 9H AS, card: 10C, title: <b>Ten, note: Add.}\n"
        "- {game: zandari, ask: captures, table: 9H 9H, card: 10C}\n"
        "- {game: pedro, ask: trumps, trump: H, hand: 5D AS}\n"
        "- {game: zandari, ask: captures, table: KH AS, card: KC, title: Kings}\n"
    )
    learner = Driver(replace(site, content=tmp_path / "class"))
    learner.go(f"{MIX}&mode=themes").press_text("Week one")
    assert "<b>Ten Add." in learner.text
    assert "Kings" in solve(learner).press("practice-next").reload().text
    assert "end of this set" in solve(learner).press("practice-next").text
    assert "<b>Ten" in learner.press("practice-again").text


@pytest.mark.parametrize(
    ("query", "told"),
    [
        ("theme=nonsense", "no theme “nonsense”"),
        ("mode=nonsense", "no theme “nonsense”"),
        ("set=missing.yaml", "no theme “missing.yaml”"),
        ("p=abc", "cannot be shown"),
    ],
)
def test_a_wrong_address_says_so(learner, query, told):
    assert told in learner.go(f"{MIX}&{query}").text


@pytest.mark.parametrize("damage", [{"key": 5}, {"written": {"game": "go"}}, {"theme": "gone"}])
def test_an_unreadable_open_puzzle_gives_way_to_a_new_one(learner, damage):
    learner.go(MIX)
    Progress(me(learner)).open_puzzles["zandari mix"] |= damage
    assert "Correct!" in solve(learner.reload()).text


def test_every_theme_can_be_answered_wrongly(learner):
    for game in GAMES.values():
        for theme in game.themes.values():
            if theme.when(game.rules.read()) and not game.question_of(theme.id).slow:
                question = on_table(learner.go(f"/puzzles?game={game.id}&theme={theme.id}"))
                assert "Not quite" in learner.tap(wrong_taps(question)).text


def test_the_change_beside_a_rating_is_that_of_this_answer_alone(learner):
    finish_deals(me(learner))
    other = f"{MIX}&theme=jacks"
    learner.go(other)
    for _ in range(3):
        solve(learner.go(MIX)).press("practice-next")
    before = round(practice(learner).rating)
    assert f"({round(practice(miss(learner.go(other))).rating) - before})" in learner.text.replace(
        "−", "-"
    )
    solve(learner.go(MIX))
    assert not re.search(r"Rating \d+ \(", learner.go(other).text)


def test_a_miss_offers_the_next_puzzle_too(learner):
    question = on_table(learner.go(MIX))
    assert on_table(miss(learner).press("practice-next")) != question


@pytest.mark.parametrize(
    ("mode", "onward"), [("theme=bid-or-pass", "practice-next"), ("mode=daily", "practice-more")]
)
def test_a_wrong_answer_has_the_way_on_among_the_buttons_at_the_foot(learner, mode, onward):
    page = miss(learner.go(f"/puzzles?game=pedro&{mode}")).data["page"]
    *_, last_way = next(node for node in nodes(page) if node[0] == "x-table")
    assert label(onward).match(text_of(last_way))


def test_a_puzzle_seats_the_bots_of_a_game_and_keeps_their_places(learner):
    _, *in_game = learner.go("/play?game=pedro").table["scene"]["seats"]
    _, *asked = learner.go("/puzzles?game=pedro&theme=tricks").table["scene"]["seats"]
    assert [seat["face"] for seat in asked] == [seat["face"] for seat in in_game]
    assert all(one["label"] in other["label"] for one, other in zip(asked, in_game, strict=True))
    assert [seat["notes"][0] for seat in asked] == ["Left", "Partner", "Right"]
