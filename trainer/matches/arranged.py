"""A deal that a teacher has set up, whole or in part. See docs/puzzle-format.md."""

import json
import re
import secrets
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random
from typing import Any, Self

from trainer.core.advice import Level
from trainer.core.cards import PACK, Card, Cards, without, written
from trainer.core.fields import (
    read_cards,
    read_groups,
    read_mapping,
    read_number,
    read_numbers,
    read_word,
    refuse_repeats,
)
from trainer.core.game import Game
from trainer.core.play import Start
from trainer.core.reason import BadInput, Reason, Reasons
from trainer.core.rules import Rules
from trainer.core.scene import Scene
from trainer.core.text import on_one_line
from trainer.course.puzzles.puzzle import TEXT_LIMITS, read_field, read_rules
from trainer.games import GAMES
from trainer.matches.history import History
from trainer.matches.solo import SoloMatch
from trainer.storage.keys import fingerprint

_FIELDS = ("game", "title", "note", "rules", "bots", "dealer", "score", "hands", "table", "shuffle")
# A random card can upset the dealing, as a jack does on Žandari's table. Most shuffles do not.
_MOST_SHUFFLES = 100


def new_shuffle() -> str:
    """Too long to guess, so that no learner can work out the cards."""
    return f"s{secrets.token_hex(12)}"


@dataclass(frozen=True)
class Layout:
    """Where the cards of a pack fall: each hand and the table, as places in the pack."""

    hands: tuple[tuple[int, ...], ...]
    table: tuple[int, ...]
    names: Reasons  # of the seats, as the learner sees them
    sides: int


@dataclass(frozen=True)
class ArrangedDeal:
    """The learner has seat 0. What is not given here is dealt by `shuffle`."""

    game: Game
    shuffle: str = field(default_factory=new_shuffle)
    hands: tuple[Cards, ...] = ()
    table: Cards = ()
    dealer: int | None = None  # a seat; None is on the learner's right
    score: tuple[int, ...] = ()  # by side
    bots: Level = Level.BEGINNER
    rules: Rules | None = None  # its own, which replace all others
    title: str = ""
    note: str = ""

    @classmethod
    def read(cls, value: Any) -> Self:
        """Raises BadInput. Whether it can be dealt is checked by `start`."""
        fields = {k: v for k, v in read_mapping(value, _FIELDS).items() if v is not None}
        game = GAMES[read_field(fields, "game", GAMES)]
        shuffle = str(fields.get("shuffle") or new_shuffle())
        if not re.fullmatch(r"[0-9A-Za-z]{1,40}", shuffle):
            raise BadInput(Reason("teach-deal-bad-shuffle", most=40), "shuffle")
        hands, table = read_groups(fields.get("hands", ())), read_cards(fields.get("table"))
        refuse_repeats(*hands, table)
        while hands and not hands[-1]:  # so that it also fits a smaller table
            hands = hands[:-1]
        score = read_numbers(fields.get("score"))
        return cls(
            game,
            shuffle,
            hands,
            table,
            read_number(fields["dealer"]) - 1 if "dealer" in fields else None,
            score if any(score) else (),
            Level(read_word(fields.get("bots", Level.BEGINNER), tuple(Level))),
            read_rules(game, fields["rules"]) if "rules" in fields else None,
            _words(fields, "title"),
            _words(fields, "note"),
        )

    def written(self) -> dict[str, Any]:
        fields = {
            "game": self.game.id,
            "title": self.title,
            "note": self.note,
            "rules": self.rules and self.rules.changes(),
            "bots": self.bots.value,
            "dealer": None if self.dealer is None else self.dealer + 1,
            "score": " ".join(map(str, self.score)),
            "hands": [written(hand) for hand in self.hands],
            "table": written(self.table),
            "shuffle": self.shuffle,
        }
        return {name: value for name, value in fields.items() if value not in (None, "", [])}

    @property
    def key(self) -> str:
        """Its name in the results. A new title or note leaves it as it is."""
        return fingerprint(json.dumps(self.written() | {"title": "", "note": ""}, sort_keys=True))

    def start(self, rules: Rules) -> Start:
        """Under its own rules, else these. Always the same. Raises BadInput."""
        return _start(self, self.rules or rules)

    def start_if_valid(self, rules: Rules) -> Start | None:
        try:
            return self.start(rules)
        except BadInput:
            return None

    def dealer_under(self, rules: Rules) -> int:
        seats, _ = self.game.play.seats_and_sides(rules)
        return seats - 1 if self.dealer is None else self.dealer

    def against_bots(self, rules: Rules) -> SoloMatch:
        """At the learner's first turn. The bots answer the same moves in the same way."""
        seed = Random(f"{self.shuffle} bots").getrandbits(64)
        history = History.begin(self.game, self.start(rules))
        return SoloMatch.going_on_from(history, seed, self.bots, to_target=bool(self.score))


def _words(fields: dict[str, Any], name: str) -> str:
    if isinstance(value := fields.get(name, ""), dict | list):
        raise BadInput(Reason("not-plain-text"), name)
    text = str(value).encode(errors="replace").decode().replace("\0", "").strip()
    if len(text) > TEXT_LIMITS[name]:
        raise BadInput(Reason("text-too-long", most=TEXT_LIMITS[name]), name)
    return on_one_line(text) if name == "title" else text


def scores_under(rules: Rules) -> range:
    """Those with which a match is still open, in every game."""
    return range(getattr(rules, "target", 1))


@lru_cache(maxsize=64)
def layout_of(game: Game, rules: Rules, dealer: int) -> Layout:
    """Found by dealing a pack that is in order."""
    _, sides = game.play.seats_and_sides(rules)
    start = Start(rules, dealer, (0,) * sides, PACK)
    *hands, table = (tuple(map(PACK.index, cards)) for cards in as_dealt(game, start))
    names = tuple(seat.label for seat in first_scene(game, start).seats)
    return Layout(tuple(hands), table, names, sides)


def first_scene(game: Game, start: Start) -> Scene:
    """What the learner sees once the cards are dealt."""
    play = game.play(start)
    return list(play.opening(play.dealt()))[-1].scene


def as_dealt(game: Game, start: Start) -> tuple[Cards, ...]:
    """Each hand, and then the table."""
    rows = first_scene(game, start).rows
    table = tuple(card for row in rows if row.kind == "table" for card in row.cards)
    return (*game.play(start).dealt().hands, table)


@lru_cache(maxsize=256)
def _start(deal: ArrangedDeal, rules: Rules) -> Start:
    game, dealer = deal.game, deal.dealer_under(rules)
    seats, sides = game.play.seats_and_sides(rules)
    if len(deal.hands) > seats or not 0 <= dealer < seats:
        raise BadInput(Reason("teach-deal-seats", seats=seats))
    score = read_numbers(deal.score or (0,) * sides, sides)
    if not set(score) <= set(allowed := scores_under(rules)):
        raise BadInput(Reason("teach-deal-bad-score", least=allowed[0], most=allowed[-1]))
    layout = layout_of(game, rules, dealer)
    given = (*deal.hands, *[()] * (seats - len(deal.hands)), deal.table)
    fixed: dict[int, Card] = {}
    for cards, places in zip(given, (*layout.hands, layout.table), strict=True):
        if len(cards) > len(places):
            raise BadInput(Reason("teach-deal-too-many", cards=cards, most=len(places)))
        fixed |= dict(zip(places, cards, strict=False))
    rest, rng = without(PACK, fixed.values()), Random(deal.shuffle)
    for _ in range(_MOST_SHUFFLES):
        others = iter(rng.sample(rest, len(rest)))
        pack = tuple(fixed.get(place) or next(others) for place in range(len(PACK)))
        start = Start(rules, dealer, score, pack)
        if not any(map(without, given, as_dealt(game, start))):
            return start
    raise BadInput(_why_not(game, start, given))


def _why_not(game: Game, start: Start, given: tuple[Cards, ...]) -> Reason:
    """The dealing itself tells why it moves a card."""
    play, cards = game.play(start), sum(given, ())
    for frame in play.opening(play.dealt()):
        if frame.lesson and (moved := tuple(card for card in frame.lit if card in cards)):
            return Reason("teach-deal-moved", cards=moved, cause=frame.lesson[0])
    strays = sum(map(without, given, as_dealt(game, start)), ())
    return Reason("teach-deal-cannot", cards=strays)
