"""Measures what each habit is worth, and writes it to each game's `habit_worth.json`.

python -m benchmarks.habit_worth [GAME ...] [--deals N] [--cache DIR] [--only HABIT ...]

A habit's worth is how many more points a side loses in a deal, by the coach's values, when the
playbook leaves it out. One that plays no part in the standard game is measured under the first
preset in which it does. `--only` measures some habits again, and asks the coach only where they
apply, so that a rare one can have many deals.
"""

import argparse
import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import mean, stdev

from benchmarks.judged_deals import Choice, judged_deal, views_of_deal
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


def measured(
    game: Game, deals: int, cache: Path | None, only: Sequence[str] = ()
) -> dict[str, dict[str, float | str]]:
    ids, found = only or [habit.id for habit in game.playbook.habits], {}
    for preset, options in game.presets.items():
        if not (wanted := [habit for habit in ids if habit not in found]):
            break
        rules, seeds = game.rules.read(options), range(FIRST_SEED, FIRST_SEED + deals)
        judged = (
            choices_for(game, rules, seed, only) if only else judged_deal(rules, seed, cache)
            for seed in seeds
        )
        by_deal = [costs_in_deal(game, choices, wanted) for choices in judged]
        for habit in wanted:
            if any(costs := [deal[habit] for deal in by_deal]):
                worth, error = round(mean(costs), 3), round(stdev(costs) / deals**0.5, 3)
                found[habit] = {"worth": worth, "error": error, "preset": preset, "deals": deals}
    if idle := [habit for habit in ids if habit not in found]:
        raise SystemExit(f"These habits never changed a move: {', '.join(idle)}")
    return {habit: found[habit] for habit in ids}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--cache", type=Path, help="a folder in which to keep the coach's advice")
    parser.add_argument("--only", nargs="+", default=[], metavar="HABIT")
    given = parser.parse_args()
    for name in given.games:
        figures = measured(GAMES[name], given.deals, given.cache, given.only)
        if given.only:
            figures = json.loads(worth_file(GAMES[name]).read_bytes()) | figures
        worth_file(GAMES[name]).write_text(json.dumps(figures, indent=2) + "\n", encoding="utf-8")
        for habit, figure in figures.items():
            print(f"{name} {habit:28} {figure['worth']:6.3f} ± {figure['error']:.3f}")


if __name__ == "__main__":
    main()
