"""What can happen at a table. Each function gives the table afterwards, or raises Refusal.

Who may ask for which is checked in `service`.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from trainer.accounts.names import is_taken, read_name
from trainer.core.advice import Level
from trainer.core.fields import read_word
from trainer.core.play import Start
from trainer.core.reason import BadInput, Reason, Refusal
from trainer.core.token import new_token
from trainer.matches.deal_record import DealRecord
from trainer.matches.match import COACHING, Match, first_start, new_seed
from trainer.tables.names import reserved_names
from trainer.tables.table import Player, Table, TakeBack

LONGEST_NICKNAME = 16  # it has to fit on a seat
MOST_PLAYERS = 16  # with those who only watch
MOVED_ON = Reason("table-moved-on")


# People and seats


def enter(table: Table, learner: str, nickname: str) -> Table:
    """A newcomer takes the first free seat. During a deal they watch, until the host seats them."""
    if table.player(learner):
        return table
    nickname = read_name(nickname, LONGEST_NICKNAME)
    if table.locked:
        raise Refusal(Reason("table-locked"))
    if len(table.players) >= MOST_PLAYERS:
        raise Refusal(Reason("table-full", most=MOST_PLAYERS))
    if is_taken(nickname, (player.nickname for player in table.players)):
        raise BadInput(Reason("table-name-taken", name=nickname))
    if is_taken(nickname, reserved_names()):
        raise BadInput(Reason("table-name-reserved", name=nickname))
    seat = None if table.in_play else next(iter(table.free_seats), None)
    coaching = "warn" if table.game.has_coach else "off"
    return table.with_players((*table.players, Player(learner, nickname, seat, coaching)))


def sit(table: Table, learner: str, seat: int | None) -> Table:
    """Once the cards are dealt nobody changes seats, since they would have seen two hands."""
    if table.deal and _player(table, learner).seat is not None:
        raise Refusal(Reason("table-seats-fixed"))
    if seat is not None and seat not in table.free_seats:
        raise Refusal(Reason("table-seat-taken"))
    if seat is not None and not table.may_sit(learner, seat):
        raise Refusal(Reason("table-seats-fixed"))
    return _with_player(table, learner, seat=seat, bot_plays=False)


def sit_between(table: Table, learner: str, seat: int, step: int) -> Table:
    """Between two deals, someone who has been watching needs no host to seat them."""
    if table.step != step or table.in_play:
        raise Refusal(MOVED_ON)
    return sit(table, learner, seat)


def swap(table: Table, learner: str, seat: int) -> Table:
    """Before the deal: takes a seat, and gives one's own to whoever sat there."""
    own, other = _player(table, learner).seat, table.at(seat)
    if other is None or table.deal:
        return sit(table, learner, seat)
    return _with_player(_with_player(table, other.id, seat=own), learner, seat=seat)


def remove(table: Table, learner: str) -> Table:
    """A bot takes the seat."""
    return _settled(table.with_players(p for p in table.players if p.id != learner))


def pass_seat(table: Table, holder: str, learner: str) -> Table:
    """From someone whose phone has gone to whoever they now are. The old entry leaves the table."""
    old = _player(table, holder)
    table = sit(remove(table, holder), learner, old.seat)
    return _with_player(table, learner, help=old.help)


def share_device(table: Table, learner: str, device: str) -> Table:
    return _with_player(table, learner, device=device)


def take_over(table: Table, holder: str, player: Player) -> Table:
    """The same person, under the same nickname, on another device."""
    if player.seat is not None and not table.may_sit(player.id, player.seat):
        raise Refusal(Reason("table-seats-fixed"))
    back = replace(player, bot_plays=False)
    return table.with_players((*(one for one in table.players if one.id != holder), back))


def hand_to_bot(table: Table, learner: str, bot_plays: bool = True) -> Table:
    return _settled(_with_player(table, learner, bot_plays=bot_plays))


def set_help(table: Table, learner: str, help: str) -> Table:
    allowed = COACHING if table.game.has_coach else ("off",)
    return _with_player(table, learner, help=read_word(help, allowed))


def _player(table: Table, learner: str) -> Player:
    if (player := table.player(learner)) is None:
        raise Refusal(Reason("table-player-left"))
    return player


def _with_player(table: Table, learner: str, **values: Any) -> Table:
    changed = replace(_player(table, learner), **values)
    return table.with_players(changed if p.id == learner else p for p in table.players)


# The host's settings


def choose(table: Table, **settings: Any) -> Table:
    """Only the bots' level can change once the cards are dealt."""
    if table.deal and settings.keys() - {"level"}:
        raise Refusal(MOVED_ON)
    chosen = replace(table.settings, **settings)
    match = table.match and replace(table.match, level=chosen.level)
    return replace(table, settings=chosen, match=match)


def lock(table: Table, locked: bool) -> Table:
    return replace(table, locked=locked)


def share_screen(table: Table, shared: bool) -> Table:
    """A link that has been withdrawn never works again."""
    return replace(table, screen_key=(table.screen_key or new_token()) if shared else None)


# Dealing


def deal(table: Table, step: int) -> Table:
    """The first deal, the match's next, or a new game. Its shuffle owes nothing to the last."""
    if table.step != step:
        return table  # someone else was quicker, to the same end
    if not table.can_deal:
        raise Refusal(MOVED_ON)
    if not table.people:
        raise Refusal(Reason("table-nobody-seated"))
    if table.match:
        return _dealt(table, table.match.next_deal())
    return deal_from(table, first_start(table.game, table.rules), new_seed())


def deal_from(table: Table, start: Start, seed: int) -> Table:
    """The table's first deal."""
    settings = table.settings
    first = DealRecord(start, seed, None, face_up=settings.face_up)
    return _dealt(table, Match(table.game, first, settings.level, settings.is_match))


def _dealt(table: Table, match: Match) -> Table:
    with_bots = len(table.people) < table.seats or table.same_deal
    opponents = table.game.play.style_of_bots(match.level if with_bots else Level.CLUB, None)
    new = replace(match.deal, opponents=opponents, began=table.step + 1)
    hands = tuple(new.seen_from(table.game, seat).now.hands[0] for seat in range(table.seats))
    if hands != new.seen_from(table.game, 0).now.hands:  # players would see each other's cards
        raise ValueError(f"{table.game.id} must deal its cards by their place from the dealer")
    return _stepped(table, replace(match, deal=new)).with_players(table.players)


def get_ready(table: Table, learner: str, step: int) -> Table:
    """The next deal comes when everyone has read the count."""
    seat = _player(table, learner).seat
    if seat is None or table.step != step or not table.can_deal:
        return table
    table = replace(table, ready=table.ready | {seat})
    return deal(table, step) if table.people <= table.ready else table


def back_to_lobby(table: Table, began: int) -> Table:
    """Ends the game, if it is still at the deal that began at that step."""
    if table.deal and table.deal.began != began:
        raise Refusal(MOVED_ON)
    return _stepped(table, None).with_players(replace(p, bot_plays=False) for p in table.players)


def _stepped(table: Table, match: Match | None) -> Table:
    none = frozenset[int]()
    return replace(
        table, match=match, step=table.step + 1, ready=none, take_back=None, declined=none
    )


# Moves


def move(table: Table, learner: str, step: int, made: Any) -> Table:
    """Only over the position that it was made in. Raises Illegal too."""
    seat = _player(table, learner).seat
    if table.step != step or seat != table.turn or seat not in table.people or not table.match:
        raise Refusal(MOVED_ON)
    if table.take_back:
        raise Refusal(Reason("table-take-back-first"))
    return _stepped(table, table.match.play(learner, made))


def add_bot_moves(table: Table, seen: Table, moves: Sequence[str]) -> Table:
    """Does nothing if the table is no longer as it was `seen` by the bots."""
    as_seen = (table.step, table.people) == (seen.step, seen.people)
    if not (as_seen and table.match and table.bot_is_due):
        return table
    return _stepped(table, table.match.after_bots(moves))


# Taking a move back


def ask_back(table: Table, learner: str, at: int) -> Table:
    seat = _player(table, learner).seat
    if table.take_back and table.take_back.seat == seat:
        return table
    if seat is None or not table.can_ask_back(seat) or table.last_move_of(seat) != at:
        raise Refusal(Reason("table-too-late-to-ask"))
    return replace(table, take_back=TakeBack(seat, at, frozenset([seat])))


def answer_back(table: Table, learner: str, asker: int, step: int, agrees: bool) -> Table:
    """One no settles it, and that may be the asker's own."""
    wish, seat = table.take_back, _player(table, learner).seat
    if wish is None or (wish.seat, table.step) != (asker, step):
        return table
    if seat is None or seat not in table.people:
        return table
    if not agrees:
        return replace(table, take_back=None, declined=table.declined | ({asker} - {seat}))
    return _settled(replace(table, take_back=replace(wish, agreed=wish.agreed | {seat})))


def _settled(table: Table) -> Table:
    """Takes the move back once every person has agreed, or those who have not are gone."""
    wish, match = table.take_back, table.match
    if wish is None or match is None:
        return table
    if not table.people > {wish.seat}:
        return replace(table, take_back=None)
    if not table.people <= wish.agreed:
        return table
    return _stepped(table, match.taken_back(wish.at))
