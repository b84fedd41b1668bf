"""The app's memory before and after a learner has had the Pedro coach's advice in a browser.

python -m benchmarks.pedro_memory

Needs the `test` and `benchmarks` extras.
"""

import tempfile

import psutil
from playwright.sync_api import sync_playwright

from tests.browser.harness import launch_chromium, settle, visit
from tests.serving.server import Server

THEMES = ("bid-or-pass", "bid-by-score", "naming-trumps", "card-play", "long-endings")
ROUNDS = 3


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        sync_playwright() as playwright,
    ):
        process = psutil.Process(server.process.pid)
        print(f"at the start: {process.memory_info().rss / 1e6:.0f} MB")
        browser = launch_chromium(playwright)
        for theme in THEMES * ROUNDS:
            page = browser.new_page()  # a new learner each time
            visit(page, f"{server.url}/puzzles?game=pedro&theme={theme}")
            page.locator(".choices button, button.card").last.click(timeout=120_000)
            settle(page)
            page.close()
        loaded = any("llvmlite" in part.path for part in process.memory_maps())
        assert loaded, "the coach was never asked"
        print(f"after {len(THEMES) * ROUNDS} answers: {process.memory_info().rss / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
