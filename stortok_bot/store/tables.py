"""Loading and saving games."""

import logging
from collections.abc import Iterator
from typing import Any, Final

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import Connection, Row, bindparam, delete, func, insert, select, update

from engine.record import Record
from stortok_bot.model.notices import Notice
from stortok_bot.model.parcels import Kind, Parcel
from stortok_bot.model.table import Table
from stortok_bot.model.terms import Phase
from stortok_bot.store.outbox import Outbox
from stortok_bot.store.schema import TableRow, table_of

log = logging.getLogger(__name__)

SET_ASIDE: Final = "set_aside"

_DOCUMENT: Final = TypeAdapter(Table)
_IN_COLUMNS: Final = {"id", "chat_id", "thread_id", "board_id", "version"}

_T: Final = table_of(TableRow)
_READABLE: Final = select(
    _T.c.id, _T.c.chat_id, _T.c.thread_id, _T.c.board_id, _T.c.version, _T.c.document
).where(_T.c.phase != SET_ASIDE)
_BY_ID: Final = _READABLE.where(_T.c.id == bindparam("key"))
_IN_CHAT: Final = select(_T.c.id).where(_T.c.chat_id == bindparam("chat"))
_OPEN_IN_PLACE: Final = _IN_CHAT.where(_T.c.open_thread_id == bindparam("thread"))
_INSERT: Final = insert(_T)
_UPDATE: Final = update(_T).where(_T.c.id == bindparam("key"))
_UPDATE_VERSION: Final = _UPDATE.where(_T.c.version == bindparam("seen"))
_DUE: Final = (
    select(_T.c.id, _T.c.due_at)
    .where(_T.c.due_at <= bindparam("now"))
    .order_by(_T.c.due_at)
    .limit(bindparam("most"))
)


class StaleTableError(Exception):
    """The table changed after it was loaded. Writers queue for one lock, so this is a bug."""


class Tables:
    def __init__(
        self, connection: Connection, outbox: Outbox, loaded: dict[int, Table] | None = None
    ) -> None:
        self._execute = connection.execute
        self._loaded = {} if loaded is None else loaded
        self._outbox = outbox

    def get(self, table_id: int) -> Table | None:
        if table_id in self._loaded:
            return self._loaded[table_id]
        row = self._execute(_BY_ID, {"key": table_id}).first()
        if row is None:
            return None
        table = _decode(row)
        if table is None:
            self._set_aside(row)
        else:
            self._loaded[table_id] = table
        return table

    def open_in(self, chat_id: int, thread_id: int) -> int | None:
        return self._execute(_OPEN_IN_PLACE, {"chat": chat_id, "thread": thread_id}).scalar()

    def unsettled_in(self, chat_id: int) -> list[int]:
        """The tables of a chat that are open, or that still owe it a message."""
        unsettled = _T.c.open_thread_id.is_not(None) | _T.c.due_at.is_not(None)
        return list(self._execute(_IN_CHAT.where(unsettled), {"chat": chat_id}).scalars())

    def last_finished_in(self, chat_id: int, thread_id: int) -> int | None:
        query = _IN_CHAT.where(_T.c.thread_id == thread_id, _T.c.finished_at.is_not(None))
        query = query.order_by(_T.c.finished_at.desc()).limit(1)
        return self._execute(query, {"chat": chat_id}).scalar()

    def count_finished_in(self, chat_id: int) -> int:
        query = select(func.count(_T.c.finished_at)).where(_T.c.chat_id == chat_id)
        return self._execute(query).scalar_one()

    def due(self, now: float, most: int) -> list[tuple[int, float]]:
        """Ids and due times, longest overdue first."""
        return [(key, due) for key, due in self._execute(_DUE, {"now": now, "most": most})]

    def next_due(self) -> float | None:
        moment: float | None = self._execute(select(func.min(_T.c.due_at))).scalar()
        return moment

    def playing_after(self, table_id: int, most: int) -> list[int]:
        query = select(_T.c.id).where(_T.c.id > table_id, _T.c.phase == Phase.PLAYING.value)
        return list(self._execute(query.order_by(_T.c.id).limit(most)).scalars())

    def add(self, table: Table) -> None:
        self._execute(_INSERT, {"id": table.id, **_place(table), **_progress(table)})
        self._loaded[table.id] = table

    def save(self, table: Table, *, moved: bool = False) -> None:
        """Store the table. Unless it has `moved` or closed, its place's index is left alone."""
        place = _place(table) if moved or not table.is_open else {}
        table.version += 1
        values = {"key": table.id, "seen": table.version - 1, **place, **_progress(table)}
        if self._execute(_UPDATE_VERSION, values).rowcount != 1:
            raise StaleTableError(table.id)
        self._loaded[table.id] = table

    def set_board(self, table: Table, message_id: int | None) -> None:
        table.board_id = message_id
        self._execute(_UPDATE, {"key": table.id, "board_id": message_id})

    def postpone(self, table_id: int, until: float) -> None:
        self._execute(_UPDATE, {"key": table_id, "due_at": until})

    def move_chat(self, old_id: int, new_id: int) -> None:
        self._execute(update(_T).where(_T.c.chat_id == old_id).values(chat_id=new_id))
        self._loaded.clear()

    def delete_chat(self, chat_id: int) -> None:
        self._execute(delete(_T).where(_T.c.chat_id == chat_id))
        self._loaded.clear()

    def _set_aside(self, row: "Row[*tuple[Any, ...]]") -> None:
        """Keep the document for the host, but let it block neither the sweep nor its chat."""
        values = {"key": row.id, "phase": SET_ASIDE, "due_at": None, "open_thread_id": None}
        self._execute(_UPDATE, values)
        data = {"notice": Notice.SET_ASIDE, "thread": row.thread_id}
        self._outbox.add(Parcel(row.chat_id, Kind.NOTICE, data=data))


def finished_records(connection: Connection) -> Iterator[Record]:
    """Oldest first. Writes nothing, so it can run beside the bot."""
    query = _READABLE.where(_T.c.finished_at.is_not(None)).order_by(_T.c.finished_at, _T.c.id)
    for row in connection.execution_options(yield_per=500).execute(query):
        if table := _decode(row):
            yield table.record()


def _decode(row: "Row[*tuple[Any, ...]]") -> Table | None:
    table_id, chat_id, thread_id, board_id, version, document = row
    try:
        table = _DOCUMENT.validate_json(document)
    except ValidationError as error:
        # The error's own text quotes the document, hands and all.
        log.error("Table %d cannot be read (%s)", table_id, error.errors()[0]["type"])
        return None
    table.id, table.chat_id, table.thread_id = table_id, chat_id, thread_id
    table.board_id, table.version = board_id, version
    return table


def _place(table: Table) -> dict[str, Any]:
    return {
        "chat_id": table.chat_id,
        "thread_id": table.thread_id,
        "open_thread_id": table.thread_id if table.is_open else None,
        "finished_at": table.ended_at if table.phase is Phase.FINISHED else None,
    }


def _progress(table: Table) -> dict[str, Any]:
    return {
        "phase": table.phase.value,
        "version": table.version,
        "size": len(table.seats),
        "due_at": table.due_at,
        "document": _DOCUMENT.dump_json(table, exclude=_IN_COLUMNS).decode(),
    }
