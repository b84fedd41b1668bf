"""Tells a game with its players' names, where a question says "Left" or "Partner"."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import starmap

from trainer.core.cards import PACK
from trainer.core.game import Game
from trainer.core.play import LEARNER, Start
from trainer.core.reason import Fact, Reason
from trainer.core.rules import Rules
from trainer.core.scene import Scene, Seat
from trainer.language import Language

# `static/card_art.js` draws each.
ANIMALS = (
    "duck", "fox", "owl", "bear", "frog", "cat", "panda", "pig", "mouse", "hare", "lion", "wolf",
)  # fmt: skip


def animal(seat: int) -> str:
    return ANIMALS[seat % len(ANIMALS)]


def bot_name(say: Language, seat: int) -> str:
    return say("bot-name", animal=animal(seat))


def with_bots_seated(game: Game, scene: Scene) -> Scene:
    """A question's table, with the bots of a game. Its words name places, which stay as notes."""
    if not scene.seats or scene.seats[0].label not in _seat_labels(game, game.rules.read()):
        return scene  # its seats are teams

    def seated(place: int, seat: Seat) -> Seat:
        name = Reason("bot-name", animal=animal(place))
        return replace(seat, label=name, face=animal(place), notes=(seat.label, *seat.notes))

    own, *others = scene.seats
    return replace(scene, seats=(own, *starmap(seated, enumerate(others, 1))))


@lru_cache(maxsize=64)
def among_bots(say: Language, game: Game, rules: Rules) -> Language:
    """For a learner whose other seats are all bots."""
    seats, sides = game.play.seats_and_sides(rules)
    names = [bot_name(say, seat) for seat in range(seats)]
    told = [
        say("bot-partner", name=name) if seat % sides == LEARNER else name
        for seat, name in enumerate(names)
    ]
    teams = [say("table-team", name=name) if seats > sides else name for name in names[:sides]]
    return Named(say.of(game), game, rules, told, ["", *map(animal, range(1, seats))], teams)


class Named(Language):
    """Puts a name in place of each seat's label. The lists begin with the reader's seat or side.

    A message that speaks of seats or sides in words of its own may have a twin: `named-<id>` for
    everyone at a table, and `watched-<id>` for onlookers. A twin also gets the sides' names as
    `side0`, `side1` and so on, and with `$ours`, the one meant as `team` and the other as `rivals`.
    """

    def __init__(
        self,
        say: Language,
        game: Game,
        rules: Rules,
        names: Sequence[str],
        faces: Sequence[str],
        sides: Sequence[str],
        watching: bool = False,
    ) -> None:
        vars(self).update(vars(say))
        self._plain, self._labels, self._watching = say, _seat_labels(game, rules), watching
        self._names, self._faces, self._sides = names, faces, sides

    def __call__(self, message: str, /, **facts: Fact) -> str:
        if self._watching and facts.get("you") is True:
            facts["you"] = False
        if twin := _twin(self._plain, message, self._watching):
            ours = bool(facts.get("ours"))
            facts |= {f"side{n}": name for n, name in enumerate(self._sides)}
            facts |= {"team": self._sides[not ours], "rivals": self._sides[ours]}
            message = twin
        return super().__call__(message, **facts)

    def fact(self, fact: Fact) -> str:
        place = self._labels.get(fact) if isinstance(fact, Reason) else None
        if place is None or (place == LEARNER and not self._watching):
            return super().fact(fact)
        return self._names[place]

    def with_places(self, scene: Scene) -> Scene:
        """For the coach's words, which say Left and Right: those stay as notes under the names."""

        def seated(place: int, seat: Seat) -> Seat:
            where = () if seat.ours else (Reason("just", fact=self._plain.fact(seat.label)),)
            return replace(seat, label=labels[place], notes=(*where, *seat.notes))

        labels = list(self._labels)
        return replace(scene, seats=tuple(starmap(seated, enumerate(scene.seats))))

    def face(self, label: Reason) -> str:
        """An animal, a person's initial, or nothing."""
        place = self._labels.get(label)
        return "" if place is None else self._faces[place]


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
