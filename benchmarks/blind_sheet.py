"""The command line that both games' sheets for a blind scorer share."""

import argparse
from collections.abc import Callable
from itertools import count, islice


def print_sheet(description: str | None, head: str, entry: Callable[[int], str | None]) -> None:
    """`entry` gives a seed's position with its verdict, or None if that deal has no wrong move."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--seed", type=int, default=5_000_000)
    parser.add_argument("--verdicts", type=int, default=100)
    given = parser.parse_args()
    print(head)
    entries = filter(None, map(entry, count(given.seed)))
    for number, text in enumerate(islice(entries, given.verdicts), 1):
        print(f"## {number}\n{text}")
