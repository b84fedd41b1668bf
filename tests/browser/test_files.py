"""A file is sent once, with progress, or refused before any of it is sent."""

import json
from itertools import combinations

import pytest
import yaml
from playwright.sync_api import expect

from tests.app.solver import first_question
from tests.browser.harness import FIRST_QUESTION, follow, give, press, settle, visit
from trainer.app.server.transfers import LARGEST_WHOLE
from trainer.core.cards import PACK
from trainer.language import language

say = language()


def open_files(page):
    follow(page, "/progress?game=zandari")
    page.locator("details:has(input[type=file]) > summary").last.click()


@pytest.fixture
def pick(page, tmp_path):
    def choose(data, name="progress.json"):
        (tmp_path / name).write_bytes(data)
        page.locator("input[type=file]").set_input_files(tmp_path / name)

    return choose


@pytest.fixture
def export(page, relay):
    """Of a learner with one answer, whose page is left ready to import."""
    visit(page, relay.url + FIRST_QUESTION)
    give(page, first_question(), first_question().right_taps())
    open_files(page)
    with page.expect_download() as download:
        press(page, "progress-export")
    return download.value.path().read_bytes()


def padded(export, size):
    """Every part of the file is needed to read it."""
    text = json.dumps(json.loads(export)).encode()
    return text[:-1].ljust(size - 1) + text[-1:]


def test_a_file_near_the_limit_is_imported_and_others_refused_at_once(page, relay, export, pick):
    status, before = page.locator(".status"), relay.bytes_up
    pick(bytes(20_000_001))
    expect(status).to_contain_text("The limit here is 20 MB")
    pick(bytes(5_000_000), "holiday.mp4")
    expect(status).to_have_text(say("app-not-text"))
    assert relay.bytes_up - before < 1000
    pick(padded(export, 19_000_000))
    settle(page)
    press(page, "progress-import-here", named=False)
    expect(page.locator(".flash")).to_have_text(say("progress-nothing-new"))


def test_on_a_slow_line_a_file_is_sent_once_and_the_page_can_be_left(page, relay, export, pick):
    relay.bytes_per_second, before = 250_000, relay.bytes_up
    pick(padded(export, 800_000))
    expect(page.locator(".status")).to_contain_text("Sending the file: ")
    settle(page)
    press(page, "progress-import-here", named=False)
    expect(page.locator(".flash")).to_have_text(say("progress-nothing-new"))
    assert relay.bytes_up - before < 1_100_000  # base64 adds a third
    pick(padded(export, 3_000_000))
    press(page, "page-learn", "link")
    expect(page.locator(".status")).to_have_text(say("app-sending-stopped"))


def test_a_large_download_arrives_whole(page, server, pick):
    notes = [f"{rank} " + "ž" * 1900 for rank in range(100)]
    tables = (f"{one} {other}" for one, other in combinations(PACK[1:], 2))
    asked = {"game": "zandari", "ask": "captures", "card": str(PACK[0])}
    puzzles = [asked | {"table": t, "note": note} for note, t in zip(notes, tables, strict=False)]
    visit(page, f"{server.url}/teach?game=zandari")
    pick(json.dumps(puzzles, ensure_ascii=False).encode(), "set.yaml")
    with page.expect_download() as download:
        press(page, "teach-download")
    data = download.value.path().read_bytes()
    assert len(data) > LARGEST_WHOLE
    assert [puzzle["note"] for puzzle in yaml.safe_load(data)] == notes
