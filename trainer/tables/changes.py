"""What can happen at a table. Each function gives the table afterwards, or raises Refusal.

Who may ask for which is checked in `tables`.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from trainer.core.advice import Level
from trainer.core.cards import shuffled
from trainer.core.fields import read_word
from trainer.core.game import Game
from trainer.core.play import Start
from trainer.core.reason import BadInput, Reason, Refusal
from trainer.core.rules import Rules
from trainer.core.token import new_token
from trainer.matches.sitting import COACHING, SEEDS
from trainer.progress.models.values import is_taken, read_name
from trainer.tables.names import reserved_names
from trainer.tables.table import Dealt, Player, Table, TakeBack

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
        raise BadInput(Reason("store-name-taken", name=nickname))
    if is_taken(nickname, reserved_names()):
        raise BadInput(Reason("table-name-reserved", name=nickname))
    seat = None if table.in_play else next(iter(table.free_seats), None)
    coaching = "warn" if table.game.has_coach else "off"
    return replace(table, players=(*table.players, Player(learner, nickname, seat, coaching)))


def sit(table: Table, learner: str, seat: int | None) -> Table:
    """Once the cards are dealt nobody changes seats, since they would have seen two hands."""
    if table.deal and _player(table, learner).seat is not None:
        raise Refusal(Reason("table-seats-fixed"))
    if seat is not None and seat not in table.free_seats:
        raise Refusal(Reason("table-seat-taken"))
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
    return _settled(replace(table, players=tuple(p for p in table.players if p.id != learner)))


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
    return replace(table, players=tuple(changed if p.id == learner else p for p in table.players))


# The host's settings


def choose(table: Table, **settings: Any) -> Table:
    """Only the bots' level can change once the cards are dealt."""
    if table.deal and settings.keys() - {"level"}:
        raise Refusal(MOVED_ON)
    return replace(table, settings=replace(table.settings, **settings))


def lock(table: Table, locked: bool) -> Table:
    return replace(table, locked=locked)


def share_screen(table: Table, shared: bool) -> Table:
    """A link that has been withdrawn never works again."""
    return replace(table, screen_key=(table.screen_key or new_token()) if shared else None)


# Dealing


def first_start(game: Game, rules: Rules, rng: Random) -> Start:
    seats, sides = game.play.seats_and_sides(rules)
    return Start(rules, rng.randrange(seats), (0,) * sides, shuffled(rng))


def deal(table: Table, step: int, rng: Random) -> Table:
    """The first deal, the match's next, or a new game. Its shuffle owes nothing to the last."""
    if table.step != step:
        return table  # someone else was quicker, to the same end
    if not table.can_deal:
        raise Refusal(MOVED_ON)
    if not table.people:
        raise Refusal(Reason("table-nobody-seated"))
    start, number = first_start(table.game, table.rules, rng), 1
    if table.deal and table.history:
        start = replace(start, dealer=(table.deal.start.dealer + 1) % table.seats)
        if not table.finished:
            start, number = replace(start, score=table.history.outcome.score), table.deal.number + 1
    return deal_from(table, start, rng.randrange(SEEDS), number)


def deal_from(table: Table, start: Start, seed: int, number: int = 1) -> Table:
    with_bots = len(table.people) < table.seats or table.same_deal
    opponents = table.game.play.style_of_bots(
        table.settings.level if with_bots else Level.CLUB, None
    )
    face_up = table.settings.face_up and table.deal is None
    dealt = Dealt(start, seed, opponents, number, face_up, began=table.step + 1)
    hands = tuple(dealt.seen_from(table.game, seat).now.hands[0] for seat in range(table.seats))
    if hands != dealt.seen_from(table.game, 0).now.hands:  # players would see each other's cards
        raise ValueError(f"{table.game.id} must deal its cards by their place from the dealer")
    return replace(_stepped(table, dealt), previous=table.deal)


def get_ready(table: Table, learner: str, step: int, rng: Random) -> Table:
    """The next deal comes when everyone has read the count."""
    seat = _player(table, learner).seat
    if seat is None or table.step != step or not table.can_deal:
        return table
    table = replace(table, ready=table.ready | {seat})
    return deal(table, step, rng) if table.people <= table.ready else table


def back_to_lobby(table: Table, began: int) -> Table:
    """Ends the game, if it is still at the deal that began at that step."""
    if table.deal and table.deal.began != began:
        raise Refusal(MOVED_ON)
    players = tuple(replace(player, bot_plays=False) for player in table.players)
    return replace(_stepped(table, None), previous=None, players=players)


def _stepped(table: Table, dealt: Dealt | None) -> Table:
    none = frozenset[int]()
    return replace(
        table, deal=dealt, step=table.step + 1, ready=none, take_back=None, declined=none
    )


# Moves


def move(table: Table, learner: str, step: int, made: Any) -> Table:
    """Only over the position that it was made in. Raises Illegal too."""
    seat = _player(table, learner).seat
    if table.step != step or seat != table.turn or seat not in table.people:
        raise Refusal(MOVED_ON)
    if table.take_back:
        raise Refusal(Reason("table-take-back-first"))
    assert table.deal and table.history
    table.history.now.play(made)
    return _stepped(table, replace(table.deal, moves=(*table.deal.moves, str(made))))


def bot_moves(table: Table) -> tuple[str, ...]:
    """Up to the next person's turn. This can take a while, so it is kept out of `add_bot_moves`."""
    assert table.deal and table.history
    history = table.history.with_bots(table.settings.level, table.deal.seed, table.people)
    return tuple(map(str, history.moves[len(table.deal.moves) :]))


def add_bot_moves(table: Table, seen: Table, moves: Sequence[str]) -> Table:
    """Does nothing if the table is no longer as it was `seen` by the bots."""
    if (table.step, table.people) != (seen.step, seen.people) or not table.bot_is_due:
        return table
    assert table.deal is not None
    old = table.deal
    by_bots = old.by_bots.union(range(len(old.moves), len(old.moves) + len(moves)))
    return _stepped(table, replace(old, moves=(*old.moves, *moves), by_bots=by_bots))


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
    wish, old = table.take_back, table.deal
    if wish is None or old is None:
        return table
    if not table.people > {wish.seat}:
        return replace(table, take_back=None)
    if not table.people <= wish.agreed:
        return table
    by_bots = frozenset(at for at in old.by_bots if at < wish.at)
    return _stepped(table, replace(old, moves=old.moves[: wish.at], by_bots=by_bots))
