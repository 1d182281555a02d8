"""Bringing a database up to this version's schema."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from stortok_bot.errors import UserError
from stortok_bot.store.connecting import one_transaction, sqlite_path
from stortok_bot.store.faults import is_outage
from stortok_bot.store.sqlite_file import create_private, make_private


def alembic_config(connection: Connection) -> Config:
    package = Path(__file__).parents[1]
    installed = package / "migrations"
    folder = installed if installed.is_dir() else package.parent / "alembic"
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


def is_current(connection: Connection) -> bool:
    """Raises if a newer version has written to this database."""
    scripts = ScriptDirectory.from_config(alembic_config(connection))
    found = MigrationContext.configure(connection).get_current_revision()
    if found is not None and found not in {script.revision for script in scripts.walk_revisions()}:
        raise UserError(
            f"the database is from a newer version of Stortok (schema {found}) and was left "
            "untouched; upgrade Stortok, or restore a backup"
        )
    return found == scripts.get_current_head()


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
