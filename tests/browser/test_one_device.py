"""Whole deals on a device that is passed around. Every message to a browser is searched."""

import json
from contextlib import closing
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.app.pages.table.test_hidden_cards import cards_in, may_see, message
from tests.browser.access import access_faults
from tests.browser.harness import control, press
from tests.browser.room import COMPILING, Room, tap_each
from trainer.storage.connect import FILE_NAME
from trainer.store import Store

SLEEP_AND_WAKE = """() => {
  for (const value of [true, false]) {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }
}"""


class Listener:
    """Keeps what the server sends to one page."""

    def __init__(self, page):
        self.heard, self.count = [], 0
        page.on("websocket", lambda socket: socket.on("framereceived", self._hear))

    def _hear(self, payload):
        text = payload.decode(errors="replace") if isinstance(payload, bytes) else payload
        if (start := text.find('{"session"')) >= 0:
            data = json.JSONDecoder().raw_decode(text, start)[0]
            self.heard.append(message(SimpleNamespace(data=data)))

    def check(self, table, seat, only_to_move):
        while self.heard and table.deal:
            text, self.count = self.heard.pop(), self.count + 1
            shown = seat if '"move ' in text or not only_to_move else None
            assert cards_in(text) <= may_see(table, shown)


class PassingRoom(Room):
    def __init__(self, server, store, new_page):
        self.listeners, self.holder = {}, None

        def heard_page(*size, **options):
            page = new_page(*size, **options)
            self.listeners[page] = Listener(page)
            return page

        super().__init__(server, store, heard_page)

    def check(self):
        table = self.table
        for name, page in self.phones.items():
            [seat] = (player.seat for player in table.players if player.nickname == name)
            is_passed = page is self.host
            self.listeners[page].check(table, self.holder if is_passed else seat, is_passed)

    def take_the_device(self):
        """Says whether it had to be passed."""
        table = self.at_a_persons_turn()
        if self.phones[name := table.at(table.turn).nickname] is not self.host:
            return False
        cover = self.host.locator(".playing.waiting").filter(has_text=f"I am \u2068{name}\u2069")
        shown = cover.or_(self.host.locator(".playing:not(.waiting, .reeling)"))
        state = "one => [one.matches('.waiting'), one.querySelector('.hand [data-card]') !== null]"
        is_covered, has_hand = shown.evaluate(state, timeout=COMPILING)
        if is_covered:
            assert not has_hand
            self.check()
            self.holder = table.turn
            tap_each(self.host, (".board-ways .primary", 0))
        return is_covered


@pytest.fixture
def room(server, new_page):
    with closing(Store(server.folder / FILE_NAME)) as store:
        yield PassingRoom(server, store, new_page)


@pytest.mark.timeout(600)
@pytest.mark.parametrize(
    ("game", "names", "phones"),
    [
        ("zandari", ("Ana", "Ben"), ()),
        ("pedro", ("Ana", "Ben", "", "Dara"), ()),
        ("pedro", ("Ana", "Ben"), ("Cy", "Dara")),
    ],
)
def test_a_whole_deal(room, game, names, phones):
    tablet, token = room.device(f"/play?game={game}&new=game")
    press(tablet, "device-title", "link")
    for seat, name in enumerate(names):
        tablet.locator(f"[name=name{seat}]").fill(name)
    room.open(tablet, token, players := list(filter(None, names)))
    room.join(*phones)
    room.turn_off_help()
    assert access_faults(tablet) == []
    press(tablet, "play-start")
    has_left = False
    while room.at_a_persons_turn().in_play:
        if room.take_the_device() and not has_left:
            has_left = True
            for leave in (
                tablet.reload,
                lambda: (tablet.go_back(), tablet.go_forward()),
                lambda: tablet.evaluate(SLEEP_AND_WAKE),
            ):
                leave()
                expect(control(tablet, "device-show")).to_be_in_viewport(ratio=1)
                assert room.take_the_device()
        room.move()
        room.check()
    expect(control(tablet, "device-review")).to_have_count(len(players))
    assert has_left and room.listeners[tablet].count > 12
