"""What must still be sent. A row is deleted once Telegram has it."""

from collections.abc import Collection
from typing import Final, NamedTuple

from sqlalchemy import Connection, Table, bindparam, func, select

from stortok_bot.store.rows import Rows
from stortok_bot.store.schema import ParcelRow, table_of

_O: Final = table_of(ParcelRow)
_AFTER: Final = (
    select(_O.c.chat_id, _O.c.kind, _O.c.about_table_id, _O.c.data, _O.c.id)
    .where(_O.c.id > bindparam("after"), ~_O.c.is_set_aside)
    .order_by(_O.c.id)
    .limit(bindparam("most"))
)


class OutboxEntry(NamedTuple):
    chat_id: int
    kind: str
    table_id: int | None
    data: str
    id: int


class Outbox(Rows):
    """Changes are gathered and written together, just before a read or the commit."""

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection)
        self._added: list[dict[str, object]] = []
        self._removed: list[int] = []
        self.grew = False

    def add(self, chat_id: int, kind: str, table_id: int | None, data: str) -> None:
        self._added.append(
            {"chat_id": chat_id, "kind": kind, "about_table_id": table_id, "data": data}
        )
        self.grew = True

    def remove(self, parcel_ids: Collection[int]) -> None:
        self._removed += parcel_ids

    def set_aside(self, parcel_id: int) -> None:
        """Keep a row that cannot be read, but let it hold up nothing."""
        self._update(_O, {"is_set_aside": True}, id=parcel_id)

    def bring_back(self) -> None:
        self._update(_O, {"is_set_aside": False}, is_set_aside=True)

    def erase_set_aside(self, chat_id: int) -> None:
        self._delete(_O, chat_id=chat_id, is_set_aside=True)

    def flush(self) -> None:
        self._insert(_O, *self._added)
        self._write(Table.delete, _O, [{"its_id": key} for key in self._removed])
        self._added, self._removed = [], []

    def after(self, parcel_id: int, most: int) -> list[OutboxEntry]:
        """Writers take turns, so ids grow in the order of commits and none is passed over."""
        self.flush()
        rows = self._execute(_AFTER, {"after": parcel_id, "most": most})
        return [OutboxEntry(*row) for row in rows]

    def kinds_waiting(self, chat_id: int, table_id: int) -> set[str]:
        self.flush()
        rows = self._select(_O, "kind", "is_set_aside", chat_id=chat_id, about_table_id=table_id)
        return {kind for kind, is_set_aside in rows if not is_set_aside}

    def is_deeper_than(self, rows: int) -> bool:
        return len(self.after(0, rows + 1)) > rows

    def depth(self) -> int:
        self.flush()
        return self._execute(select(func.count()).select_from(_O)).scalar_one()
