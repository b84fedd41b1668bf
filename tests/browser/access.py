"""What every page owes to thumbs, keyboards and screen readers."""

from axe_playwright_python.base import AXE_SCRIPT

NARROW = {"width": 360, "height": 740}
# A link or term inside a sentence is as tall as its line, which WCAG allows.
_SMALL_TARGETS = """() => [...document.querySelectorAll(".trainer :is(a, button, input, summary)")]
  .filter((node) => node.checkVisibility() && getComputedStyle(node).display !== "inline")
  .filter((node) => !node.matches(".term"))
  .filter((node) => Math.min(node.offsetWidth, node.offsetHeight) < 44)
  .map((node) => node.outerHTML.slice(0, 120))"""

_SERIOUS_FAULTS = """async () => {
  // Text that is still fading in has less contrast.
  const ends = ({ effect }) => Number.isFinite(effect.getComputedTiming().endTime);
  await Promise.allSettled(document.getAnimations().filter(ends).map((one) => one.finished));
  const { violations } = await axe.run(".trainer", { resultTypes: ["violations"] });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => [id, nodes[0].html.slice(0, 160)]);
}"""


def access_faults(page):
    if not page.evaluate("'axe' in window"):  # loading it takes longer than running it
        page.evaluate(AXE_SCRIPT)
    faults = [tuple(fault) for fault in page.evaluate(_SERIOUS_FAULTS)]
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
