"""The names of the people and bots at a shared table.

A message that says "left" or "we" in its own words has a twin in `table.ftl`: `named-<id>` for
players, and `watched-<id>` for onlookers.
"""

from functools import cache

from trainer.core.reason import Reason
from trainer.language import Language, language, language_codes
from trainer.matches.names import ANIMALS, Named, animal, bot_name
from trainer.tables.table import Table


def isolated(nickname: str) -> str:
    """A nickname may run in the other direction from the sentence that holds it."""
    return f"\u2068{nickname}\u2069"


def seat_name(say: Language, table: Table, seat: int) -> str:
    player = table.at(seat)
    return isolated(player.nickname) if player else bot_name(say, seat)


def side_name(say: Language, table: Table, side: int) -> str:
    """A team goes by the name of its first person."""
    seats = range(side, table.seats, table.sides)
    name = seat_name(say, table, next((seat for seat in seats if table.at(seat)), side))
    return say("table-team", name=name) if len(seats) > 1 else name


@cache
def reserved_names() -> tuple[str, ...]:
    """What a person could pass for a bot by, or for the reader."""
    return tuple(
        name
        for say in map(language, language_codes())
        for name in (
            say("table-you"),
            *(bot_name(say, seat) for seat in range(len(ANIMALS))),
        )
    )


def named(say: Language, table: Table, seat: int | None = None) -> Language:
    """For Reasons from `table.seen_from(seat)`. With no seat, seat 0's are told to an onlooker."""
    say, own = say.of(table.game), seat or 0
    seats = [(own + place) % table.seats for place in range(table.seats)]
    names, faces = [seat_name(say, table, n) for n in seats], [_face(table, n) for n in seats]
    sides = [side_name(say, table, (own + n) % table.sides) for n in range(table.sides)]
    return Named(say, table.game, table.rules, names, faces, sides, watching=seat is None)


def _face(table: Table, seat: int) -> str:
    player = table.at(seat)
    return player.nickname[:1].upper() if player else animal(seat)


def seat_letter(seat: int) -> Reason:
    """In a class. A number would be taken for a bid or a score."""
    return Reason("teach-seat-letter", number=seat + 1)
