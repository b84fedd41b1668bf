"""The Streamlit component that draws the pages: its scripts, styles, icons and font.

Streamlit finds a component by the name of its distribution, so this stands beside `trainer`.
"""

from pathlib import Path

COMPONENT = "card-trainer.page"
PUZZLE_COMPONENT = "card-trainer.puzzle"
ASSETS = Path(__file__).parent / "static"
