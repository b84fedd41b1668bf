from dataclasses import replace

import pytest

from tests.app.driver import Driver
from tests.app.pages.play.table import make, seated
from tests.app.pages.table.party import Party, look, seed_shuffles
from tests.matches import helpers
from trainer.core.cards import JACK
from trainer.games.pedro.rules.bidding import PASS
from trainer.games.pedro.rules.moves import Bid
from trainer.matches.history import History

STUCK = "the dealer is stuck"


def dried_jack():
    return helpers.found("zandari", lambda at: any(c.rank == JACK for c in at.history.now.table))


def cut_jack():
    return helpers.found("zandari", lambda at: not at.history.moves and at.history.now.seen)


def stuck_dealer():
    return helpers.found("pedro", lambda at: at.history.now.calls[:3] == (PASS,) * 3)


def burying():
    return helpers.found(
        "pedro", lambda at: any(at.history.now.trick_cards and at.history.now.trick.buried)
    )


def going_out():
    solo = helpers.found("pedro", lambda at: not at.history.moves)
    start = replace(solo.history.start, score=(55, 60))
    return helpers.with_history(solo, History.begin(solo.history.game, start))


@pytest.mark.parametrize(
    ("position", "words"),
    [
        (dried_jack, "“dried”"),
        (cut_jack, "whoever cut the deck"),
        (stuck_dealer, STUCK),
        (burying, "buries the extra ones"),
        (going_out, "with 55 or more"),
    ],
)
def test_a_rare_rule_stays_for_one_turn_and_is_told_to_each_learner(learner, position, words):
    solo = position()
    assert words not in seated(learner, helpers.begun(solo.history.game.id, seed=3)).text
    assert words in seated(learner, solo).text
    assert words in learner.reload().text and words in learner.second_tab().text
    assert words not in make(learner, solo, helpers.plain_move(solo)).text
    assert words in seated(Driver(learner.site), solo).text


def test_one_told_at_a_table_is_not_told_again_in_another_game(site, monkeypatch):
    seed_shuffles(monkeypatch)
    party = Party(site, "pedro", people=4).start()
    for _ in range(2):
        party.move(Bid(PASS))
    assert not any(STUCK in phone.text for phone in party.look().phones)
    party.move(Bid(PASS))
    assert all(STUCK in look(phone).text for phone in party.phones)
    assert STUCK not in seated(party.host, stuck_dealer()).text
