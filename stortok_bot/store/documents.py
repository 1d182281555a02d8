"""A table and its screens as one JSON document."""

import json
from typing import Final, NamedTuple

import msgspec
from pydantic import TypeAdapter

from stortok_bot.model.screens import Screens
from stortok_bot.model.table import Table
from stortok_bot.store.old_documents import up_to_date

_TABLE: Final = TypeAdapter(Table)
_SCREENS: Final = TypeAdapter(Screens)


def read_document(text: str, board_id: int | None) -> tuple[Table, Screens]:
    """Raises ValueError, LookupError, TypeError or AttributeError for a damaged one."""
    document = up_to_date(json.loads(text), board_id)
    return _TABLE.validate_python(document), _SCREENS.validate_python(document["screens"])


class Document(NamedTuple):
    table: bytes
    screens: bytes

    @staticmethod
    def of(table: Table, screens: Screens) -> "Document":
        """Every change is found by writing this out, and pydantic would take twice as long."""
        return Document(msgspec.json.encode(table), msgspec.json.encode(screens))

    def with_screens(self, screens: Screens) -> "Document":
        return Document(self.table, msgspec.json.encode(screens))

    def text(self) -> str:
        return (b'%b,"screens":%b}' % (self.table[:-1], self.screens)).decode()
