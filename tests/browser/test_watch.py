"""A phone in a class is told of changes, and otherwise keeps quiet."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import choose_language, press, visit
from tests.labels import label
from tests.stores import new_class
from trainer.store import Store

HIDE = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def teacher(server, page):
    visit(page, server.url)  # by now the server has made the database
    store = Store(server.folder / "progress.sqlite3")
    yield store.teacher(new_class(store, "Monday"))
    store.close()


def join(page, server, teacher):
    visit(page, f"{server.url}/class?code={teacher.classroom().code}")
    page.get_by_label(label("class-nickname")).fill("Ana")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Monday")


def test_a_phone_asks_once_for_each_change_and_catches_up_on_waking(server, page, teacher):
    sockets, asked = [], []
    page.clock.install()
    page.on("websocket", lambda socket: sockets.append(socket))
    page.on("websocket", lambda s: s.on("framesent", lambda m: asked.append("follow" in str(m))))
    join(page, server, teacher)
    teacher.rename("Tuesday")
    expect(page.locator("h1")).to_have_text("Tuesday")
    asked.clear()
    page.clock.run_for(3500)
    assert not any(asked)

    with sockets[-1].expect_event("close"):
        page.evaluate(HIDE, True)
    teacher.rename("Wednesday")
    page.evaluate(HIDE, False)
    expect(page.locator("h1")).to_have_text("Wednesday")


def test_a_phone_that_is_refused_the_socket_looks_by_itself(server, page, teacher):
    page.route_web_socket("**/ui/watch", lambda socket: socket.close())
    join(page, server, teacher)
    teacher.rename("Tuesday")
    expect(page.locator("h1")).to_have_text("Tuesday")


def test_cards_keep_their_names_though_replies_leave_them_out(server, page):
    visit(page, f"{server.url}/learn?game=zandari&lesson=first-ten-minutes&step=match")
    card = page.locator("button.card").first
    english = card.get_attribute("aria-label")
    press(page, "exercise-hint")
    choose_language(page, "فارسی")
    expect(card).not_to_have_attribute("aria-label", english)
    choose_language(page, "English")
    expect(card).to_have_attribute("aria-label", english)
