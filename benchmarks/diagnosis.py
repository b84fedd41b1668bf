"""Whether Progress names the habit that a simulated learner lacks, and whether drills need it.

python -m benchmarks.diagnosis GAME [puzzles] [deals] [minimum] [drills] [--learners N] [--seed S]
    [--bots LEVEL]

Each learner uses the pages, and makes a random move one time in ten. Positions for the check-up
and the drills, and the deals' shuffles, are drawn afresh in every run.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.simulated_learner import Chooser, SimulatedLearner, any_move
from tests.app.driver import Driver
from tests.app.pages.play.table import make, seated
from tests.app.solver import dealt, me
from tests.matches import helpers
from trainer.app.runtime.site import Site
from trainer.coaching.worth import habit_worths
from trainer.core.advice import Level
from trainer.core.game import Game
from trainer.core.play import LEARNER
from trainer.games import GAMES
from trainer.games.pedro.rules.bidding import PASS
from trainer.games.pedro.rules.moves import Bid
from trainer.language import language
from trainer.progress.habits.store import HabitStore
from trainer.store import Store

WORTH_FINDING = 0.1  # points a deal
PUZZLES, DEALS = 30, 10


@dataclass(frozen=True)
class Told:
    """The habits on the Progress page, in its order."""

    named: list[str]
    leaks: list[str]  # those told as a fault
    untested: list[str]  # those listed only because play has not tested them
    broken: list[str]  # not on the page: all that a move has broken at a cost


class Trial:
    def __init__(self, game: Game, site: Site, rng: Random, bots: Level) -> None:
        self.game, self.site, self.rng, self.bots = game, site, rng, bots
        self.puzzles = f"/puzzles?game={game.id}"

    def learner(self, choose: Chooser) -> SimulatedLearner:
        return SimulatedLearner(Driver(self.site), choose, Random(self.rng.random()))

    def habits(self, least: float) -> list[str]:
        rules, worths = self.game.rules.read(), habit_worths(self.game)
        return [one.id for one in self.game.habits if one.when(rules) and worths[one.id] >= least]

    def told(self, learner: SimulatedLearner) -> Told:
        say = language("en").of(self.game)
        text = dealt(learner.browser.go(f"/progress?game={self.game.id}")).text
        text = text.partition(say("drilled-title"))[0]
        slips = {
            say.fact(habit.slip(case)): habit.id
            for habit in self.game.habits
            for case in (None, *habit.cases)
        }
        texts = {say.fact(habit.text): habit.id for habit in self.game.habits}

        def in_order(ids: dict[str, str]) -> list[str]:
            shown = sorted((words for words in ids if words in text), key=text.index)
            return list(dict.fromkeys(ids[words] for words in shown))

        untested = say("diagnosis-untested")
        listed = [habit for words, habit in texts.items() if f"{words} {untested}" in text]
        records = HabitStore(me(learner.browser), self.game.id).records
        broken = [habit for habit, one in records.items() if not all(c.kept for c in one.chances)]
        return Told(in_order(slips | texts), in_order(slips), listed, broken)

    def after_puzzles(self, choose: Chooser) -> Told:
        """The check-up, and then whatever Puzzles offers, drills included."""
        learner = self.learner(choose).go(f"{self.puzzles}&mode=check-up").solve(PUZZLES)
        for _ in range(PUZZLES):
            if not learner.has_puzzle:
                learner.go(self.puzzles)
            if learner.browser.offers("drill-start"):
                dealt(learner.browser.press("drill-start"))
            learner.solve(1)
        return self.told(learner)

    def after_deals(self, choose: Chooser) -> tuple[Told, bool]:
        """Also whether any move that was no slip differed from the whole playbook's."""
        learner, differed = self.learner(choose), False
        for _ in range(DEALS):
            solo = helpers.begun(self.game.id, learner.rng.getrandbits(32), bots=self.bots)
            seated(learner.browser, solo)
            while not solo.history.now.over:
                view, slipped = solo.history.now.view(LEARNER), learner.rng.random() < learner.slips
                move = (any_move if slipped else choose)(view, learner.rng.getrandbits(32))
                differed |= not slipped and move not in self.game.playbook.allowed(view)
                make(learner.browser, solo, move)
                solo = solo.then(move)
        return self.told(learner), differed

    def passes_drill(self, habit: str, choose: Chooser) -> bool:
        learner = self.learner(choose).go(f"{self.puzzles}&mode=drill&habit={habit}")
        dealt(learner.browser.press("drill-start"))
        return language("en")("drill-outcome", passed=True) in learner.solve(10).browser.text


def shares(label: str, learners: int, one: Callable[[], dict[str, bool]]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for _ in range(learners):
        counts.update({name: int(held) for name, held in one().items()})
    print(f"{label:26}", *(f"{name} {n}/{learners};" for name, n in counts.items()), flush=True)
    return counts


def each_habit(trial: Trial, learners: int, one: Callable[[str], dict[str, bool]]) -> None:
    habits, totals = trial.habits(WORTH_FINDING), Counter[str]()
    for habit in habits:
        totals.update(shares(f"less {habit}", learners, lambda habit=habit: one(habit)))
    size = learners * len(habits)
    print(f"{'all':26}", *(f"{name} {n}/{size} ({n / size:.0%});" for name, n in totals.items()))


def puzzles(trial: Trial, learners: int) -> None:
    playbook = trial.game.playbook

    def lacking(habit: str) -> dict[str, bool]:
        told = trial.after_puzzles(playbook.without(habit).choose)
        return {"first": told.named[:1] == [habit], "as a fault": told.leaks[:1] == [habit]}

    each_habit(trial, learners, lacking)
    whole = playbook.choose
    shares(
        "whole playbook", 3 * learners, lambda: {"no leak": not trial.after_puzzles(whole).leaks}
    )


def deals(trial: Trial, learners: int) -> None:
    playbook = trial.game.playbook

    def lacking(habit: str) -> dict[str, bool]:
        told, differed = trial.after_deals(playbook.without(habit).choose)
        return {
            "in three": habit in told.named,
            "for a break": habit in told.named and habit not in told.untested,
            "as a fault": habit in told.leaks,
            "broken at a cost": habit in told.broken,
            "it changed a move": differed,
        }

    each_habit(trial, learners, lacking)
    whole = playbook.choose
    shares(
        "whole playbook", 3 * learners, lambda: {"no leak": not trial.after_deals(whole)[0].leaks}
    )


def minimum(trial: Trial, learners: int) -> None:
    """Pedro's "never pass, always bid the minimum"."""

    def choose(view: Any, seed: int) -> Any:
        bids = [move for move in view.moves() if isinstance(move, Bid) and move.call != PASS]
        return bids[0] if bids else trial.game.playbook.choose(view, seed)

    def both(told: Told) -> dict[str, bool]:
        errors = {"bid-limit", "bid-up"}
        return {"both": errors <= set(told.named), "as faults": errors <= set(told.leaks)}

    def after_bids() -> Told:
        return trial.told(trial.learner(choose).go(f"{trial.puzzles}&mode=bidding").solve(20))

    if trial.game.id == "pedro":
        shares("minimum, 20 bids", learners, lambda: both(after_bids()))
        shares("minimum, check-up and 30", learners, lambda: both(trial.after_puzzles(choose)))


def drills(trial: Trial, learners: int) -> None:
    """A learner who overdoes a habit does so wherever they can, and else follows the playbook."""
    playbook = trial.game.playbook

    def one(habit: str) -> dict[str, bool]:
        def overdoing(view: Any, seed: int) -> Any:
            moves = trial.game.habit(habit).overdone(view, playbook.moves(view))
            return Random(seed).choice(moves) if moves else playbook.choose(view, seed)

        players = {"has it": playbook.choose, "lacks it": playbook.without(habit).choose}
        players["overdoes it"] = overdoing
        return {name: trial.passes_drill(habit, choose) for name, choose in players.items()}

    for habit in trial.habits(0):
        shares(f"passes {habit}", learners, lambda habit=habit: one(habit))


PARTS = {part.__name__: part for part in (puzzles, deals, minimum, drills)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("parts", nargs="*", default=list(PARTS))
    parser.add_argument("--learners", type=int, default=10, help="of each kind")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--bots", type=Level, default=Level.BEGINNER, help="in the deals")
    given = parser.parse_args()
    (game := GAMES[given.game]).warm_up()
    with TemporaryDirectory() as folder:
        site = Site(store := Store(Path(folder, "learners.db")))
        for part in given.parts:
            print(f"{game.id}: {part}")
            PARTS[part](Trial(game, site, Random(given.seed), given.bots), given.learners)
        store.close()


if __name__ == "__main__":
    main()
