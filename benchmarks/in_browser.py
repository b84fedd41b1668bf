"""What one learner in Chromium waits for, beside an empty Streamlit app in the same run.

python -m benchmarks.in_browser [start] [tap] [weight]
"""

import sys
import time
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.servers import EMPTY, RULES_PAGES, p95, started, told
from tests.app.solver import usual_taps
from tests.browser.harness import (
    PHONE,
    first_load,
    follow,
    give,
    launch_chromium,
    on_table,
    press,
    visit,
)
from tests.serving.remote import wait_for_coaches
from tests.serving.server import TRAINER, Server

# From the latest click to the frame after the one in which the page shows its answer.
STOPWATCH = """answered => {
  let clicked = 0;
  window.times = [];
  const note = (event) => (clicked = event.target.closest(".card, .choice") && event.timeStamp);
  addEventListener("click", note, true);
  new MutationObserver(() => {
    if (!clicked || !document.querySelector(answered)) return;
    const since = clicked;
    clicked = 0;
    requestAnimationFrame(() => setTimeout(() => times.push((performance.now() - since) / 1000)));
  }).observe(document.body, { subtree: true, childList: true });
}"""


def start(browser: Browser, rounds: int = 12) -> None:
    """From the command to a card on the home page, with the browser's cache empty."""
    times: dict[tuple[str, ...], list[float]] = {EMPTY: [], TRAINER: []}
    with TemporaryDirectory() as folder:
        for _ in range(rounds + 1):
            for command, taken in times.items():
                page, began = browser.new_page(viewport=PHONE), time.perf_counter()
                with Server(folder, command=command) as server:
                    page.goto(server.url, wait_until="commit")
                    page.wait_for_function("document.querySelector('.card')?.checkVisibility()")
                    taken.append(time.perf_counter() - began)
                page.close()
    empty, ours = (median(taken[1:]) for taken in times.values())
    print(f"first card: {ours:.2f} s, empty {empty:.2f} s, ratio {ours / empty:.2f}")


def _timed(page: Page, count: int) -> None:
    page.wait_for_function("count => times.length >= count", arg=count)


def tap(browser: Browser, rounds: int = 200) -> None:
    """The two take turns, so that any other load falls on both."""
    rng = Random(0)
    with started(EMPTY) as empty_app, started() as app:
        wait_for_coaches(app)
        empty, ours = (browser.new_page(viewport=PHONE) for _ in range(2))
        empty.goto(empty_app.url)
        empty.get_by_text("tap").wait_for()
        empty.evaluate(STOPWATCH, ".card")
        visit(ours, app.url)
        ours.evaluate(STOPWATCH, ".verdict")
        for count in range(1, rounds + 1):
            empty.locator(".card").click()
            _timed(empty, count)
            follow(ours, RULES_PAGES[count % len(RULES_PAGES)])
            press(ours, "Skip this puzzle")
            question = on_table(ours)
            give(ours, question, usual_taps(question, rng))
            _timed(ours, count)
        theirs, mine = (page.evaluate("times") for page in (empty, ours))
    print(f"tap: {told(mine)}; empty {told(theirs)}; ratio {p95(mine) / p95(theirs):.2f}")


def weight(browser: Browser) -> None:
    with started() as app:
        for code in ("en", "fa"):
            megabytes = first_load(browser.new_page(locale=code), app.url) / 1e6
            print(f"first load, {code}: {megabytes:.2f} MB")


def main() -> None:
    parts = {"start": start, "tap": tap, "weight": weight}
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for name in sys.argv[1:] or parts:
            parts[name](browser)


if __name__ == "__main__":
    main()
