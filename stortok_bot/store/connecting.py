"""From DATABASE_URL to an engine whose writing transactions run one at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Final

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from stortok_bot.errors import UserError
from stortok_bot.store.locks import WRITER_KEY

_DRIVERS: Final = {
    "sqlite": "sqlite",
    "postgres": "postgresql+psycopg",
    "postgresql": "postgresql+psycopg",
}
# Notice within seconds, not hours, that the server has vanished.
_POSTGRES_OPTIONS: Final = {
    "connect_timeout": 5,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 15_000,
    "client_encoding": "utf8",
}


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
    return url


def sqlite_path(database_url: str) -> Path | None:
    """None for a database on a server."""
    url = parse_url(database_url)
    return Path(url.database or "") if url.drivername == "sqlite" else None


def make_engine(database_url: str, *, writing: bool) -> Engine:
    url = parse_url(database_url)
    sqlite = url.drivername == "sqlite"
    engine = create_engine(
        url,
        poolclass=NullPool,
        hide_parameters=True,  # they hold hands
        connect_args={"timeout": 5, "isolation_level": None} if sqlite else _POSTGRES_OPTIONS,
    )
    if sqlite:
        opening = "BEGIN IMMEDIATE" if writing else "BEGIN"
    else:
        opening = f"SELECT pg_advisory_xact_lock({WRITER_KEY})" if writing else "SELECT 1"
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql(opening))
    return engine


def tune(connection: Connection) -> None:
    """Set up the bot's long-lived connection. Call it before any transaction."""
    driver: Any = connection.connection.driver_connection
    if connection.dialect.name == "sqlite":
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "secure_delete=ON"):
            driver.execute(f"PRAGMA {pragma}")
    else:
        # A live process speaks twice a second. A frozen one must not keep its locks.
        driver.execute(
            "SELECT set_config(name, '15s', false) FROM pg_settings "
            "WHERE name IN ('idle_session_timeout', 'idle_in_transaction_session_timeout')"
        )
        driver.commit()


def describe(error: BaseException) -> str:
    """The first line of the driver's complaint: later lines can quote stored rows."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    return str(cause).partition("\n")[0] or type(cause).__name__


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
        raise UserError(
            f"cannot use the database ({describe(error)}); check DATABASE_URL"
        ) from None
