import pytest
from playwright.sync_api import expect

from tests.app.solver import wrong_taps
from tests.browser.harness import control, give, on_table, open_menu, press, settle, visit
from tests.matches.helpers import finish_deals
from tests.serving.server import Server
from trainer.app.server.middleware import COOKIE
from trainer.core.token import new_token
from trainer.storage.connect import FILE_NAME
from trainer.store import Store


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path) as running:
        yield running


def test_answers_and_the_open_puzzle_outlast_a_restart(own_server, page):
    store, token = Store(own_server.folder / FILE_NAME), new_token()
    finish_deals(store.learner(token))  # so that the rating is shown
    store.close()
    page.context.add_cookies([{"name": COOKIE, "value": token, "url": own_server.url}])
    visit(page, f"{own_server.url}/puzzles?game=zandari")
    first = on_table(page)
    give(page, first, first.right_taps())
    expect(page.locator(".verdict.right")).to_be_in_viewport(ratio=1)
    press(page, "practice-next")
    missed = on_table(page)
    give(page, missed, wrong_taps(missed))
    expect(page.locator(".verdict.wrong")).to_be_in_viewport(ratio=1)
    press(page, "practice-skip")
    left_open, bar = on_table(page), page.locator(".slim-bar").inner_text()

    own_server.stop()
    own_server.start()
    page.reload()
    settle(page)

    assert on_table(page) == left_open
    assert page.locator(".slim-bar").inner_text() == bar
    open_menu(page)
    press(page, "page-more", "link")
    control(page.get_by_role("main"), "page-progress", "link").click()
    expect(page.locator(".figures-row").first).to_contain_text("1 of 2")
    expect(page.get_by_role("img", name="Your rating over 2 answers")).to_be_visible()
    visit(page, f"{own_server.url}/puzzles?game=zandari&mode=mistakes")
    assert on_table(page) == missed
