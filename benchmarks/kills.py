"""Kills the server mid-answer, and fails unless every verdict that was shown is stored once.

python -m benchmarks.kills [--kills N] [--db URL]
"""

import argparse
from tempfile import TemporaryDirectory

from tests.serving.kills import kill_again_and_again
from tests.serving.server import Server


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--db")
    given = parser.parse_args()
    with TemporaryDirectory() as folder:
        address = given.db or f"{folder}/progress.sqlite3"
        shown, cut = kill_again_and_again(Server(folder, "--db", address), address, given.kills)
    print(f"{given.kills} kills cut off {cut} answers; all {shown} verdicts shown are stored once")


if __name__ == "__main__":
    main()
