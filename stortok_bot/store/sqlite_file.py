"""A SQLite database as files on a disk, which others can read, delete or replace."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Final

_OWNER_ONLY: Final = 0o600
_JOURNAL_MODE_AT: Final = 18  # in SQLite's file header
_WAL_MODE: Final = b"\x02"


class LostFileError(Exception):
    """SQLite would go on committing to a file that nobody will ever open again."""


def files_of(database: Path) -> list[Path]:
    """The database, SQLite's two companions to it, and the sender's lock."""
    return [Path(f"{database.resolve()}{end}") for end in ("", "-wal", "-shm", "-sender")]


def create_private(file: Path) -> None:
    """SQLite gives a database's companions the same permissions."""
    with suppress(OSError):  # it exists, or opening it will tell what is wrong
        file.touch(_OWNER_ONLY, exist_ok=False)


def make_private(database: Path) -> None:
    for file in files_of(database):
        with suppress(OSError):  # it is missing, or another user's: `doctor` tells of that
            file.chmod(_OWNER_ONLY)


def is_private(database: Path) -> bool:
    return not any(file.stat().st_mode & 0o077 for file in files_of(database) if file.exists())


class FileWatch:
    """Remembers which files a connection in WAL mode has opened."""

    def __init__(self, database: Path) -> None:
        self._database, self._wal = database, files_of(database)[1]
        self._file = database.open("rb", buffering=0)
        self._opened = os.fstat(self._file.fileno())
        self._overwritten = False
        self.note_wal()

    def note_wal(self) -> None:
        """For each new connection: SQLite deletes the WAL file when the last one closes."""
        self._opened_wal = self._wal.stat()

    def check_header(self) -> None:
        """A file that is copied over keeps its identity, but no backup is in WAL mode."""
        self._file.seek(_JOURNAL_MODE_AT)
        self._overwritten |= self._file.read(1) != _WAL_MODE  # a checkpoint can hide the sign
        if self._overwritten:
            raise LostFileError(
                f"{self._database} was overwritten while in use; stop the bot, and then restore it"
            )

    def check_database(self) -> None:
        if not _still_names(self._database, self._opened):
            raise LostFileError(
                f"{self._database} was deleted or replaced; put it back, or restart the bot"
            )

    def check_wal(self) -> None:
        if not _still_names(self._wal, self._opened_wal):
            raise LostFileError(f"{self._wal} was deleted or replaced")

    def close(self) -> None:
        """Only after the connection: closing any descriptor drops the process's locks."""
        self._file.close()


def _still_names(path: Path, opened: os.stat_result) -> bool:
    try:
        return os.path.samestat(path.stat(), opened)
    except OSError:
        return False
