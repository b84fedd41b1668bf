"""Counts the taps that enter a hand of Pedro from memory, and grades what they leave out.

python -m benchmarks.entry_taps [--hands N]
"""

import argparse
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path
from statistics import mean, median

from tests.app.driver import Driver
from tests.app.pages.play.tapping_in import entered, taps_to_review
from tests.matches.memories import played_well
from trainer.app.runtime.site import Site
from trainer.core.play import LEARNER
from trainer.store import Store


def measure(site: Site, hands: int) -> None:
    taps, worst = [], Counter[str]()
    for seed in range(100, 100 + hands):
        learner, whole = Driver(site), played_well("pedro", seed)
        taps.append(taps_to_review(learner, whole))
        for deal in whole.deals[len(entered(learner).moves) : -1]:
            if deal.turn == LEARNER and whole.play.has_choice(deal):
                worst[whole.coach.advise(deal.view(LEARNER)).moves[-1].grade.value] += 1
    print(f"taps: mean {mean(taps):.1f}, median {median(taps)}, {min(taps)} to {max(taps)}")
    print(f"the worst card in each choice left out: {dict(worst)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=100)
    with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder, "a.db"))) as store:
        measure(Site(store), parser.parse_args().hands)
