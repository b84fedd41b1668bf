"""Every module, name and argument of the last release, as `api.json` lists them, still works."""

import importlib
import inspect
import json
import re
from pathlib import Path

from trainer import _moves

RECORD = json.loads(Path(__file__).with_name("api.json").read_text(encoding="utf-8"))
ROOT = Path(__file__).parents[2]


def arguments(thing):
    """Names in order. `=` marks a default, and `*` one that can only be given by name."""
    try:
        found = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return None
    return [
        "*" * (p.kind is p.KEYWORD_ONLY) + p.name + "=" * (p.default is not p.empty)
        for p in found
        if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)
    ]


def still_takes(old, new):
    def bare(argument):
        return argument.strip("*=")

    by_place = [[bare(a) for a in side if not a.startswith("*")] for side in (old, new)]
    needed = [{bare(a) for a in side if not a.endswith("=")} for side in (old, new)]
    return (
        by_place[1][: len(by_place[0])] == by_place[0]
        and set(map(bare, old)) <= set(map(bare, new))
        and needed[1] <= needed[0]
    )


def breaks(record):
    for path, names in record.items():
        try:
            module = importlib.import_module(path)
        except ImportError:
            yield f"{path} does not import"
            continue
        for name, old in names.items():
            thing = module
            try:
                for part in name.split("."):
                    thing = getattr(thing, part)
            except AttributeError:
                yield f"{path}.{name} is gone"
                continue
            if old is not None and not still_takes(old, arguments(thing) or []):
                yield f"{path}.{name} took {old}, and takes {arguments(thing)}"


def test_all_that_was_released_is_still_there():
    assert list(breaks(RECORD)) == []


def test_an_old_path_gives_the_same_objects_as_the_new_one():
    old, new = map(
        importlib.import_module, ("trainer.course.fresh", "trainer.course.selection.prefetch")
    )
    assert old.STOCKROOM is new.PREFETCHER
    assert "Stockroom" in old.__all__


def test_an_argument_can_be_given_by_its_old_name():
    @_moves.released_argument("link", "connection")
    def read(connection):
        return connection

    assert read(link=1) == read(connection=1) == read(1) == 1


def test_the_project_itself_uses_no_old_path():
    paths = "|".join(map(re.escape, _moves.MOVED))
    old = re.compile(rf"(?:from|import) trainer\.({paths})\b")
    files = [
        f for folder in ("trainer", "tests", "benchmarks") for f in (ROOT / folder).rglob("*.py")
    ]
    assert [str(file) for file in files if old.search(file.read_text(encoding="utf-8"))] == []
