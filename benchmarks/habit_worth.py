"""Measures what each habit is worth, and writes it to each game's `habit_worth.json`.

python -m benchmarks.habit_worth [GAME ...] [--deals N] [--only HABIT ...]

A habit's worth is how many more points a side loses in a deal, by the coach's values, when the
playbook leaves it out. One that plays no part in the standard game is measured under the first
preset in which it does. Without `--deals`, each habit is measured on the deals that the file
names, so the same code makes the same file. `--only` can give a rare habit many deals.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import mean, stdev
from typing import Any

from benchmarks.judged_deals import Choice, views_of_deal
from trainer.coaching.worth import worth_file
from trainer.core.game import Game
from trainer.core.rules import Rules
from trainer.games import GAMES

FIRST_SEED = 2_600_000


def choices_for(game: Game, rules: Rules, seed: int, habits: Sequence[str]) -> list[Choice]:
    """Those of a deal at which one of these habits applies."""
    wanted = [habit for habit in game.playbook.habits if habit.id in habits]
    return [
        Choice(view, game.coach.advise(view))
        for view in views_of_deal(rules, seed)
        if any(habit.allows(view, game.playbook.moves(view)) for habit in wanted)
    ]


def costs_in_deal(game: Game, choices: list[Choice], habits: Iterable[str]) -> dict[str, float]:
    """By habit: what leaving it out costs one side."""
    playbook, costs = game.playbook, dict.fromkeys(habits, 0.0)
    for choice in choices:
        _, sides = game.play.seats_and_sides(choice.view.rules)
        usual = playbook.allowed(choice.view)
        for habit, _ in playbook.applied(choice.view):
            if habit.id in costs:
                without = playbook.without(habit.id).allowed(choice.view)
                costs[habit.id] += (choice.loss(without) - choice.loss(usual)) / sides
    return costs


def measured(game: Game, seeds: range, ids: Sequence[str]) -> dict[str, dict[str, float | str]]:
    found: dict[str, dict[str, float | str]] = {}
    for preset, options in game.presets.items():
        if not (wanted := [habit for habit in ids if habit not in found]):
            break
        rules, deals = game.rules.read(options), len(seeds)
        judged = (choices_for(game, rules, seed, wanted) for seed in seeds)
        by_deal = [costs_in_deal(game, choices, wanted) for choices in judged]
        for habit in wanted:
            if any(costs := [deal[habit] for deal in by_deal]):
                worth, error = round(mean(costs), 3), round(stdev(costs) / deals**0.5, 3)
                found[habit] = {"worth": worth, "error": error, "preset": preset, "deals": deals}
                found[habit]["seed"] = seeds.start
    if idle := [habit for habit in ids if habit not in found]:
        raise SystemExit(f"These habits never changed a move: {', '.join(idle)}")
    return found


def remade(game: Game, deals: int | None = None, only: Sequence[str] = ()) -> dict[str, Any]:
    figures, ids = json.loads(worth_file(game).read_bytes()), [one.id for one in game.habits]
    by_seeds = defaultdict(list)
    for habit in only or ids:
        stored = figures.get(habit, {"seed": FIRST_SEED, "deals": 400})
        by_seeds[range(stored["seed"], stored["seed"] + (deals or stored["deals"]))].append(habit)
    for seeds, habits in by_seeds.items():
        figures |= measured(game, seeds, habits)
    return {habit: figures[habit] for habit in ids}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--deals", type=int)
    parser.add_argument("--only", nargs="+", default=[], metavar="HABIT")
    given = parser.parse_args()
    for name in given.games:
        figures = remade(GAMES[name], given.deals, given.only)
        worth_file(GAMES[name]).write_text(json.dumps(figures, indent=2) + "\n", encoding="utf-8")
        for habit, figure in figures.items():
            print(f"{name} {habit:28} {figure['worth']:6.3f} ± {figure['error']:.3f}")


if __name__ == "__main__":
    main()
