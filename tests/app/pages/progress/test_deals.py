import time
from itertools import pairwise

from tests.app.driver import Driver
from tests.app.pages.play.table import make, seated
from tests.app.solver import me
from tests.matches.helpers import begun, turns
from tests.stores import exported, imported
from trainer.matches.played_deals import PlayedDeal, add_deals
from trainer.matches.review import review
from trainer.storage.clock import now


def test_a_finished_deal_is_logged_once_with_its_cost_and_is_in_the_progress_file(learner, site):
    *_, (last_turn, end) = pairwise(turns(begun("pedro", 3)))
    move = end.history.moves[len(last_turn.history.moves)]
    make(seated(learner, last_turn), last_turn, move).reload()
    for _ in range(3000):
        [deal] = learner.state.practice("pedro").deals.values()
        if deal.cost is not None:
            break
        time.sleep(0.05)
    ours, theirs = end.history.outcome.change
    assert (deal.won, deal.cost) == (ours > theirs, round(max(0, review(end.history).cost), 2))
    assert "Your last deal" in learner.go("/progress").text
    other, saved = Driver(site), exported(site.store, learner.token)
    for _ in range(2):
        imported(site.store, other.token, saved)
    assert list(other.state.practice("pedro").deals.values()) == [deal]
    assert other.state.days == learner.state.days != []


def test_the_trend(learner):
    for n, cost in enumerate((4, 3, 5, 1, 2, 0)):
        deal = PlayedDeal(at=now(), won=n > 3, bid_made=n > 0 if n < 3 else None, cost=cost)
        add_deals(me(learner), "pedro", {f"deal{n}": deal})
    text = learner.go("/progress?game=pedro").text
    assert "Won 2 of 6 Bids made 2 of 3 Points lost a deal 2.5" in text
    assert "You are improving: 1" in text
    assert "down from 4" in text
