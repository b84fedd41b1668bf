"""Passes over themes whose puzzles are all too easy or all too hard for a learner."""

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
            return first
        choice = choose(themes, practice, rng, at)
    return choice


def _suits(game: Game, choice: NextTheme, practice: Practice) -> bool:
    """Whether its nearest new puzzle is within reach. A theme without a pack always suits."""
    if not (mined := pack(game, choice.theme)):
        return True

    def is_new(place: int) -> bool:
        return fingerprint(mined[place].question().shape()) not in practice.seen

    place = next(filter(is_new, mined.near(choice.difficulty, NEAREST)), len(mined) // 2)
    nearest = mined.difficulty(place)  # once the pack runs out, fresh ones are like its middle one
    skill = practice.skills.get(choice.theme)
    outgrown = skill is not None and skill.right > 0 and nearest < choice.difficulty - REACH
    # By the game's rating and not the skill's, or a weak skill would stop coming up.
    return not outgrown and nearest <= rating.aim(practice.rating + lag(practice)) + REACH
