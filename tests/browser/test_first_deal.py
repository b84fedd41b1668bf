import json

import pytest
from playwright.sync_api import expect

from tests.browser.access import access_faults
from tests.browser.harness import control, press, press_text, visit

SHORT_PHONE = {"width": 390, "height": 664}
# A headless browser has no voices.
VOICES = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => %s;
speechSynthesis.speak = ({ text, voice }) => said.push(`${voice.name}: ${text}`);
"""
REMOTE = {"name": "remote", "lang": "en-US", "localService": False, "default": True}
LOCAL = {"name": "local", "lang": "en-GB", "localService": True}


@pytest.mark.parametrize(
    ("game", "card"), [("Žandari", "nine of spades"), ("Pedro", "ace of clubs")]
)
def test_the_second_tap_plays_a_card_and_a_reload_keeps_the_line(new_page, server, game, card):
    page = new_page(SHORT_PHONE, reduced_motion="reduce")
    visit(page, server.url)
    press(page, "home-start", "link", game=game)
    expect(page.locator(".hint")).to_be_in_viewport(ratio=1)
    assert not access_faults(page)
    press_text(page, card)
    expect(control(page, "play-go-on")).to_be_in_viewport(ratio=1)
    line = page.locator(".hint").text_content()
    page.reload()
    expect(page.locator(".hint")).to_have_text(line)


def test_each_line_is_spoken_by_a_voice_on_the_device(page, server):
    page.add_init_script(VOICES % json.dumps([REMOTE, LOCAL]))
    visit(page, f"{server.url}/first-deal?game=zandari")
    assert page.evaluate("said") == []
    press(page, "read-aloud", "switch")
    press_text(page, "nine of spades")
    control(page, "play-go-on").wait_for()
    _, first, second = page.evaluate("said")
    assert first.startswith("local: Win cards") and "your nine of spades" in first
    assert second.startswith("local: eight of diamonds takes nothing")
    page.reload()
    expect(control(page, "read-aloud", "switch")).to_be_checked()
    press(page, "read-aloud", "switch")
    press(page, "play-go-on")
    assert page.evaluate("said") == [second]


@pytest.mark.parametrize(("lang", "voices"), [("en", [REMOTE]), ("fa", [LOCAL])])
def test_the_switch_needs_such_a_voice_for_the_language(page, server, lang, voices):
    page.add_init_script(VOICES % json.dumps(voices))
    visit(page, f"{server.url}/first-deal?game=pedro&lang={lang}")
    expect(page.locator(".hint")).to_be_visible()
    expect(page.get_by_role("switch")).to_have_count(0)
