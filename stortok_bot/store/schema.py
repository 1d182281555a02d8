"""The database's tables. Moments are Unix seconds. Players and groups are in `model.people`."""

from typing import Final

import sqlalchemy
from sqlmodel import BigInteger, Double, Field, Index, Integer, SQLModel, Text

from stortok_bot.model.people import big_key

IS_SET_ASIDE: Final = sqlalchemy.text("phase = 'set_aside'")
IS_LOBBY: Final = sqlalchemy.text("phase = 'lobby'")
_FALSE: Final = {"server_default": sqlalchemy.false()}


class TableRow(SQLModel, table=True):
    """One game. `document` is the truth; the other columns exist to be searched."""

    __tablename__ = "tables"
    __table_args__ = (
        Index("one_open_table_in_a_slot", "chat_id", "open_thread_id", "slot", unique=True),
        Index("games_to_tally", "tallied", "finished_at"),
        Index(
            "tables_set_aside", "phase", sqlite_where=IS_SET_ASIDE, postgresql_where=IS_SET_ASIDE
        ),
        Index("tables_in_lobby", "phase", sqlite_where=IS_LOBBY, postgresql_where=IS_LOBBY),
    )

    id: int = big_key()
    chat_id: int = Field(sa_type=BigInteger)
    thread_id: int = Field(sa_type=BigInteger)
    open_thread_id: int | None = Field(sa_type=BigInteger)  # NULL if closed, or by link
    slot: int = Field(sa_column_kwargs={"server_default": "0"})
    phase: str = Field(sa_type=Text)
    revision: int
    size: int
    board_id: int | None = Field(sa_type=BigInteger)
    due_at: float | None = Field(sa_type=Double, index=True)
    finished_at: float | None = Field(sa_type=Double)
    solo_level: str | None = Field(sa_type=Text)  # of a finished solo game that counts
    tallied: bool = Field(sa_column_kwargs=_FALSE)  # the standings hold it
    document: str = Field(sa_type=Text)


class SeatRow(SQLModel, table=True):
    """A human at a table, and their latest private message about it."""

    __tablename__ = "seats"
    __table_args__ = (Index("seats_of_a_player", "user_id", "is_open"),)

    table_id: int = big_key()
    user_id: int = big_key()
    is_open: bool
    lost: bool
    absent: bool = Field(sa_column_kwargs=_FALSE)  # for most turns; set when the game is tallied
    message_id: int | None = Field(sa_type=BigInteger)
    message_has_picture: bool
    message_turn: int | None


class BystanderRow(SQLModel, table=True):
    """Someone who wants to be told when a group's next lobby opens, or when a match is over."""

    __tablename__ = "bystanders"
    __table_args__ = (Index("groups_of_a_bystander", "user_id"),)

    chat_id: int = big_key()
    thread_id: int = big_key()
    slot: int = big_key()  # of that match, or -1 for the next lobby
    user_id: int = big_key()


class ParcelRow(SQLModel, table=True):
    __tablename__ = "outbox"
    # The courier reads on from the last id that it saw, so ids must never be used again.
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: int = Field(primary_key=True, sa_type=BigInteger().with_variant(Integer, "sqlite"))
    chat_id: int = Field(sa_type=BigInteger, index=True)
    kind: str = Field(sa_type=Text)
    about_table_id: int | None = Field(sa_type=BigInteger)
    data: str = Field(sa_type=Text)
    is_set_aside: bool = Field(sa_column_kwargs={"server_default": sqlalchemy.false()})


class SeenUpdateRow(SQLModel, table=True):
    __tablename__ = "seen_updates"

    id: int = big_key()
    seen_at: float = Field(sa_type=Double, index=True)


class NoteRow(SQLModel, table=True):
    """What a button needs that is too secret or too long for its callback data."""

    __tablename__ = "notes"

    id: int = big_key()
    user_id: int = Field(sa_type=BigInteger)
    written_at: float = Field(sa_type=Double, index=True)
    data: str = Field(sa_type=Text)


class PulseRow(SQLModel, table=True):
    """One row, with what all the processes of the bot must agree on."""

    __tablename__ = "pulse"

    id: int = big_key()
    alive_at: float = Field(sa_type=Double)  # when one could last hear from Telegram
    last_outage_end: float = Field(sa_type=Double)
    revisit_after_id: int | None = Field(sa_type=BigInteger)  # games left to visit after an outage
    recall: str | None = Field(sa_type=Text)  # why those visits call the player on turn
    first_bot_id: int | None = Field(sa_type=BigInteger)
    latest_bot_id: int | None = Field(sa_type=BigInteger)  # whose updates `seen_updates` holds
    # The rest serves PostgreSQL alone: see `postgres_watch` and `locks`.
    edition: int = Field(sa_type=BigInteger, sa_column_kwargs={"server_default": "0"})
    table_oid: int | None = Field(sa_type=BigInteger)
    sender: str | None = Field(sa_type=Text)
    sender_backend: int | None
    sender_seen_at: float | None = Field(sa_type=Double)


class OutageRow(SQLModel, table=True):
    __tablename__ = "outages"

    ended_at: float = Field(primary_key=True, sa_type=Double)
    started_at: float = Field(sa_type=Double)


def table_of(row: type[SQLModel]) -> sqlalchemy.Table:
    """Prebuilt Core statements cost a quarter of what the ORM does."""
    return SQLModel.metadata.tables[str(row.__tablename__)]
