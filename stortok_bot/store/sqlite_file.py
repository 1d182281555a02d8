"""A SQLite database as files on a disk, and who can read them."""

from contextlib import suppress
from pathlib import Path
from typing import Final, NamedTuple

_OWNER_ONLY: Final = 0o600


class Files(NamedTuple):
    database: Path
    wal: Path
    shared_memory: Path
    sender_lock: Path
    edition: Path


def files_of(database: Path) -> Files:
    """The database, SQLite's two companions to it, and the bot's own two."""
    endings = ("", "-wal", "-shm", "-sender", "-edition")
    return Files(*(Path(f"{database.resolve()}{ending}") for ending in endings))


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
