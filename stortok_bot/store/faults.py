"""Telling a fault of the whole database from an error in one statement."""

import sqlite3
from typing import Final

from sqlalchemy.exc import DBAPIError, OperationalError

from stortok_bot.errors import UserError

_SQLITE_FAULTS: Final = {
    *(sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL),
    *(sqlite3.SQLITE_NOMEM, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR),
    *(sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM, sqlite3.SQLITE_CANTOPEN),
    *(sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB),
}
_NO_PRIVILEGE: Final = "42501"
# The beginnings of SQLSTATE codes.
_POSTGRES_FAULTS: Final = (
    "08",  # the connection failed
    "25006",  # read-only
    "40",  # rolled back in a conflict
    _NO_PRIVILEGE,
    "53",  # out of disk, memory or connections
    "55P03",  # locked
    "57P",  # shutting down
    "58",  # input or output failed
    "XX",  # damaged data
)
# A refused connection has no SQLSTATE, only its words.
_WRONG_LOGIN: Final = (
    "authentication failed",
    "no password",
    "does not exist",
    "pg_hba.conf",
    "no such",
)


class UnfitError(Exception):
    """The database answers, but what is committed to it now would be lost or do harm."""


class NewerSchemaError(UserError):
    def __init__(self, revision: str) -> None:
        super().__init__(
            f"the database is from a newer version of Stortok (schema {revision}) and was left "
            "untouched; upgrade Stortok, or restore a backup"
        )


class DamagedError(UserError):
    def __init__(self, sign: str) -> None:
        super().__init__(f"the database is damaged ({sign}); stop the bot, and restore a backup")


def is_outage(error: BaseException) -> bool:
    """Whether the error is the database's own, so that any other statement could have met it."""
    if code := _sqlite_code(error):
        return code in _SQLITE_FAULTS
    if state := _sqlstate(error):
        return state.startswith(_POSTGRES_FAULTS)
    return isinstance(error, OperationalError | UnfitError)  # the database gave no verdict


def is_damage(error: BaseException) -> bool:
    return _sqlite_code(error) == sqlite3.SQLITE_CORRUPT or _sqlstate(error) in ("XX001", "XX002")


def is_full(error: BaseException) -> bool:
    return _sqlstate(error).startswith("53")


def may_pass(error: DBAPIError) -> bool:
    """Whether an error at start-up is worth waiting out, as opposed to a wrong setting."""
    if isinstance(error.orig, sqlite3.Error):
        return _sqlite_code(error) == sqlite3.SQLITE_BUSY
    is_wrong_login = any(words in str(error.orig) for words in _WRONG_LOGIN)
    return is_outage(error) and not is_wrong_login and _sqlstate(error) != _NO_PRIVILEGE


def describe(error: BaseException) -> str:
    """The first line of the driver's complaint: later lines can quote stored rows."""
    cause = _cause_of(error)
    return str(cause).partition("\n")[0] or type(cause).__name__


def _sqlite_code(error: BaseException) -> int:
    """Without the detail that extended codes add in their higher bits."""
    return getattr(_cause_of(error), "sqlite_errorcode", 0) & 0xFF


def _sqlstate(error: BaseException) -> str:
    return getattr(_cause_of(error), "sqlstate", None) or ""


def _cause_of(error: BaseException) -> BaseException:
    return error.orig if isinstance(error, DBAPIError) and error.orig else error
