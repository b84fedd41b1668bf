"""A Match to its stored form and back. Who holds the seats now is its owner's to store."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Any

from pydantic import BaseModel, Field

from trainer.core.advice import Level
from trainer.core.game import Game
from trainer.core.play import Start
from trainer.matches import record
from trainer.matches.deal_record import DealRecord
from trainer.matches.history import History
from trainer.matches.match import Match

_MOST_MOVES = 100  # no deal has as many


class _Document(BaseModel):
    start: Annotated[str, Field(max_length=record.LARGEST_RECORD)]  # a record with no moves
    moves: Annotated[tuple[str, ...], Field(max_length=_MOST_MOVES)]
    played_by: tuple[str | None, ...]
    hands_seen: tuple[tuple[str, int], ...]
    seed: Annotated[str, Field(pattern="^[0-9a-f]{1,16}$")]
    opponents: str | None
    number: Annotated[int, Field(ge=1, le=1_000_000_000)]
    face_up: bool
    began: int
    level: Level
    to_target: bool


def write_match(match: Match) -> dict[str, Any]:
    deal = match.deal
    return {
        "start": _start_text(match.game, deal.start),
        "moves": list(deal.moves),
        "played_by": list(deal.played_by),
        "hands_seen": list(map(list, deal.hands_seen)),
        "seed": f"{deal.seed:x}",
        "opponents": deal.opponents,
        "number": deal.number,
        "face_up": deal.face_up,
        "began": deal.began,
        "level": match.level.value,
        "to_target": match.to_target,
    }


def read_match(document: Mapping[str, Any]) -> Match:
    """With a bot in every seat. Raises ValueError: a progress file can bring any document."""
    found = _Document.model_validate(document)
    dealt = record.from_text(found.start)
    if len(found.played_by) != len(found.moves):
        raise ValueError("every move has one maker")
    if found.opponents not in (None, *dealt.game.play.styles):
        raise ValueError(found.opponents)
    deal = DealRecord(
        dealt.start,
        int(found.seed, 16),
        found.opponents,
        found.number,
        found.face_up,
        found.began,
        found.moves,
        found.played_by,
        found.hands_seen,
    )
    seats = len(deal.seen_from(dealt.game, 0).now.hands)  # replaying the moves checks them
    return Match(dealt.game, deal, found.level, found.to_target, (None,) * seats)


@lru_cache(maxsize=1024)
def _start_text(game: Game, start: Start) -> str:
    return record.to_text(History.begin(game, start), with_hands=False)
