"""Keeps to the themes whose puzzles reach a learner's level."""

from datetime import datetime
from random import Random

from trainer.core.game import Game
from trainer.core.question import Theme
from trainer.course.puzzles.packs import pack
from trainer.progress import NextTheme, Practice, choose
from trainer.progress.scheduling import rating

REACH = 0.12  # how far a theme's puzzles may lie from the difficulty aimed at
ANYWAY = 0.05  # the chance that a theme which does not suit is taken all the same


def choose_for_level(
    game: Game, themes: list[Theme], practice: Practice, rng: Random, at: datetime
) -> NextTheme:
    """What `choose` gives, drawn again while the theme is outgrown or out of reach."""
    first = choice = choose(themes, practice, rng, at)
    while not (choice.review or _suits(game, choice, practice) or rng.random() < ANYWAY):
        themes = [theme for theme in themes if theme.id != choice.theme]
        if not themes:
            return first
        choice = choose(themes, practice, rng, at)
    return choice


def _suits(game: Game, choice: NextTheme, practice: Practice) -> bool:
    if not (mined := pack(game, choice.theme)):
        return True
    easiest, hardest = mined.span
    skill = practice.skills.get(choice.theme)
    outgrown = skill is not None and skill.right > 0 and hardest < choice.difficulty - REACH
    # By the game's rating and not the skill's, or a weak skill would stop coming up.
    return not outgrown and easiest <= rating.aim(practice.rating) + REACH
