"""Who sits or sat where, and the latest private message about each seat."""

from collections.abc import Collection
from typing import Any, Final

from sqlalchemy import Connection, Select, Table, bindparam, delete, select, update

from stortok_bot.model.requests import SentMessage
from stortok_bot.model.venue import Venue
from stortok_bot.store.rows import Rows
from stortok_bot.store.schema import SeatRow, TableRow, table_of

_S: Final = table_of(SeatRow)
_T: Final = table_of(TableRow)

_LATEST: Final = ("message_id", "message_has_picture", "message_turn")
_OF_PLAYER: Final = select(_S.c.table_id).where(_S.c.user_id == bindparam("user"))
_WITH_TABLES: Final = _OF_PLAYER.join(_T, _T.c.id == _S.c.table_id)
_CLOSE: Final = (
    update(_S)
    .where(_S.c.table_id == bindparam("table"))
    .values(is_open=False, lost=_S.c.user_id == bindparam("loser"))
)


_Latest = dict[tuple[int, int], SentMessage | None]


def _tables_at(venue: Venue | None) -> Select[Any]:
    """A player's tables there, or anywhere."""
    if venue is None:
        return _WITH_TABLES
    return _WITH_TABLES.where(_T.c.chat_id == venue.chat_id, _T.c.thread_id == venue.thread_id)


class Seats(Rows):
    def __init__(self, connection: Connection, latest: _Latest) -> None:
        super().__init__(connection)
        self._latest = latest
        self._unwritten: list[dict[str, object]] = []

    def flush(self) -> None:
        """Latest messages are written together: before a search among them, and the commit."""
        self._write(Table.update, _S, self._unwritten)
        self._unwritten = []

    def add(self, table_id: int, user_id: int) -> None:
        new = {"is_open": True, "lost": False, "message_has_picture": False}
        self._insert(_S, {"table_id": table_id, "user_id": user_id, **new})

    def remove(self, table_id: int, user_id: int) -> None:
        self.flush()
        self._delete(_S, table_id=table_id, user_id=user_id)
        self._latest.pop((table_id, user_id), None)

    def remove_tables(self, table_ids: list[int]) -> None:
        self._execute(delete(_S).where(_S.c.table_id.in_(table_ids)))

    def close(self, table_id: int, loser_id: int | None) -> None:
        self._execute(_CLOSE, {"table": table_id, "loser": loser_id or 0})

    def open_tables_of(self, user_id: int) -> list[int]:
        return list(self._select(_S, "table_id", user_id=user_id, is_open=True).scalars())

    def all_tables_of(self, user_id: int, chat_id: int | None) -> list[int]:
        query = _OF_PLAYER if chat_id is None else _WITH_TABLES.where(_T.c.chat_id == chat_id)
        return list(self._execute(query, {"user": user_id}).scalars())

    def has_sat_in(self, user_id: int, chat_ids: Collection[int]) -> bool:
        query = _WITH_TABLES.where(_T.c.chat_id.in_(chat_ids))
        return self._execute(query.limit(1), {"user": user_id}).first() is not None

    def last_finished_of(self, user_id: int, venue: Venue | None = None) -> int | None:
        query = _tables_at(venue).where(_T.c.finished_at.is_not(None))
        query = query.order_by(_T.c.finished_at.desc()).limit(1)
        return self._execute(query, {"user": user_id}).scalar()

    def last_closed_of(self, user_id: int, venue: Venue | None = None) -> int | None:
        """Among the tables that have ended, the one that last sent the player a hand."""
        self.flush()
        closed = _tables_at(venue).where(~_S.c.is_open, _S.c.message_id.is_not(None))
        query = closed.order_by(_S.c.message_id.desc()).limit(1)
        return self._execute(query, {"user": user_id}).scalar()

    def latest_message(self, table_id: int, user_id: int) -> SentMessage | None:
        if (table_id, user_id) not in self._latest:
            row = self._select(_S, *_LATEST, table_id=table_id, user_id=user_id).first()
            self._latest[table_id, user_id] = SentMessage(*row) if row and row[0] else None
        return self._latest[table_id, user_id]

    def table_of_message(self, user_id: int, message_id: int) -> int | None:
        self.flush()
        return self._select(_S, "table_id", user_id=user_id, message_id=message_id).scalar()

    def set_latest_message(self, table_id: int, user_id: int, message: SentMessage) -> None:
        values = dict(zip(_LATEST, message, strict=True))
        self._unwritten.append({"its_table_id": table_id, "its_user_id": user_id, **values})
        self._latest[table_id, user_id] = message
