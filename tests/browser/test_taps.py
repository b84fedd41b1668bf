"""No tap is lost or doubled, and the reader keeps their place."""

import pytest
from playwright.sync_api import expect

from tests.app.solver import first_question
from tests.browser.harness import (
    DESKTOP,
    FIRST_QUESTION,
    control,
    follow,
    give,
    press,
    settle,
    visit,
)
from tests.browser.test_play import table  # noqa: F401
from tests.labels import label
from tests.matches.helpers import found
from trainer.language import language

say = language()


def test_every_move_between_pages_counts_before_the_first_reply(page, relay):
    def arrives_at(name):
        settle(page)
        expect(page.locator("nav [aria-current]")).to_have_text(label(f"page-{name}"))
        assert f"/{name}?" in page.url

    visit(page, relay.url)
    with relay.held():
        for name in ("learn", "more", "learn"):
            control(page.get_by_role("navigation"), f"page-{name}", "link").click()
    arrives_at("learn")
    with relay.held():
        for move in (page.go_back, page.go_forward, page.go_back):
            move()
    arrives_at("more")


def test_every_key_on_the_projector_counts(new_page, relay):
    page = new_page(DESKTOP)
    visit(page, f"{relay.url}/teach?game=pedro")
    page.locator("a[href*='view=plan']").first.click()
    page.get_by_role("button", name=say("teach-projector")).click()
    page.locator(".projector").wait_for()
    for key, times, slide in (("ArrowRight", 5, 5), ("ArrowLeft", 3, 2), ("PageDown", 2, 3)):
        with relay.held():
            for _ in range(times):
                page.keyboard.press(key)
        settle(page)
        expect(page.locator(".projector-controls")).to_contain_text(f"{slide} of")


@pytest.mark.parametrize("finger", [False, True], ids=["mouse", "finger"])
def test_a_card_tapped_twice_plays_one_card(new_page, table, finger):  # noqa: F811
    page = new_page(has_touch=finger)
    page.clock.install()
    seat = table(page, found("pedro", lambda at: at.history.now.phase == "play", "off"))
    card = next(iter(seat.solo.history.now.moves())).card
    hand = page.locator(".hand button.card")
    held = hand.count()
    box = page.locator(f"button[data-card='{card}']").bounding_box()
    tap = page.touchscreen.tap if finger else page.mouse.click
    # The page's clock is stopped, so that the taps are 250 ms apart on a machine of any speed.
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    spot = box["x"] + box["width"] * 0.8, box["y"] + box["height"] / 2
    tap(*spot)
    page.clock.run_for(100)
    expect(page.locator(f".hand [data-card='{card}']")).to_have_count(0)
    page.clock.run_for(150)
    under = "([x, y]) => document.elementsFromPoint(x, y).some((node) => node.dataset.card)"
    assert page.evaluate(under, spot)
    tap(*spot)
    assert page.locator("[aria-busy].trainer").get_attribute("aria-busy") == "false"
    page.clock.resume()
    settle(page)
    expect(hand).to_have_count(held - 1)


def test_a_button_tapped_twice_acts_once(page, server):
    page.clock.install()
    visit(page, f"{server.url}/house-rules?game=zandari")
    page.get_by_text(label("house-others", changed=0)).click()
    switch = page.get_by_role("switch").first
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    for _ in range(2):
        switch.click(force=True)
        page.clock.run_for(125)
        expect(switch).to_be_checked()
    page.clock.resume()
    settle(page)
    expect(switch).to_be_checked()


def test_an_answer_outlives_a_socket_that_dies_without_a_sign(page, relay):
    question = first_question()
    visit(page, relay.url + FIRST_QUESTION)
    relay.go_dead()
    give(page, question, question.right_taps())
    expect(page.locator(".verdict.right")).to_be_visible()
    assert relay.sockets == 2


def test_selected_cards_outlast_a_reload_but_not_their_answer(page, server):
    selected = page.locator(".card[aria-pressed=true]")
    visit(page, server.url + FIRST_QUESTION)
    right = str(first_question().right_taps().cards[0])
    page.locator(f"button.card:not([data-card='{right}'])").first.click()
    card = selected.get_attribute("data-card")
    page.reload()
    expect(selected).to_have_attribute("data-card", card)
    press(page, "choice-take")
    press(page, "exercise-again")
    expect(page.locator("button.card").first).to_be_visible()
    expect(selected).to_have_count(0)


def test_back_forward_and_reload_return_to_the_place_on_a_long_page(page, server):
    def top():
        settle(page)
        return page.evaluate("scrollY")

    visit(page, server.url)
    follow(page, "/learn?game=pedro")
    for fold in page.locator("details:not([open]) > summary").all()[::-1]:
        fold.click()
    lesson = page.locator("main .tile").nth(12)
    lesson.evaluate("tile => tile.scrollIntoView({ block: 'center' })")
    place = top()
    assert place > 500
    lesson.click()
    assert top() == 0
    page.go_back()
    assert top() == place
    page.reload()
    assert top() == place
    control(page, "page-learn", "link").dispatch_event("click")
    assert top() == 0
