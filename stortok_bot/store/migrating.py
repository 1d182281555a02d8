"""Bringing a database up to this version's schema."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from stortok_bot.errors import UserError
from stortok_bot.store.connecting import one_transaction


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
    with one_transaction(database_url, writing=True) as connection:
        if not is_current(connection):
            command.upgrade(alembic_config(connection), "head")
