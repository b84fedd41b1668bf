"""Whole deals on a device that is passed around. Every message to a browser is searched."""

import json
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.app.pages.table.test_hidden_cards import cards_in, may_see, message
from tests.browser.access import access_faults
from tests.browser.harness import SHORT_PHONE, control, press, settle, visit
from tests.browser.test_table import COMPILING, Room, own_server  # noqa: F401
from tests.labels import label
from trainer.app.server.middleware import COOKIE
from trainer.core.token import new_token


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
    def __init__(self, server, store, new_page, game, names, phones):
        self.tables, self.phones, self.listeners, self.holder = store.tables, {}, {}, None
        self.host, token = self._page(server, store, new_page)
        visit(self.host, f"{server.url}/play?game={game}&new=game")
        press(self.host, "device-title", "link")
        for seat, name in enumerate(names):
            self.host.locator(f"[name=name{seat}]").fill(name)
        press(self.host, "table-open")
        [table] = self.tables.of_learner(store.learner(token).id)
        self.id, self.phones = table.id, dict.fromkeys(filter(None, names), self.host)
        for name in phones:
            self.phones[name], _ = self._page(server, store, new_page)
            visit(self.phones[name], f"{server.url}/table?code={table.code}")
            self.phones[name].get_by_label(label("table-nickname")).first.fill(name)
            press(self.phones[name], "table-join")
        helps = self.host.get_by_role("group", name=label("table-help-for"))
        expect(helps).to_have_count(len(self.phones))

    def _page(self, server, store, new_page):
        page, token = new_page(SHORT_PHONE, reduced_motion="reduce"), new_token()
        store.learner(token).set_preference("play-speed", "instant")
        page.context.add_cookies([{"name": COOKIE, "value": token, "url": server.url}])
        self.listeners[page] = Listener(page)
        return page, token

    def check(self):
        table = self.table
        for name, page in self.phones.items():
            [seat] = (player.seat for player in table.players if player.nickname == name)
            is_passed = page is self.host
            self.listeners[page].check(table, self.holder if is_passed else seat, is_passed)

    def take_the_device(self):
        table = self.at_a_persons_turn()
        if table.in_play and self.phones[name := table.at(table.turn).nickname] is self.host:
            show = self.host.get_by_role("button", name=label("device-show")).filter(has_text=name)
            show.or_(self.host.locator(".playing:not(.waiting)")).wait_for(timeout=COMPILING)
            if show.count():
                expect(self.host.locator(".hand [data-card]")).to_have_count(0)
                self.check()
                self.holder = table.turn
                show.click()
                settle(self.host)


@pytest.mark.timeout(900)
@pytest.mark.parametrize(
    ("game", "names", "phones"),
    [
        ("zandari", ("Ana", "Ben"), ()),
        ("pedro", ("Ana", "Ben", "", "Dara"), ()),
        ("pedro", ("Ana", "Ben"), ("Cy", "Dara")),
    ],
)
def test_a_whole_deal(own_server, new_page, game, names, phones):  # noqa: F811
    room = PassingRoom(*own_server, new_page, game, names, phones)
    tablet = room.host
    room.turn_off_help()
    assert access_faults(tablet) == []
    press(tablet, "play-start")
    has_left = False
    while room.at_a_persons_turn().in_play:
        room.take_the_device()
        if not has_left and tablet.locator(".hand [data-card]").count():
            has_left = True
            for leave in (tablet.reload, lambda: (tablet.go_back(), tablet.go_forward())):
                leave()
                expect(control(tablet, "device-show")).to_be_in_viewport(ratio=1)
                room.take_the_device()
        room.move()
        room.check()
    expect(control(tablet, "device-review")).to_have_count(len(list(filter(None, names))))
    assert has_left and room.listeners[tablet].count > 12
