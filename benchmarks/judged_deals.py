"""Deals between intermediate bots, with the coach's advice at every choice. For any game."""

import pickle
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from random import Random
from statistics import mean
from typing import Any

import trainer
from trainer.core.advice import Advice
from trainer.core.rules import Rules
from trainer.games import game_of

MOST_UNWEIGHED = 2  # moves graded singly, where the coach weighs only a few of many


@dataclass(frozen=True)
class Choice:
    view: Any
    advice: Advice[Any]

    def loss(self, moves: Sequence[Any]) -> float:
        """The mean loss of a player who makes any of these moves."""
        if not all(map(self.advice.of, moves)):
            moves = Random(0).sample(list(moves), min(len(moves), MOST_UNWEIGHED))
        coach = game_of(self.view.rules).coach
        return mean((self.advice.of(move) or coach.grade(self.view, move)).loss for move in moves)


def views_of_deal(rules: Rules, seed: int) -> Iterator[Any]:
    """The view of each seat that has a choice to make."""
    deal, bot = trainer.deal(rules, seed), trainer.bot("club", seed)
    while not deal.over:
        if len(deal.moves()) > 1:
            yield deal.view()
        deal = deal.play(bot(deal.view()))


def judged_deal(rules: Rules, seed: int, cache: Path | None = None) -> list[Choice]:
    """`cache` is a folder. Empty it when the coach's values change."""
    name = sha256(f"{rules!r} {seed}".encode()).hexdigest()[:16]
    file = cache / f"{name}.pickle" if cache else None
    if file and file.exists():
        return pickle.loads(file.read_bytes())
    coach = game_of(rules).coach
    choices = [Choice(view, coach.advise(view)) for view in views_of_deal(rules, seed)]
    if file:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(pickle.dumps(choices))
    return choices
