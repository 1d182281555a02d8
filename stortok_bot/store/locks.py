"""The lock that lets one process at a time do the sending.

Each lock is held once, without a break. Whoever has lost one gets a new one to try for.
"""

import logging
import time
from math import inf
from pathlib import Path
from typing import Any, Final, Protocol

from filelock import FileLock, Timeout
from sqlalchemy import Connection, text

log = logging.getLogger(__name__)

_RENEW_EVERY: Final = 0.5
_LAPSES_AFTER: Final = 3
_GRACE: Final = 1  # when the database was slow or down, the holder is waiting in line to renew

_NOW: Final = "extract(epoch FROM clock_timestamp())"
_LOOK: Final = text(
    "SELECT sender, "
    "sender_backend IS NOT NULL AND NOT EXISTS (SELECT FROM pg_stat_get_activity(sender_backend)), "
    f"abs({_NOW} - sender_seen_at) FROM pulse"
)
# Behind a pooler the backend is not the one that the driver was told of, and proves nothing.
_SIGN: Final = (
    f"UPDATE pulse SET sender = :me, sender_seen_at = {_NOW}, "
    "sender_backend = CASE WHEN pg_backend_pid() = :backend THEN pg_backend_pid() END"
)
_TAKE: Final = text(_SIGN)
_RENEW: Final = text(f"{_SIGN} WHERE sender = :me")
_GIVE_UP: Final = text("UPDATE pulse SET sender = NULL WHERE sender = :me")


class SenderLock(Protocol):
    def acquire(self) -> bool:
        """Whether this process holds the lock, having tried for it without waiting."""


class LockedFile:
    """For SQLite. The system releases it when its holder dies."""

    def __init__(self, path: Path) -> None:
        self._lock = FileLock(path, mode=0o600, blocking=False)

    def acquire(self) -> bool:
        try:
            return self._lock.is_locked or bool(self._lock.acquire())
        except Timeout:
            return False

    def release(self) -> None:
        self._lock.release()


class Lease:
    """For PostgreSQL: a row that its holder keeps signing, since a pooler keeps no session."""

    def __init__(self, connection: Connection, process_name: str) -> None:
        driver: Any = connection.connection.driver_connection
        self._execute = connection.execute
        self._signature = {"me": process_name, "backend": driver.info.backend_pid}
        self._is_held = False
        self._renewed_at = -inf
        self._lapsed_since = inf

    def acquire(self) -> bool:
        if not self._is_held and self._is_free():
            self._execute(_TAKE, self._signature)
            self._is_held = True  # renewing it next tells whether this was committed
        return self._is_held

    def is_lost(self) -> bool:
        """Renews it, if it is held. Call this as each transaction begins."""
        if not self._is_held or time.monotonic() - self._renewed_at < _RENEW_EVERY:
            return False
        if not self._execute(_RENEW, self._signature).rowcount:
            log.warning("Another process has taken over the sending")
            return True
        self._renewed_at = time.monotonic()
        return False

    def release(self) -> None:
        self._execute(_GIVE_UP, self._signature)

    def _is_free(self) -> bool:
        holder, has_died, age = self._execute(_LOOK).one()
        if holder in (None, self._signature["me"]) or has_died:
            return True
        now = time.monotonic()
        self._lapsed_since = min(self._lapsed_since, now) if age > _LAPSES_AFTER else inf
        return now - self._lapsed_since >= _GRACE
