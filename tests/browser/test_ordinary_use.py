"""Back, reload, a second tab and the clock, in a real browser."""

from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.harness import (
    choose_language,
    control,
    follow,
    open_folds,
    open_menu,
    press,
    press_text,
    settle,
    visit,
)
from tests.labels import label

STEP = "/learn?game=zandari&lesson=first-ten-minutes&step="


def take(page, *cards):
    for card in cards:
        page.locator(f"button.card[data-card='{card}']").click()
    page.locator(".choices .primary").click()
    settle(page)


def back(page):
    page.go_back()
    settle(page)


def test_back_and_reload_keep_the_rules_last_chosen_and_the_verdict(server, page):
    visit(page, f"{server.url}/house-rules?game=zandari")
    open_folds(page)
    control(page, "option-ace-eleven", "switch").click()
    follow(page, STEP + "one-capture")
    open_menu(page)
    page.locator(".rules-in-force").click()
    page.get_by_text(label("house-others", changed=1)).click()
    press(page, "preset-zandari-big-captures")
    back(page)
    expect(page.locator(".rules-in-force")).not_to_contain_text("From the link")
    take(page, "8C", "5S", "3H")
    expect(page.locator(".verdict.right")).to_be_visible()
    page.reload()
    expect(page.locator(".verdict.right")).to_be_visible()


def test_back_keeps_the_language_last_chosen(server, page):
    visit(page, f"{server.url}/?lang=fa")
    for address, name in (("/learn", "English"), ("/rules", "فارسی")):
        follow(page, address)
        choose_language(page, name)
    back(page)
    page.reload()
    settle(page)
    expect(page.locator("html")).to_have_attribute("lang", "fa")


def test_a_tab_left_on_another_player_does_nothing(server, page):
    visit(page, f"{server.url}/progress")
    page.get_by_text(label("progress-names")).click()
    page.get_by_label(label("progress-your-name")).fill("Ana")
    page.get_by_label(label("progress-other-name")).fill("Ben")
    press(page, "progress-add")
    follow(page, STEP + "match")
    other = page.context.new_page()
    visit(other, server.url)
    press_text(other, "Ana")
    take(page, "7H")
    expect(page.locator(".flash")).to_contain_text("The player was changed in another tab")
    expect(page.locator(".players [aria-pressed=true]")).to_have_text("Ana")
    expect(page.locator(".verdict")).to_have_count(0)


def test_the_daily_puzzle_is_that_of_the_learners_own_day(server, new_page):
    # At any hour, at least one of these is on another day than UTC.
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):
        page, before = new_page(timezone_id=zone), datetime.now(ZoneInfo(zone)).date()
        visit(page, f"{server.url}/puzzles?game=zandari&mode=daily")
        days = {str(before), str(datetime.now(ZoneInfo(zone)).date())}
        assert page.url.partition("day=")[2] in days
