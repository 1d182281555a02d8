"""Housekeeping of the games: what is to be erased or deleted, and what was set aside."""

from typing import Final, NamedTuple

from sqlalchemy import select, text
from sqlmodel import Double, Field, SQLModel

from stortok_bot.model.moments import Moment
from stortok_bot.model.people import big_key
from stortok_bot.model.table import Table
from stortok_bot.store.rows import Rows
from stortok_bot.store.schema import IS_LOBBY, IS_SET_ASIDE, SeatRow, TableRow, table_of
from stortok_bot.store.tables import SET_ASIDE, decode


class CleanupRow(SQLModel, table=True):
    """A table from which to erase a user or, if that is 0, which is to be deleted."""

    __tablename__ = "cleanups"

    table_id: int = big_key()
    user_id: int = big_key()
    due_at: float = Field(sa_type=Double, index=True)


_C: Final = table_of(CleanupRow)
_S: Final = table_of(SeatRow)
_T: Final = table_of(TableRow)
_ADD_SEATS: Final = text(
    "INSERT INTO cleanups SELECT table_id, user_id, :at FROM seats WHERE user_id = :user "
    "ON CONFLICT DO NOTHING"
)


class Cleanup(NamedTuple):
    table_id: int
    user_id: int
    deletes: bool  # nobody else has any part in the table
    is_set_aside: bool


class Cleanups(Rows):
    def add(self, table_id: int, at: Moment, user_id: int = 0) -> None:
        self._insert_if_new(_C, {"table_id": table_id, "user_id": user_id, "due_at": at})

    def add_every_table_of(self, user_id: int, at: Moment) -> None:
        """From now on no search for the user's tables finds them."""
        self._execute(_ADD_SEATS, {"user": user_id, "at": at})
        self._delete(_S, user_id=user_id)

    def take_due(self, now: Moment, most: int, only_for: int | None) -> list[Cleanup]:
        query = select(_C.c.table_id, _C.c.user_id, _T.c.chat_id, _T.c.phase)
        query = query.outerjoin(_T, _T.c.id == _C.c.table_id).where(_C.c.due_at <= now)
        if only_for is not None:
            query = query.where(_C.c.user_id == only_for)
        rows = self._execute(query.order_by(_C.c.due_at).limit(most)).all()
        for table_id, user_id, *_ in rows:
            self._delete(_C, table_id=table_id, user_id=user_id)
        return [
            Cleanup(table_id, user_id, user_id in (0, chat_id), phase == SET_ASIDE)
            for table_id, user_id, chat_id, phase in rows
        ]

    def lobbies_that_may_name(self, user_id: int) -> list[int]:
        query = select(_T.c.id).where(IS_LOBBY, _T.c.document.contains(str(user_id)))
        return list(self._execute(query).scalars())

    def set_aside(self) -> list[int]:
        return list(self._execute(select(_T.c.id).where(IS_SET_ASIDE)).scalars())

    def read_set_aside(self, table_id: int) -> Table | None:
        """A copy to look at, if it can be read by now."""
        row = self._select(_T, id=table_id, phase=SET_ASIDE).mappings().first()
        stored = decode(dict(row)) if row else None
        return stored.table if stored else None

    def bring_back(self, table_id: int, now: Moment) -> None:
        """Load the table after this: saving it puts its columns right."""
        self._update(_T, {"phase": ""}, id=table_id)
        self._update(_C, {"due_at": now}, table_id=table_id)
