"""A deal of Žandari from memory: fills in the cards that nobody noted."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial

from trainer.core.answering import check_range
from trainer.core.cards import JACK, Card, Cards, without
from trainer.core.fields import LARGEST_NUMBER, read_numbers
from trainer.core.notes import Completion, Noted, NoteLine, Notes, NotesPrompt, at_line, cards_after
from trainer.core.play import LEARNER
from trainer.core.reason import BadInput, Reason
from trainer.games.zandari.play import story
from trainer.games.zandari.play.forgotten import with_stand_ins
from trainer.games.zandari.play.story import JACKS, Recalled, Story, completed
from trainer.games.zandari.play.table import actor, in_order, name_of
from trainer.games.zandari.rules.captures import captures
from trainer.games.zandari.rules.cut import TABLE_SIZE
from trainer.games.zandari.rules.deal import Deal, Move

EXAMPLE = """\
game: zandari
dealer: 2
table: 3D QD 9S 8S
hand 1: QH 5C AD JD
seat 1: JD
seat 2: 5H
seat 1: 5C takes 5H
play: 6C AD 7S QH KS
hand 1: 2C 10D 4H KH
seat 1: 10D
"""
SEAT_LINES = ("hand",)
DEAL_LINES = ("table", "jacks", "bottom")
MOVE_LINES, read_moves, meant = story.MOVE_LINES, story.read_moves, story.meant
seat_name = name_of


def check_lines(lines: Sequence[NoteLine]) -> None:
    for line in lines:
        if line.name == "score":
            with at_line(line.number):
                check_range(min(read_numbers(line.text), default=0), "score", 0, LARGEST_NUMBER)


def complete(notes: Notes) -> Completion:
    return _read(notes)[1]


@lru_cache(maxsize=16)
def _read(notes: Notes) -> tuple[Story, Completion]:
    told = Story(notes)
    has_blanks = any(move.card is None for _, move in told.moves)
    return told, with_stand_ins(told) if has_blanks else completed(told)


def prompt(notes: Notes) -> NotesPrompt | None:
    if not notes.find("table"):
        asked, size = Reason("notes-ask-table"), TABLE_SIZE
        return NotesPrompt(asked, (), cards_after("table:"), size, size, used=JACKS)
    if not notes.find("jacks") and len(notes.lines) == 1:
        none = ((Reason("notes-no-jack"), "jacks:"),)
        return NotesPrompt(Reason("notes-ask-jacks"), none, cards_after("jacks:"), 1, 4, JACKS)
    try:
        told, found = _read(notes)
    except BadInput as error:
        if error.reason != Reason("missing-field", name="bottom"):
            raise
        return NotesPrompt(Reason("notes-ask-bottom"), (), cards_after("bottom:"))
    deal = found.deals[-1]
    assert isinstance(deal, Deal)
    if deal.over:
        return None
    stand_ins, ours = _stand_ins(found), told.our_hand(len(told.moves))
    if len(ours.cards) < ours.size:
        asked, gone = Reason("notes-ask-hand", count=ours.size), _gone(deal, stand_ins)
        return NotesPrompt(asked, (), cards_after("hand 1:"), ours.size, ours.size, used=gone)
    return _in_play(deal, stand_ins)


def _stand_ins(found: Completion) -> Cards:
    return tuple(found.moves[at].card for at in found.forgotten)


def _gone(deal: Deal, stand_ins: Cards) -> Cards:
    return without(sum(deal.piles, deal.table), stand_ins)


def _in_play(deal: Deal, stand_ins: Cards) -> NotesPrompt:
    def played(cards: Cards) -> str | NotesPrompt:
        return _played(deal, stand_ins, cards[0])

    asked = Reason("notes-ask-card", **actor(deal.turn, deal.rules))
    asking, hand = NotesPrompt(asked, (), played, deal=deal), deal.hands[LEARNER]
    if deal.turn == LEARNER:
        only = played(hand) if len(hand) == 1 else None
        return replace(asking, pool=in_order(hand), only=only if isinstance(only, str) else None)
    forgot = ((Reason("notes-forgot"), _played(deal, stand_ins, None)),)
    return replace(asking, choices=forgot, used=_gone(deal, stand_ins) + hand)


def _played(deal: Deal, stand_ins: Cards, card: Card | None) -> str | NotesPrompt:
    """Asks what the card took, unless that goes without saying."""
    start, table = f"seat {deal.turn + 1}:", without(deal.table, stand_ins)
    lying = len(deal.table) - len(table)
    if card and (card.rank == JACK or card in _gone(deal, stand_ins)):
        return f"{start} {card}"
    if card and not lying and len(ways := captures(table, card, deal.rules)) < 2:
        return f"{start} {Move(card, ways[0] if ways else ())}"

    def taking(forgotten: int) -> str | NotesPrompt:
        def line(takes: Cards) -> str:
            return f"{start} {Recalled(card, takes, forgotten)}"

        asked = Reason("notes-ask-capture", card=card) if card else Reason("notes-ask-its-capture")
        asking = NotesPrompt(asked, (), line, int(not forgotten), len(table), table, deal=deal)
        return asking if table else line(())

    if not deal.table or (card and not lying):
        return taking(0)
    choices: list[tuple[Reason, str | NotesPrompt]] = [
        (Reason("notes-took-nothing"), f"{start} {Recalled(card)}"),
        *((Reason("notes-took-forgotten", count=n), taking(n)) for n in range(1, lying + 1)),
    ]
    if isinstance(asking := taking(0), str):
        asking = NotesPrompt(Reason("notes-ask-what-it-took"), deal=deal)
    return replace(asking, choices=tuple(choices))


def noted(notes: Notes) -> list[Noted]:
    told, found = _read(notes)
    entries, stand_ins = [], _stand_ins(found)
    for at, (line, move) in enumerate(told.moves):
        deal, number = found.deals[at], told.hands.index(told.turns[at]) // told.players + 1
        part, who = Reason("notes-part-round", number=number), name_of(deal.turn, notes.rules)
        label = None if move.card else Reason("notes-mark", mark="any")
        text, ask = f"seat {deal.turn + 1}: {move}", partial(_in_play, deal, stand_ins)
        entries.append(Noted(line.number, text, part, who, move.card, label, ask))
    return entries
