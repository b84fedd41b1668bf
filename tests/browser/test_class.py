"""A teacher and three learners, from joining to the CSV; and sheets as Chromium prints them."""

import csv
import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.access import NARROW, access_faults
from tests.browser.harness import DESKTOP, control, join_class, press, settle, start_class
from tests.sheets.samples import every_kind
from trainer.games import GAMES
from trainer.language import language, language_codes
from trainer.sheets import reminder_card, worksheet

NAMES = ("<b>Ana</b>", "=1+1", "مریم")
LONGEST = {
    "zandari": {"players": 8, "ace_eleven": True, "multiple_captures": True}
    | {"show_bottom_card": True, "opening_jacks": "bottom", "target": 21},
    "pedro": {"dealer_slam": "ace-king-two", "double_fourteen": True, "rob_discards": True}
    | {"keep_non_trumps": True, "first_lead": "trump", "min_bid": 6, "target": 51},
}


def sound(page):
    assert access_faults(page) == []


def key(page, name):
    page.keyboard.press(name)
    settle(page)


def test_a_teacher_link_opens_the_class_and_its_secret_is_never_requested(server, new_page):
    teacher = new_page(DESKTOP)
    start_class(teacher, server)
    link = control(teacher, "teach-link-copy").evaluate("button => button.spec.copy")
    secret, requested = link.partition("#key=")[2], []
    for start in ("about:blank", f"{server.url}/teach"):  # from the second, nothing is loaded
        colleague = new_page()
        colleague.on("request", lambda request: requested.append(f"{request.url}{request.headers}"))
        colleague.goto(start)
        if start != "about:blank":
            settle(colleague)
        colleague.goto(link if "://" in link else server.url + link)
        expect(colleague.get_by_role("heading", name="Friday")).to_be_visible()
        assert secret not in colleague.url
        colleague.go_back()
        assert secret not in colleague.url
    assert secret not in "".join(requested)


def test_a_class_from_joining_to_the_csv(server, new_page):
    teacher = new_page(DESKTOP)
    code = start_class(teacher, server)
    press(teacher, "teach-done", "link")
    teacher.get_by_role("link", name="A first Pedro class").click()
    press(teacher, "teach-projector")

    phones = [new_page(NARROW) for _ in NAMES]
    for phone, name in zip(phones, NAMES, strict=True):
        join_class(phone, server, code, name)
    expect(teacher.get_by_text("3 learners have joined.")).to_be_visible()

    key(teacher, "ArrowRight")
    expect(teacher.get_by_text("The aim of the game")).to_be_visible()
    key(teacher, "ArrowRight")
    for phone, card in zip(phones, ("KC", "9C", "KC"), strict=True):
        phone.locator(f"button.card[data-card='{card}']").click()
        expect(phone.get_by_text("Your answer is in")).to_be_visible()
    expect(teacher.locator(".tally h2")).to_contain_text("3 of 3")
    expect(teacher.locator(".tally li")).to_have_count(0)
    press(teacher, "teach-show-votes")
    teacher.reload()
    expect(teacher.locator(".tally li strong")).to_have_text(["2", "1"])
    expect(teacher.locator(".verdict, .tally .icon")).to_have_count(0)
    key(teacher, "ArrowDown")
    expect(teacher.get_by_text("Right: 2")).to_be_visible()
    assert not [name for name in NAMES if name in teacher.locator(".trainer").inner_text()]
    assert teacher.evaluate("document.documentElement.scrollHeight <= innerHeight")
    sound(teacher)
    for phone, verdict in zip(phones, ("Correct!", "Not quite", "Correct!"), strict=True):
        expect(phone.locator(".verdict-title")).to_have_text(verdict)
    sound(phones[1])

    press(teacher, "teach-finish")
    teacher.set_viewport_size(NARROW)
    sound(teacher)
    press(teacher, "teach-back", "link")
    press(teacher, "teach-results", "link")
    expect(teacher.locator("td bdi")).to_have_text(list(NAMES))
    sound(teacher)
    with teacher.expect_download() as download:
        press(teacher, "teach-csv")
    data = download.value.path().read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    _, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig")))
    assert [(row[0], row[3], row[4], row[6]) for row in rows] == [
        ("<b>Ana</b>", "1", "1", ""),
        ("'=1+1", "1", "0", "Who wins the trick"),
        ("مریم", "1", "1", ""),
    ]


def printed(page, html, paper):
    page.set_content(html)
    page.evaluate("document.fonts.ready")
    return PdfReader(io.BytesIO(page.pdf(format=paper))).pages


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_no_puzzle_is_split_across_pages(page, paper):
    tasks = [task for game in GAMES.values() for task in every_kind(game)]
    html = worksheet(tasks, language())
    html = html.replace("<h2>", "<p>BEGIN</p><h2>").replace("</section>", "<p>END</p></section>")
    marks = [re.findall("BEGIN|END", sheet.extract_text()) for sheet in printed(page, html, paper)]
    assert len(marks) > 3
    assert all(0 < found.count("BEGIN") == found.count("END") for found in marks)
    assert sum(map(len, marks)) == 2 * len(tasks)


@pytest.mark.parametrize("code", language_codes())
def test_a_reminder_card_fits_the_shorter_paper_under_the_wordiest_rules(page, code):
    for game in GAMES.values():
        for options in (LONGEST[game.id], *list(game.presets.values())[-1:]):
            card = reminder_card(game, game.rules.read(options), language(code))
            assert len(printed(page, card, "Letter")) == 1
