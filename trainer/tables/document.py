"""A Table's own document, which is all of it but its players and what is searched for."""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from trainer.core.advice import Level
from trainer.core.fields import read_cards
from trainer.core.game import Game
from trainer.core.play import Start
from trainer.core.reason import Reason, Refusal
from trainer.games import GAMES
from trainer.matches.deal_record import DealRecord
from trainer.matches.match import Match
from trainer.matches.stored_match import read_match, write_match
from trainer.tables.table import Player, Settings, Table, TakeBack

VERSION = 2


def write(table: Table) -> str:
    wish = table.take_back
    state = {
        "version": VERSION,
        "rules": table.rules.changes(),
        **vars(table.settings),
        "locked": table.locked,
        "step": table.step,
        "match": table.match and write_match(table.match),
        "ready": sorted(table.ready),
        "take_back": wish and [wish.seat, wish.at, sorted(wish.agreed)],
        "declined": sorted(table.declined),
    }
    return json.dumps(state, separators=(",", ":"))


@lru_cache(maxsize=256)  # every phone at a table reads the same row
def read(game: str, text: str, players: tuple[Player, ...]) -> Table:
    """Raises Refusal for a table that is damaged, or that a later release has written."""
    try:
        return _read(GAMES[game], json.loads(text), players)
    except (KeyError, TypeError, ValueError, AttributeError):
        raise Refusal(Reason("table-unreadable")) from None


def _read(game: Game, state: dict[str, Any], players: Sequence[Player]) -> Table:
    if state["version"] not in (1, VERSION):
        raise ValueError(state["version"])
    wish = state["take_back"]
    table = Table(
        game,
        game.rules.read(state["rules"]),
        Settings(Level(state["level"]), state["is_match"], state["face_up"]),
        tuple(players),
        locked=state["locked"],
        step=state["step"],
        ready=frozenset(state["ready"]),
        take_back=wish and TakeBack(wish[0], wish[1], frozenset(wish[2])),
        declined=frozenset(state["declined"]),
    )
    if state["version"] == 1:
        match = state["deal"] and match_of_version_1(table, state["deal"])
    else:
        match = state["match"] and read_match(state["match"])
    return replace(table, match=match).with_players(players)


def match_of_version_1(table: Table, written: dict[str, Any]) -> Match:
    """It told only which moves were bots'. The rest go to whoever holds the seat."""
    start = Start(
        table.rules, written["dealer"], tuple(written["score"]), read_cards(written["pack"])
    )
    holders = {player.seat: player.id for player in table.players if player.seat is not None}
    deal = DealRecord(
        start,
        seed=int(written["seed"], 16),
        opponents=written["opponents"],
        number=written["number"],
        face_up=written["face_up"],
        began=written["began"],
        moves=tuple(written["moves"]),
        hands_seen=tuple((person, seat) for seat, person in holders.items()),
    )
    turns = (before.turn for before in deal.seen_from(table.game, 0).deals[:-1])
    makers = (None if at in written["by_bots"] else holders.get(s) for at, s in enumerate(turns))
    deal = replace(deal, played_by=tuple(makers))
    return Match(table.game, deal, table.settings.level, table.settings.is_match)
