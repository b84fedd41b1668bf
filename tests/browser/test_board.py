"""The slim bar, the marks on the cards, and what waits behind a tap on a short phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.access import access_faults, by_keys
from tests.browser.harness import SHORT_PHONE, control, open_menu, press, settle, visit
from tests.browser.test_play import next_lesson, table  # noqa: F401
from tests.matches.helpers import advised, found, poor_move
from trainer.course.puzzles.links import puzzle_to_link
from trainer.course.puzzles.puzzle import Puzzle

_RING = "card => getComputedStyle(card).getPropertyValue('--mark')"
_LINES = """cards => Object.values(Object.groupBy(cards, (card) => card.offsetTop))
  .map((line) => line.map((card) => card.dataset.card.at(-1)).join(""))"""


@pytest.fixture
def phone(new_page):
    return new_page(SHORT_PHONE, has_touch=True, reduced_motion="reduce")


def ask(page, server, **puzzle):
    link = puzzle_to_link(Puzzle.read({"game": "pedro", **puzzle}))
    visit(page, f"{server.url}/puzzles?game=pedro&p={link}")


def test_a_hand_breaks_between_suits_only_while_its_cards_need_the_room(phone, server):
    ask(phone, server, ask="trumps", trump="H", hand="2S 3S 4S 2H 3H 4H 6H 2C 3C")
    cards = phone.locator(".hand .card")
    assert cards.evaluate_all(_LINES) == ["SSS", "HHHHCC"]
    press(phone, "choice-none")
    assert cards.evaluate_all(_LINES) == ["SSSHHHHCC"]
    ask(phone, server, ask="trumps", trump="H", hand="2S 3S 4S 2H 3H 4H 6H 2C")
    assert cards.evaluate_all(_LINES) == ["SSSHHHHC"]


def test_each_meaning_has_a_color_of_its_own(phone, server, table):  # noqa: F811
    def tap(card):
        phone.locator(f"button[data-card='{card}']").press("Enter")
        settle(phone)
        return phone.locator(".given").evaluate(_RING)

    solo = found("pedro", lambda at: at.history.now.tricks and poor_move(at), "talk")
    table(phone, solo)
    while phone.locator(".way-on").count():
        next_lesson(phone)
    expect(phone.locator(".advised")).to_have_attribute("data-card", str(advised(solo).card))
    rings = [phone.locator(".advised").evaluate(_RING), tap(poor_move(solo).card)]
    ask(phone, server, ask="trick", trump="H", trick="9C KC 4C 7C", form="winner")
    rings += [tap("9C"), phone.locator(".lit").evaluate(_RING)]
    press(phone, "exercise-again")
    rings.append(tap("KC"))
    assert len(set(filter(None, rings))) == 5


def test_the_menu_and_the_rest_of_the_facts_open_and_close_by_keyboard(phone, table):  # noqa: F811
    table(phone, found("pedro", lambda at: at.history.now.tricks))
    expect(phone.locator(".felt")).not_to_contain_text("dealer")
    by_keys(control(phone, "table-show-all"))
    expect(phone.locator(".felt")).to_contain_text("dealer")
    expect(phone.get_by_role("navigation")).to_be_hidden()
    by_keys(control(phone, "bar-menu"))
    assert access_faults(phone) == []
    by_keys(control(phone, "play-coach-is", value="warn"))
    expect(control(phone, "play-coach-is", value="warn")).to_have_attribute("aria-pressed", "true")
    phone.keyboard.press("Escape")
    expect(control(phone, "bar-menu")).to_be_focused()


def test_a_tap_beside_the_menu_closes_it_and_plays_no_card(phone, server):
    ask(phone, server, ask="trick", trump="H", trick="9C KC 4C 7C", form="winner")
    card = phone.locator(".spot.south .card").bounding_box()
    open_menu(phone)
    phone.locator(".shield").wait_for(state="detached")
    phone.touchscreen.tap(card["x"] + 20, card["y"] + card["height"] - 10)
    expect(phone.get_by_role("navigation")).to_be_hidden()
    settle(phone)
    expect(phone.locator(".verdict")).to_have_count(0)


def test_a_verdicts_links_are_one_tap_away(phone, server):
    ask(phone, server, ask="bid", hand="3C 4C 6D 7D 8H 9H 3S 4S 6S")
    phone.locator(".choices button").last.click(timeout=300_000)  # the coach may have to compile
    expect(control(phone, "practice-more", "link")).to_be_in_viewport(ratio=1, timeout=300_000)
    expect(control(phone, "exercise-figures")).to_be_hidden()
    by_keys(control(phone, "verdict-more"))
    by_keys(control(phone, "exercise-figures"))
    expect(phone.locator(".figures")).to_be_in_viewport()
    expect(phone.locator(".extras")).to_be_hidden()
    expect(control(phone, "exercise-again")).to_be_in_viewport(ratio=1)
    assert access_faults(phone) == []


def test_cards_on_their_way_do_not_make_the_felt_scroll(new_page, server):
    phone = new_page(SHORT_PHONE, reduced_motion="no-preference")
    visit(phone, f"{server.url}/play?game=pedro")
    phone.locator(".choices").wait_for(timeout=300_000)
    phone.wait_for_function("document.getAnimations().every((one) => one.playState !== 'running')")
    expect(phone.locator(".felt")).not_to_have_attribute("data-scrolls", "")
