"""Moving every moment that a table holds, for when the machine's clock is set back."""

from dataclasses import fields, is_dataclass, replace
from typing import Any

from stortok_bot.model.clock import Clock
from stortok_bot.model.table import Table


def shift_moments(table: Table, seconds: float) -> None:
    """It goes by the fields' types, so that none is forgotten: a `float` is a moment."""
    for name, value in _shifted_fields(table, seconds).items():
        setattr(table, name, value)


def _shifted_fields(part: Any, seconds: float) -> dict[str, Any]:
    shifted = {}
    for field in fields(part):
        if (value := getattr(part, field.name)) is None:
            continue
        is_moment = field.type in (float, float | None)
        shifted[field.name] = value + seconds if is_moment else _shifted(value, seconds)
    return shifted


def _shifted(value: Any, seconds: float) -> Any:
    if isinstance(value, Clock):  # its `left` is a length of time
        return value if value.since is None else replace(value, since=value.since + seconds)
    if isinstance(value, list):
        return [_shifted(item, seconds) for item in value]
    if is_dataclass(value) and not isinstance(value, type):
        return replace(value, **_shifted_fields(value, seconds))
    return value
