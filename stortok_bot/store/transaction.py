"""Everything that can be read or written within one transaction."""

from collections.abc import Callable
from contextlib import ExitStack

from sqlalchemy import Connection

from stortok_bot.model.people import Group, Player
from stortok_bot.store.bystanders import Bystanders
from stortok_bot.store.cache import Cache
from stortok_bot.store.cleanups import Cleanups
from stortok_bot.store.daily import Daily
from stortok_bot.store.daily_lists import DailyLists
from stortok_bot.store.journal import Journal
from stortok_bot.store.locks import SenderLock
from stortok_bot.store.outbox import Outbox
from stortok_bot.store.people import People
from stortok_bot.store.questions import Questions
from stortok_bot.store.results import Results
from stortok_bot.store.seasons import Seasons
from stortok_bot.store.seats import Seats
from stortok_bot.store.tables import Tables


class Transaction:
    def __init__(
        self, connection: Connection, sender_lock: SenderLock, cache: Cache | None = None
    ) -> None:
        cache = cache or Cache()
        self.connection = connection
        self.outbox = Outbox(connection)
        self.seats = Seats(connection, cache.messages)
        self.tables = Tables(connection, self.seats, cache.tables)
        self.players = People(connection, Player, cache.players)
        self.groups = People(connection, Group, cache.groups)
        self.questions = Questions(connection, cache.questions)
        self.bystanders = Bystanders(connection)
        self.results = Results(connection)
        self.seasons = Seasons(connection)
        self.daily = Daily(connection)
        self.daily_lists = DailyLists(connection)
        self.cleanups = Cleanups(connection)
        self.journal = Journal(connection)
        self.sender_lock = sender_lock
        self.on_rollback = ExitStack()  # undoes what was changed in memory
        self.unfinished: Callable[[], None] | None = None

    def finish(self) -> None:
        """Let the last job save its changes, if it has yet to."""
        unfinished, self.unfinished = self.unfinished, None
        if unfinished is not None:
            unfinished()

    def flush(self) -> None:
        """Write all that is left to write. Call it before the commit."""
        self.finish()
        self.seats.flush()
        self.outbox.flush()

    def save_changes(self, *, screens_only: bool = False) -> None:
        """Write whatever has changed in the tables, players and groups that were fetched."""
        self.tables.flush(screens_only=screens_only)
        self.tables.fetched.clear()
        self.players.flush()
        self.groups.flush()
