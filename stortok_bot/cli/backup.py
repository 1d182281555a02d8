"""`stortok backup FILE`."""

import sys
from pathlib import Path

from stortok_bot.config import load_settings
from stortok_bot.errors import UserError
from stortok_bot.store.backup import copy_database
from stortok_bot.store.connecting import sqlite_path


def run(file: str, force: bool) -> int:
    source = sqlite_path(load_settings().database_url)
    if source is None:
        raise UserError('this copies SQLite only; for PostgreSQL use pg_dump -Fc "$DATABASE_URL"')
    copy_database(source, Path(file), may_overwrite=lambda: force or _agrees(file))
    print(f"Saved {file}. It holds every hand, so keep it private.")
    return 0


def _agrees(file: str) -> bool:
    if sys.stdin is None or not sys.stdin.isatty():
        return False
    print(f"{file} exists. Overwrite it? [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
