"""From the command, with no coach compiled, to the verdict on a first bid.

python -m benchmarks.first_bid

The release before is timed in the same run. Both use the same installed packages.
"""

import subprocess
import sys
from pathlib import Path

from benchmarks.released import LAST_RELEASE, released_folder

# It runs in each release's own folder, since only that release's client can talk to it.
_TIMER = """
import os, tempfile, time
from tests.serving.remote import Remote
from tests.serving.server import Server
from trainer.core.scene import Taps

with tempfile.TemporaryDirectory() as data:
    fresh = {"PYTHONPATH": os.getcwd(), "NUMBA_CACHE_DIR": f"{data}/kernels"}
    began = time.perf_counter()
    with Server(data, env=fresh, cwd=os.getcwd()) as server, Remote(server.url) as learner:
        learner.go("/puzzles?game=pedro&theme=bid-or-pass")
        while "look-again" in str(learner.data["page"]):
            time.sleep(0.5)
            learner.send("look-again")
        learner.tap(Taps(choice=learner.table["scene"]["choices"][0]["id"]))
        assert "verdict" in str(learner.data["page"]), learner.text
        print(time.perf_counter() - began)
"""


def first_bid(folder: str | Path) -> float:
    return float(subprocess.check_output([sys.executable, "-c", _TIMER], cwd=folder))


def main() -> None:
    with released_folder(LAST_RELEASE) as folder:
        before = first_bid(folder)
    now = first_bid(Path(__file__).parents[1])
    print(f"first bid: {now:.1f} s, {LAST_RELEASE} {before:.1f} s, ratio {now / before:.2f}")


if __name__ == "__main__":
    main()
