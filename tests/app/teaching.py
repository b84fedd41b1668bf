"""Steps that the tests of the teacher's pages share."""

import base64
import csv
import io

from tests.app.driver import Driver, nodes
from trainer.core.fields import read_cards
from trainer.core.scene import Taps

# 10♣ takes the nine and one ace; 7♠ takes 4♦ + 3♥.
TWO_PUZZLES = """
- {game: zandari, ask: captures, table: 9H AS AD, card: 10C}
- {game: zandari, ask: captures, table: 4D 3H KS, card: 7S}
"""


def attributes(driver, name):
    return [node[1][name] for node in nodes(driver.data["page"]) if name in node[1]]


def submit(driver, action, **fields):
    [found] = [name for name in attributes(driver, "submit") if name.startswith(action)]
    return driver.send(found, fields)


def upload(driver, action, data, name="file"):
    return driver.send(action, {"name": name, "data": base64.b64encode(data).decode()})


def results(teacher):
    """The rows of the CSV, each by its headings."""
    text = downloaded(teacher.go("/teach?view=results").send("csv")).decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def load(teacher, text, name="friday.yaml"):
    data = text if isinstance(text, bytes) else text.encode()
    return upload(teacher.go("/teach"), "load set", data, name)


def downloaded(driver):
    return base64.b64decode(driver.data["effects"][-1]["data"])


def start_class(teacher, title="Friday"):
    """Gives the teacher link and the join code."""
    submit(teacher.go("/teach"), "start class", title=title)
    [link] = attributes(teacher, "copy")
    page = nodes(teacher.data["page"])
    [code] = [node[2] for node in page if node[1].get("class") == "join-code"]
    return link, code


def joined(site, code, nickname):
    return submit(Driver(site).go("/class"), "join", code=code, nickname=nickname)


def take(driver, cards):
    [choice] = [c["id"] for c in driver.table["scene"]["choices"] if c["needsCards"]]
    return driver.tap(Taps(read_cards(cards), choice))


def tables(driver):
    return [node[1]["scene"] for node in nodes(driver.data["page"]) if node[0] == "x-table"]
