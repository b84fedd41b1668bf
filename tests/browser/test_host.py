"""A parent hosts with no terminal, on a laptop whose address changes between two lessons."""

import io
import sqlite3
from contextlib import closing

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.access import NARROW, access_faults, by_keys
from tests.browser.harness import DESKTOP, control, follow, give, on_table, press, settle, visit
from tests.labels import label
from tests.serving.hosted import Hosted


def scan(page):
    return zxingcpp.read_barcode(Image.open(io.BytesIO(page.locator(".qr").screenshot()))).text


def test_a_phone_gets_its_learner_back_at_the_laptops_new_address(new_page, tmp_path):
    host, phone, asked = new_page(DESKTOP), new_page(NARROW), []
    host.on("request", lambda request: asked.append(str(request.all_headers()) + request.url))
    with Hosted(tmp_path) as server:
        visit(host, f"{server.url}/#key={server.secret}")
        assert "key" not in host.url
        press(host, "page-host", "link")
        host.go_back()
        assert "key" not in host.url
        host.go_forward()
        press(host, "host-let-in", "switch")
        visit(phone, f"{scan(host)}/puzzles?game=zandari&theme=sums")
        give(phone, question := on_table(phone), question.right_taps())

        server.move_to("127.0.0.3")
        expect(host.locator(".join-address")).to_have_text(server.at("127.0.0.3"))
        visit(phone, f"{scan(host)}/progress")
        expect(phone.get_by_text(label("progress-empty"))).to_be_visible()
        press(phone, "page-handover", "link")
        by_keys(control(phone, "handover-ask"))
        code = phone.locator(".move-code").inner_text()
        assert access_faults(phone) == access_faults(host) == []

        host.get_by_label(label("host-code")).fill(code.lower())
        host.keyboard.press("Enter")
        expect(host.locator(".host-list li")).to_contain_text(["1 answer"])
        host.reload()
        settle(host)
        assert access_faults(host) == []
        by_keys(control(host, "host-give-named"))
        expect(control(phone, "handover-another")).to_be_visible()
        follow(phone, "/progress?game=zandari")
        expect(phone.get_by_role("main")).to_contain_text("1 of 1")

        with host.expect_download() as download:
            press(host, "host-backup-download")
        with closing(sqlite3.connect(download.value.path())) as backup:
            assert backup.execute("SELECT count(*) FROM attempts").fetchone() == (1,)

        press(host, "host-undo-named")
        phone.reload()
        expect(phone.get_by_text(label("progress-empty"))).to_be_visible()
        assert asked
        assert not [request for request in asked if server.secret in request]
    assert "Traceback" not in server.log.read_text()
