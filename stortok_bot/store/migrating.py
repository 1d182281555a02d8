"""Bringing a database up to this version's schema."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from stortok_bot.errors import UserError
from stortok_bot.store.connecting import one_transaction, sqlite_path
from stortok_bot.store.faults import NewerSchemaError, UnfitError, is_outage
from stortok_bot.store.sqlite_file import create_private, make_private


def alembic_config(connection: Connection | None) -> Config:
    package = Path(__file__).parents[1]
    installed = package / "migrations"
    folder = installed if installed.is_dir() else package.parent / "alembic"
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


@cache
def known_revisions() -> list[str]:
    """The newest first."""
    scripts = ScriptDirectory.from_config(alembic_config(None))
    return [script.revision for script in scripts.walk_revisions()]


def is_current(connection: Connection) -> bool:
    """Raises if a newer version has written to this database."""
    return _is_newest(MigrationContext.configure(connection).get_current_revision())


def check_still_current(connection: Connection) -> None:
    """For the running bot, under which a newer version may migrate, or the host may restore."""
    found = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if not _is_newest(found):
        raise UnfitError("its schema has gone back; if a restore has ended, restart the bot")


def _is_newest(revision: str | None) -> bool:
    if revision is not None and revision not in known_revisions():
        raise NewerSchemaError(revision)
    return revision == known_revisions()[0]


def upgrade(database_url: str) -> None:
    if path := sqlite_path(database_url):
        create_private(path)
    with one_transaction(database_url, writing=True) as connection:
        if not is_current(connection):
            command.upgrade(alembic_config(connection), "head")
    if path:
        make_private(path)


@contextmanager
def reading(database_url: str) -> Iterator[Connection]:
    """For commands that only read. An older schema will do, if it has what they ask for."""
    with one_transaction(database_url, writing=False) as connection:
        current = is_current(connection)
        try:
            yield connection
        except DBAPIError as error:
            if current or is_outage(error):
                raise
            raise UserError("the database is not up to date; run `stortok migrate` first") from None
