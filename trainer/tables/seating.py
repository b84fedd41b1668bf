"""Shares a class out among tables."""

from collections.abc import Sequence
from math import ceil
from random import Random


def seating(nicknames: Sequence[str], seats: int, rng: Random) -> list[list[str | None]]:
    """As few tables as will do, at random. None is a bot.

    They differ by at most one person, so that nobody is left alone with bots if it can be helped.
    """
    people, count = rng.sample(nicknames, len(nicknames)), ceil(len(nicknames) / seats)
    bots: list[str | None] = [None] * seats
    return [[*people[n::count], *bots][:seats] for n in range(count)]
