"""A card table as it is stored, and the topics under which its changes are told."""

from dataclasses import dataclass
from hashlib import blake2b


@dataclass(frozen=True)
class Player:
    id: str  # the learner's
    nickname: str
    seat: int | None = None  # None while they only watch
    help: str = "off"
    bot_plays: bool = False  # in their seat, until they take it back

    @property
    def key(self) -> str:
        """Stands for the player on other people's pages."""
        return blake2b(f"{self.id} {self.nickname}".encode(), digest_size=5).hexdigest()


@dataclass(frozen=True)
class InRound:
    """A table's place among those that a teacher has opened together."""

    id: str
    class_id: str
    number: int  # from 1
    same_deal: bool
    ended: bool = False  # by the teacher
    all_finished: bool = False


@dataclass(frozen=True)
class StoredTable:
    id: str
    code: str
    game: str
    state: str  # a JSON document
    players: tuple[Player, ...]  # in the order that they joined
    finished: bool = False
    screen_key: str | None = None  # the secret in the shared screen's link
    round: InRound | None = None
    touched: float = 0.0


def table_topic(table_id: str) -> str:
    return f"table {table_id}"


def round_topic(class_id: str) -> str:
    return f"tables of {class_id}"
