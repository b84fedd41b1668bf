"""Tells a game with its players' names, where solo play says "Left" or "Partner"."""

from functools import cache, lru_cache

from trainer.core.cards import PACK
from trainer.core.game import Game
from trainer.core.play import Start
from trainer.core.reason import Fact, Reason
from trainer.core.rules import Rules
from trainer.language import Language, language, language_codes
from trainer.multiplayer.table import Table

_MOST_SEATS = 12


def isolated(nickname: str) -> str:
    """A nickname may run in the other direction from the sentence that holds it."""
    return f"\u2068{nickname}\u2069"


def seat_name(say: Language, table: Table, seat: int) -> str:
    player = table.at(seat)
    return isolated(player.nickname) if player else say("table-bot", number=seat + 1)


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
            *(say("table-bot", number=n + 1) for n in range(_MOST_SEATS)),
        )
    )


def named(say: Language, table: Table, seat: int | None = None) -> Language:
    """For Reasons from `table.seen_from(seat)`. With no seat, seat 0's are told to an onlooker."""
    return _Named(say.of(table.game), table, seat)


class _Named(Language):
    """Puts a name in place of each seat's label.

    A message that speaks of seats or sides in words of its own may have a twin: `named-<id>` for
    everyone at a table, and `watched-<id>` for onlookers. A twin also gets the sides' names as
    `side0`, `side1` and so on, and with `$ours`, the one meant as `team` and the other as `rivals`.
    """

    def __init__(self, say: Language, table: Table, seat: int | None) -> None:
        vars(self).update(vars(say))
        self._plain, self._table, self._seat = say, table, seat
        self._labels = _seat_labels(table.game, table.rules)

    def __call__(self, message: str, /, **facts: Fact) -> str:
        if self._seat is None and facts.get("you") is True:
            facts["you"] = False
        if twin := _twin(self._plain, message, self._seat is None):
            message, facts = twin, facts | self._sides(facts.get("ours"))
        return super().__call__(message, **facts)

    def fact(self, fact: Fact) -> str:
        place = self._labels.get(fact) if isinstance(fact, Reason) else None
        if place is None or (place == 0 and self._seat is not None):
            return super().fact(fact)
        return seat_name(self._plain, self._table, ((self._seat or 0) + place) % self._table.seats)

    def _sides(self, ours: object) -> dict[str, Fact]:
        table, own = self._table, self._seat or 0
        names = [side_name(self._plain, table, (own + n) % table.sides) for n in range(table.sides)]
        sides: dict[str, Fact] = {f"side{n}": name for n, name in enumerate(names)}
        return sides | {"team": names[not ours], "rivals": names[bool(ours)]}


@lru_cache(maxsize=4096)
def _twin(say: Language, message: str, watched: bool) -> str | None:
    kinds = ("watched", "named") if watched else ("named",)
    return next((twin for kind in kinds if say.has(twin := f"{kind}-{message}")), None)


@lru_cache(maxsize=64)
def _seat_labels(game: Game, rules: Rules) -> dict[Reason, int]:
    """What the game calls each seat, and how far clockwise from the reader's that is."""
    play = game.play(Start(rules, 0, (0,) * game.play.seats_and_sides(rules)[1], PACK))
    scene = play.waiting_scene(play.dealt(), Reason("just", fact=""))
    return {seat.label: place for place, seat in enumerate(scene.seats)}
