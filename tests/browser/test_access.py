"""Every page on a small phone, in both languages and both themes; and by keyboard alone."""

import re

import pytest
from playwright.sync_api import expect

from tests.app.solver import first_question, wrong_taps
from tests.browser.access import NARROW, access_faults, by_keys
from tests.browser.harness import (
    FIRST_QUESTION,
    choose_language,
    control,
    first_load,
    follow,
    give,
    press,
    settle,
    visit,
)
from tests.matches.helpers import finished
from trainer.course.lessons.library import shelf
from trainer.games import GAMES
from trainer.language import language
from trainer.matches.record import to_link


def tour(page, say):
    """Stops at each kind of page, and gives its name."""

    def open_first(selector):
        page.locator(f"main {selector}").first.click()
        settle(page)

    follow(page, FIRST_QUESTION)
    yield "lesson"
    give(page, first_question(), wrong_taps(first_question()))
    yield "verdict"
    for address in (
        "/learn?game=zandari&lesson=first-ten-minutes&step=end",
        "/",
        "/learn?game=pedro",
        "/puzzles?game=pedro&theme=discarding",
        "/puzzles?game=zandari&theme=scoring",
        "/puzzles?game=pedro&mode=themes",
        "/progress?game=zandari",
        "/rules?game=pedro",
        "/house-rules?game=pedro",
        "/more",
        "/class",
        "/puzzles?game=pedro&mode=chart",
        "/scorepad?game=pedro",
        "/ask?game=zandari",
        "/ask?game=pedro&ask=bid&figures=1",
    ):
        follow(page, address)
        expect(page.locator(".warming")).to_have_count(0, timeout=120_000)
        yield address
        if address.startswith("/scorepad"):
            page.locator("main form button").first.click()
            for _ in range(5):
                settle(page)
                by_keys(page.locator(".pad-keys button").first)
            settle(page)
            yield "a match on the scorepad"
    press(page, "ask-open-pack")
    yield "pack"
    follow(page, "/play?game=pedro&new=game")
    page.locator("main .chips").first.wait_for(timeout=120_000)
    yield "set-up"
    follow(page, "/play?game=pedro&first=deal")
    page.locator(".felt").wait_for(timeout=120_000)
    yield "first deal"
    follow(page, f"/play?game=zandari&deal={to_link(finished('zandari', players=6))}")
    yield "review"
    follow(page, "/teach?game=pedro")
    yield "teach"
    open_first("a[href*='view=plan']")
    yield "plan"
    press(page, "teach-plan-set")
    yield "set"
    open_first("a[href*='view=themes']")
    open_first("a[href*='view=theme&']")
    yield "adding"


@pytest.mark.parametrize(("code", "scheme"), [("en", "light"), ("fa", "dark")])
def test_every_page_is_usable_on_a_small_phone(new_page, server, code, scheme):
    page = new_page(NARROW, locale=code, color_scheme=scheme, reduced_motion="reduce")
    visit(page, server.url)
    expect(page.locator("html")).to_have_attribute("lang", code)
    faults = {}
    for stop in tour(page, language(code)):
        faults[stop] = access_faults(page)
        if code == "fa":
            words = re.findall("[A-Za-z]{3,}", page.get_by_role("main").inner_text())
            faults[stop] += set(words) - {"English", "Bosanski", "pagat", "com", "lan"}
    assert {stop: found for stop, found in faults.items() if found} == {}


def test_the_first_load_is_light_even_with_the_persian_font(new_page, server):
    assert 500_000 < first_load(new_page(locale="fa"), server.url) <= 1_500_000


def test_the_language_switches_in_place_and_cards_are_never_mirrored(page, server):
    def left_to_right(selector):
        places = [node.bounding_box()["x"] for node in page.locator(selector).all()]
        return len(places) > 1 and places == sorted(places)

    visit(page, f"{server.url}/learn?game=zandari&lesson=sums")
    question = (
        shelf(GAMES["zandari"])
        .course(GAMES["zandari"])[1]
        .steps[0]
        .question(GAMES["zandari"].rules.read())
    )
    give(page, question, question.right_taps())
    choose_language(page, "فارسی")
    expect(page.locator(".trainer")).to_have_attribute("dir", "rtl")
    expect(page.locator(".verdict.right")).to_be_visible()
    assert page.evaluate("document.fonts.ready.then(() => document.fonts.check('1em Vazirmatn'))")
    assert left_to_right(".felt-row.table .card")
    assert left_to_right(".verdict-text .run >> nth=0 >> .pip")
    follow(page, "/learn?game=pedro&lesson=first-ten-minutes&step=trick")
    assert left_to_right(".seat.west, .seat.east")


def test_a_lesson_and_a_puzzle_by_keyboard_alone_with_verdicts_announced(page, server):
    game = GAMES["zandari"]
    rules, lesson = game.rules.read(), shelf(game).find(game, "choosing-a-capture")
    visit(page, f"{server.url}/learn?game=zandari&lesson={lesson.id}")
    for step in lesson.steps_for(rules):
        give(page, step.question(rules), step.question(rules).right_taps(), by_keys)
        expect(page.locator("[aria-live]")).to_contain_text(re.compile(r"^Correct!.* of [a-z]+s"))
        expect(control(page, "learn-next", "link")).to_be_focused()
        page.keyboard.press("Enter")
        settle(page)
    expect(page.get_by_role("heading", name="Lesson finished")).to_be_focused()
    for role, name in (
        ("link", "learn-practise"),
        ("button", "exercise-hint"),
        ("button", "exercise-solution"),
    ):
        by_keys(control(page, name, role))
        settle(page)
    expect(page.locator("[aria-live]")).to_contain_text("The solution")
