"""Where the players and cards are drawn, and the app's icon."""

import pytest
from playwright.sync_api import expect

from tests.browser.access import access_faults
from tests.browser.harness import follow, press, visit
from tests.browser.test_play import Table
from tests.playing.helpers import begun, found
from trainer.progress import Store
from trainer.progress.storage.connect import FILE_NAME

SIDEWAYS, DESKTOP = {"width": 844, "height": 390}, {"width": 1280, "height": 800}


@pytest.fixture
def store(server):
    opened = Store(server.folder / FILE_NAME)
    yield opened
    opened.close()


def test_six_players_sit_clockwise_round_the_cards_with_us_at_the_bottom(page, server, store):
    Table(page, server, store, begun("zandari", players=6))
    middle = page.locator(".middle").bounding_box()
    us, *others = (page.locator(f"[data-seat='{n}']").bounding_box() for n in range(6))
    assert us["y"] >= middle["y"] + middle["height"]
    assert [seat["x"] < middle["x"] for seat in others] == [True, True, False, False, False]
    heights = [seat["y"] for seat in others]
    assert heights[0] > heights[1] > heights[2] < heights[3] < heights[4]


def test_the_hand_is_in_view_on_a_phone_on_its_side_and_on_a_desktop(page, server, store):
    Table(page, server, store, found("pedro", lambda at: at.history.now.tricks))
    for size in (SIDEWAYS, DESKTOP):
        page.set_viewport_size(size)
        expect(page.locator(".hand .card").last).to_be_in_viewport(ratio=1)
        expect(page.locator(".prompt")).to_be_in_viewport(ratio=1)
        assert access_faults(page) == []
    expect(page.locator(".hand .art").first).to_be_visible()
    follow(page, "/more")
    press(page, "Large and plain")
    follow(page, "/play?game=pedro")
    expect(page.locator(".hand .card").first).to_be_visible()
    expect(page.locator(".hand .art")).to_have_count(0)


def test_the_browser_finds_the_manifest_and_its_icons(page, server):
    visit(page, server.url)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    icons = page.request.get(manifest["url"]).json()["icons"]
    assert [page.request.get(server.url + icon["src"]).body()[1:4] for icon in icons] == [
        b"PNG"
    ] * 2
