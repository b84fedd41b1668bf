"""A deal entered from memory, and a move tried in its review."""

from playwright.sync_api import expect

from tests.browser.harness import control, press, press_text, settle, visit
from tests.labels import label


def test_a_hand_is_tapped_in_and_another_bid_is_tried(page, server):
    visit(page, f"{server.url}/play?game=pedro&enter=new")
    press(page, "pedro-seat", seat="right")
    for card in ("9♠", "K♣", "9♣", "3♣", "K♦", "Q♦", "5♦", "4♦", "3♦"):  # waits for no reply
        page.locator(".pack button", has_text=card).click()
    settle(page)

    page.get_by_label(label("notes-score")).fill("10 20")
    page.get_by_role("button", name="7", exact=True).click()
    question = page.locator(".entry h2").first
    expect(question).to_have_text("What did Left bid?")
    expect(page.locator(".felt")).to_contain_text("us 10, them 20")

    page.go_back()
    expect(question).to_have_text("What did you bid?")
    press(page, "call", call="pass")
    press(page, "notes-review", "link", over=False)
    control(page, "notes-step", "link").click(timeout=300_000)  # it may compile
    press(page, "what-if-try", "link")
    press_text(page, "14")
    expect(page.locator(".verdict")).to_contain_text("14 needs every point")

    press(page, "what-if-on-short", "link")
    press(page, "what-if-start", replacing=False)
    expect(page.locator(".felt")).to_contain_text("We bid 14")
