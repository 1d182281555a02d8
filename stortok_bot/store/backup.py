"""Copying a SQLite database while the bot writes to it."""

import os
import sqlite3
import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

from stortok_bot.errors import UserError
from stortok_bot.store.connecting import one_transaction
from stortok_bot.store.integrity import check_integrity
from stortok_bot.store.sqlite_file import create_private, files_of


def copy_database(source: Path, target: Path, may_overwrite: Callable[[], bool]) -> None:
    """The copy appears whole or not at all, readable by its owner only: it holds every hand."""
    if not source.is_file():
        raise UserError(f"there is no database at {source}; check DATABASE_URL")
    if target.resolve() in files_of(source):
        raise UserError(f"{target} is the live database; name another file")
    try:
        if target.is_dir():
            raise UserError(f"{target} is a folder; name a file, such as {target / 'backup.db'}")
        if target.exists() and not may_overwrite():
            raise UserError(f"{target} exists; name another file, or add --force to overwrite it")
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder) / "copy.db"
            create_private(draft)
            with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(draft)) as copy:
                live.backup(copy)
                copy.execute("PRAGMA journal_mode=DELETE")
            with one_transaction(f"sqlite:///{quote(str(draft))}", writing=False) as connection:
                check_integrity(connection)
            draft.replace(target)
    except OSError as error:
        raise UserError(f"cannot write {target}: {os.strerror(error.errno or 0)}") from None
    except sqlite3.Error as error:
        raise UserError(f"cannot copy {source}: {error}") from None
