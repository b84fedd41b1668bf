"""Where the players and cards are drawn, what a move costs, the sounds, and the app's icon."""

from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.access import NARROW, access_faults
from tests.browser.harness import follow, press, visit
from tests.browser.test_play import Table
from tests.matches.helpers import begun, found, plain_move
from trainer.storage.connect import FILE_NAME
from trainer.store import Store

SIDEWAYS, DESKTOP = {"width": 844, "height": 390}, {"width": 1280, "height": 800}
_RENDER_SOUND = """async (name) => {
  const context = new OfflineAudioContext(1, 2 * 44100, 44100);
  (await import("/_stcore/bidi-components/card-trainer.page/sound.js")).schedule(context, name);
  const levels = (await context.startRendering()).getChannelData(0).map(Math.abs);
  return [levels.reduce((a, b) => Math.max(a, b)), levels.findLastIndex(Boolean) / 44100];
}"""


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
    press(page, "more-faces-is", value="plain")
    follow(page, "/play?game=pedro")
    expect(page.locator(".hand .card").first).to_be_visible()
    expect(page.locator(".hand .art")).to_have_count(0)


def test_the_browser_finds_the_manifest_and_its_icons(page, server):
    visit(page, server.url)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    icons = page.request.get(manifest["url"]).json()["icons"]
    addresses = [urljoin(manifest["url"], icon["src"]) for icon in icons]
    assert [page.request.get(address).body()[1:4] for address in addresses] == [b"PNG"] * 2


def test_a_long_name_is_cut_short_and_not_broken_at_twelve_seats(page, server, store):
    Table(page, server, store, begun("zandari", players=12))
    name = page.locator(".west .name").first
    for size in (NARROW, SIDEWAYS, DESKTOP):
        page.set_viewport_size(size)
        heights = name.evaluate(
            "node => [1, 16].map(n => (node.textContent = 'W'.repeat(n), node.offsetHeight))"
        )
        assert heights[0] == heights[1]
        assert name.bounding_box()["x"] < page.locator(".middle").bounding_box()["x"] < 200


def test_a_move_lays_the_page_out_a_few_times_and_not_once_for_each_card(page, server, store):
    table = Table(page, server, store, begun("pedro"), "slow")
    table.make(plain_move(table.solo))
    page.locator(".reeling").wait_for()
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")
    page.evaluate("document.querySelector('.way-on').click()")
    metrics = {m["name"]: m["value"] for m in devtools.send("Performance.getMetrics")["metrics"]}
    assert 0 < metrics["LayoutCount"] < 7 <= page.locator(".felt .card").count()


def test_each_sound_is_short_and_neither_silent_nor_clipped(page, server):
    visit(page, server.url)
    for name in ("card", "gather", "moment", "won"):
        peak, seconds = page.evaluate(_RENDER_SOUND, name)
        assert 0.05 < peak < 0.5 and 0.03 < seconds < 1, name
