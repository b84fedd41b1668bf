"""A Table to its stored form and back."""

import json
from functools import lru_cache
from typing import Any

from trainer.core.advice import Level
from trainer.core.cards import PACK
from trainer.core.game import Game
from trainer.core.play import Start
from trainer.core.reason import Reason, Refusal
from trainer.core.rules import Rules
from trainer.games import GAMES
from trainer.progress.game_tables.records import StoredTable
from trainer.tables.table import Dealt, Settings, Table, TakeBack

VERSION = 1
_CARDS = {str(card): card for card in PACK}


def stored(table: Table) -> StoredTable:
    wish = table.take_back
    state = {
        "version": VERSION,
        "rules": table.rules.changes(),
        **vars(table.settings),
        "locked": table.locked,
        "step": table.step,
        "deal": table.deal and _written(table.deal),
        "previous": table.previous and _written(table.previous),
        "ready": sorted(table.ready),
        "take_back": wish and [wish.seat, wish.at, sorted(wish.agreed)],
        "declined": sorted(table.declined),
    }
    return StoredTable(
        id=table.id,
        code=table.code,
        game=table.game.id,
        state=json.dumps(state, separators=(",", ":")),
        players=table.players,
        finished=table.finished,
        screen_key=table.screen_key,
        round=table.round,
        touched=table.touched,
    )


def _written(deal: Dealt) -> dict[str, Any]:
    start = deal.start
    return {
        "dealer": start.dealer,
        "score": start.score,
        "pack": " ".join(map(str, start.pack)),
        "seed": f"{deal.seed:x}",
        "opponents": deal.opponents,
        "number": deal.number,
        "face_up": deal.face_up,
        "began": deal.began,
        "moves": deal.moves,
        "by_bots": sorted(deal.by_bots),
    }


@lru_cache(maxsize=256)  # every phone at a table reads the same row
def read(row: StoredTable) -> Table:
    """Raises Refusal for a table that is damaged, or that a later release has written."""
    try:
        table = _read(row, GAMES[row.game], json.loads(row.state))
        table.history  # noqa: B018 - replays the moves, which checks them
    except (KeyError, TypeError, ValueError, AttributeError):
        raise Refusal(Reason("table-unreadable")) from None
    return table


def _read(row: StoredTable, game: Game, state: dict[str, Any]) -> Table:
    if state["version"] != VERSION:
        raise ValueError(state["version"])
    rules, wish = game.rules.read(state["rules"]), state["take_back"]
    return Table(
        game,
        rules,
        Settings(Level(state["level"]), state["is_match"], state["face_up"]),
        row.players,
        id=row.id,
        code=row.code,
        locked=state["locked"],
        screen_key=row.screen_key,
        round=row.round,
        touched=row.touched,
        step=state["step"],
        deal=state["deal"] and _dealt(rules, state["deal"]),
        previous=state["previous"] and _dealt(rules, state["previous"]),
        ready=frozenset(state["ready"]),
        take_back=wish and TakeBack(wish[0], wish[1], frozenset(wish[2])),
        declined=frozenset(state["declined"]),
    )


def _dealt(rules: Rules, deal: dict[str, Any]) -> Dealt:
    pack = tuple(_CARDS[code] for code in deal["pack"].split())
    return Dealt(
        Start(rules, deal["dealer"], tuple(deal["score"]), pack),
        seed=int(deal["seed"], 16),
        opponents=deal["opponents"],
        number=deal["number"],
        face_up=deal["face_up"],
        began=deal["began"],
        moves=tuple(deal["moves"]),
        by_bots=frozenset(deal["by_bots"]),
    )
