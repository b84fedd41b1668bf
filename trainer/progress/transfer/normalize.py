"""Puts values as people write them into the exact form that a model's annotations ask for."""

import re
from collections.abc import Callable
from datetime import UTC, date, datetime
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic import AwareDatetime, BaseModel

from trainer.core.fields import read_flag, read_mapping, read_number, read_word
from trainer.core.reason import BadInput, Reason
from trainer.core.text import plain, shown
from trainer.progress.models.values import Caseless

Tidy = Callable[[Any], Any]

LONGEST_VALUE = 400  # characters; whatever is longer is left for the model to refuse


def normalizer(kind: Any) -> Tidy:
    """What it gives raises BadInput whose `field` is the path to the value."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _caseless if Caseless in parts else normalizer(parts[0])
    if origin is Literal:
        return lambda value: value if value in parts else read_word(value, parts)
    if origin in (Union, UnionType) and len(parts) == 2 and parts[1] is NoneType:
        tidy = normalizer(parts[0])
        return lambda value: None if value in (None, "") else tidy(value)
    if origin is list:
        return _list(normalizer(parts[0]))
    if origin is dict and parts[1] is not Any:
        return _mapping(normalizer(parts[0]), normalizer(parts[1]))
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        return _model(kind)
    return _SIMPLE.get(kind, lambda value: value)


def _at(place: object, tidy: Tidy, value: Any) -> Any:
    try:
        return tidy(value)
    except BadInput as bad:
        raise BadInput(bad.reason, f"{shown(place)}.{bad.field}".rstrip(".")) from None


@cache
def _model(model: type[BaseModel]) -> Tidy:
    hints = get_type_hints(model, include_extras=True)
    fields = {name: normalizer(hints[name]) for name in model.model_fields}

    def tidy(value: Any) -> Any:
        exact = isinstance(value, dict) and value.keys() <= fields.keys()
        named = value if exact else read_mapping(value, fields)
        return {name: _at(name, fields[name], item) for name, item in named.items()}

    return tidy


def _list(each: Tidy) -> Tidy:
    def tidy(value: Any) -> Any:
        if not isinstance(value, list):
            raise BadInput(Reason("not-a-list", text=shown(value)))
        return [_at(place, each, item) for place, item in enumerate(value, 1)]

    return tidy


def _mapping(key: Tidy, each: Tidy) -> Tidy:
    def tidy(value: Any) -> Any:
        if not isinstance(value, dict):
            raise BadInput(Reason("not-a-mapping", text=shown(value)))
        tidied = {}
        for written, item in value.items():
            if (name := key(written)) in tidied:
                raise BadInput(Reason("field-twice", name=shown(name)))
            tidied[name] = _at(written, each, item)
        return tidied

    return tidy


def _caseless(value: Any) -> Any:
    return plain(value[:LONGEST_VALUE]) if isinstance(value, str) else value


def _flag(value: Any) -> bool:
    return value if isinstance(value, bool) else read_flag(value)


def _whole(value: Any) -> int:
    return value if type(value) is int else read_number(value)


def _decimal(value: Any) -> float:
    if type(value) in (int, float):
        return value  # type: ignore[no-any-return]
    text = _caseless(value).replace("٫", ".") if isinstance(value, str) else ""
    # "1,234" may be either a thousand or a fraction.
    if re.fullmatch(r"[+-]?[0-9]+([.,][0-9]+)?", text) and not re.fullmatch(
        r"[+-]?[1-9][0-9]{0,2},[0-9]{3}", text
    ):
        return float(text.replace(",", "."))
    raise BadInput(Reason("store-not-a-decimal", text=shown(value)))


def _moment(value: Any) -> datetime:
    try:
        moment = datetime.fromisoformat(_caseless(value).upper())
    except (AttributeError, ValueError):
        raise BadInput(Reason("store-not-a-time", text=shown(value))) from None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


_SIMPLE: dict[Any, Tidy] = {
    bool: _flag,
    int: _whole,
    float: _decimal,
    AwareDatetime: _moment,
    date: lambda value: _moment(value).date(),
}
