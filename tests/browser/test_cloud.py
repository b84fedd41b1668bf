"""On a Streamlit host: in a frame, under a path, with no cookie and no lasting disk."""

import json

from playwright.sync_api import expect

from tests.browser.harness import give, on_table, settle
from tests.labels import label
from tests.serving.cloud import Cloud

PUZZLE = "/puzzles?game=zandari&theme=sums"
NOT_LASTING = label("progress-server-forgets")


def framed(page, url=None):
    page.goto(url) if url else page.reload()
    frame = page.locator("iframe").element_handle().content_frame()
    settle(frame)
    return frame


def solve(app):
    question = on_table(app)
    give(app, question, question.right_taps())
    expect(app.locator(".verdict.right")).to_be_visible()


def downloaded(page, button):
    with page.expect_download() as download:
        button.click()
    return download.value.path()


def test_progress_is_in_the_secrets_database_and_outlives_the_disk(postgres, new_page, tmp_path):
    secrets = f'CARD_TRAINER_DB = "{postgres.new_database()}"'
    with Cloud(tmp_path, secrets).running() as cloud:
        page, cousin = new_page(), new_page()
        solve(framed(page, cloud.url + PUZZLE))
        cloud.reboot()
        app = framed(page)
        expect(app.locator(".verdict.right")).to_be_visible()
        expect(framed(cousin, cloud.url + PUZZLE).locator(".verdict")).to_have_count(0)

        app = framed(page, f"{cloud.url}/teach")
        expect(app.get_by_text(NOT_LASTING)).to_have_count(0)
        app.get_by_label(label("teach-class-name")).fill("Friday")
        app.get_by_role("button", name=label("teach-start")).click()
        code = app.locator(".join-code").inner_text()
        pupil = framed(cousin, f"{cloud.url}/class?code={code}")
        pupil.get_by_label(label("class-nickname")).fill("Ana")
        pupil.get_by_role("button", name=label("class-join")).click()
        expect(pupil.get_by_text("When your teacher shows a puzzle")).to_be_visible()
        assert cloud.url.removeprefix("http://") in (invitation := app.inner_text(".trainer main"))
        assert "~" not in invitation

        app.locator("header").get_by_role("link", name=label("page-more")).click()
        page.wait_for_url(f"{cloud.url}/more*")
        expect(framed(page).get_by_role("heading", name=label("page-more"))).to_be_visible()


def test_with_no_database_the_pages_say_so_and_the_file_keeps_progress(page, tmp_path):
    with Cloud(tmp_path).running() as cloud:
        solve(framed(page, cloud.url + PUZZLE))
        app = framed(page, cloud.url)
        expect(app.get_by_text(NOT_LASTING)).to_be_visible()
        file = downloaded(page, app.get_by_role("button", name=label("progress-export")))
        assert len(json.loads(file.read_bytes())["attempts"]) == 1
        cloud.reboot()
        app = framed(page, f"{cloud.url}/progress")
        expect(app.get_by_text(label("progress-keeping-about"))).to_have_count(0)
        app.get_by_text(label("progress-file"), exact=True).click()
        app.locator("input[type=file]").set_input_files(file)
        expect(app.locator(".flash .good")).to_be_visible()
