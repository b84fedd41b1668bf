"""What every feature's tables are declared with. A change needs a migration and a new REVISION.

Times are seconds since 1970, and documents are JSON text.
"""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    MetaData,
    Table,
    Text,
    false,
)

REVISION = "0008"

metadata = MetaData()


def part_of(name: str, owner: str, **options: Any) -> Column[str]:
    """A column whose row is deleted with its owner."""
    return Column(name, Text, ForeignKey(owner, ondelete="CASCADE"), nullable=False, **options)


def required(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names]


def flags(*names: str) -> list[Column[bool]]:
    return [Column(name, Boolean, nullable=False, server_default=false()) for name in names]


# The keys of these two are hashes, so their rows name nobody. Old ones are cleared.
topics = Table(
    "topics",
    metadata,
    Column("key", Text, primary_key=True),
    *required(BigInteger, "version"),
)
presence = Table(
    "presence",
    metadata,
    Column("key", Text, primary_key=True),
    Column("topic", Text, nullable=False, index=True),
    *required(Double, "seen"),
    *required(Boolean, "away"),
)
