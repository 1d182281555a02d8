"""Watches over a SQLite database, whose files the host may delete, replace or copy over."""

import os
import sqlite3
import time
from contextlib import suppress
from io import FileIO
from pathlib import Path
from typing import Any, Final

from sqlalchemy import Connection

from stortok_bot.store.faults import UnfitError
from stortok_bot.store.locks import LockedFile
from stortok_bot.store.migrating import check_still_current
from stortok_bot.store.sqlite_file import create_private, files_of

# Places in SQLite's file header.
_JOURNAL_MODE: Final = slice(18, 19)
_USER_VERSION: Final = slice(60, 64)
_WAL_MODE: Final = b"\x02"
_LAST_EDITION: Final = 2**31 - 1
_CHECKPOINT_EVERY: Final = 1
_WIPES_AFTER_ERASING: Final = 10


class SqliteWatch:
    """The edition counts the commits that had something to tell, so it never goes down.

    It is kept as SQLite's `user_version`, which reaches the main file's header at each checkpoint.
    A file beside the database has a copy, which a restore leaves as it is.
    """

    sender_lock: LockedFile

    def __init__(self, database: Path) -> None:
        self._files = files_of(database)
        self._file: FileIO | None = None
        self._edition = self._committed_edition = self._edition_in_header = 0
        self._is_overwritten = False
        self._wipes_owed = 1  # of the WAL file, in which a crash may have left erased data
        self._checkpoint_at = 0.0

    def before_use(self) -> None:
        """Connecting would make a new file, and beginning would read a strange one."""
        if self._file is None:
            return
        self._is_overwritten |= self._header()[_JOURNAL_MODE] != _WAL_MODE  # as in any backup
        if self._is_overwritten:
            raise UnfitError(
                f"{self._files.database} was overwritten while in use; restart the bot"
            )
        self._check_database_is_there()

    def connected(self, connection: Connection) -> None:
        self._connection = connection
        driver: Any = connection.connection.driver_connection
        self._driver: sqlite3.Connection = driver
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "secure_delete=ON"):
            self._driver.execute(f"PRAGMA {pragma}")
        self._read("schema_version")  # the first read creates the WAL file
        # The default quotes a damaged text in its error, hands and all.
        self._driver.text_factory = lambda stored: stored.decode(errors="replace")
        if self._file is None:
            create_private(self._files.edition)
            self._edition_file = FileIO(self._files.edition, "r+")
            noted, found = int.from_bytes(self._edition_file.read(4)), self._read("user_version")
            # A database with a past that is not known here has been brought from elsewhere.
            self._committed_edition = noted or (found and found + 1)
            self._file = FileIO(self._files.database)
            self._opened = os.fstat(self._file.fileno())
        self._opened_wal = self._files.wal.stat()
        self._data_version: int | None = None
        self.sender_lock = LockedFile(self._files.sender_lock)

    def has_gone_back(self) -> bool:
        self._edition = self._read("user_version")
        has_gone_back = self._edition < self._committed_edition
        in_header = int.from_bytes(self._header()[_USER_VERSION])
        data_version = self._read("data_version")  # it changes when another connection commits
        if data_version != self._data_version:
            check_still_current(self._connection)
        elif has_gone_back or not self._edition_in_header <= in_header <= self._edition:
            self._is_overwritten = True  # the file has changed behind SQLite's back
            self.before_use()
        if has_gone_back:
            self._edition = self._committed_edition
            self.count_edition()
            self.sender_lock.release()
            self.sender_lock = LockedFile(self._files.sender_lock)
        else:
            self._data_version = data_version
        self._edition_in_header = in_header
        return has_gone_back

    def count_edition(self) -> None:
        self._edition = min(self._edition + 1, _LAST_EDITION)
        self._driver.execute(f"PRAGMA user_version={self._edition}")

    def after_commit(self, *, erased: bool) -> None:
        """Raises if the commit went to a file that nobody will ever open again."""
        self._check_database_is_there()
        if not _still_names(self._files.wal, self._opened_wal):
            raise UnfitError(f"{self._files.wal} was deleted or replaced")
        if self._edition != self._committed_edition:
            self._committed_edition = self._edition
            with suppress(OSError):  # the commit stands, even if the disk is full now
                self._edition_file.seek(0)
                self._edition_file.write(self._edition.to_bytes(4))
        if erased:  # the last messages to that chat will pass through the outbox too
            self._wipes_owed = _WIPES_AFTER_ERASING
        if erased or time.monotonic() >= self._checkpoint_at:
            self._checkpoint_at = time.monotonic() + _CHECKPOINT_EVERY
            if self._wipes_owed:
                self._wipes_owed -= self._checkpoint("TRUNCATE")
            elif self._edition != self._edition_in_header:
                self._checkpoint("PASSIVE")

    def disconnecting(self, *, for_good: bool) -> None:
        """SQLite would apply what is left in the WAL file to any file in the database's place."""
        self.sender_lock.release()
        if self._is_overwritten:
            with suppress(OSError):
                os.truncate(self._files.wal, 0)
        else:
            self._checkpoint("TRUNCATE")

    def close(self) -> None:
        """Only after the connection: closing any descriptor drops the process's locks."""
        if self._file is not None:
            self._file.close()
            self._edition_file.close()

    def _checkpoint(self, mode: str) -> bool:
        """Whether it was completed. It waits for no reader."""
        with suppress(sqlite3.Error):
            patience = self._read("busy_timeout")
            self._driver.execute("PRAGMA busy_timeout=0")
            try:
                return not self._read(f"wal_checkpoint({mode})")
            finally:
                self._driver.execute(f"PRAGMA busy_timeout={patience}")
        return False

    def _read(self, pragma: str) -> int:
        return int(self._driver.execute(f"PRAGMA {pragma}").fetchall()[0][0])

    def _header(self) -> bytes:
        assert self._file is not None
        self._file.seek(0)
        return self._file.read(_USER_VERSION.stop)

    def _check_database_is_there(self) -> None:
        if not _still_names(self._files.database, self._opened):
            raise UnfitError(
                f"{self._files.database} was deleted or replaced; put it back, or restart the bot"
            )


def _still_names(path: Path, opened: os.stat_result) -> bool:
    try:
        return os.path.samestat(path.stat(), opened)
    except OSError:
        return False
