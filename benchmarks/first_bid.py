"""From the command, with no coach compiled, to the verdict on a first bid.

python -m benchmarks.first_bid

The release before is timed in the same run. Both use the same installed packages.
"""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.released import LAST_RELEASE, released_folder
from tests.app.driver import nodes
from tests.serving.remote import Remote
from tests.serving.server import Server
from trainer.core.scene import Taps


def first_bid(source: str) -> float:
    with TemporaryDirectory() as data:
        fresh = {"PYTHONPATH": source, "NUMBA_CACHE_DIR": f"{data}/kernels"}
        began = time.perf_counter()
        with (
            Server(data, env=fresh, cwd=source) as server,
            Remote(server.url) as learner,
        ):
            learner.go("/puzzles?game=pedro&theme=bid-or-pass")
            while "look-again" in str(learner.data["page"]):
                time.sleep(0.5)
                learner.send("look-again")
            learner.tap(Taps(choice="pass"))
            assert any("verdict" in n[1].get("class", "") for n in nodes(learner.data["page"]))
            return time.perf_counter() - began


def main() -> None:
    with released_folder(LAST_RELEASE) as folder:
        before = first_bid(folder)
    now = first_bid(str(Path(__file__).parents[1]))
    print(f"first bid: {now:.1f} s, {LAST_RELEASE} {before:.1f} s, ratio {now / before:.2f}")


if __name__ == "__main__":
    main()
