"""A deal as text and as a link. Both spell out the pack and the moves. See docs/playing.md."""

import base64
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from trainer.core.answering import check_range
from trainer.core.cards import PACK, without, written
from trainer.core.fields import read_cards, read_mapping, read_number, read_numbers, read_word
from trainer.core.files import decode
from trainer.core.play import Start
from trainer.core.reason import BadInput, Reason, Refusal
from trainer.core.text import as_key, plain, shown
from trainer.course.puzzles.links import LONGEST_LINK, rules_from_link, rules_to_link
from trainer.games import GAMES
from trainer.playing.history import History

VERSION = 1
LARGEST_RECORD = 50_000  # bytes; a deal needs about 1,000
_FIELDS = ("record", "game", "rules", "dealer", "score", "pack")
_MOVE = re.compile(r"seat[\s_-]*([0-9]{1,6})")
Line = tuple[int, str]  # its number, and what follows the colon


def to_text(history: History, with_hands: bool = True) -> str:
    start = history.start
    hands = enumerate(history.deals[0].hands if with_hands else (), 1)
    moves = zip(history.deals, history.moves, strict=False)
    lines = (
        f"record: {VERSION}",
        f"game: {history.game.id}",
        f"rules: {rules_to_link(start.rules)}",
        f"dealer: {start.dealer + 1}",
        f"score: {' '.join(map(str, start.score))}",
        f"pack: {written(start.pack)}",
        *(f"# seat {seat}: {written(hand)}" for seat, hand in hands),
        *(f"seat {deal.turn + 1}: {move}" for deal, move in moves),
    )
    return "\n".join(lines) + "\n"


def to_link(history: History) -> str:
    packed = zlib.compress(to_text(history, with_hands=False).encode(), 9)
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def from_link(text: str) -> History:
    """A finished deal. Raises BadInput."""
    if len(text) > LONGEST_LINK:
        raise BadInput(Reason("link-too-long", most=LONGEST_LINK))
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(text + "==="), LARGEST_RECORD)
    except (ValueError, zlib.error):
        raise BadInput(Reason("link-damaged")) from None
    if not unpacker.eof:
        raise BadInput(Reason("link-damaged"))
    return from_file(data)


def from_file(data: bytes) -> History:
    """A finished deal. Raises BadInput."""
    if len(data) > LARGEST_RECORD:
        raise BadInput(Reason("play-record-too-large", kilobytes=LARGEST_RECORD // 1000))
    history = from_text(decode(data))
    if not history.now.over:
        raise BadInput(Reason("play-record-unfinished", moves=len(history.moves)))
    return history


@lru_cache(maxsize=128)
def from_text(text: str) -> History:
    """A deal, finished or not, with every move checked against the rules. Raises BadInput."""
    fields, moves = _lines(text)
    history = _begun(fields)
    for seat, (number, move) in moves:
        with _at_line(number):
            if history.now.over:
                raise BadInput(Reason("play-record-over"))
            if seat != history.now.turn + 1:
                raise BadInput(Reason("play-record-turn", seat=seat, due=history.now.turn + 1))
            history = history.then(history.play.read_move(move))
    return history


def _lines(text: str) -> tuple[dict[str, Line], list[tuple[int, Line]]]:
    fields: dict[str, Line] = {}
    moves: list[tuple[int, Line]] = []
    for number, line in enumerate(text.split("\n"), 1):
        name, colon, value = " ".join(plain(line).partition("#")[0].split()).partition(":")
        name, value = name.strip(), value.strip()
        if not name and not colon:
            continue
        with _at_line(number):
            if not colon:
                raise BadInput(Reason("play-record-no-colon", text=shown(line)))
            if seat := _MOVE.fullmatch(name):
                moves.append((int(seat[1]), (number, value)))
                continue
            # Before anything else, since a later version may have other fields.
            if as_key(name) == "record" and read_number(value) != VERSION:
                raise BadInput(Reason("play-record-version", version=read_number(value)))
            (key,) = read_mapping({name: value}, _FIELDS)
            if key in fields:
                raise BadInput(Reason("field-twice", name=key))
            fields[key] = (number, value)
    if missing := [name for name in _FIELDS if name not in fields]:
        raise BadInput(Reason("missing-field", name=missing[0]))
    return fields, moves


def _begun(fields: dict[str, Line]) -> History:
    @contextmanager
    def field(name: str) -> Iterator[str]:
        with _at_line(fields[name][0]):
            yield fields[name][1]

    with field("game") as text:
        game = GAMES[read_word(text, GAMES)]
    with field("rules") as text:
        rules = rules_from_link(game, re.sub(" ?: ?", ":", text))
    seats, sides = game.play.seats_and_sides(rules)
    with field("dealer") as text:
        check_range(dealer := read_number(text), "dealer", 1, seats)
    with field("score") as text:
        score = read_numbers(text, sides)
    with field("pack") as text:
        if missing := without(PACK, pack := read_cards(text)):
            raise BadInput(Reason("play-record-pack", count=len(pack), missing=missing[:5]))
    return History.begin(game, Start(rules, dealer - 1, score, pack))


@contextmanager
def _at_line(number: int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise BadInput(Reason("play-record-line", line=number, cause=refusal.reason)) from None
