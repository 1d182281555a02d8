"""The JSON form of the small dataclasses that wait in the database."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, Self, dataclass_transform

from pydantic import TypeAdapter

_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


@dataclass_transform(frozen_default=True)
class Stored:
    """A subclass is a frozen dataclass. Give a new field a default, and rename none."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)

    def to_data(self) -> dict[str, Any]:
        serializer = _adapter(type(self)).serializer
        data: dict[str, Any] = serializer.to_python(self, exclude_defaults=True)
        return data

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        """Ignores keys that it does not know. Raises ValueError."""
        stored: Self = _adapter(cls).validator.validate_python(data)
        return stored
