"""Elo ratings, with a puzzle's difficulty standing in for the opponent, and luck allowed for.

An import works stored answers through these formulas again, so they must give what they gave then.
"""

from math import log10

START = 850.0
EASIEST, HARDEST = 600.0, 1400.0  # the ratings of difficulty 0 and 1
LOWEST, HIGHEST = 100.0, 3000.0
WANTED_CHANCE = 0.75
USUAL_GUESS = 0.2  # about the packs' average


def chance(level: float, difficulty: float, guess: float = 0) -> float:
    """How often a learner of this rating solves such a puzzle, or else guesses right."""
    solves = 1 / (1 + 10 ** ((EASIEST + (HARDEST - EASIEST) * difficulty - level) / 400))
    return solves + (1 - solves) * guess


def aim(level: float) -> float:
    """The difficulty at which a learner of this rating gets three right in four."""
    puzzle = level - 400 * log10((WANTED_CHANCE - USUAL_GUESS) / (1 - WANTED_CHANCE))
    return min(1.0, max(0.0, (puzzle - EASIEST) / (HARDEST - EASIEST)))


def moved(rating: float, surprise: float, answers: int) -> float:
    """`surprise` is the result (0 or 1) less its chance. Early answers move a rating most."""
    step = 16 + 100 / (1 + answers / 8)
    return round(min(HIGHEST, max(LOWEST, rating + step * surprise)), 1)


def moved_edge(edge: float, surprise: float, answers: int) -> float:
    """An edge also fades, so that what all skills share ends up in the game's rating."""
    step = 24 + 80 / (1 + answers / 4)
    return round(0.99 * edge + step * surprise, 1)
