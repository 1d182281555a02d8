"""`stortok backup FILE`."""

from pathlib import Path

from stortok_bot.config import load_settings
from stortok_bot.errors import UserError
from stortok_bot.store.backup import copy_database
from stortok_bot.store.connecting import sqlite_path


def run(file: str) -> int:
    source = sqlite_path(load_settings().database_url)
    if source is None:
        raise UserError('this copies SQLite only; for PostgreSQL use pg_dump -Fc "$DATABASE_URL"')
    copy_database(source, Path(file))
    print(f"Saved {file}. It holds every hand, so keep it private.")
    return 0
