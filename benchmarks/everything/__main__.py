"""python -m benchmarks.everything [pages] [commands] [--seed S]

Ranks each action by its median time over its floor's: the empty Streamlit app's tap, or an empty
Python process. The floor is timed after every action, so that other load falls on both.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterable
from random import Random, randrange
from statistics import median

from benchmarks.everything import commands, pages

PARTS = {"pages": pages.timings, "commands": commands.timings}


def rank(timings: Iterable[tuple[str, bool, float, float]]) -> None:
    times, floors = defaultdict[tuple[str, bool], list[float]](list), []
    for action, large, seconds, floor in timings:
        times[action, large].append(seconds)
        floors.append(floor)
    floor = median(floors)
    ratios = {key: median(taken) / floor for key, taken in times.items()}
    print(f"{'small':>8}{'large':>8}  times the floor, {1000 * floor:.1f} ms")
    for action in dict.fromkeys(key[0] for key in sorted(ratios, key=ratios.get, reverse=True)):
        print(f"{ratios[action, False]:8.1f}{ratios[action, True]:8.1f}  {action}")


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", default=list(PARTS))
parser.add_argument("--seed", type=int, default=randrange(10**6))
given = parser.parse_args()
print(f"seed {given.seed}")
for part in given.parts:
    rank(PARTS[part](Random(given.seed)))
