from playwright.sync_api import expect

from tests.browser.access import access_faults
from tests.browser.harness import settle, visit
from trainer.language import language, language_codes


def test_the_menu_of_languages_works_by_keyboard_on_a_small_phone(new_page, server):
    page = new_page({"width": 360, "height": 640})
    visit(page, f"{server.url}/learn")
    steps = page.evaluate("history.length")
    opener, menu = page.locator(".tongue"), page.locator("#languages")
    opener.press("Enter")
    page.keyboard.press("Escape")
    expect(menu).to_be_hidden()
    for place, code in reversed(list(enumerate(language_codes()))):
        opener.press("Enter")
        for button in (opener, *menu.get_by_role("button").all()):
            box = button.bounding_box()
            assert min(box["width"], box["height"]) >= 44
            assert 0 <= box["x"] <= 360 - box["width"]
        assert access_faults(page) == []
        for _ in range(place + 1):
            page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        settle(page)
        expect(page.locator("html")).to_have_attribute("lang", code)
        expect(menu).to_be_hidden()
        expect(opener).to_be_focused()
        expect(menu.locator("[aria-current]")).to_have_text(language(code).name)
    assert page.evaluate("history.length") == steps
