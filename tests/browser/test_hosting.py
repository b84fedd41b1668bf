"""A school's set-up: two processes on one PostgreSQL, behind nginx with HTTPS."""

from playwright.sync_api import expect

from tests.app.teaching import TWO_PUZZLES, load, start_class, submit, take
from tests.browser.harness import give, on_table, press, press_text, visit
from tests.labels import label
from tests.serving.proxy import proxy
from tests.serving.remote import Remote
from tests.serving.server import Server


def test_a_class_works_across_processes_and_outlives_one(postgres, new_page, tmp_path):
    database = ("--db", postgres.new_database())
    with (
        Server(tmp_path, *database) as one,
        Server(tmp_path, *database) as other,
        proxy(tmp_path, one, other) as url,
        Remote(one.url) as teacher,
        Remote(other.url, "/class") as ben,
    ):
        link, code = start_class(teacher)
        submit(ben, "join", code=code, nickname="Ben")
        phone = new_page(ignore_https_errors=True)
        told = []
        phone.on("websocket", lambda s: s.on("framereceived", lambda _: told.append(s.url)))
        visit(phone, f"{url}/class?code={code}")
        phone.get_by_label(label("class-nickname")).fill("Ana")
        phone.keyboard.press("Enter")
        expect(phone.get_by_text("When your teacher shows a puzzle")).to_be_visible()
        [cookie] = phone.context.cookies()
        assert (cookie["secure"], cookie["httpOnly"]) == (True, True)

        load(teacher, TWO_PUZZLES).press("teach-projector").press("teach-next")
        take(ben.send("follow"), "9H AS AD")
        for name in ("nine of hearts", "ace of spades"):
            press_text(phone, name)
        press(phone, "choice-take")
        assert "Right: 1" in teacher.press("teach-reveal").text
        assert "Not quite" in ben.send("follow").text
        expect(phone.locator(".verdict-title")).to_have_text("Correct!")
        assert url.replace("https", "wss") + "/ui/watch" in told
        teacher.press("teach-finish")

        one.kill()
        visit(phone, f"{url}/puzzles?game=zandari")
        one.start()
        other.kill()
        question = on_table(phone)
        give(phone, question, question.right_taps())
        expect(phone.locator(".verdict-title")).to_have_text("Correct!")

        secret = link.partition("#key=")[2]
        for mark in "#?":
            visit(phone, f"{url}/teach{mark}key={secret}")
            expect(phone.get_by_role("link", name="Results")).to_be_visible()
            assert secret not in phone.url
    log = (tmp_path / "cards.log").read_text()
    assert "/teach" in log
    assert secret not in log
