"""Whole deals in Chromium. The tests read the saved game only to choose their moves."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.access import NARROW, access_faults, by_keys
from tests.browser.harness import control, open_menu, press, settle, visit
from tests.labels import label
from tests.matches import helpers
from tests.matches.helpers import (
    advised,
    begun,
    crowded,
    finished,
    found,
    plain_move,
    poor_move,
    steps,
)
from trainer.app.server.middleware import COOKIE
from trainer.core.cards import JACK
from trainer.core.scene import Taps
from trainer.core.token import new_token
from trainer.games import GAMES
from trainer.games.pedro.rules.moves import Bid
from trainer.language import language
from trainer.matches import record
from trainer.matches.narration import narration
from trainer.matches.solo import SoloMatch
from trainer.storage.connect import FILE_NAME
from trainer.store import Store


class Table:
    def __init__(self, page, server, store, solo, speed="instant"):
        self.page, self.store, self.token = page, store, new_token()
        self.game = solo.history.game.id
        store.learner(self.token).set_preference("play-speed", speed)
        helpers.save(store.learner(self.token), solo)
        page.context.add_cookies([{"name": COOKIE, "value": self.token, "url": server.url}])
        visit(page, f"{server.url}/play?game={self.game}")
        page.locator(".felt").wait_for(timeout=300_000)  # the coach may have to compile

    @property
    def solo(self):
        return helpers.saved(self.store.learner(self.token), self.game)

    def tap(self, taps, use=lambda control: control.click()):
        scene = self.solo.history.play.scene(self.solo.history.now)
        for card in taps.cards:
            use(self.page.locator(f"button.card[data-card='{card}']"))
        if taps.choice:
            ids = [choice.id for choice in scene.choices] or [taps.choice]
            use(self.page.locator(".choices button").nth(ids.index(taps.choice)))
        settle(self.page)

    def make(self, move, **how):
        for taps in steps(self.solo, move):
            self.tap(taps, **how)

    def play_on(self, **how):
        while not self.solo.history.now.over:
            self.make(plain_move(self.solo), **how)
        expect(self.page.locator(".count li").last).to_contain_text(
            re.compile("on this deal|This hand")
        )


@pytest.fixture
def table(server):
    store = Store(server.folder / FILE_NAME)
    yield lambda page, *args: Table(page, server, store, *args)
    store.close()


def illegal_taps(solo):
    deal = solo.history.now
    if solo.history.game.id == "pedro":
        return Taps(choice="7") if deal.phase == "bid" and deal.fault(Bid(7)) else None
    captures = (move for move in deal.moves() if move.takes and move.card.rank != JACK)
    return next((Taps((move.card,), "play") for move in captures), None)


@pytest.mark.parametrize(("game", "options"), [("zandari", {"players": 6}), ("pedro", {})])
def test_a_deal_with_an_illegal_move_a_take_back_and_a_reload(page, table, game, options):
    def first_turn_with_both(at):
        return len(at.history.moves) < 4 and illegal_taps(at) and poor_move(at)

    solo = found(game, first_turn_with_both, "warn", **options)
    seat = table(page, solo)
    seat.tap(illegal_taps(solo))
    expect(page.get_by_text("The rules do not allow that")).to_be_in_viewport()
    for card in page.locator(".card[aria-pressed=true]").all():
        card.click()
    seat.make(poor_move(solo))
    expect(control(page, "play-take-back")).to_be_in_viewport(ratio=1)
    expect(page.locator(".felt")).to_be_in_viewport(ratio=1)
    press(page, "play-take-back")
    assert seat.solo.history.moves == solo.history.moves
    open_menu(page)
    press(page, "play-coach-is", value="off")
    page.keyboard.press("Escape")
    seat.make(plain_move(solo))
    before = page.locator(".felt").inner_text()
    page.reload()
    expect(page.locator(".felt")).to_have_text(before, use_inner_text=True)
    seat.play_on()
    control(page, "play-review", "link").click()
    press(page, "play-review-step", "link")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".stepper")).to_contain_text("2 of")


@pytest.mark.parametrize(
    ("game", "options"), [("zandari", {"players": 12}), ("pedro", {"variant": "pitch"})]
)
def test_a_deal_by_keyboard_alone(page, table, game, options):
    table(page, begun(game, **options)).play_on(use=by_keys)


def test_twelve_players_cards_arrive_one_by_one_on_a_small_phone(new_page, table):
    page = new_page(NARROW)
    solo = crowded()
    seat = table(page, solo, "fast")
    expect(page.locator(".table button.card")).to_have_count(15)
    assert access_faults(page) == []
    page.evaluate("""() => {
      Object.assign(window, { told: new Set(), flights: 0 });
      const animate = Element.prototype.animate;
      Element.prototype.animate = function (...how) { flights++; return animate.apply(this, how); };
      const note = () => told.add(document.querySelector(".ticker").textContent);
      const changes = { subtree: true, childList: true, characterData: true };
      new MutationObserver(note).observe(document.querySelector(".trainer"), changes);
    }""")
    seat.make(plain_move(solo))
    page.wait_for_function("told.size >= 4")
    expect(page.locator("button.card")).to_have_count(0)
    press(page, "play-skip")
    expect(page.locator(".hand button.card")).to_have_count(3)
    assert page.evaluate("flights") > 0
    page.emulate_media(reduced_motion="reduce")
    page.evaluate("flights = 0; told.clear()")
    seat.make(plain_move(seat.solo))
    page.wait_for_function("told.size >= 2")
    assert page.evaluate("flights") == 0


def first_deal(game, guide="deal"):
    return SoloMatch.guided(GAMES[game], GAMES[game].rules(), guide)


def next_lesson(page):
    """Presses Next by keyboard, which no guard against double taps holds up."""
    page.locator(".way-on").press("Enter")


def test_narration_is_not_lost_to_a_double_tap_or_a_reload(new_page, table):
    page = new_page(has_touch=True)
    solo = first_deal("zandari")
    told = [language().all(frame.lesson) for frame in narration(solo)]
    table(page, solo)
    lesson = page.locator("#lesson")
    expect(lesson).to_have_text(told[0])
    box = page.locator(".way-on").bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] - 20, box["y"] + box["height"] / 2)
    expect(lesson).to_contain_text(told[1][:30])
    page.reload()
    expect(lesson).to_contain_text(told[1][:30])
    control(page, "play-go-back").press("Enter")
    expect(lesson).to_have_text(told[0])
    for _ in told:
        next_lesson(page)
    page.reload()
    press(page, "play-read-again")
    expect(lesson).to_have_text(told[0])


@pytest.mark.parametrize(
    ("game", "guide", "width", "height"),
    [("pedro", "deal", 390, 664), ("pedro", "dealer", 375, 560), ("zandari", "deal", 375, 560)],
)
def test_the_way_on_is_always_in_view_on_a_short_phone(new_page, table, game, guide, width, height):
    page = new_page({"width": width, "height": height})
    seat = table(page, first_deal(game, guide))

    def in_view(selector):
        for part in page.locator(selector).all():
            expect(part).to_be_in_viewport(ratio=0.99)

    while True:
        while page.locator(".way-on").count():
            in_view(".way-on, #lesson")
            next_lesson(page)
        if seat.solo.history.now.over:
            break
        in_view(".choices, .hand")
        seat.make(advised(seat.solo), use=lambda control: control.press("Enter"))
    last, buttons = page.locator(".count li").last, page.locator(".counted .board-ways")
    expect(last).to_be_visible()
    in_view(".count li:last-child, .counted .board-ways")
    line = last.bounding_box()
    assert line["y"] + line["height"] <= buttons.bounding_box()["y"]


def test_quick_presses_of_the_reviews_arrows_all_count(page, server):
    link = record.to_link(finished("zandari", players=12))
    visit(page, f"{server.url}/play?game=zandari&deal={link}&move=1")
    page.locator(".stepper").wait_for(timeout=300_000)
    page.evaluate("""() => {
      for (const way of ["Right", "Right", "Right", "Left", "Right", "Right"]) {
        const press = new KeyboardEvent("keydown", { key: `Arrow${way}`, bubbles: true });
        document.body.dispatchEvent(press);
      }
    }""")
    settle(page)
    expect(page.locator(".stepper")).to_contain_text("5 of")
    page.get_by_label(label("play-review-on")).click(click_count=3)
    settle(page)
    expect(page.locator(".stepper")).to_contain_text("8 of")
