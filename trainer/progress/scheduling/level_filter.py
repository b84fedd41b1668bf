"""Passes over themes whose puzzles are all too easy or all too hard for a learner."""

from dataclasses import replace
from datetime import datetime
from functools import cache
from itertools import chain
from random import Random

from trainer.core.game import Game
from trainer.core.question import Theme
from trainer.course.puzzles.packs import pack
from trainer.course.puzzles.panel import without_bots
from trainer.course.selection.finder import NEAREST
from trainer.course.selection.generate import positions_of_a_deal
from trainer.progress.practice import Practice
from trainer.progress.scheduling import rating
from trainer.progress.scheduling.next_theme import NextTheme, choose, lag
from trainer.storage.keys import fingerprint

REACH = 0.12  # how far a theme's puzzles may lie from the difficulty aimed at
ANYWAY = 0.15  # the share of turns on which any theme may come


def choose_for_level(
    game: Game, themes: list[Theme], practice: Practice, rng: Random, at: datetime
) -> NextTheme:
    if rng.random() < ANYWAY or len(themes) == 1:
        choice = choose(themes, practice, rng, at)
    else:
        choice = _within_reach(game, themes, practice, rng, at)
    if game.question_of(choice.theme).difficulty_tells and (mined := pack(game, choice.theme)):
        return replace(choice, difficulty=mined.difficulty(rng.randrange(len(mined))))
    return choice


def _within_reach(
    game: Game, themes: list[Theme], practice: Practice, rng: Random, at: datetime
) -> NextTheme:
    """The scheduler's theme, drawn again while it is too easy or too hard; else the nearest."""
    gaps: dict[NextTheme, float] = {}
    while themes:
        choice = choose(themes, practice, rng, at)
        gaps[choice] = _gap(game, choice, practice)
        if gaps[choice] <= REACH:
            return choice
        themes = [theme for theme in themes if theme.id != choice.theme]
    return min(gaps, key=gaps.__getitem__)


def _gap(game: Game, choice: NextTheme, practice: Practice) -> float:
    if choice.review:
        return 0
    offered, skill = _on_offer(game, choice, practice), practice.skills.get(choice.theme)
    too_easy = choice.difficulty - offered if skill and skill.right else 0
    # By the game's rating and not the skill's, or a weak skill would stop coming up.
    too_hard = offered - rating.aim(practice.rating + lag(practice))
    return max(too_easy, too_hard)


def _on_offer(game: Game, choice: NextTheme, practice: Practice) -> float:
    """The difficulty of the nearest new puzzle, or of the middle one where any may be dealt."""
    kind, mined = game.question_of(choice.theme), pack(game, choice.theme)
    if not mined:
        hardest = _longest_drill(game, choice.theme) if kind.is_drill() else 1
        return min(choice.difficulty, hardest)
    if not kind.difficulty_tells:
        for place in mined.near(choice.difficulty, NEAREST):
            if fingerprint(mined[place].question().shape()) not in practice.seen:
                return mined.difficulty(place)
    return mined.difficulty(len(mined) // 2)


@cache
def _longest_drill(game: Game, theme: str) -> float:
    """Its difficulty, from a few deals."""
    kind, rules = game.question_of(theme), game.rules.read()
    deals = (positions_of_a_deal(kind, Random(seed), rules, theme) for seed in range(4))
    return max(map(without_bots, chain.from_iterable(deals)), default=1)
