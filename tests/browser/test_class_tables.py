"""A class goes from the ready plan to its tables, and on to the comparison on the projector."""

from playwright.sync_api import expect

from tests.browser.access import NARROW, access_faults
from tests.browser.harness import (
    DESKTOP,
    FIRST_QUESTION,
    control,
    follow,
    join_class,
    press,
    settle,
    start_class,
)
from tests.labels import label

NAMES = ("<b>Anabel</b>", "مریم")
PATIENCE = 120_000  # for the coach, which may have yet to compile


def test_a_class_goes_to_its_tables(server, new_page):
    teacher = new_page(DESKTOP)
    code = start_class(teacher, server)
    waiting, reading = phones = [new_page(NARROW) for _ in NAMES]
    for phone, name in zip(phones, NAMES, strict=True):
        join_class(phone, server, code, name)
    follow(reading, FIRST_QUESTION)

    press(teacher, "teach-done", "link")
    teacher.get_by_role("link", name="A first Pedro class").click()
    press(teacher, "teach-seat")
    control(reading, "class-to-table", "link", going=True, number=1).click()
    for phone in phones:
        expect(phone.locator(".shared-table .felt").first).to_be_visible(timeout=PATIENCE)
    expect(teacher.locator(".seated li")).to_have_count(4)
    expect(teacher.locator(".seated .away")).to_have_count(0)

    teacher.get_by_text(label("teach-seat-tools")).click()
    assert access_faults(teacher) == []
    for name in NAMES:
        control(teacher, "teach-bot-plays", "switch", name=name).click()
        settle(teacher)
    control(teacher, "teach-compare", "link").click(timeout=PATIENCE)
    rows = teacher.locator(".comparison tbody a")
    expect(rows).to_have_text(["Experts", "Table 1"], timeout=PATIENCE)
    assert access_faults(teacher) == []
    expect(control(waiting, "table-to-class", "link").first).to_be_visible(timeout=PATIENCE)
    expect(control(waiting, "play-review", "link")).to_have_count(0)  # a bot made every move

    press(teacher, "teach-table", "link", number=1)
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft"):
        teacher.keyboard.press(key)
    settle(teacher)
    teacher.reload()
    expect(teacher.locator(".projector-controls")).to_contain_text("2 of")
    expect(teacher.locator(".felt .card[data-card]")).to_have_count(36)
    assert not [name for name in NAMES if name in teacher.locator(".trainer").inner_text()]
    assert teacher.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert access_faults(teacher) == []
