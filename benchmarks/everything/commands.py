"""Each command and library call, in a new process whose coaches are compiled already."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.veteran import veteran_file
from tests.matches import helpers
from tests.stores import imported
from trainer.core.token import new_token
from trainer.course.lessons.library import PUZZLES
from trainer.matches import record
from trainer.store import Store


def _seconds(folder: str, *arguments: str) -> float:
    began = time.perf_counter()
    done = subprocess.run([sys.executable, *arguments], cwd=folder, capture_output=True, text=True)
    assert not done.returncode, (arguments, done.stdout, done.stderr)
    return time.perf_counter() - began


def _write_inputs(folder: Path, rng: Random, large: bool) -> None:
    for name, pack in (("rules", "zandari/sums"), ("coached", "pedro/how-high")):
        lines = (PUZZLES / f"{pack}.yaml").read_text(encoding="utf-8").splitlines(keepends=True)
        puzzles = [line for line in lines if line.startswith("- ")]
        chosen = rng.sample(puzzles, 40 if large else 1)
        (folder / f"{name}.yaml").write_text("".join(chosen), encoding="utf-8")
    deal = helpers.finished("zandari" if large else "pedro", rng.getrandbits(32))
    (folder / "deal.txt").write_text(record.to_text(deal), encoding="utf-8")
    with closing(Store(folder / "cards.db")) as store:
        imported(store, new_token(), veteran_file() if large else veteran_file(20, 2, 1))


def _commands(seed: int, large: bool) -> dict[str, str]:
    count, rules = (40, "nicaragua") if large else (1, "standard")
    return {
        "solve, rules": "solve rules.yaml",
        "solve, coached": "solve coached.yaml",
        "review": "review deal.txt",
        "check": f"check {'coached' if large else 'rules'}.yaml",
        "generate": f"generate --game zandari --theme sums --count {count} --seed {seed}",
        "worksheet": "worksheet rules.yaml -o out.html --key",
        "reminder": f"reminder --game pedro --rules {rules} -o out.html",
        "habits": f"habits --game pedro --rules {rules} -o out.html",
        "mine": f"mine packs --game zandari --ask {'captures' if large else 'next-hand'}",
        "backup": "backup cards.bak --db cards.db",
        "restore": "restore cards.bak --db cards.db",
    }


def _calls(seed: int, large: bool) -> dict[str, str]:
    table = "2H 3H 4H 5H AH 2S 3S 4S AS 2D 3D AD" if large else "9H AS AD"
    puzzle = json.dumps({"game": "zandari", "ask": "captures", "table": table, "card": "10C"})
    deal = f"trainer.deal({'zandari' if large else 'pedro'!r}, {seed})"
    return {
        "cards": f"trainer.cards({table!r})",
        "solve": f"trainer.solve({puzzle})",
        "rules": f"trainer.rules('pedro', {'nicaragua' if large else None!r})",
        "habits": f"trainer.habits({'pedro' if large else 'zandari'!r})",
        "deal and play": f"d = {deal}; d.play(next(iter(d.moves())))",
        "advice and explain": f"d = {deal}; d.explain(d.advice().moves[-1].move)",
        "bot and play_out": f"{deal}.play_out(trainer.bot({'expert' if large else 'beginner'!r}))",
    }


def timings(rng: Random) -> Iterator[tuple[str, bool, float, float]]:
    for large in (False, True):
        with TemporaryDirectory() as folder:
            _write_inputs(Path(folder), rng, large)
            seed = rng.getrandbits(31)
            runs = {
                f"card-trainer {name}": ("-m", "trainer", *line.split())
                for name, line in _commands(seed, large).items()
            } | {
                f"trainer.{name}": ("-c", f"import trainer; {code}")
                for name, code in _calls(seed, large).items()
            }
            for name, arguments in runs.items():
                yield name, large, _seconds(folder, *arguments), _seconds(folder, "-c", "")
