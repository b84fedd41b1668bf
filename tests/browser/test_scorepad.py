from playwright.sync_api import expect

from tests.browser.harness import press, settle, visit


def test_the_same_name_counts_four_times_and_a_double_tap_once(server, page):
    visit(page, f"{server.url}/scorepad?game=zandari&new=match")
    press(page, "pad-start")
    first, totals = page.locator(".pad-keys button").first, page.locator(".pad-side strong")
    box = first.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    for _ in range(4):
        page.mouse.click(*spot)
        page.wait_for_timeout(400)
        settle(page)
    expect(totals).to_have_text(["5", "0"])
    page.mouse.dblclick(*spot, delay=40)
    settle(page)
    assert page.url.count("%3A") + page.url.partition("?")[2].count(":") == 1

    page.locator(".pad-lines summary").click()
    press(page, "pad-correct")
    expect(totals.first).to_be_in_viewport(ratio=1)
    expect(page.locator(".pad-keys [aria-current]")).to_be_in_viewport(ratio=1)
