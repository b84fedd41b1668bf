"""What is typed is what is used, whatever is tapped next."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.harness import control, follow, open_folds, press, settle, visit
from trainer.course.puzzles.links import puzzle_from_link
from trainer.language import language

say = language()


@pytest.fixture
def page(new_page):
    return new_page(permissions=["clipboard-read", "clipboard-write"])


def position_in(address):
    return puzzle_from_link(parse_qs(urlsplit(address).query)["p"][0]).position


def tap(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).first.click()


def copied(page):
    expect(page.get_by_text(say("app-copied"))).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


def test_asks_numbers_reach_the_answer_the_link_and_the_file(page, relay):
    visit(page, f"{relay.url}/ask?game=pedro&ask=score")
    fields = page.locator(".number-slot input").all()
    with relay.held():
        tap(page, "9")
        for field, number in zip(fields, ("6", "8", "۳۰", "56"), strict=True):
            field.click()
            field.fill(number)
        tap(page, say("app-share"))
    link = copied(page)
    expect(page.locator(".answer")).to_contain_text(re.compile("21.*64"))
    assert position_in(link) == position_in(page.url)

    fields[-1].fill("41")  # and nothing is tapped
    expect(page.locator(".answer")).to_contain_text(re.compile("21.*49"))
    with page.expect_download() as download:
        fields[-1].fill("37")
        tap(page, say("ask-download"))
    assert "37" in download.value.path().read_text()

    follow(page, "/ask?game=zandari&ask=match")
    page.locator(".number-slot input").first.fill("3")
    with relay.held():
        page.locator(".number-slot input").last.fill("2")
        tap(page, say("ask-try"))
    page.wait_for_url("**/puzzles?*")
    assert list(position_in(page.url)["score"]) == [3, 2]


def test_a_late_reply_does_not_undo_later_typing(page, relay):
    visit(page, f"{relay.url}/ask?game=pedro&ask=score")
    field = page.locator(".number-slot input").last
    with relay.held():
        field.fill("4")
        page.locator(".trainer[aria-busy=true]").wait_for()
        field.press_sequentially("5")
    expect(field).to_have_js_property("spec.value", "45")
    expect(field).to_have_value("45")


def test_typed_cards_are_taken_by_done_and_a_slip_is_told_and_kept(page, server):
    visit(page, f"{server.url}/ask?game=zandari&ask=captures")
    press(page, "ask-open-pack")
    box = page.get_by_label(say("ask-type-cards"))
    box.fill("9H 4C 1X")
    press(page, "ask-close-pack")
    expect(page.get_by_role("alert")).to_contain_text("1X")
    expect(box).to_have_value("9H 4C 1X")
    press(page, "ask-clear")
    expect(box).to_have_value("")
    box.fill("9h 4c")
    press(page, "ask-close-pack")
    expect(box).to_have_count(0)
    assert "9H 4C" in position_in(page.url).values()


def test_a_typed_target_is_taken_by_done_by_the_menu_and_by_back(page, server):
    box = page.get_by_label(say("house-other-number")).last
    in_force = page.locator(".rules-in-force")
    visit(page, f"{server.url}/house-rules?game=zandari")
    open_folds(page)
    box.fill("many")
    press(page, "house-done", "link")
    expect(page.get_by_role("alert")).to_be_visible()
    box.fill("17")
    press(page, "house-done", "link")
    expect(box).to_have_count(0)
    expect(in_force).to_contain_text("17")
    for number, leave in (
        ("18", lambda: tap(page, say("page-home"), "link")),
        ("19", page.go_back),
    ):
        in_force.click()
        expect(box).to_have_count(1)
        open_folds(page)
        box.fill(number)
        leave()
        expect(box).to_have_count(0)
        expect(in_force).to_contain_text(number)


def test_a_typed_target_becomes_the_classes(page, server):
    visit(page, f"{server.url}/teach?game=pedro")
    page.get_by_label(say("teach-class-name")).fill("Friday")
    press(page, "teach-start")
    follow(page, "/teach?game=pedro&view=rules")
    open_folds(page)
    target = page.locator("section", has_text=say("house-ask-pedro-target"))
    target.get_by_label(say("house-other-number")).fill("45")
    press(page, "teach-done", "link")
    follow(page, "/teach?game=pedro&view=rules")
    expect(page.get_by_role("button", name="45", pressed=True)).to_be_visible()


def test_choosing_the_value_in_force_changes_no_other_rule(page, server):
    def chosen(option):
        return page.get_by_role("group", name=say(option), exact=True).locator(
            "[aria-pressed=true]"
        )

    visit(page, f"{server.url}/house-rules?game=pedro")
    open_folds(page)
    control(page, "rule-variant", value="nicaragua").first.click()
    expect(chosen("option-forced-bid")).to_have_text("6")
    lowest = page.get_by_role("group", name=say("house-ask-pedro-min-bid"), exact=True)
    for taps in ("7", "67"):
        for number in taps:
            lowest.get_by_role("button", name=number).click()
            settle(page)
        expect(chosen("house-ask-pedro-min-bid")).to_have_text("7")
        expect(chosen("option-forced-bid")).to_have_text("6")
