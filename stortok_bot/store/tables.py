"""Loading games. Whatever changes in one that was fetched is saved, with its rows of seats."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Final

from sqlalchemy import Connection, Select, bindparam, delete, func, select

from engine.record import Record
from stortok_bot.model.board import Phase
from stortok_bot.model.screens import Screens
from stortok_bot.model.shifting import shift_moments
from stortok_bot.model.table import Table
from stortok_bot.model.venue import Venue, venue_in
from stortok_bot.store.documents import Document, read_document
from stortok_bot.store.rows import Rows
from stortok_bot.store.schema import TableRow, table_of
from stortok_bot.store.seats import Seats

log = logging.getLogger(__name__)

SET_ASIDE: Final = "set_aside"

_T: Final = table_of(TableRow)
_IN_CHAT: Final = select(_T.c.id).where(_T.c.chat_id == bindparam("chat"))
_OPEN_IN_PLACE: Final = _IN_CHAT.where(_T.c.open_thread_id == bindparam("thread"))
_IS_UNSETTLED: Final = _T.c.open_thread_id.is_not(None) | _T.c.due_at.is_not(None)
_UNSETTLED_IN_CHAT: Final = _IN_CHAT.where(_IS_UNSETTLED)
_DUE: Final = (
    select(_T.c.id, _T.c.due_at)
    .where(_T.c.due_at <= bindparam("now"))
    .order_by(_T.c.due_at)
    .limit(bindparam("most"))
)


class StaleTableError(Exception):
    """The table changed after it was loaded. Writers queue for one lock, so this is a bug."""


@dataclass(slots=True)
class StoredTable:
    table: Table
    screens: Screens
    columns: dict[str, Any]  # as they were loaded or last saved; empty for a new table
    user_ids: set[int]
    written: Document | None = None  # the one for which the columns are known to be right


class Tables(Rows):
    def __init__(
        self, connection: Connection, seats: Seats, cached: dict[int, StoredTable]
    ) -> None:
        super().__init__(connection)
        self._seats = seats
        self._cached = cached
        self.fetched: dict[int, StoredTable] = {}
        self.unreadable: dict[int, Venue] = {}

    def get(self, table_id: int) -> Table | None:
        """Writes nothing. A table that cannot be read is noted in `unreadable`."""
        if table_id not in self._cached:
            row = self._select(_T, id=table_id).mappings().first()
            if row is None or row["phase"] == SET_ASIDE:
                return None
            if (stored := decode(dict(row))) is None:
                self.unreadable[table_id] = venue_in(row["chat_id"], row["thread_id"])
                return None
            # As this version would write it, so that a game which is only looked at stays as it is.
            stored.columns["document"] = Document.of(stored.table, stored.screens).text()
            self._cached[table_id] = stored
        return self.fetched.setdefault(table_id, self._cached[table_id]).table

    def screens_of(self, table: Table) -> Screens:
        return self.fetched.setdefault(table.id, self._cached[table.id]).screens

    def add(self, table: Table) -> None:
        self._cached[table.id] = self.fetched[table.id] = StoredTable(table, Screens(), {}, set())

    def flush(self, *, screens_only: bool = False) -> None:
        """In the order of fetching, so that a table closes before a new one takes its place."""
        for key in self.unreadable:
            # Keep the document for the host, but let it block neither the sweep nor its chat.
            self._update(_T, {"phase": SET_ASIDE, "due_at": None, "open_thread_id": None}, id=key)
        for stored in self.fetched.values():
            if screens_only and stored.written:
                document = stored.written.with_screens(stored.screens)
            else:
                document = Document.of(stored.table, stored.screens)
            if document != stored.written:
                self._save(stored, document)

    def open_in(self, venue: Venue) -> list[int]:
        """None for a table by link, which shares its place with no other."""
        return self._find(_OPEN_IN_PLACE, chat=venue.chat_id, thread=venue.thread_id)

    def unsettled_in(self, chat_id: int) -> list[int]:
        """The tables of a chat that are open, or that still owe it a message."""
        return self._find(_UNSETTLED_IN_CHAT, chat=chat_id)

    def open_for(self, user_id: int) -> list[int]:
        self.flush()
        return self._seats.open_tables_of(user_id)

    def all_for(self, user_id: int, chat_id: int | None = None) -> list[int]:
        """Open or not, in one chat or in all."""
        self.flush()
        return self._seats.all_tables_of(user_id, chat_id)

    def with_board(self, chat_id: int, message_id: int) -> list[int]:
        return self._find(_IN_CHAT.where(_T.c.board_id == message_id), chat=chat_id)

    def last_finished_in(self, venue: Venue) -> int | None:
        query = _IN_CHAT.where(_T.c.thread_id == venue.thread_id, _T.c.finished_at.is_not(None))
        query = query.order_by(_T.c.finished_at.desc()).limit(1)
        return self._execute(query, {"chat": venue.chat_id}).scalar()

    def due(self, now: float, most: int) -> list[tuple[int, float]]:
        """Ids and due times, longest overdue first."""
        return [(key, due) for key, due in self._execute(_DUE, {"now": now, "most": most})]

    def next_due(self) -> float | None:
        moment: float | None = self._execute(select(func.min(_T.c.due_at))).scalar()
        return moment

    def playing_after(self, table_id: int, most: int) -> list[int]:
        query = select(_T.c.id).where(_T.c.id > table_id, _T.c.phase == Phase.PLAYING.value)
        return list(self._execute(query.order_by(_T.c.id).limit(most)).scalars())

    def postpone(self, table_id: int, until: float) -> None:
        self._update(_T, {"due_at": until}, id=table_id)
        self._cached.pop(table_id, None)

    def rewind(self, seconds: float, now: float) -> None:
        """Date each live table that much earlier, and let no game have finished after `now`."""
        live = _IS_UNSETTLED | (_T.c.phase == Phase.PLAYING.value)  # one by link may have none due
        for table in self._one_by_one(select(_T.c.id).where(live)):
            shift_moments(table, -seconds)
            shift_moments(self.screens_of(table), -seconds)
        too_late = select(_T.c.id).where(_T.c.finished_at > now).order_by(_T.c.finished_at.desc())
        for place, table in enumerate(self._one_by_one(too_late), 1):
            table.ended_at = now - place / 1000  # in the same order

    def move_chat(self, old_id: int, new_id: int) -> None:
        self._let_go()
        self._update(_T, {"chat_id": new_id}, chat_id=old_id)

    def delete(self, table_ids: list[int]) -> None:
        self._let_go()
        self._execute(delete(_T).where(_T.c.id.in_(table_ids)))
        self._seats.remove_tables(table_ids)

    def _one_by_one(self, ids: Select[Any]) -> Iterator[Table]:
        """Each is saved and let go before the next, so that any number fit in memory."""
        for table_id in self._find(ids):
            if table := self.get(table_id):
                yield table
            self._let_go()

    def _let_go(self) -> None:
        """Before a statement that changes many rows. Tables must be fetched anew after it."""
        self.flush()
        self._cached.clear()
        self.fetched.clear()

    def _find(self, query: Select[Any], **values: int) -> list[int]:
        self.flush()
        return list(self._execute(query, values).scalars())

    def _save(self, stored: StoredTable, document: Document) -> None:
        table, old, stored.written = stored.table, stored.columns, document
        columns = _columns(stored) | {"document": document.text()}
        changes = {name: new for name, new in columns.items() if new != old.get(name)}
        if not changes:
            return
        changes["revision"] = old.get("revision", 0) + 1
        if not old:
            self._insert(_T, {"id": table.id, **changes})
        elif not self._update(_T, changes, id=table.id, revision=old["revision"]):
            raise StaleTableError(table.id)
        user_ids = _user_ids(table)
        for user_id in user_ids - stored.user_ids:
            self._seats.add(table.id, user_id)
        for user_id in stored.user_ids - user_ids:
            self._seats.remove(table.id, user_id)
        if "phase" in changes and not table.is_open:
            self._seats.close(table.id, table.loser.user_id if table.loser else None)
        stored.columns, stored.user_ids = old | changes, user_ids


def finished_records(connection: Connection) -> Iterator[Record]:
    """Oldest first. Writes nothing, so it can run beside the bot."""
    query = select(_T).where(_T.c.phase != SET_ASIDE, _T.c.finished_at.is_not(None))
    query = query.order_by(_T.c.finished_at, _T.c.id)
    for row in connection.execution_options(yield_per=500).execute(query).mappings():
        if (stored := decode(dict(row))) and stored.table.counts:
            yield stored.table.record()


def decode(columns: dict[str, Any]) -> StoredTable | None:
    try:
        table, screens = read_document(columns["document"], columns["board_id"])
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        # The error's own text may quote the document, hands and all.
        log.error("Table %d cannot be read (%s)", columns["id"], type(error).__name__)
        return None
    table.id, table.venue = columns["id"], venue_in(columns["chat_id"], columns["thread_id"])
    return StoredTable(table, screens, columns, _user_ids(table))


def _columns(stored: StoredTable) -> dict[str, Any]:
    table = stored.table
    takes_a_slot = table.is_open and not (table.venue.by_link or table.stands_aside or table.start)
    return {
        "chat_id": table.venue.chat_id,
        "thread_id": table.venue.thread_id,
        "open_thread_id": table.venue.thread_id if takes_a_slot else None,
        "slot": table.slot,
        # No count of games is to find a lesson.
        "phase": f"lesson_{table.phase}" if table.is_lesson else table.phase.value,
        "size": len(table.seats),
        "board_id": stored.screens.board_id,
        "due_at": table.due_at,
        "finished_at": table.ended_at if table.has_result else None,
        "solo_level": table.solo_level,
    }


def _user_ids(table: Table) -> set[int]:
    return {seat.user_id for seat in table.seats if seat.user_id is not None}
