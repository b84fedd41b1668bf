"""The library, the commands and the addresses that the last release's manual shows still work."""

import doctest
import re

import pytest
from typer.main import get_command

from tests.app.conftest import learner, site  # noqa: F401
from tests.matches.helpers import finished
from tests.stored_data.releases import HERE
from trainer import cli
from trainer.course.puzzles.links import puzzle_to_link
from trainer.course.puzzles.puzzle import Puzzle
from trainer.matches import record

MANUAL = HERE / "78ef65a"
COMMANDS = (MANUAL / "commands.md").read_text(encoding="utf-8")


@pytest.mark.slow
def test_the_librarys_examples_run():
    result = doctest.testfile(str(MANUAL / "api.md"), module_relative=False, encoding="utf-8")
    assert result.attempted > 20 and not result.failed


def test_every_command_takes_its_flags():
    group, usages = get_command(cli.app), re.findall(r"^\| `(\w*)([^`]*)`", COMMANDS, re.MULTILINE)
    assert len(usages) == 8
    for name, usage in usages:
        command = group.commands[name] if name else group
        taken = {flag for one in command.params for flag in (*one.opts, *one.secondary_opts)}
        assert {"--lang", *re.findall(r"(?<![\w-])--?[a-z-]+", usage)} <= taken, name


@pytest.mark.slow
def test_every_address_opens(learner):  # noqa: F811
    pages = re.findall(r"`(/[a-z-]*)`", COMMANDS.partition("The pages are")[2].partition(".")[0])
    modes = "themes bidding review mistakes today daily streak chart"
    puzzle = Puzzle.read({"game": "pedro", "ask": "bid", "hand": "8S 7S 4S 2S KH JH 6H 10C 9D"})
    deal = record.to_link(finished("pedro"))
    addresses = [
        *(f"{page}?lang=en&rules=target:52" for page in pages),
        *(f"/puzzles?mode={mode}" for mode in modes.split()),
        *(f"{page}?p={puzzle_to_link(puzzle)}" for page in ("/ask", "/puzzles")),
        *(f"/play?first={guide}" for guide in ("deal", "defender", "dealer")),
        *(f"/play?deal={deal}&move=5&what={what}" for what in ("try", "on", "again", "expert")),
        f"/play?deal={deal}&move=5&show=1&opponents=bold",
        f"/play?challenge={deal}",
        *("/play?new=game", "/play?enter=new", "/puzzles?theme=house-rules"),
        *("/learn?lesson=first-ten-minutes&step=end", "/rules?under=variant:pitch"),
    ]
    assert len(pages) == 13
    for address in addresses:
        assert not learner.go(f"{address}&game=pedro").offers("app-go-on"), address
        assert "notice bad" not in str(learner.data["page"]), address
