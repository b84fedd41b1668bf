"""What one learner in Chromium waits for, beside an empty Streamlit app in the same run.

python -m benchmarks.in_browser [start] [tap] [weight] [frames]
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
from tests.browser.test_play import Table
from tests.matches import helpers
from tests.serving.remote import wait_for_coaches
from tests.serving.server import TRAINER, Server
from trainer.core.scene import Taps
from trainer.matches.solo import SoloMatch
from trainer.storage.connect import FILE_NAME
from trainer.store import Store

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
FRAME_TIMER = """() => {
  window.gaps = [];
  let last = 0;
  const tick = (now) => {
    if (last) gaps.push(now - last);
    last = now;
    requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
}"""
TAP = """async selectors => {
  for (const selector of selectors) {
    document.querySelector(selector).click();
    await new Promise((done) => setTimeout(done, 300));
  }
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
            press(ours, "practice-skip")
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


def frames(browser: Browser, turns: int = 6) -> None:
    """Some turns of each game with the processor slowed four times, beside an idle page."""
    with started() as app:
        wait_for_coaches(app)
        store = Store(app.folder / FILE_NAME)
        for game, options in (("zandari", {"players": 4}), ("pedro", {})):
            page = browser.new_page(viewport=PHONE)
            table = Table(page, app, store, helpers.begun(game, **options), "fast")
            page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
            page.evaluate(FRAME_TIMER)
            time.sleep(3)
            idle = page.evaluate("gaps.splice(0)")
            for _ in range(turns):
                solo = table.solo
                for taps in helpers.steps(solo, helpers.plain_move(solo)):
                    page.evaluate(TAP, _controls(solo, taps))
                    time.sleep(0.5)
                # Asked seldom, since looking for an element costs the page time too.
                while page.evaluate("Boolean(document.querySelector('.reeling'))"):
                    time.sleep(1)
            gaps = page.evaluate("gaps")
            print(
                f"{game}: {sum(gap > 51 for gap in gaps)} of {len(gaps)} frames over 50 ms,",
                f"the longest {max(gaps):.0f} ms; idle, {max(idle):.0f} ms",
            )
            page.close()


def _controls(solo: SoloMatch, taps: Taps) -> list[str]:
    ids = [choice.id for choice in solo.history.play.scene(solo.history.now).choices]
    place = ids.index(taps.choice) if taps.choice in ids else 0
    cards = [f"button.card[data-card='{card}']" for card in taps.cards]
    return cards + [f".choices button:nth-child({place + 1})"] * bool(taps.choice)


def main() -> None:
    parts = {"start": start, "tap": tap, "weight": weight, "frames": frames}
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for name in sys.argv[1:] or parts:
            parts[name](browser)


if __name__ == "__main__":
    main()
