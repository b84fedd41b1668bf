import pytest

from tests.app.driver import Driver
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
    assert "Your matches" in keeper.go("/scorepad").text
    assert "Ana" in attributes(keeper, "value")


def test_point_cards_can_be_tapped(keeper):
    taps(keeper, 0, 7).press("pad-by-cards", on=False)
    for card in ("A", "five", "two", "off-five", "two"):
        keeper.press("pad-pedro-card", card=card)
    assert score(keeper.reload().press("pad-added-up", points=11)).startswith("Ana and <b>Cy: 11.")


def test_a_correction_can_end_the_match_sooner_and_loses_no_line(learner):
    learner.go("/house-rules?game=zandari").send("type zandari target", {"number": "5"})
    submit(learner.go("/scorepad"), "start")
    taps(taps(learner, "tie", 0, 0, 0), 1, 1, 1, 0)
    assert score(learner).startswith("Player 1: 4. Player 2: 4.")
    taps(learner.send("correct 1"), 0, 0, 0, 0)
    assert "Player 1: 5. Player 2: 0. Player 1 won" in score(learner)
    assert "It does not count" in learner.text
    assert "Player 2: 4." in score(taps(learner.send("correct 1"), "tie", 0, 0, 0))
    assert score(learner.press("pad-undo")).startswith("Player 1: 3. Player 2: 0. Player 2 deals")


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
