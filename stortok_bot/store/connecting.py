"""From DATABASE_URL to an engine whose writing transactions run one at a time."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Final

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from stortok_bot.errors import UserError
from stortok_bot.store.faults import DamagedError, describe, is_damage, may_pass

_DRIVERS: Final = {
    "sqlite": "sqlite",
    "postgres": "postgresql+psycopg",
    "postgresql": "postgresql+psycopg",
}
# A pooler may give each transaction another session, so nothing may outlast a transaction.
_POSTGRES_OPTIONS: Final = {
    "prepare_threshold": None,
    "client_encoding": "utf8",
    # Notice within seconds, not hours, that the server has vanished.
    "connect_timeout": 5,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 15_000,
}
# The timeout frees the lock of a frozen process. Any key would do.
_TAKE_WRITERS_LOCK: Final = (
    "SELECT set_config('idle_in_transaction_session_timeout', '15s', true), "
    f"pg_advisory_xact_lock({int.from_bytes(b'StortokW')})"
)

sqlite3.register_adapter(date, date.isoformat)


class DatabaseDownError(UserError):
    """The settings may be right, and the database may come back."""


def parse_url(database_url: str) -> URL:
    try:
        url = make_url(database_url)
        url = url.set(drivername=_DRIVERS[url.get_backend_name()])
    except (ArgumentError, KeyError, ValueError):
        raise UserError(
            "DATABASE_URL must look like sqlite:///stortok.db or postgresql://user:password@host/db"
        ) from None
    if url.drivername == "sqlite" and url.database in (None, "", ":memory:"):
        raise UserError("DATABASE_URL must name a file, as in sqlite:///stortok.db")
    if "@" in (url.host or ""):  # the driver would print that part of the password as a host
        raise UserError("DATABASE_URL has an @ in its password; write it as %40")
    return url


def sqlite_path(database_url: str) -> Path | None:
    """None for a database on a server."""
    url = parse_url(database_url)
    return Path(url.database or "") if url.drivername == "sqlite" else None


def database_name(database_url: str) -> str:
    """For the host to read. It holds no password."""
    if path := sqlite_path(database_url):
        return f"SQLite {path.resolve()}"
    url = parse_url(database_url)
    server = (url.host or "this machine") + (f":{url.port}" if url.port else "")
    return f"PostgreSQL {url.database or url.username} at {server}"


def make_engine(database_url: str, *, writing: bool) -> Engine:
    url = parse_url(database_url)
    sqlite = url.drivername == "sqlite"
    engine = create_engine(
        url,
        poolclass=NullPool,
        paramstyle="named" if sqlite else "pyformat",  # so that both drivers take a dict
        hide_parameters=True,  # they hold hands
        connect_args={"timeout": 5, "isolation_level": None} if sqlite else _POSTGRES_OPTIONS,
    )
    if sqlite:
        opening = "BEGIN IMMEDIATE" if writing else "BEGIN"
    else:
        opening = _TAKE_WRITERS_LOCK if writing else "SELECT 1"
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql(opening))
    return engine


@contextmanager
def one_transaction(database_url: str, *, writing: bool) -> Iterator[Connection]:
    """For commands that run once: trouble becomes one line for the host."""
    path = sqlite_path(database_url)
    if path and not writing and not path.exists():
        raise UserError(f"there is no database at {path}; `stortok migrate` creates one")
    try:
        with make_engine(database_url, writing=writing).begin() as connection:
            yield connection
    except DBAPIError as error:
        if is_damage(error):
            raise DamagedError(describe(error)) from None
        raise (DatabaseDownError if may_pass(error) else UserError)(
            f"cannot use the database ({describe(error)}); check DATABASE_URL"
        ) from None
