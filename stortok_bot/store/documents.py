"""A table and its screens as one JSON document."""

import json
from typing import Final

from pydantic import TypeAdapter

from stortok_bot.model.screens import Screens
from stortok_bot.model.table import Game, Table
from stortok_bot.store.old_documents import up_to_date

_TABLE: Final = TypeAdapter(Table)
_GAME: Final[TypeAdapter[Game | None]] = TypeAdapter(Game | None)
_SCREENS: Final = TypeAdapter(Screens)


def read_document(text: str, board_id: int | None) -> tuple[Table, Screens]:
    """Raises ValueError, LookupError, TypeError or AttributeError for a damaged one."""
    document = up_to_date(json.loads(text), board_id)
    return _TABLE.validate_python(document), _SCREENS.validate_python(document["screens"])


class DocumentWriter:
    """A move has its table written out four times to look for changes, but its cards only once."""

    def __init__(self) -> None:
        self._parts: list[object] | None = None
        self._game = b"null"

    def write(self, table: Table, screens: Screens) -> str:
        if (parts := _parts_of(table.game) if table.game else None) != self._parts:
            self._parts, self._game = parts, _GAME.dump_json(table.game)
        rest, shown = _TABLE.dump_json(table), _SCREENS.dump_json(screens)
        return (b'%b,"game":%b,"screens":%b}' % (rest[:-1], self._game, shown)).decode()


def _parts_of(game: Game) -> list[object]:
    """A copy that is quick to compare, since all that a game's lists and dicts hold is frozen."""
    parts = (getattr(game, name) for name in Game.__dataclass_fields__)
    return [part.copy() if isinstance(part, list | dict) else part for part in parts]
