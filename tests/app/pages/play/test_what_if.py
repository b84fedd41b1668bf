from pathlib import Path

import pytest

from tests.app.driver import Driver, nodes
from tests.app.pages.play.table import make
from tests.matches import helpers
from trainer.core.advice import Level
from trainer.games import GAMES
from trainer.matches import record
from trainer.matches.review import review
from trainer.matches.what_if import by_the_expert

FORMATS = Path(helpers.__file__).parent / "formats"


def opened(learner, name, move=None):
    history = record.read((FORMATS / f"{name}.txt").read_text())
    address = f"/play?game={history.game.id}&deal={record.to_link(history)}"
    learner.go(address + (f"&move={move}" if move else ""))
    return history


def saved(learner, game):
    return helpers.saved(learner.site.store.learner(learner.token), game)


@pytest.mark.parametrize(
    ("name", "move"), [("pedro-1", 12), ("pedro-1", 13), ("pedro-2", 12), ("zandari-2", 1)]
)
def test_another_move_is_judged_and_played_on_from(learner, name, move):
    history = opened(learner, name, move)
    deal = history.deals[move - 1]
    other = next(one for one in deal.moves() if one != history.moves[move - 1])
    learner.press("what-if-try").tap(history.play.taps_for(deal, other)).reload()
    assert "with the one that was played" in learner.text
    learner.press("what-if-on-short").press("what-if-start", replacing=False)
    game = saved(learner, history.game.id).history
    assert game.moves[:move] == (*history.moves[: move - 1], other)
    assert game.deals[0].hands == history.deals[0].hands


def test_an_illegal_move_is_explained(learner):
    history = opened(learner, "pedro-1", 12)
    deal = history.deals[11]
    card = next(card for card in deal.hands[0] if card not in deal.trumps)
    learner.press("what-if-try").send("try 11 0", {"cards": [str(card)]})
    assert "The rules do not allow that" in learner.text


def test_the_same_cards_from_another_seat_end_with_both_results(learner):
    history = opened(learner, "pedro-1")
    learner.press("what-if-again").press("bot-name", animal="bear")
    learner.press("what-if-start", replacing=False)
    start = saved(learner, "pedro").history
    assert start.deals[0].hands[0] == history.deals[0].hands[3]
    assert (start.start.dealer, start.start.score) == (0, (6, 8))
    while not (solo := saved(learner, "pedro")).match.finished:
        make(learner, solo, helpers.plain_move(solo))
        if learner.offers("play-play-anyway"):
            learner.press("play-play-anyway")
    assert "The result to beat: us −8, them 12. Yours now: " in learner.text


def test_the_same_what_if_is_started_anew_only_after_a_warning(learner):
    opened(learner, "pedro-1")
    other = learner.press("what-if-again").second_tab().press("what-if-start", replacing=False)
    make(other, fresh := saved(learner, "pedro"), helpers.advised(fresh))
    going = saved(learner, "pedro")
    assert saved(learner.press("what-if-start", replacing=False), "pedro") == going != fresh
    assert saved(learner.press("what-if-start", replacing=True), "pedro") == fresh


@pytest.mark.parametrize("game", GAMES)
def test_a_challenge_deals_the_same_cards_and_shows_none_first(learner, game):
    history = opened(learner, f"{game}-1")
    links = (node[1].get("copy", "") for node in nodes(learner.data["page"]))
    friend = Driver(learner.site).go(next(link for link in links if "challenge=" in link))
    assert "The result to beat" in friend.text
    assert not any(node[0] in ("x-table", "x-cards", "pre") for node in nodes(friend.data["page"]))
    assert (
        saved(friend.press("what-if-start", replacing=False), game).history.start == history.start
    )


@pytest.mark.parametrize("name", ["pedro-1", "pedro-2"])
def test_the_expert_makes_no_mistake_with_our_cards(learner, name):
    history = opened(learner, name)
    line = by_the_expert(history, 0, Level.BEGINNER)
    assert (line.start, review(line).errors) == (history.start, [])
    text = learner.press("what-if-expert-deal").text
    assert "The expert us " in text
    assert ("You us 12, them −8" in text) == (name == "pedro-1")
    assert ("made up" in text) == (name == "pedro-2")
    assert learner.press("what-if-expert-steps").table


@pytest.mark.parametrize("name", ["pedro-1", "pedro-2"])
def test_the_experts_play_is_never_taken_for_the_learners(learner, name):
    opened(learner, name)
    review = learner.text
    learner.press("what-if-expert-deal").press("what-if-expert-steps")
    for page in (learner.press("play-review-on").text, learner.press("play-review-summary").text):
        assert "The expert’s way" in page and "luck" not in page.lower()
        assert not learner.offers("what-if-challenge")
    assert learner.press("what-if-back").text == review
