"""A tap that cannot be stored waits in the browser, and a reload tells of another player."""

from playwright.sync_api import expect

from tests.browser.harness import follow, give, on_table, press, press_text, settle, visit
from tests.labels import label
from tests.serving.server import Server
from tests.stores import locked, sql

SUMS = "/puzzles?game=zandari&theme=sums"


def test_an_answer_waits_through_reading_a_reload_and_a_restart(tmp_path, page):
    database, waits = str(tmp_path / "progress.sqlite3"), page.get_by_text(label("app-unsaved"))
    with Server(tmp_path) as server:
        visit(page, server.url + SUMS)
        with locked(database):
            give(page, question := on_table(page), question.right_taps())
            expect(waits).to_be_visible()
            expect(page.locator(".verdict")).to_have_count(0)
            follow(page, "/rules?game=zandari")
            page.reload()
            settle(page)
            expect(waits).to_be_visible()
            server.stop()
        server.start()
        expect(page.locator(".status")).to_have_text("", timeout=60_000)
        assert sql(database, "SELECT correct FROM attempts") == [(1,)]
        assert "/rules" in page.url
        follow(page, SUMS)
        expect(page.locator(".verdict.right")).to_be_visible()


def test_a_reload_tells_that_another_tab_has_switched_the_player(server, page):
    visit(page, f"{server.url}/progress")
    page.get_by_text(label("progress-names")).click()
    page.get_by_label(label("progress-your-name")).first.fill("Ana")
    page.get_by_label(label("progress-other-name")).fill("Ben")
    press(page, "progress-add")
    press_text(page, "Ana")
    visit(other := page.context.new_page(), f"{server.url}/progress")
    press_text(other, "Ben")
    page.reload()
    expect(page.get_by_text(label("app-now-playing", named=True, name="Ben"))).to_be_visible()
