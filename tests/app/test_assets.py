import re

from card_trainer import ASSETS
from trainer.app.server.assets import preloads


def test_every_style_sheet_is_loaded():
    listed = re.findall('@import "(.+)";', (ASSETS / "all.css").read_text())
    assert sorted([*listed, "all.css"]) == sorted(path.name for path in ASSETS.glob("*.css"))


def test_every_script_of_the_page_is_preloaded_in_a_header_that_a_proxy_takes():
    wanted, left = set(), ["app.js"]
    while left:
        wanted.add(name := left.pop())
        left += set(re.findall(r'from "\./(.+)";', (ASSETS / name).read_text())) - wanted
    assert set(re.findall(r"(\w+\.js)>", preloads())) == wanted
    assert len(preloads()) < 2500
