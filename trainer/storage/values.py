"""The kinds of value that are stored, each with its limit.

Validated with the context FROM_FILE, they also take values as people type them.
"""

import json
import re
from collections import Counter
from collections.abc import Callable
from datetime import UTC, date, datetime
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    BeforeValidator,
    Field,
    StringConstraints,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)

from trainer.core.fields import read_flag, read_mapping, read_number, read_word
from trainer.core.reason import BadInput, Reason
from trainer.core.text import plain, shown

T = TypeVar("T")

FROM_FILE = {"from_file": True}
DEEPEST = 20
LARGEST_COUNT = 1_000_000_000
_LONGEST_TYPED = 400  # characters; whatever is longer is left for its type to refuse


def document(value: T, most: int) -> T:
    """A plain JSON copy of `value`, which takes at most `most` bytes. Raises BadInput."""
    try:
        text = json.dumps(value, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
        size = len(text.encode())
    except (TypeError, ValueError, RecursionError):
        raise BadInput(Reason("store-not-plain-data")) from None
    if size > most:
        raise BadInput(Reason("store-item-too-large", kilobytes=most // 1000))
    copy: T = json.loads(text)
    if text.count("{") + text.count("[") > DEEPEST and _too_deep(copy):
        raise BadInput(Reason("store-too-deep", most=DEEPEST))
    return copy


def _too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(DEEPEST):
        level = [
            item
            for held in level
            for item in (held.values() if isinstance(held, dict) else held)
            if isinstance(item, dict | list)
        ]
    return bool(level)


class StoredModel(BaseModel):
    """A file may write its fields' names in any case, and an empty text for null."""

    @model_validator(mode="before")
    @classmethod
    def _read_fields(cls, value: Any, info: ValidationInfo) -> Any:
        if not info.context:
            return value
        known = cls.model_fields
        if not (isinstance(value, dict) and value.keys() <= known.keys()):
            value = read_mapping(value, known)
        blank = (name for name, item in value.items() if item == "" and known[name].default is None)
        return value | dict.fromkeys(blank)


def _typed(read: Callable[[Any], Any]) -> BeforeValidator:
    return BeforeValidator(lambda value, info: read(value) if info.context else value)


def typed_word(*known: str) -> BeforeValidator:
    """For a Literal of these words."""
    return _typed(lambda value: value if value in known else read_word(value, known))


def _caseless(value: Any) -> Any:
    return plain(value[:_LONGEST_TYPED]) if isinstance(value, str) else value


def _decimal(value: Any) -> Any:
    if type(value) in (int, float):
        return value
    text = _caseless(value).replace("٫", ".") if isinstance(value, str) else ""
    # "1,234" may be either a thousand or a fraction.
    ambiguous = re.fullmatch(r"[+-]?[1-9][0-9]{0,2},[0-9]{3}", text)
    if ambiguous or not re.fullmatch(r"[+-]?[0-9]+([.,][0-9]+)?", text):
        raise BadInput(Reason("store-not-a-decimal", text=shown(value)))
    return float(text.replace(",", "."))


def _moment(value: Any) -> datetime:
    try:
        moment = datetime.fromisoformat(_caseless(value).upper())
    except (AttributeError, ValueError):
        raise BadInput(Reason("store-not-a-time", text=shown(value))) from None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _in_utc(moment: datetime) -> datetime:
    if not 1969 <= moment.year < 3000:  # a clock that has lost its battery starts at 1970
        raise ValueError("implausible year")
    return moment.astimezone(UTC)


def _countable(count: int, info: ValidationInfo) -> int:
    """A file may bring the largest count, and the next answer must still be stored."""
    if count > LARGEST_COUNT * (1 + (info.mode == "json")):
        raise BadInput(Reason("number-too-large", most=LARGEST_COUNT))
    return count


def _keys_apart(value: Any, validate: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
    found = validate(value)
    if info.context and len(found) < len(value):
        [(twice, _)] = Counter(map(_caseless, value)).most_common(1)
        raise BadInput(Reason("field-twice", name=shown(twice)))
    return found


def _within(most: int) -> AfterValidator:
    def check(value: T, info: ValidationInfo) -> T:
        # Only stored text is read as JSON, and that was checked on its way in.
        return value if info.mode == "json" else document(value, most)

    return AfterValidator(check)


_WHOLE = _typed(lambda value: value if type(value) is int else read_number(value))

# PostgreSQL cannot hold a NUL.
Key = Annotated[str, StringConstraints(min_length=1, max_length=200, pattern=r"^[^\x00]*$")]
Id = Annotated[Key, _typed(_caseless)]
ById = Annotated[dict[Id, T], WrapValidator(_keys_apart)]
Flag = Annotated[bool, _typed(lambda value: value if isinstance(value, bool) else read_flag(value))]
Whole = Annotated[int, _WHOLE]
Count = Annotated[int, Field(ge=0), _WHOLE, AfterValidator(_countable)]
Decimal = Annotated[float, _typed(_decimal)]
Share = Annotated[Decimal, Field(ge=0, le=1)]
Points = Annotated[Decimal, Field(ge=-5000, le=5000)]
Moment = Annotated[AwareDatetime, _typed(_moment), AfterValidator(_in_utc)]
Day = Annotated[date, _typed(lambda value: _moment(value).date())]
Puzzle = Annotated[dict[str, Any], _within(10_000)]
Document = Annotated[dict[str, Any], _within(200_000)]
