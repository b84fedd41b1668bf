import re

import pytest

from tests.app.driver import Driver, nodes
from tests.app.teaching import attributes, downloaded, submit, upload

NAMES = dict(
    zip(("name0", "name1", "name2", "name3"), ("Ana", "Ben", "<b>Cy", "دارا"), strict=True)
)


def taps(learner, *answers):
    for answer in answers:
        [action] = [
            a for a in attributes(learner, "click") if a.startswith(f"{answer} ") and len(a) > 24
        ]
        learner.send(action)
    return learner


def score(learner):
    return learner.data["announce"].replace("\u2068", "").replace("\u2069", "")


@pytest.fixture
def keeper(learner):
    return submit(learner.go("/more?game=pedro").press("page-scorepad"), "start", **NAMES)


def test_a_match_is_kept_through_reloads_to_its_winner(keeper):
    taps(taps(keeper, 1, 8).reload(), 6)
    assert score(keeper).startswith("Ana and <b>Cy: 8. Ben and دارا: −8. Ben deals.")
    assert "The bidders are" in keeper.reload("/scorepad").text
    for _ in range(9):
        taps(keeper, 1, 7, 7) if "Ana and <b>Cy: 57" not in score(keeper) else taps(
            keeper, 1, 7, 14
        )
        if "can go out" in keeper.text:
            break
    assert "The bidder can go out" in score(keeper)
    assert "Ben and دارا won the match!" in score(taps(keeper, 3, 7, 7))
    assert "55" in score(keeper).partition("won the match!")[2]
    assert "Your matches" in keeper.go("/scorepad").text
    assert "Ana" in attributes(keeper, "value")


def test_going_out_with_fewer_points_is_explained_beside_the_totals(keeper):
    for side, points in ((0, 14), (1, 14)) * 3 + ((1, 13), (0, 14)):
        taps(keeper, side, 7, points)
    top = taps(keeper, 1, 7, 7).text.partition("Next match")[0]
    assert "Ana and <b>Cy: 64. Ben and دارا: 62. Ben and دارا won" in score(keeper)
    assert "the bidder goes out and wins, whatever the totals" in top


def test_point_cards_can_be_tapped(keeper):
    taps(keeper, 0, 7).press("pad-by-cards", on=False)
    for card in ("A", "five", "two", "off-five", "two"):
        keeper.press("pad-pedro-card", card=card)
    assert score(keeper.reload().press("pad-added-up", points=11)).startswith("Ana and <b>Cy: 11.")


def test_a_correction_can_end_the_match_sooner_and_loses_no_line(to_five):
    learner = to_five
    taps(taps(learner, "tie", 0, 0, 0), 1, 1, 1, 0)
    assert score(learner).startswith("Player 1: 4. Player 2: 4.")
    taps(learner.send("correct 1 of 2"), 0, 0, 0, 0)
    assert "Player 1: 5. Player 2: 0. Player 1 won" in score(learner)
    assert "It does not count" in learner.text
    assert "Player 2: 4." in score(taps(learner.send("correct 1 of 2"), "tie", 0, 0, 0))
    assert score(learner.press("pad-remove")).startswith("Player 1: 3. Player 2: 0. Player 2 deals")


def test_an_impossible_bid_is_refused_and_the_entry_stays(learner):
    submit(learner.go("/scorepad?game=pedro&rules=variant:nicaragua"), "start")
    assert "What did Player 2 bid?" in taps(learner, 1, 6).text
    assert "alert" in attributes(learner, "role")


def test_two_tabs_never_enter_one_hand_twice(keeper):
    other = taps(keeper, 0, 7).second_tab()
    half_entered = keeper.address
    taps(keeper, 9)
    assert "changed in another tab" in taps(other, 8).text
    assert "Who won the bidding?" in keeper.go(half_entered).text
    assert score(keeper).startswith("Ana and <b>Cy: 9.")


def test_others_can_watch_until_the_link_is_withdrawn(keeper, site):
    [link] = attributes(keeper.press("pad-share-make"), "copy")
    watcher = Driver(site).go(link)
    taps(keeper, 0, 7, 9)
    assert score(watcher.wait()) == score(keeper)
    assert not [a for a in watcher.session._handlers if a.split()[0] not in ("language", "changed")]
    assert "not among yours" in Driver(site).go(keeper.address).text
    keeper.press("pad-share-end")
    assert "It was withdrawn" in watcher.wait().text


def test_the_progress_file_and_deleting_cover_it(keeper, site):
    [link] = attributes(taps(keeper, 0, 7, 9).press("pad-share-make"), "copy")
    told, file = score(keeper), downloaded(keeper.go("/progress").press("progress-export"))
    keeper.press("progress-delete-ask").press("progress-delete-yes")
    assert "It was withdrawn" in Driver(site).go(link).text
    assert score(upload(keeper, "import", file).go("/scorepad?game=pedro")) == told


@pytest.fixture
def to_five(learner):
    learner.go("/house-rules?game=zandari").send("type zandari target", {"number": "5"})
    return submit(learner.go("/scorepad"), "start")


def own_line(learner, kind, points, note=""):
    taps(learner.press("pad-own"), kind)
    return submit(learner, "own points", points=points, note=note)


def test_a_correction_marks_the_old_answers(keeper):
    taps(keeper, 1, 8, 6).press("pad-correct")
    for old in ("Ben", "8", "6"):
        [marked] = (
            n
            for n in nodes(keeper.data["page"])
            if n[1].get("data-brisk") and "aria-current" in n[1]
        )
        assert marked[2].strip("\u2068\u2069") == old
        keeper.send(marked[1]["click"])
    assert score(keeper).startswith("Ana and <b>Cy: 8. Ben and دارا: −8.")


def test_any_line_can_be_removed_put_back_or_inserted(keeper):
    for bidder in range(3):
        taps(keeper, bidder, 7, 7 + bidder)
    whole = score(keeper)
    assert score(keeper.send("remove 2 of 3")).startswith(
        "Ana and <b>Cy: 16. Ben and دارا: 12. <b>Cy"
    )
    assert score(keeper.send("remove 2 of 3").press("pad-put-back")) == whole
    half_entered = keeper.send("remove 2 of 3").send("insert 2 of 2").address
    assert "Before line 2." in keeper.reload().text
    assert score(taps(keeper, 1, 7, 8)) == whole
    assert keeper.text.index("3. ") < keeper.text.index("took 9") < keeper.text.index("took 8")
    assert "Before line" not in keeper.go(half_entered).text


def test_a_familys_own_line_counts_and_leaves_the_dealer(keeper):
    own_line(taps(keeper, 0, 7, 9), "penalty-0", "−۳", "<i>revoke</i>")
    assert score(keeper).startswith("Ana and <b>Cy: 6. Ben and دارا: 5. Ben deals.")
    assert "<i>revoke</i>" in keeper.text
    submit(taps(keeper.send("correct 2 of 2"), "bonus-1"), "own points", points="2", note="")
    assert score(keeper).startswith("Ana and <b>Cy: 9. Ben and دارا: 7. Ben deals.")


@pytest.mark.parametrize(
    ("points", "note", "told"),
    [
        ("-2", "", "choose a penalty"),
        ("1000", "", "1 to 999"),
        ("x", "", "“x”"),
        ("1", "x" * 61, "60"),
    ],
)
def test_a_bad_own_line_is_refused(keeper, points, note, told):
    assert told in own_line(keeper, "bonus-0", points, note).text
    assert score(keeper).startswith("Ana and <b>Cy: 0.")


def test_a_bonus_wins_unless_the_deal_in_which_it_fell_says_otherwise(to_five):
    own_line(taps(to_five, "tie", 0, 0, 0), "bonus-0", "2")
    assert "Player 1 won" in score(to_five)
    own_line(to_five, "bonus-1", "1")
    assert "Player 1: 5. Player 2: 6. Player 2 won" in score(taps(to_five, 1, 1, 1, 1))
    assert "Player 1: 7. Player 2: 6. Player 1 won" in score(own_line(to_five, "bonus-0", "2"))


def test_the_next_match_keeps_the_players_the_watchers_and_the_tally(to_five, site):
    [link] = attributes(to_five.press("pad-share-make"), "copy")
    watcher, first = Driver(site).go(link), taps(to_five, 0, 0, 0, 0).address
    other = to_five.second_tab()
    assert to_five.press("pad-next-match").address == other.press("pad-next-match").address
    assert score(to_five).startswith("Player 1: 0. Player 2: 0. Player 2 deals")
    taps(to_five, 0, 0, 0, 0).press("pad-next-match")
    for page in (to_five, watcher.wait()):
        assert re.findall(r"Matches won: (\d)", page.text) == ["2", "0"]
    taps(other.go(first).press("pad-correct"), 1, 1, 1, 1)
    assert re.findall(r"Matches won: (\d)", to_five.reload().text) == ["1", "1"]
