import re

import pytest

from card_trainer import ASSETS
from tests.app.pages.play.table import seated
from tests.matches.helpers import begun, finished, found
from trainer.core.cards import JACK
from trainer.matches.names import ANIMALS


@pytest.mark.parametrize("players", [2, 3, 4, 12])
def test_every_bot_has_its_own_name_and_face(learner, players):
    _, *bots = seated(learner, begun("zandari", players=players)).table["scene"]["seats"]
    assert len({bot["face"] for bot in bots}) == players - 1
    assert all(bot["label"].lower().endswith(bot["face"]) for bot in bots)
    assert [bot["label"].startswith("Partner") for bot in bots] == [bot["ours"] for bot in bots]
    assert not re.search(r"\b(Left|Right|Opponent)\b", str(learner.data["page"]))


def test_every_animal_is_drawn():
    drawn = re.findall(r"^  ([a-z]+): ", (ASSETS / "card_art.js").read_text("utf-8"), re.MULTILINE)
    assert set(drawn) == set(ANIMALS)


def test_the_off_five_is_marked_only_once_it_is_seen(learner):
    def holds_it(at):
        return (deal := at.history.now).trump and deal.trumps.other_five in deal.hands[0]

    solo = found("pedro", holds_it)
    marked = seated(learner, solo).table["scene"]["offTrumps"]
    assert marked == [str(solo.history.now.trumps.other_five)]
    assert seated(learner, begun("pedro")).table["scene"]["offTrumps"] == []


def test_a_caught_five_and_a_sweep_get_their_moment():
    caught = shouted = 0
    for seed in range(12):
        history = finished("pedro", seed)
        shouted += sum(frame.moment is not None for frame in history.frames())
        trumps, tricks = history.now.trumps, history.now.tricks
        for trick in tricks:
            best = max(trumps.among(trick.cards), key=trumps.rank_of, default=None)
            fives = [card for card in trumps.among(trick.cards) if card.rank == 5]
            caught += any((trick.seat_of(five) - trick.seat_of(best)) % 2 for five in fives)
    assert caught == shouted > 0
    history = finished("zandari")
    sweeps = [move.card for move in history.moves if move.card.rank == JACK and move.takes[1:]]
    assert [frame.lit[0] for frame in history.frames() if frame.moment] == sweeps != []
