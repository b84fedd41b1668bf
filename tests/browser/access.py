"""What every page owes to thumbs, keyboards and screen readers."""

from axe_playwright_python.sync_playwright import Axe

NARROW = {"width": 360, "height": 740}
# A link or term inside a sentence is as tall as its line, which WCAG allows.
_SMALL_TARGETS = """() => [...document.querySelectorAll(".trainer :is(a, button, input, summary)")]
  .filter((node) => node.checkVisibility() && getComputedStyle(node).display !== "inline")
  .filter((node) => !node.matches(".term"))
  .filter((node) => Math.min(node.offsetWidth, node.offsetHeight) < 44)
  .map((node) => node.outerHTML.slice(0, 120))"""


def access_faults(page):
    found = Axe().run(page, context=".trainer").response["violations"]
    faults = [
        (fault["id"], fault["nodes"][0]["html"][:160])
        for fault in found
        if fault["impact"] in ("serious", "critical")
    ]
    faults += [("small target", html) for html in page.evaluate(_SMALL_TARGETS)]
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        faults.append(("sideways scroll", page.url))
    return faults


def by_keys(control):
    """Tabs to a control, makes sure that its focus shows, and presses it."""
    for _ in range(80):
        if control.evaluate("node => node === document.activeElement"):
            assert control.evaluate("node => getComputedStyle(node).outlineStyle") != "none"
            return control.page.keyboard.press("Enter")
        control.page.keyboard.press("Tab")
    raise AssertionError("out of the keyboard's reach")
