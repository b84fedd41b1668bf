"""A deal as text and as a link, whole or from memory. See docs/records.md."""

import base64
import zlib
from functools import lru_cache

from trainer.core.cards import PACK, without, written
from trainer.core.fields import read_cards
from trainer.core.files import decode
from trainer.core.notes import MOVE, NoteLine, at_line, check_turn
from trainer.core.play import Start
from trainer.core.reason import BadInput, Reason
from trainer.course.puzzles.links import check_length, rules_to_link
from trainer.matches.from_memory import Remembered
from trainer.matches.history import History
from trainer.matches.record_lines import Sheet, bare_lines, read_sheet

VERSION = 1  # of a record with its pack, which earlier releases can open too
NOTES_VERSION = 3
LARGEST_RECORD = 50_000  # bytes; a deal needs about 1,000


@lru_cache(maxsize=128)
def to_text(history: History, with_hands: bool = True) -> str:
    if isinstance(history, Remembered):
        return history.notes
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


@lru_cache(maxsize=128)
def to_link(history: History) -> str:
    return packed(to_text(history, with_hands=False))


def packed(text: str) -> str:
    """For an address."""
    data = zlib.compress(text.encode(errors="replace"), 9)
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def unpacked(link: str) -> str:
    """Raises BadInput."""
    check_length(link)
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(link + "==="), LARGEST_RECORD)
    except (ValueError, zlib.error):
        raise BadInput(Reason("link-damaged")) from None
    if not unpacker.eof:
        raise BadInput(Reason("link-damaged"))
    return decode(data)


def file_text(data: bytes) -> str:
    """Raises BadInput."""
    if len(data) > LARGEST_RECORD:
        raise BadInput(Reason("play-record-too-large", kilobytes=LARGEST_RECORD // 1000))
    return decode(data)


def finished(history: History) -> History:
    if not history.now.over:
        raise BadInput(Reason("play-record-unfinished", moves=len(history.moves)))
    return history


def from_text(text: str) -> History:
    """A deal with all its cards, finished or not. Raises BadInput."""
    if isinstance(history := read(text), Remembered):
        raise BadInput(Reason("missing-field", name="pack"))
    return history


@lru_cache(maxsize=128)
def read(text: str) -> History:
    """Any record, with every move checked. It may give a `Remembered`. Raises BadInput."""
    sheet = read_sheet(text)
    game, notes, reader = sheet.game, sheet.notes, sheet.game.notes_reader
    if "pack" in sheet.headings:
        return _with_pack(sheet, sheet.headings["pack"])
    if reader is None:
        raise BadInput(Reason("missing-field", name="pack"))
    found = reader.complete(notes)
    play = game.play(Start(notes.rules, notes.dealer, notes.score, found.pack))
    if found.whole:
        return History(game, play, found.deals, found.moves)
    return Remembered(game, play, found.deals, found.moves, notes=_bare(text), found=found)


def _bare(text: str) -> str:
    """Without its title and comments, which a link to the review should not pass on."""
    return "".join(f"{line}\n" for line in bare_lines(text) if line)


def _with_pack(sheet: Sheet, pack_line: NoteLine) -> History:
    notes, reader = sheet.notes, sheet.game.notes_reader
    with at_line(pack_line.number):
        if missing := without(PACK, pack := read_cards(pack_line.text)):
            raise BadInput(Reason("play-record-pack", count=len(pack), missing=missing[:5]))
    history = History.begin(sheet.game, Start(notes.rules, notes.dealer, notes.score, pack))
    for line in notes.lines:
        with at_line(line.number):
            if line.name not in (MOVE, *(reader.MOVE_LINES if reader else ())):
                raise BadInput(Reason("notes-pack-or-hands"))
            for move in reader.read_moves(line) if reader else [history.play.read_move(line.text)]:
                if history.now.over:
                    raise BadInput(Reason("play-record-over"))
                check_turn(line, history.now.turn)
                history = history.then(reader.meant(history.now, move) if reader else move)
    return history
