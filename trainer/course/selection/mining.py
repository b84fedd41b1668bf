"""Makes the built-in packs, as `puzzles/plan.toml` lays them out."""

import tomllib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from trainer.core.game import AnyQuestion, Game
from trainer.core.reason import Reason, Refusal
from trainer.core.rules import Rules
from trainer.course.lessons.library import PUZZLES
from trainer.course.puzzles.links import rules_from_link, rules_to_link
from trainer.course.puzzles.packs import easiest_first, pack, pack_line, pack_path
from trainer.course.puzzles.panel import without_bots
from trainer.course.selection.generate import generate

SURPLUS = 4  # positions generated for each one kept, so that rare difficulties turn up
BANDS = 30  # of difficulty; those without the coach lie in its lower half
MOST_TRIES = 60  # positions generated for each one wanted under house rules


@dataclass(frozen=True)
class Order:
    """One line of the plan: how many puzzles of a theme to find, and under which rules.

    Under house rules, only positions whose answer those rules change are kept.
    """

    game: Game
    theme: str
    rules: Rules
    count: int

    @property
    def kind(self) -> type[AnyQuestion]:
        return self.game.question_of(self.theme)

    @property
    def house_rules(self) -> bool:
        return bool(self.rules.changes())


def plan(game: Game) -> list[Order]:
    written = tomllib.loads((PUZZLES / "plan.toml").read_text(encoding="utf-8"))
    return [
        Order(game, theme, rules_from_link(game, rules), count)
        for rules, counts in written.get(game.id, {}).items()
        for theme, count in counts.items()
    ]


def mine(orders: Iterable[Order], folder: Path, found: Callable[[], object], keep: bool) -> None:
    """Writes the packs, calling `found` for each puzzle. Raises Refusal.

    No position comes twice, even with other suits. Each question can be mined by itself.
    With `keep`, those that need the coach keep their built-in positions, and are only measured.
    """
    shapes: set[tuple[str, str]] = set()
    packs: defaultdict[Path, list[bytes]] = defaultdict(list)
    for order in orders:
        path = pack_path(folder, order.game, order.theme, order.house_rules)
        seen = [shape for game, shape in shapes if game == order.game.id]
        for question in _built_in(order) if keep and order.kind.slow else _positions(order, seen):
            shapes.add((order.game.id, question.shape()))
            packs[path].append(pack_line(order.game, question, order.house_rules))
            found()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(b"".join(easiest_first(packs[path])))
        except OSError:
            raise Refusal(Reason("mine-cannot-write", file=str(path))) from None


def _built_in(order: Order) -> Iterator[AnyQuestion]:
    mined = pack(order.game, order.theme, order.house_rules)
    questions = (mined[place].question() for place in range(len(mined)))
    return (question for question in questions if question.rules == order.rules)


def _positions(order: Order, seen: list[str]) -> Iterator[AnyQuestion]:
    fresh = generate(order.game, [order.theme], order.rules, rules_to_link(order.rules), seen)
    if order.house_rules:
        tried = islice(fresh, MOST_TRIES * order.count)
        return islice(filter(depends_on_rules, tried), order.count)
    if order.kind.slow:
        return islice(fresh, order.count)
    return _spread(islice(fresh, SURPLUS * order.count), order.count)


def depends_on_rules(question: AnyQuestion) -> bool:
    """Whether the standard rules would refuse the position, or answer it otherwise."""
    try:
        return bool(
            question.read(question.position(), question.rules.read()) and question.house_rules()
        )
    except Refusal:
        return True


def _spread(questions: Iterable[AnyQuestion], count: int) -> Iterator[AnyQuestion]:
    """Picks evenly across difficulty: one from each band of the scale in turn."""
    bands: defaultdict[int, int] = defaultdict(int)

    def turn(question: AnyQuestion) -> int:
        band = int(BANDS * without_bots(question))
        bands[band] += 1
        return bands[band]

    return islice(sorted(questions, key=turn), count)
