"""Several phones at one table."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.access import access_faults
from tests.browser.harness import DESKTOP, control, press, visit
from tests.browser.room import COMPILING, Room
from tests.labels import label
from tests.serving.server import Server
from trainer.storage.connect import FILE_NAME
from trainer.store import Store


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
    room = Room(server, store, new_page)
    phone, token = room.device(address)
    phone.get_by_label(label("table-nickname")).first.fill("Ana")
    room.open(phone, token, ["Ana"])
    expect(phone.locator(".join-code")).to_have_text(room.table.code)
    room.join("Ben", "Cy")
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
