"""What must still be sent. A row is deleted once Telegram has it."""

from collections.abc import Collection
from typing import Final, NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from stortok_bot.store.schema import ParcelRow, table_of

_O: Final = table_of(ParcelRow)
_INSERT: Final = insert(_O)
_DELETE: Final = delete(_O).where(_O.c.id == bindparam("key"))
_AFTER: Final = (
    select(_O.c.chat_id, _O.c.kind, _O.c.about_table_id, _O.c.data, _O.c.id)
    .where(_O.c.id > bindparam("after"), ~_O.c.is_set_aside)
    .order_by(_O.c.id)
    .limit(bindparam("most"))
)
_KINDS_WAITING: Final = select(_O.c.kind).where(
    _O.c.chat_id == bindparam("chat"), _O.c.about_table_id == bindparam("table"), ~_O.c.is_set_aside
)


class OutboxEntry(NamedTuple):
    chat_id: int
    kind: str
    table_id: int | None
    data: str
    id: int


class Outbox:
    """Changes are gathered and written together, just before a read or the commit."""

    def __init__(self, connection: Connection) -> None:
        self._execute = connection.execute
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
        self._execute(update(_O).where(_O.c.id == parcel_id).values(is_set_aside=True))

    def bring_back(self) -> None:
        self._execute(update(_O).where(_O.c.is_set_aside).values(is_set_aside=False))

    def erase_set_aside(self, chat_id: int) -> None:
        self._execute(delete(_O).where(_O.c.chat_id == chat_id, _O.c.is_set_aside))

    def flush(self) -> None:
        if self._added:
            self._execute(_INSERT, self._added)
        if self._removed:
            self._execute(_DELETE, [{"key": key} for key in self._removed])
        self._added, self._removed = [], []

    def after(self, parcel_id: int, most: int) -> list[OutboxEntry]:
        """Writers take turns, so ids grow in the order of commits and none is passed over."""
        self.flush()
        rows = self._execute(_AFTER, {"after": parcel_id, "most": most})
        return [OutboxEntry(*row) for row in rows]

    def kinds_waiting(self, chat_id: int, table_id: int) -> set[str]:
        self.flush()
        return set(self._execute(_KINDS_WAITING, {"chat": chat_id, "table": table_id}).scalars())

    def is_deeper_than(self, rows: int) -> bool:
        return len(self.after(0, rows + 1)) > rows

    def depth(self) -> int:
        self.flush()
        return self._execute(select(func.count()).select_from(_O)).scalar_one()
