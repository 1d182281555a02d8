"""One piece of work: a transaction, a moment and a source of chance."""

from dataclasses import dataclass, field
from functools import reduce
from random import Random
from typing import Any, NamedTuple

from engine.view import SeatView
from stortok_bot.model.clock import MINUTE
from stortok_bot.model.notices import Notice
from stortok_bot.model.parcels import Kind, Parcel
from stortok_bot.model.people import Player
from stortok_bot.model.table import Seat, Table
from stortok_bot.store.transaction import Transaction


class Puzzle(NamedTuple):
    """A position for a computer to think about once the transaction is over."""

    table_id: int
    view: SeatView


def noticeable_delay(table: Table) -> float:
    """Seconds by which a deadline must move before it is worth editing messages."""
    return max(2, min(MINUTE, table.options.pace / 20))


@dataclass
class Work:
    tx: Transaction
    now: float
    rng: Random
    puzzles: list[Puzzle] = field(default_factory=list)
    moves_made: int = 0

    def load(self, table_id: int | None) -> Table | None:
        """The table, with the time of every outage since its clock was set given back.

        Crediting on load, not at start-up, keeps a restart's cost the same for any number of games.
        """
        table = None if table_id is None else self.tx.tables.get(table_id)
        if table is None or (clock := table.clock) is None or clock.since is None:
            return table
        if not (outages := self.tx.journal.outages_after(clock.since)):
            return table
        table.clock = excused = reduce(lambda left, outage: left.excused(*outage), outages, clock)
        if (excused.deadline or 0) > (clock.deadline or 0) + noticeable_delay(table):
            self.save(table)
            self.show_clock(table)
        return table

    def load_all(self, table_ids: list[int]) -> list[Table]:
        return [table for table in map(self.load, table_ids) if table is not None]

    def tables_of(self, user_id: int) -> list[Table]:
        """The open tables at which the user sits, or sat until they left."""
        return self.load_all(self.tx.seats.open_tables_of(user_id))

    def save(self, table: Table) -> None:
        self.tx.tables.save(table)

    def new_id(self) -> int:
        """Random, so that a button from a wiped database fits no game in a new one."""
        return self.rng.getrandbits(48) + 1

    def player_at(self, seat: Seat) -> Player | None:
        return None if seat.user_id is None else self.tx.players.get(seat.user_id)

    def post(self, chat_id: int, kind: Kind, table: Table | None = None, **data: Any) -> None:
        self.tx.outbox.add(Parcel(chat_id, kind, table.id if table else None, data))

    def post_to(self, seat: Seat | None, kind: Kind, table: Table, **data: Any) -> None:
        """Post to a seat's private chat, if it has one."""
        if seat is not None and seat.user_id is not None:
            self.post(seat.user_id, kind, table, **data)

    def announce(self, table: Table, notice: Notice, **facts: Any) -> None:
        self.post(table.chat_id, Kind.NOTICE, table, notice=notice, facts=facts)

    def show_board(self, table: Table, *, fresh: bool = False) -> None:
        if not table.solo:
            self.post(table.chat_id, Kind.BOARD, table, **({"fresh": True} if fresh else {}))

    def show_clock(self, table: Table) -> None:
        """Correct the deadline wherever it is shown."""
        self.post_to(table.on_turn, Kind.REFRESH, table)
        self.show_board(table)
