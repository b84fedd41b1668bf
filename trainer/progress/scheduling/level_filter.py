"""Passes over themes whose puzzles are all too easy or all too hard for a learner."""

from dataclasses import replace
from datetime import datetime
from random import Random

from trainer.core.game import Game
from trainer.core.question import Theme
from trainer.course.puzzles.packs import pack
from trainer.course.selection.finder import NEAREST
from trainer.progress.practice import Practice
from trainer.progress.scheduling import rating
from trainer.progress.scheduling.next_theme import NextTheme, choose, lag
from trainer.storage.keys import fingerprint

REACH = 0.12  # how far a theme's puzzles may lie from the difficulty aimed at
ANYWAY = 0.05  # the chance of taking such a theme anyway


def choose_for_level(
    game: Game, themes: list[Theme], practice: Practice, rng: Random, at: datetime
) -> NextTheme:
    """The scheduler's next theme, drawn again while it is too easy or too hard."""
    first = choice = choose(themes, practice, rng, at)
    while not (choice.review or _suits(game, choice, practice) or rng.random() < ANYWAY):
        themes = [theme for theme in themes if theme.id != choice.theme]
        if not themes:
            choice = first
            break
        choice = choose(themes, practice, rng, at)
    if game.question_of(choice.theme).difficulty_tells and (mined := pack(game, choice.theme)):
        return replace(choice, difficulty=mined.difficulty(rng.randrange(len(mined))))
    return choice


def _suits(game: Game, choice: NextTheme, practice: Practice) -> bool:
    if not pack(game, choice.theme):
        return True
    offered, skill = _on_offer(game, choice, practice), practice.skills.get(choice.theme)
    outgrown = skill is not None and skill.right > 0 and offered < choice.difficulty - REACH
    # By the game's rating and not the skill's, or a weak skill would stop coming up.
    return not outgrown and offered <= rating.aim(practice.rating + lag(practice)) + REACH


def _on_offer(game: Game, choice: NextTheme, practice: Practice) -> float:
    """The difficulty of the nearest new puzzle, or of the middle one where any may be dealt."""
    mined = pack(game, choice.theme)
    if not game.question_of(choice.theme).difficulty_tells:
        for place in mined.near(choice.difficulty, NEAREST):
            if fingerprint(mined[place].question().shape()) not in practice.seen:
                return mined.difficulty(place)
    return mined.difficulty(len(mined) // 2)
