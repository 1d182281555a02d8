"""Moving every moment that a table holds, for when the machine's clock is set back."""

from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any, get_args

from stortok_bot.model.clock import Clock
from stortok_bot.model.moments import Moment


def shift_moments(holder: Any, seconds: float) -> None:
    """It goes by the types of the dataclass's fields, so that none is forgotten."""
    kind: type = type(holder)
    for name in _fields_with_moments(kind):
        setattr(holder, name, _shifted(getattr(holder, name), seconds))


def _shifted(value: Any, seconds: float) -> Any:
    match value:
        case None | 0:  # never
            return value
        case float() | int():
            return value + seconds
        case Clock():
            return replace(value, since=_shifted(value.since, seconds))
        case list() | tuple():
            return type(value)(_shifted(item, seconds) for item in value)
        case dict():
            return {key: _shifted(item, seconds) for key, item in value.items()}
    kind: type = type(value)
    names = _fields_with_moments(kind)
    return replace(value, **{name: _shifted(getattr(value, name), seconds) for name in names})


@cache
def _fields_with_moments(kind: type) -> list[str]:
    return [field.name for field in fields(kind) if _holds_moments(field.type)]


def _holds_moments(kind: Any) -> bool:
    if kind in (Moment, Clock):
        return True
    if isinstance(kind, type) and is_dataclass(kind):
        return bool(_fields_with_moments(kind))
    return any(map(_holds_moments, get_args(kind)))
