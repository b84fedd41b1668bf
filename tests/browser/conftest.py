"""One server and one Chromium for a test run; a new learner for each page."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.harness import PHONE, launch_chromium
from tests.browser.relay import Relay
from tests.serving.server import Server


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
    assert "Traceback" not in running.log.read_text()


@pytest.fixture
def relay(server):
    with Relay(server.port) as running:
        yield running


@pytest.fixture
def new_page(browser):
    """Makes pages that fail the test on a script error or a request to another host."""
    contexts, faults = [], []

    def watch(url):
        if urlsplit(url).hostname not in (None, "127.0.0.1", "127.0.0.2", "127.0.0.3"):
            faults.append(url)

    def make(viewport=PHONE, **options):
        contexts.append(browser.new_context(viewport=viewport, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda request: watch(request.url))
        return page

    yield make
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()
