"""How a game's verdicts read, how well its playbook plays, and how long advice takes.

python -m benchmarks.verdicts GAME [words] [loss] [duplicate] [speed] [--rules R] [--deals N]
    [--pairs N] [--seed S] [--cache DIR] [--verdicts FILE]

The positions come from deals between intermediate bots. `words` reads the verdict on each wrong
move that the beginner bot makes there, with the sentence that names the better move.
"""

import argparse
import json
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from statistics import mean, stdev

import numpy as np

import trainer
from benchmarks.judged_deals import judged_deal, views_of_deal
from benchmarks.released import LAST_RELEASE, released_folder
from trainer.core.advice import Level
from trainer.core.game import Game
from trainer.core.rules import Rules
from trainer.course.puzzles.links import rules_from_link
from trainer.games import GAMES
from trainer.language import language

PARTS = ("words", "loss", "duplicate", "speed")
_RATE = re.compile(
    r"\d+(?:\.\d+)?\s?%|\b(?:\d+|once|twice|one|two|three|nine)(?: times?)? in (?:\d+|ten)\b"
    r"|\d+\.\d+|\b(?:half|a third|a quarter) (?:of )?the time\b"
)
_TIMER = """
import sys, time, trainer
game, options, first, deals = sys.argv[1], eval(sys.argv[2]), *map(int, sys.argv[3:])
for seed in range(first - 1, first + deals):  # the first deal only warms up
    deal, bot = trainer.deal(trainer.rules(game, **options), seed), trainer.bot("club", seed)
    while not deal.over:
        if len(deal.moves()) > 1:
            start = time.process_time()
            moves = deal.advice().moves
            deal.explain(moves[0].move), deal.explain(moves[-1].move)
            if seed >= first:
                print(time.process_time() - start)
        deal = deal.play(bot(deal.view()))
"""


def words(game: Game, rules: Rules, seeds: range, verdicts_file: Path | None) -> None:
    say, coach = language().of(game), game.coach
    verdicts, lost = [], 0.0
    for seed in seeds:
        for turn, view in enumerate(views_of_deal(rules, seed)):
            move = game.bot_move(view, Level.BEGINNER, 100 * seed + turn)
            valued = coach.grade(view, move)
            lost += valued.loss
            if not valued.grade.good:
                told = coach.explanation(view, move)
                verdict = {"seed": seed, "turn": turn, "move": str(move), "loss": valued.loss}
                verdict |= {"habit": told.broken, "exception": told.exception}
                verdicts.append(verdict | {"text": say.all(told.with_better_move)})
    lengths = [len(verdict["text"].split()) for verdict in verdicts]
    rates = Counter(len(_RATE.findall(verdict["text"])) for verdict in verdicts)
    named = sum(verdict["loss"] for verdict in verdicts if verdict["habit"])
    wrong = sum(verdict["loss"] for verdict in verdicts)
    exceptions = sum(verdict["exception"] for verdict in verdicts)
    print(f"{len(verdicts)} verdicts on wrong moves, {exceptions} of them exceptions")
    print(f"words: median {np.median(lengths):.0f}, p95 {np.percentile(lengths, 95):.0f}")
    print(f"verdicts by their number of rates and averages: {dict(sorted(rates.items()))}")
    print(f"a broken habit is named for {named / lost:.0%} of the beginner's lost points,", end=" ")
    print(f"and for {named / wrong:.0%} of those lost by wrong moves")
    if verdicts_file:
        lines = (json.dumps(verdict, ensure_ascii=False) + "\n" for verdict in verdicts)
        verdicts_file.write_text("".join(lines), encoding="utf-8")


def loss(game: Game, rules: Rules, seeds: range, cache: Path | None) -> None:
    totals: Counter[str] = Counter()
    choices = [choice for seed in seeds for choice in judged_deal(rules, seed, cache)]
    for number, choice in enumerate(choices):
        totals["playbook"] += choice.loss(game.playbook.allowed(choice.view))
        for level in (Level.BEGINNER, Level.CLUB):
            totals[level] += choice.loss([game.bot_move(choice.view, level, number)])
    for player, total in totals.items():
        share = total / totals[Level.BEGINNER]
        print(f"{player:9} loses {total / len(choices):.3f} a choice: {share:.2f} of the beginner")
    print(f"on {len(choices)} choices")


def duplicate(game: Game, rules: Rules, seeds: range) -> None:
    """Each shuffle is played with the playbook on each side in turn."""
    _, sides = game.play.seats_and_sides(rules)
    for level in (Level.BEGINNER, Level.CLUB):
        leads = []
        for seed in seeds:
            lead = 0.0
            for side in range(sides):
                names = ["playbook" if at == side else level.value for at in range(sides)]
                bots = [trainer.bot(name, seed) for name in names]
                points = list(trainer.deal(rules, seed).play_out(*bots).points)
                lead += points.pop(side) - mean(points)
            leads.append(lead / sides)
        margin = 1.96 * stdev(leads) / len(leads) ** 0.5
        print(f"playbook against {level}: {mean(leads):+.2f} ± {margin:.2f} points a deal")


def speed(game: Game, rules: Rules, seeds: range, cache: Path | None) -> None:
    """Processor time for the advice, with the words for the best move and for the worst."""

    def p95(folder: Path) -> float:
        arguments = [game.id, repr(rules.changes()), str(seeds.start), str(len(seeds))]
        times = subprocess.check_output([sys.executable, "-c", _TIMER, *arguments], cwd=folder)
        return float(np.percentile(list(map(float, times.split())), 95))

    with released_folder(LAST_RELEASE, cache) as folder:
        then, now = p95(Path(folder)), p95(Path(__file__).parents[1])
    print(f"advice, p95: {now:.3f} s, which is {now / then:.2f} of {LAST_RELEASE}'s {then:.3f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("parts", nargs="*", default=PARTS, help=f"any of {', '.join(PARTS)}")
    parser.add_argument("--rules", default="standard")
    parser.add_argument("--deals", type=int, default=20)
    parser.add_argument("--pairs", type=int, default=200, help="shuffles for `duplicate`")
    parser.add_argument("--seed", type=int, default=2_700_000)
    parser.add_argument("--cache", type=Path, help="a folder for the advice and the older code")
    parser.add_argument("--verdicts", type=Path, help="a file for the verdicts that `words` read")
    given = parser.parse_args()
    game = GAMES[given.game]
    rules, seeds = rules_from_link(game, given.rules), range(given.seed, given.seed + given.deals)
    parts = {
        "words": lambda: words(game, rules, seeds, given.verdicts),
        "loss": lambda: loss(game, rules, seeds, given.cache),
        "duplicate": lambda: duplicate(game, rules, range(given.seed, given.seed + given.pairs)),
        "speed": lambda: speed(game, rules, seeds, given.cache),
    }
    for part in given.parts:
        parts[part]()


if __name__ == "__main__":
    main()
