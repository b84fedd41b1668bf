"""Whether parsing each message on first use pays, against parsing a language's files whole.

Each figure is the processor time of a new process, the two ways taking turns.
"""

import resource
import subprocess
import sys
from statistics import median

RUNS = 7
PLAIN = """
from trainer.language.messages import Messages
Messages._read = lambda self, path: self._add(path.read_text(encoding="utf-8"))
"""
TASKS = {
    # All that the server does up to its first page, but for its socket.
    "first page": """
import tempfile, trainer.cli, streamlit.web.bootstrap
from tests.app.driver import Driver, Site
from trainer.store import Store
with tempfile.TemporaryDirectory() as folder:
    assert Driver(Site(store := Store(folder + "/db"))).text
    store.close()
""",
    "solve": """
from trainer.cli import app
app(["solve", "-"])
""",
}
PUZZLE = b"{game: zandari, ask: captures, table: 9H AS AD, card: 10C, try: 9H}"


def seconds(script: str) -> float:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run([sys.executable, "-c", script], input=PUZZLE, capture_output=True, check=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def main() -> None:
    for name, task in TASKS.items():
        runs = [(seconds(task), seconds(PLAIN + task)) for _ in range(RUNS)]
        ours, plain = map(median, zip(*runs, strict=True))
        print(f"{name}: {ours:.2f} s against {plain:.2f} s, which saves {1 - ours / plain:.0%}")


if __name__ == "__main__":
    main()
