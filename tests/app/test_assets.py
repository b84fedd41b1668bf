import re

from card_trainer import ASSETS


def test_every_style_sheet_is_loaded():
    listed = re.findall('@import "(.+)";', (ASSETS / "all.css").read_text())
    assert sorted([*listed, "all.css"]) == sorted(path.name for path in ASSETS.glob("*.css"))
