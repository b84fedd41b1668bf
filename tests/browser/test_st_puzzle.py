"""`trainer.st_puzzle` in a plain Streamlit script."""

import json
import re
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

import trainer
from tests.browser.access import access_faults
from tests.labels import label
from tests.serving.server import Server

MANUAL = Path(__file__).parents[2] / "docs" / "streamlit.md"
[EXAMPLE] = re.findall("```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
CAPTURE = {"game": "zandari", "ask": "captures", "table": "9H AS AD", "card": "10C"}
BID = {"game": "pedro", "ask": "bid", "hand": "AH KH JH 5H 2H 5D 9C 4S 3S"}
SEVERAL = f"""
import json, streamlit as st, trainer
for key, puzzle in enumerate([{CAPTURE}, {CAPTURE}, {BID}, "game: <b>pedor"]):
    st.text(json.dumps(trainer.st_puzzle(puzzle, key=key)))
"""


@contextmanager
def running(folder, script, **env):
    (folder / "page.py").write_text(script, encoding="utf-8")
    quiet = {"BROWSER_GATHER_USAGE_STATS": "false", "LOGGER_HIDE_WELCOME_MESSAGE": "true"}
    quiet |= {"SERVER_ADDRESS": "127.0.0.1", "SERVER_HEADLESS": "true"} | env
    settings = {f"STREAMLIT_{name}": value for name, value in quiet.items()}
    with Server.by_streamlit(folder, "page.py", settings, cwd=folder) as server:
        yield server
    assert "Traceback" not in server.log.read_text()
    assert {path.name for path in folder.iterdir()} == {"page.py", server.log.name}


def take(table, *cards):
    for card in cards:
        table.locator(f"button.card[data-card='{card}']").click()
    table.locator(".choices .primary").click()


def test_the_manuals_example(page, tmp_path):
    with running(tmp_path, EXAMPLE) as server:
        page.goto(server.url)
        table = page.frame_locator("iframe")
        take(table, "9H", "AS", "AD")
        expect(page.get_by_text("Rule broken: one-set-only")).to_be_visible()
        page.get_by_text("fa", exact=True).click()
        expect(table.locator("html")).to_have_attribute("dir", "rtl")
        expect(table.locator(".verdict.wrong")).to_be_visible()
        assert not access_faults(page.frames[1])
        table.get_by_role("button", name=label("exercise-again", "fa")).press("Enter")
        expect(page.get_by_text("Rule broken")).to_be_hidden()
        take(table, "9H", "AD")
        expect(page.get_by_text("Well done!")).to_be_visible()
        expect(page.get_by_role("heading", name="Friday's puzzle")).to_be_visible()


def test_several_keep_apart_and_give_what_solve_gives(page, tmp_path):
    with running(tmp_path, SEVERAL, SERVER_BASE_URL_PATH="club") as server:
        page.goto(server.url)
        first, second, bid, bad = (page.locator("iframe").nth(n).content_frame for n in range(4))
        returned = page.get_by_test_id("stText")
        expect(bad.get_by_role("alert")).to_contain_text("“<b>pedor” is not known", timeout=90_000)
        for help in ("exercise-hint", "exercise-solution"):
            first.get_by_role("button", name=label(help)).click()
        expect(first.locator(".verdict.solution")).to_be_visible()
        take(second, "9H")
        expect(second.locator(".verdict.wrong")).to_be_visible()
        bid.get_by_role("button", name="Pass").click()
        expect(returned.nth(2)).to_contain_text("grade", timeout=90_000)
        tried = (CAPTURE | {"try": "9H"}, BID | {"try": "pass"})
        verdicts = [trainer.solve(puzzle)["verdict"] for puzzle in tried]
        assert list(map(json.loads, returned.all_inner_texts())) == [None, *verdicts, None]
