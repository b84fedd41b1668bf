"""Browsers and networks that take something away, and a path that is not the root."""

from playwright.sync_api import expect

from tests.browser.harness import follow, give, on_table, settle, visit
from tests.labels import label
from tests.serving.cloud import SCRIPT
from tests.serving.server import ASSETS, Server

PUZZLE = "/puzzles?game=zandari&theme=sums"
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })"""
# As in WebKit, which is silent until a fresh tap.
SILENT_AUDIO = """window.tones = 0;
const tapped = new Promise((resolve) => (window.allowSound = resolve));
AudioContext.prototype.resume = () => tapped;
OscillatorNode.prototype.start = () => window.tones++;
OscillatorNode.prototype.stop = () => {};"""


def solve(page):
    question = on_table(page)
    give(page, question, question.right_taps())


def block_cookies(page):
    def forget(route):
        page.context.clear_cookies()
        route.continue_()

    page.route("**/static/js/index*.js", forget)  # before Streamlit opens its socket


def test_under_a_base_path_links_reloads_and_back_work(page, tmp_path):
    with Server.by_streamlit(tmp_path, SCRIPT, {"STREAMLIT_SERVER_BASE_URL_PATH": "cards"}) as app:
        visit(page, app.url)
        page.locator("header").get_by_role("link", name=label("page-more")).click()
        page.wait_for_url(f"{app.url}/more*")
        visit(page, app.url + PUZZLE)
        solve(page)
        page.reload()
        expect(page.locator(".verdict.right")).to_be_visible()
        page.go_back()
        expect(page.get_by_role("heading", name=label("page-more"))).to_be_visible()
    assert f"localhost:{app.port}/cards" in app.log.read_text()


def test_without_cookies_a_reload_keeps_progress_and_so_does_allowing_them(server, page):
    block_cookies(page)
    visit(page, server.url + PUZZLE)
    solve(page)
    page.reload()
    expect(page.locator(".verdict.right")).to_be_visible()
    assert not page.context.cookies()
    page.unroute_all()
    page.reload()
    expect(page.locator(".verdict.right")).to_be_visible()


def test_a_browser_that_keeps_nothing_is_told(server, page):
    block_cookies(page)
    page.add_init_script(NO_STORAGE)
    visit(page, server.url)
    expect(page.get_by_text(label("progress-browser-forgets"))).to_be_visible()
    expect(page.get_by_role("button", name=label("progress-export"))).to_be_visible()


def test_a_script_or_style_sheet_that_fails_once_is_fetched_again(server, new_page):
    for name in ("app.js", "table.js", "all.css"):
        page = new_page()
        page.route(f"**{ASSETS}/{name}", lambda route: route.abort(), times=1)
        visit(page, server.url + PUZZLE)
        expect(page.locator(".board")).to_have_css("display", "flex")
        expect(page.locator(".felt")).to_have_css("display", "flex")


def test_back_twice_on_a_slow_line_leads_back_twice(relay, page):
    visit(page, f"{relay.url}/more")
    for address in ("/rules", "/learn"):
        follow(page, address)
    with relay.held():
        page.go_back()
        page.go_back()
    expect(page.get_by_role("heading", name=label("page-more"))).to_be_visible()
    settle(page)
    page.go_forward()
    settle(page)
    assert "/rules" in page.url


def test_sounds_do_not_queue_up_while_the_browser_is_silent(server, page):
    page.add_init_script(SILENT_AUDIO)
    visit(page, f"{server.url}/more")
    page.get_by_role("heading").first.click()
    play = f"import('{ASSETS}/sound.js').then((sound) => sound.playSound('card'))"
    page.evaluate(play)
    page.wait_for_timeout(300)
    page.evaluate("allowSound()")
    assert page.evaluate("tones") == 0
    page.evaluate(play)
    assert page.evaluate("tones") == 1
