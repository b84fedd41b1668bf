import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.harness import DESKTOP, press, visit
from tests.serving.server import Server
from trainer.language import language

say = language()


def test_a_phone_joins_at_the_address_in_the_drawn_qr_code(new_page, tmp_path):
    server = Server(tmp_path, "--host", "127.0.0.2")
    server.url = f"http://127.0.0.2:{server.port}"
    with server:
        teacher, phone = new_page(DESKTOP, color_scheme="dark"), new_page()
        visit(teacher, f"{server.url}/teach")
        teacher.get_by_label(say("teach-class-name")).fill("Friday")
        press(teacher, "teach-start")
        drawn = Image.open(io.BytesIO(teacher.locator(".qr").screenshot()))
        address = zxingcpp.read_barcode(drawn).text
        assert address.startswith(f"{server.url}/class?")
        visit(phone, address)
        phone.get_by_label(say("class-nickname")).fill("Ana")
        press(phone, "class-join")
        expect(phone.get_by_role("heading", name="Friday")).to_be_visible()
        press(teacher, "teach-done", "link")
        teacher.get_by_role("link", name=say("teach-results")).click()
        expect(teacher.get_by_role("main")).to_contain_text("Ana")
