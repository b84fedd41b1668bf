"""Wanders through the app at random, with honest and forged values. No page may fail."""

from random import Random

import pytest

from tests.app.driver import Driver, logged_faults, nodes

FORGED = (
    *(None, 7, -1, "", "AS", "99" * 3000, "\x00", "<b>\ud800", [[]], {"cards": 3}),
    {"name": "=x", "data": "AAAA", "title": "ی", "number": "-3", "code": "a", "nickname": "Ana"},
    {"cards": ["AS", "AS"], "choice": "0", "groups": [["2C"], 5]},
)
STARTS = ("/teach", "/ask", "/progress", "/house-rules", "/puzzles", "/learn", "/class", "/play")


def some_taps(table, rng):
    scene = table["scene"]
    cards = [card for row in scene["rows"] if row["tap"] != "no" for card in row["cards"]]
    choice = rng.choice([one["id"] for one in scene["choices"]] or [""])
    return {"cards": rng.sample(cards, min(len(cards), rng.randrange(3))), "choice": choice}


def step(monkey, rng):
    page = list(nodes(monkey.data["page"]))
    [main] = [node for node in page if node[0] == "main"]
    links = [node[1]["href"] for node in nodes(main) if node[1].get("href", "").startswith("/")]
    tables = [node[1] for node in page if node[0] == "x-table" and node[1]["action"]]
    actions = list(monkey.session._handlers)
    if tables and rng.random() < 0.5:
        monkey.send(tables[0]["action"], some_taps(tables[0], rng))
    elif actions and rng.random() < 0.6:
        monkey.send(rng.choice(actions), rng.choice(FORGED))
    elif links and rng.random() < 0.85:
        monkey.go(rng.choice(links) + rng.choice(["", "", "", "&lang=fa", "&set=%00", "&step=9"]))
    else:
        monkey.reload(f"{rng.choice(STARTS)}?game={rng.choice(['pedro', 'zandari'])}")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_nothing_that_a_browser_sends_makes_a_page_fail(site, seed, caplog):
    monkey, rng, seen = Driver(site), Random(seed), set()
    for _ in range(200):
        step(monkey, rng)
        assert not logged_faults(caplog), monkey.address
        seen.add(monkey.address.partition("?")[0])
    assert len(seen) > 3
