"""Rows that were read or written lately, for as long as nobody else can have changed them.

A move and its three messages would otherwise read and decode the same game four times. Each id
yields one object, so no change overwrites another.
"""

from dataclasses import dataclass, field
from typing import Any, Final

from sqlalchemy import Connection

from stortok_bot.model.people import Group, Player
from stortok_bot.model.questions import Question
from stortok_bot.model.requests import SentMessage
from stortok_bot.store.tables import StoredTable

_MOST_ROWS: Final = 1400  # about 100 games, more than Telegram lets a bot play live


@dataclass
class Cache:
    edition: int | None = None
    tables: dict[int, StoredTable] = field(default_factory=dict)
    players: dict[int, Player | None] = field(default_factory=dict)
    groups: dict[int, Group | None] = field(default_factory=dict)
    messages: dict[tuple[int, int], SentMessage | None] = field(default_factory=dict)
    questions: dict[int, list[Question]] = field(default_factory=dict)

    def checked(self, connection: Connection) -> "Cache":
        """This cache or an empty one, for a transaction that has just begun."""
        if connection.dialect.name != "sqlite":
            return Cache()  # other processes are to be expected
        driver: Any = connection.connection.driver_connection
        # It changes whenever another connection commits.
        [edition] = driver.execute("PRAGMA data_version").fetchone()
        size = sum(len(rows) for rows in vars(self).values() if isinstance(rows, dict))
        return self if edition == self.edition and size <= _MOST_ROWS else Cache(edition)
