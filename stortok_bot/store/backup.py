"""Copying a SQLite database while the bot writes to it."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from stortok_bot.errors import UserError


def copy_database(source: Path, target: Path) -> None:
    """The copy appears whole or not at all, readable by its owner only: it holds every hand."""
    if not source.is_file():
        raise UserError(f"there is no database at {source}; check DATABASE_URL")
    if target.resolve() in {Path(f"{source.resolve()}{end}") for end in ("", "-wal", "-shm")}:
        raise UserError(f"{target} is the live database; name another file")
    try:
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder) / "copy.db"
            with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(draft)) as copy:
                live.backup(copy)
                copy.execute("PRAGMA journal_mode=DELETE")
            draft.chmod(0o600)
            draft.replace(target)
    except OSError as error:
        raise UserError(f"cannot write {target}: {os.strerror(error.errno or 0)}") from None
    except sqlite3.Error as error:
        raise UserError(f"cannot copy {source}: {error}") from None
