"""The lock that lets one process at a time do the sending. It dies with its holder."""

import sqlite3
from pathlib import Path
from typing import Final

from sqlalchemy import Connection, text

from stortok_bot.store.sqlite_file import create_private

# Any two numbers would do; these spell "Stortok" and a letter.
WRITER_KEY: Final = int.from_bytes(b"StortokW")
_SENDER_KEY: Final = int.from_bytes(b"StortokS")


class SenderLock:
    """Belongs to one connection. After a reconnection there is a new lock, not yet held."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._lock_file: sqlite3.Connection | None = None
        self._held = False

    def acquire(self) -> bool:
        """Whether this process holds the lock, having tried for it without waiting."""
        if not self._held:
            sqlite = self._connection.dialect.name == "sqlite"
            self._held = self._lock_beside_database() if sqlite else self._lock_on_server()
        return self._held

    def release(self) -> None:
        if self._lock_file is not None:
            self._lock_file.close()

    def _lock_on_server(self) -> bool:
        query = text("SELECT pg_try_advisory_lock(:key)")
        return bool(self._connection.execute(query, {"key": _SENDER_KEY}).scalar())

    def _lock_beside_database(self) -> bool:
        # An exclusive transaction on an empty database is a file lock that works everywhere.
        if self._lock_file is None:
            path = Path(f"{self._connection.engine.url.database}-sender")
            create_private(path)
            self._lock_file = sqlite3.connect(path, timeout=0, isolation_level=None)
        try:
            self._lock_file.execute("PRAGMA journal_mode=OFF")
            self._lock_file.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            return False
        return True
