"""What must still be sent. A row is deleted once Telegram has it."""

import json
import logging
from collections.abc import Collection
from typing import Final

from sqlalchemy import Connection, bindparam, delete, func, insert, select

from stortok_bot.model.parcels import Kind, Parcel
from stortok_bot.store.schema import ParcelRow, table_of

log = logging.getLogger(__name__)

_O: Final = table_of(ParcelRow)
_INSERT: Final = insert(_O)
_DELETE: Final = delete(_O).where(_O.c.id == bindparam("key"))
_AFTER: Final = (
    select(_O.c.chat_id, _O.c.kind, _O.c.table_id, _O.c.data, _O.c.id)
    .where(_O.c.id > bindparam("after"))
    .order_by(_O.c.id)
    .limit(bindparam("most"))
)
_KINDS_WAITING: Final = select(_O.c.kind).where(
    _O.c.chat_id == bindparam("chat"), _O.c.table_id == bindparam("table")
)


class Outbox:
    """Changes are gathered and written together, just before a read or the commit."""

    def __init__(self, connection: Connection) -> None:
        self._execute = connection.execute
        self._added: list[Parcel] = []
        self._removed: list[int] = []
        self.grew = False

    def add(self, parcel: Parcel) -> None:
        self._added.append(parcel)
        self.grew = True

    def remove(self, parcel_ids: Collection[int]) -> None:
        self._removed += parcel_ids

    def flush(self) -> None:
        if self._added:
            rows = [
                {
                    "chat_id": parcel.chat_id,
                    "kind": parcel.kind.value,
                    "table_id": parcel.table_id,
                    "data": json.dumps(parcel.data),
                }
                for parcel in self._added
            ]
            self._execute(_INSERT, rows)
        if self._removed:
            self._execute(_DELETE, [{"key": key} for key in self._removed])
        self._added, self._removed = [], []

    def after(self, parcel_id: int, most: int) -> list[Parcel]:
        """Writers take turns, so ids grow in the order of commits and none is passed over."""
        self.flush()
        parcels = []
        rows = self._execute(_AFTER, {"after": parcel_id, "most": most}).all()
        for chat_id, kind, table_id, data, key in rows:
            try:
                parcels.append(Parcel(chat_id, Kind(kind), table_id, json.loads(data), key))
            except ValueError:
                log.error("Outbox row %d cannot be read and is dropped", key)
                self.remove([key])
        return parcels

    def kinds_waiting(self, chat_id: int, table_id: int) -> set[str]:
        self.flush()
        return set(self._execute(_KINDS_WAITING, {"chat": chat_id, "table": table_id}).scalars())

    def is_deeper_than(self, rows: int) -> bool:
        self.flush()
        return len(self._execute(_AFTER, {"after": 0, "most": rows + 1}).all()) > rows

    def depth(self) -> int:
        self.flush()
        return self._execute(select(func.count()).select_from(_O)).scalar_one()
