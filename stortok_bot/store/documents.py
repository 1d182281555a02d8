"""A table and its screens as one JSON document."""

import json
from typing import Final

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


def write_document(table: Table, screens: Screens) -> bytes:
    """This is how changes are found, four times a move, and pydantic takes twice as long."""
    return b'%b,"screens":%b}' % (msgspec.json.encode(table)[:-1], msgspec.json.encode(screens))
