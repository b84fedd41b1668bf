"""A saved game is never overwritten unseen."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from tests.app.driver import Driver
from tests.app.pages.play.table import make, seated
from tests.matches.helpers import begun, saved, some_moves, turns
from tests.progress.helpers import eventually
from tests.progress.postgres import postgres  # noqa: F401
from trainer.app.runtime.site import Site
from trainer.progress import Learner, Store
from trainer.progress.storage import database


def test_of_two_moves_at_one_instant_one_stands_and_the_other_is_told(learner, site, monkeypatch):
    sitting = begun("zandari")
    tabs = seated(learner, sitting), Driver(site, learner.token).go("/play?game=zandari")
    moves, both_ready, write = some_moves(sitting)[:2], Barrier(2), Learner.replace_game

    def write_together(*arguments):
        both_ready.wait(30)
        return write(*arguments)

    monkeypatch.setattr(Learner, "replace_game", write_together)
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(make, tabs, [sitting] * 2, moves))
    told = ["another window" in tab.text for tab in tabs]
    assert sorted(told) == [False, True]
    stood = sitting.then(moves[told.index(False)])
    assert saved(learner, "zandari").document() == stood.document()


def test_a_match_survives_a_game_dealt_during_an_outage(postgres, monkeypatch):  # noqa: F811
    monkeypatch.setattr(database, "RETRY", 0.05)
    address = postgres.new_database()
    one, other = Store(address), Store(address)
    try:
        *_, end = turns(begun("zandari", is_match=True))
        match = end.next_deal()
        first = seated(Driver(Site(one)), match)
        postgres.stop()
        try:
            second = Driver(Site(other), first.token).go("/play?game=zandari")
            assert second.press("play-start").table["action"]
        finally:
            postgres.start()
        eventually(lambda: other.waiting() == 0 and not other.learner(first.token).problem)
        assert saved(second, "zandari").document() == match.document()
        assert second.send("look-again").table["scene"] == first.table["scene"]
        assert "was kept" in second.text
    finally:
        one.close()
        other.close()
