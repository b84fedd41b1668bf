"""What is drawn can be seen and read, in the room that a phone's browser leaves."""

import re

import pytest
from playwright.sync_api import expect

from tests.app.solver import wrong_taps
from tests.browser.harness import follow, give, on_table, open_folds, press, settle, visit
from trainer.accounts.names import LONGEST_NAME
from trainer.course.lessons.library import shelf
from trainer.course.puzzles.puzzle import Puzzle
from trainer.games import GAMES
from trainer.language import language

say = language()
SHORT = ({"width": 390, "height": 664}, {"width": 375, "height": 560})
_UNCOVERED = """(node) => {
  const { x, y, width, height } = node.getBoundingClientRect();
  return [y + 2, y + height - 2].every((at) => node.contains(document.elementFromPoint(x + width / 2, at)));
}"""  # noqa: E501
# Draws a sentence in a paragraph of each width, and gives the widths at which it is out of order:
# a sum that does not read left to right, or a full stop that is not on its card's line.
_MISDRAWN = """async (text) => {
  const { patch } = await import("/_stcore/bidi-components/card-trainer.page/dom.js");
  const box = document.querySelector(".trainer main").appendChild(document.createElement("p"));
  patch(box, [text]);
  const pieces = [...box.querySelectorAll(".pip")];
  const walker = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
  const marks = [];
  while (walker.nextNode()) {
    for (const found of walker.currentNode.data.matchAll(/[+.]/g)) {
      const range = new Range();
      range.setStart(walker.currentNode, found.index);
      range.setEnd(walker.currentNode, found.index + 1);
      const earlier = pieces.filter((pip) => range.comparePoint(pip, 0) < 0);
      marks.push([found[0], range, earlier.at(-1), pieces[earlier.length]]);
    }
  }
  const sameLine = (a, b) => Math.abs(a.top + a.bottom - b.top - b.bottom) < a.height;
  const inOrder = (a, b) => (sameLine(a, b) ? a.right <= b.left + 1 : a.top < b.top);
  const faults = [];
  for (let width = 120; width <= 420; width += 3) {
    box.style.width = `${width}px`;
    for (const [sign, ...nodes] of marks) {
      const [mark, before, after] = nodes.map((node) => node?.getBoundingClientRect());
      if (sign === "+" ? !inOrder(before, mark) || !inOrder(mark, after) : !sameLine(before, mark)) faults.push(width);
    }
  }
  box.remove();
  return { marks: marks.length, faults };
}"""  # noqa: E501


def way_on_shows(page):
    """At the top of the page and at its foot, on each short screen."""
    way_on = page.locator("main .primary").first
    page.locator(".shield").wait_for(state="detached")
    for size in SHORT:
        page.set_viewport_size(size)
        for top in (0, 10_000):
            page.evaluate("top => scrollTo(0, top)", top)
            assert way_on.evaluate(_UNCOVERED), (page.url, size, top)


@pytest.mark.parametrize(("game", "code"), [("zandari", "fa"), ("pedro", "en")])
def test_the_way_on_is_always_in_view_in_a_first_lesson_and_a_puzzle(new_page, server, game, code):
    page, game = new_page(SHORT[0], locale=code), GAMES[game]
    rules, lesson = game.rules.read(), shelf(game).course(game)[0]
    visit(page, f"{server.url}/learn?game={game.id}&lesson={lesson.id}")
    for step in lesson.steps_for(rules):
        if question := step.question(rules):
            if any(choice.needs_cards for choice in question.scene().choices):
                way_on_shows(page)
            give(page, question, question.right_taps())
        way_on_shows(page)
        page.locator("main .primary").click()
        settle(page)
    way_on_shows(page)
    follow(page, f"/puzzles?game={game.id}&theme=scoring&lang=en")
    question = on_table(page)
    give(page, question, wrong_taps(question))
    way_on_shows(page)
    expect(page.locator(".verdict-text")).to_be_in_viewport()


def test_sums_stay_in_order_and_full_stops_stay_with_their_cards(new_page, server):
    page, game = new_page(locale="fa"), GAMES["zandari"]
    visit(page, server.url)
    positions = [("6D 2S AH", "9H"), ("8C 5S 3H", "8D"), ("AS AD AC AH 2S 2H 2D", "10H")]
    for code, direction in (("fa", "rtl"), ("en", "ltr")):
        follow(page, f"/?lang={code}")
        expect(page.get_by_role("main")).to_have_css("direction", direction)
        for table, card in positions:
            puzzle = {"game": game.id, "ask": "captures", "table": table, "card": card}
            told = language(code).all(Puzzle.read(puzzle).question(game.rules.read()).explain())
            # Only full stops that follow a card are of interest.
            drawn = page.evaluate(_MISDRAWN, re.sub(r"(?<![♠♥♦♣\u2069])\.", "", told))
            assert drawn["marks"] > 0
            assert drawn["faults"] == [], told


def test_the_longest_name_does_not_widen_any_page(new_page, server):
    page, name = new_page({"width": 360, "height": 640}), "W" * LONGEST_NAME

    def fits():
        expect(page.locator(".trainer")).to_contain_text(name)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url

    visit(page, f"{server.url}/progress")
    open_folds(page)
    for label, button in (("your-name", "rename"), ("other-name", "add")):
        page.get_by_label(say(f"progress-{label}")).fill(name[: -(button == "add") or None])
        press(page, f"progress-{button}")
        open_folds(page)
        fits()
    follow(page, "/teach")
    page.get_by_label(say("teach-class-name")).fill(name)
    press(page, "teach-start")
    fits()
    follow(page, f"/class?code={page.locator('.join-code').inner_text()}")
    page.get_by_label(say("class-nickname")).fill(name)
    press(page, "class-join")
    for address in ("/class", "/teach", "/teach?view=results"):
        follow(page, address)
        open_folds(page)
        fits()


def test_asks_answer_covers_none_of_its_fields(new_page, server):
    page = new_page(SHORT[1])
    visit(page, f"{server.url}/ask?game=pedro&ask=score")
    editor, answer = (page.locator(part).bounding_box() for part in (".editor", ".answer"))
    assert answer["y"] >= editor["y"] + editor["height"]
    assert editor["width"] == answer["width"]


def test_asks_answer_is_one_tap_away_under_a_long_form(new_page, server):
    page = new_page(SHORT[1])
    visit(page, f"{server.url}/ask?game=pedro&ask=score")
    button = page.get_by_role("button", name=say("ask-answer"))
    expect(button).to_be_in_viewport(ratio=1)
    expect(page.locator(".answer")).not_to_be_in_viewport()
    button.click()
    expect(page.locator(".answer")).to_be_in_viewport()
    expect(page.locator(".answer")).to_be_focused()


def test_a_preview_lists_the_options_of_its_question(page, server):
    visit(page, f"{server.url}/teach?game=pedro")
    asked = "{game: zandari, ask: captures, table: 8C 5S 3H KD, card: 8D, form: which}"
    file = {"name": "set.yaml", "mimeType": "text/plain", "buffer": f"- {asked}".encode()}
    page.locator("input[type=file]").set_input_files(file)
    preview = page.locator(".preview")
    expect(preview).to_contain_text("Which of these")
    assert preview.get_by_role("listitem").count() > 1
    expect(preview.get_by_role("listitem").locator(".pip").first).to_be_visible()
