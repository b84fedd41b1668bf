"""A real Chromium, for tests and benchmarks."""

import os
import shutil

from playwright.sync_api import expect

from tests.app.solver import question_in
from tests.labels import label

PHONE = {"width": 390, "height": 844}
SHORT_PHONE = {"width": 390, "height": 664}  # what its browser leaves
DESKTOP = {"width": 1280, "height": 800}
FIRST_QUESTION = "/learn?game=zandari&lesson=first-ten-minutes&step=match"
expect.set_options(timeout=20_000)
_UNUSED_FEATURES = (
    # Each window would draw its hidden address bar as a web page, for a second or more.
    "PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup",
    "InitialWebUI,WebUIReloadButton",
    # The flag replaces Playwright's own, which turns these off.
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,DialMediaRouteProvider",
    "GlobalMediaControls,HttpsUpgrades,LensOverlay,MediaRouter,OptimizationHints,PaintHolding",
    "RenderDocument,ThirdPartyStoragePartitioning,Translate",
)


def find_chromium():
    """The browser named by CHROMIUM, else one on PATH, else None for Playwright's own."""
    names = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch_chromium(playwright):
    arguments = ["--disable-gpu", f"--disable-features={','.join(_UNUSED_FEATURES)}"]
    return playwright.chromium.launch(executable_path=find_chromium(), args=arguments)


def settle(page):
    """Waits until the server has answered everything that the page has sent."""
    page.locator(".trainer[aria-busy=false] main").wait_for(timeout=90_000)


def visit(page, url):
    page.goto(url)
    settle(page)


def first_load(page, url):
    """The bytes that a new visitor's browser fetches over a network, fonts included."""
    page.set_extra_http_headers({"X-Forwarded-For": "127.0.0.2"})
    visit(page, url)
    page.wait_for_load_state("networkidle")
    entries = "performance.getEntries().map(entry => entry.transferSize ?? 0)"
    return sum(page.evaluate(entries))


def follow(page, address):
    """Goes to another of the app's addresses without loading the page again."""
    arrive = "to => { history.pushState(null, '', to); dispatchEvent(new Event('popstate')); }"
    page.evaluate(arrive, address)
    settle(page)


def control(within, message, role="button", /, **facts):
    """The buttons or links that show a message, as their name or as a part of it."""
    page = getattr(within, "page", within)
    words = label(message, page.locator("html").get_attribute("lang"), **facts)
    titled = within.get_by_role(role).filter(has=page.get_by_text(words))
    return within.get_by_role(role, name=words).or_(titled)


def press(page, message, role="button", /, **facts):
    control(page, message, role, **facts).first.click()
    settle(page)


def press_text(page, text, role="button"):
    """For what no message words, such as a user's text or a card."""
    page.get_by_role(role, name=text, exact=True).first.click()
    settle(page)


def open_folds(page):
    settle(page)
    page.locator("main details").evaluate_all("folds => folds.forEach((f) => (f.open = true))")


def open_menu(page):
    """The slim bar's."""
    control(page, "bar-menu").click()


def choose_language(page, name):
    page.locator(".tongue").or_(control(page, "bar-menu")).click()
    press_text(page, name)
    page.keyboard.press("Escape")


def start_class(teacher, server):
    """Gives the code to join by."""
    visit(teacher, f"{server.url}/teach")
    teacher.get_by_label(label("teach-class-name")).fill("Friday")
    press(teacher, "teach-start")
    return teacher.locator(".join-code").inner_text()


def join_class(phone, server, code, nickname):
    visit(phone, f"{server.url}/class?code={code}")
    phone.get_by_label(label("class-nickname")).fill(nickname)
    press(phone, "class-join")


def on_table(page):
    return question_in(page.get_by_label(label("app-share")).evaluate("button => button.spec.copy"))


def give(page, question, taps, use=lambda control: control.click()):
    """Answers on the card table as a person would: taps the cards, then the button."""
    scene = question.scene()
    for group in taps.groups or [taps.cards]:
        for card in group:
            use(page.locator(f"button.card[data-card='{card}']"))
        if taps.groups:
            use(page.locator(".chip.add"))
    if taps.choice:
        place = [choice.id for choice in scene.choices].index(taps.choice)
        use(page.locator(".choices button").nth(place))
    settle(page)
