"""The JSON form of the small dataclasses that wait in the database."""

from collections.abc import Callable
from functools import cache
from typing import Any, Self

from pydantic import TypeAdapter

from stortok_bot.model.frozen import Frozen

_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


class Stored(Frozen):
    """Give a new field a default, and rename none."""

    def to_data(self) -> dict[str, Any]:
        serializer = _adapter(type(self)).serializer
        data: dict[str, Any] = serializer.to_python(self, exclude_defaults=True)
        return data

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        """Ignores keys that it does not know. Raises ValueError."""
        stored: Self = _adapter(cls).validator.validate_python(data)
        return stored
