"""A saved game is never overwritten unseen."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from tests.app.driver import Driver
from tests.app.pages.play.table import make, seated
from tests.matches.helpers import begun, saved, some_moves, turns
from tests.stores import eventually
from trainer.app.runtime.site import Site
from trainer.matches.saved import Slot
from trainer.storage import database
from trainer.store import Store


def test_of_two_moves_at_one_instant_one_stands_and_the_other_is_told(learner, site, monkeypatch):
    solo = begun("zandari")
    tabs = seated(learner, solo), Driver(site, learner.token).go("/play?game=zandari")
    moves, both_ready, write = some_moves(solo)[:2], Barrier(2), Slot.save

    def write_together(*arguments):
        both_ready.wait(30)
        return write(*arguments)

    monkeypatch.setattr(Slot, "save", write_together)
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(make, tabs, [solo] * 2, moves))
    told = ["another window" in tab.text for tab in tabs]
    assert sorted(told) == [False, True]
    stood = solo.then(moves[told.index(False)])
    assert saved(learner, "zandari") == stood


def test_a_match_survives_an_outage_in_another_process(postgres, monkeypatch):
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
            assert not second.offers("play-new")
        finally:
            postgres.start()
        eventually(lambda: not other.database.fault)
        assert saved(second, "zandari") == match
        assert second.wait().table["scene"] == first.table["scene"]
    finally:
        one.close()
        other.close()
