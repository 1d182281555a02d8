"""Alembic's entry point. `stortok migrate` passes its connection; `alembic` makes its own."""

from alembic import context
from sqlalchemy import Connection

from stortok_bot.config import load_settings
from stortok_bot.store import transaction  # noqa: F401  (it imports every table)
from stortok_bot.store.connecting import one_transaction
from stortok_bot.store.schema import TableRow


def _migrate(connection: Connection) -> None:
    context.configure(connection, target_metadata=TableRow.metadata, render_as_batch=True)
    context.run_migrations()


if given := context.config.attributes.get("connection"):
    _migrate(given)
else:
    with one_transaction(load_settings().database_url, writing=True) as own:
        _migrate(own)
