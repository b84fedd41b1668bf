"""Several phones at one table. The tests read the store only to choose their moves."""

import re
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.access import access_faults
from tests.browser.harness import DESKTOP, SHORT_PHONE, control, press, settle, visit
from tests.labels import label
from tests.matches.helpers import plain_move, steps
from tests.serving.server import Server
from trainer.app.server.middleware import COOKIE
from trainer.core.token import new_token
from trainer.storage.connect import FILE_NAME
from trainer.store import Store

COMPILING = 300_000  # milliseconds that the coach may need the first time


class Room:
    """The first phone opens the table, and the others come by its link."""

    def __init__(self, server, store, new_page, address, names):
        self.tables, self.phones = store.tables, {}
        for name in names:
            page, token = new_page(SHORT_PHONE, reduced_motion="reduce"), new_token()
            store.learner(token).set_preference("play-speed", "instant")
            page.context.add_cookies([{"name": COOKIE, "value": token, "url": server.url}])
            visit(page, server.url + address)
            page.get_by_label(label("table-nickname")).first.fill(name)
            press(page, "table-join" if self.phones else "table-open")
            if not self.phones:
                self.host, self.id = page, self.tables.of_learner(store.learner(token).id)[0].id
                address = f"/table?code={page.locator('.join-code').inner_text()}"
            self.phones[name] = page
        expect(self.host.locator(".roster").last).to_be_visible()
        expect(self.host.get_by_role("group", name=label("table-help-for"))).to_have_count(
            len(names)
        )

    @property
    def table(self):
        return self.tables.by_id(self.id)

    def turn_off_help(self):
        for chip in control(self.host, "table-help-is", help="off").all():
            chip.click()
            settle(self.host)

    def at_a_persons_turn(self):
        for _ in range(COMPILING // 200):
            if not (table := self.table).bot_is_due and table.deal:
                return table
            self.host.wait_for_timeout(200)
        raise TimeoutError

    def move(self):
        """False once the deal is over. No phone is told to look: each must hear by itself."""
        table = self.at_a_persons_turn()
        if not table.in_play:
            return False
        page = self.phones[table.at(table.turn).nickname]
        seat = SimpleNamespace(history=table.seen_from(table.turn))
        page.locator(".playing:not(.waiting, .reeling)").wait_for(timeout=COMPILING)
        ids = [choice.id for choice in seat.history.play.scene(seat.history.now).choices]
        for taps in steps(seat, plain_move(seat)):
            for card in taps.cards:
                page.locator(f"button.card[data-card='{card}']").click()
            if taps.choice:
                page.locator(".choices button").nth(ids.index(taps.choice) if ids else 0).click()
            settle(page)
        assert self.table.step > table.step
        return True


@pytest.fixture(scope="module")
def own_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("tables")) as server:
        store = Store(server.folder / FILE_NAME)
        yield server, store
        store.close()
    assert "Traceback" not in server.log.read_text()


@pytest.mark.timeout(900)  # four browsers, and a server that loads the coaches twice
@pytest.mark.parametrize("address", ["/table?game=zandari&rules=players:4", "/table?game=pedro"])
def test_three_phones_finish_a_deal_through_a_reload_and_a_restart(own_server, new_page, address):
    server, store = own_server
    room = Room(server, store, new_page, address, ("Ana", "Ben", "Cy"))
    room.turn_off_help()
    room.host.get_by_text(label("table-more")).click()
    press(room.host, "table-screen", "switch")
    assert access_faults(room.host) == []
    screen = new_page(DESKTOP, reduced_motion="reduce")
    visit(
        screen, server.url + room.host.get_by_text(label("table-screen-open")).get_attribute("href")
    )
    press(room.host, "play-start")
    for _ in range(4):
        room.move()

    room.at_a_persons_turn()
    ben = room.phones["Ben"]
    ben.reload()
    hand = room.table.history.now.hands[1]
    expect(ben.locator(".hand .card, .pile .card")).to_have_count(len(hand))
    for card in hand:
        expect(ben.locator(f"[data-card='{card}']")).to_be_visible()
    assert access_faults(ben) == []
    room.move()

    server.kill()
    server.start()
    while room.move():
        pass
    for page in (*room.phones.values(), screen):
        total = page.locator(".count li").last
        expect(total).to_contain_text(re.compile("on this deal|This hand"), timeout=COMPILING)
    expect(screen.locator(".count")).to_contain_text("’s team")
    control(ben, "play-review", "link").click()
    expect(ben.get_by_text("Skill or luck?")).to_be_visible(timeout=COMPILING)
