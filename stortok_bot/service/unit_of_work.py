"""A transaction, a moment and a source of chance. What it changes is saved when it ends."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from engine.view import SeatView
from stortok_bot.model.board import Phase
from stortok_bot.model.clock import QuietHours
from stortok_bot.model.events import ClockChanged, TableEvent
from stortok_bot.model.excusing import counts_time_since, excuse
from stortok_bot.model.moments import Moment
from stortok_bot.model.people import Group, Player
from stortok_bot.model.table import Seat, Table
from stortok_bot.store.transaction import Transaction


class Search(NamedTuple):
    """A position for a computer to think about once the transaction is over."""

    table_id: int
    view: SeatView


class WorkerOrder(NamedTuple):
    """Something to compute in another process once the transaction is over. A stop loses it."""

    key: Hashable  # it is dropped if one with the same key is under way
    owner: int  # whom it is for: the owners take turns
    task: Callable[[], Any]  # it must pickle
    then: "Callable[[Work, Any], object]"  # gets the result, in a new transaction
    on_failure: "Callable[[Work], object] | None" = None
    is_long: bool = False  # it takes seconds, which no turn may wait behind


@dataclass
class Work:
    tx: Transaction
    now: Moment
    rng: Random
    allowed: frozenset[int] | None = None  # the users and groups that may open tables; None for all
    only_shows: bool = False  # so far it has changed no table, but for its screens
    orders: list[WorkerOrder] = field(default_factory=list)
    events: list[TableEvent] = field(default_factory=list)  # those that are still to be told
    after_commit: list[Callable[[], object]] = field(default_factory=list)

    def record(self, event: TableEvent) -> None:
        self.events.append(event)
        self.only_shows = False

    def load(self, table_id: int | None) -> Table | None:
        """The table, with the time of every outage since its wait began given back.

        Crediting on load, not at start-up, keeps a restart's cost the same for any number of games.
        """
        table = None if table_id is None else self.tx.tables.get(table_id)
        if table is None or (since := counts_time_since(table)) is None:
            return table
        if outages := self.tx.journal.outages_after(since):
            self.only_shows = False
            if excuse(table, outages) > table.noticeable_delay:
                self.record(ClockChanged(table))
        return table

    def table_awaiting(self, search: Search) -> Table | None:
        """The table, unless it has gone on, or back, while the search ran."""
        table = self.load(search.table_id)
        waits = table and table.turn and table.on_turn and table.view_on_turn() == search.view
        return table if waits else None

    def load_all(self, table_ids: list[int]) -> list[Table]:
        return [table for table in map(self.load, table_ids) if table is not None]

    def tables_of(self, user_id: int) -> list[Table]:
        """The open tables at which the user sits, or sat until they left."""
        return self.load_all(self.tx.tables.open_for(user_id))

    def new_id(self) -> int:
        """Random, so that a button from a wiped database fits no game in a new one."""
        return self.rng.getrandbits(48) + 1

    def player_at(self, seat: Seat | None) -> Player | None:
        return self.tx.players.get(seat.user_id) if seat and seat.user_id else None

    def group_of(self, table: Table) -> Group | None:
        return None if table.venue.group_id is None else self.tx.groups.get(table.venue.group_id)

    def awaited_at(self, table: Table) -> list[Seat]:
        """The earlier game's seats whose players have yet to sit down at its rematch."""
        if table.phase is not Phase.LOBBY or (earlier := self.load(table.rematch_of)) is None:
            return []
        missing = set(earlier.user_ids) - {*table.user_ids, *table.barred, *table.declined}
        return [seat for seat in earlier.seats if seat.user_id in missing and not seat.left_group]

    def zone_at(self, table: Table) -> str | None:
        """The time zone of the table's group, if someone has typed one there."""
        group = self.group_of(table)
        return group.zone if group else None

    def quiet_hours(self, table: Table, player: Player) -> QuietHours | None:
        return player.quiet_hours(self.zone_at(table)) if table.slow else None
