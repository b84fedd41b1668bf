"""A deal entered from memory, and a move tried in its review."""

from playwright.sync_api import expect

from tests.browser.harness import control, press, press_text, settle, visit
from tests.labels import label
from trainer.games import GAMES
from trainer.matches import record


def test_a_hand_is_tapped_in_and_another_bid_is_tried(page, server):
    visit(page, f"{server.url}/play?game=pedro&enter=new")
    press(page, "pedro-seat", seat="right")
    for card in ("9♠", "K♣", "9♣", "3♣", "K♦", "Q♦", "5♦", "4♦", "3♦"):  # waits for no reply
        page.locator(".pack button", has_text=card).click()
    settle(page)

    page.get_by_label(label("notes-score")).fill("10 20")
    page.get_by_role("button", name="7", exact=True).click()
    question = page.locator(".entry h2").first
    expect(question).to_contain_text("What did Left bid?")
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


def test_a_card_is_forgotten_played_from_the_hand_corrected_and_undone_twice(page, server):
    page.set_viewport_size({"width": 390, "height": 664})
    example = GAMES["pedro"].notes_reader.EXAMPLE
    visit(page, f"{server.url}/play?game=pedro&enter={record.packed(example)}")
    question, so_far = page.locator(".entry h2").first, page.locator(".so-far")
    expect(page.locator(".pack button").last).to_be_in_viewport()

    control(page, "notes-forgot").dblclick()
    expect(question).to_have_text("Which card did Partner play?")
    for card in ("4♠", "6♠"):
        page.locator(".pack button", has_text=card).click()
    page.locator("button.card[data-card='9S']").click()
    expect(question).to_have_text("Who won that trick?")

    so_far.locator("button", has_text="6♠").click()
    expect(question).to_have_text("Which card did Right play?")
    page.reload()
    page.locator(".pack button", has_text="7♠").click()
    expect(so_far).to_contain_text("7♠")
    expect(question).to_have_text("Who won that trick?")

    spot = control(page, "notes-undo").bounding_box()
    for asked in ("Which card did you play?", "Which card did Right play?"):
        page.wait_for_timeout(500)  # or it is a double tap
        page.mouse.click(spot["x"] + 20, spot["y"] + 20)
        expect(question).to_have_text(asked)
