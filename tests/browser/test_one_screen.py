"""All that a decision needs is in view together, in what a phone's browser leaves.

A Driver reaches the screens, and one browser page draws them all.
"""

from pathlib import Path

import pytest

from tests.app.driver import Driver
from tests.browser import screens
from tests.browser.harness import SHORT_PHONE, visit
from tests.serving.server import ASSETS
from trainer.app.runtime.site import Site
from trainer.coaching import queue as coach_queue
from trainer.games import GAMES
from trainer.language import language_codes
from trainer.store import Store

_OUT_OF_VIEW = (Path(__file__).parent / "out_of_view.js").read_text(encoding="utf-8")
_FAULTS = f"""async (drawings) => {{
  const outOfView =
  {_OUT_OF_VIEW}
  const {{ default: show }} = await import("{ASSETS}/app.js");
  const {{ markScrolling }} = await import("{ASSETS}/attention.js");
  const faults = [];
  for (const [name, text] of drawings) {{
    await show({{ data: new TextEncoder().encode(text), setTriggerValue() {{}} }});
    document.body.offsetHeight; // which asks for the fonts
    await document.fonts.ready;
    markScrolling(document.body); // without waiting for the next frame
    faults.push(...outOfView().map((fault) => `${{name}}: ${{fault}}`));
  }}
  return faults;
}}"""


@pytest.fixture
def learner(tmp_path, monkeypatch):
    monkeypatch.setattr(coach_queue, "AHEAD_SECONDS", -1)
    store = Store(tmp_path / "progress.db")
    yield Driver(Site(store))
    store.close()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "walk", [screens.first_deals, screens.puzzles, screens.lessons, screens.turns]
)
def test_everything_is_in_view_together(new_page, server, learner, walk, game):
    drawings = {code: [] for code in language_codes()}
    for name in walk(learner, GAMES[game]):
        for code, found in drawings.items():
            drawing = learner.send(f"language {code}").data
            assert drawing["language"] == code
            found += [(f"{name} {code}", still) for still in screens.stills(drawing)]
    page = new_page(SHORT_PHONE, reduced_motion="reduce")
    visit(page, f"{server.url}/more")
    for found in drawings.values():
        assert len(found) > 20
        assert page.evaluate(_FAULTS, found) == []
