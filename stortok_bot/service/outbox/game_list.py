"""A player's games, or a group's tables, each with a button."""

from collections.abc import Iterable
from math import inf

from stortok_bot.model.intents import Intent
from stortok_bot.model.table import Table
from stortok_bot.service.outbox.parcels import Payload, Recipient
from stortok_bot.service.outbox.snapshots import board_of
from stortok_bot.views.games import GameLine, Games
from stortok_bot.views.lobby import WhichTable
from stortok_bot.views.message import View


class ShowGames(Payload, kind="games"):
    verb: str = "hand"
    argument: str = ""
    turns: tuple[tuple[int, int], ...] = ()  # the tables to choose from, and their moves made

    def view(self, to: Recipient) -> View | None:
        work, user_id, turn_at = to.work, to.player.id, dict(self.turns)
        # A question keeps the order in which it was asked, since "the second" can answer it.
        tables = work.load_all(list(turn_at)) or most_pressing_first(
            (table for table in work.tables_of(user_id) if table.seats_actively(user_id)), user_id
        )
        lines = [
            GameLine(
                board_of(work, table),
                _waits(table, user_id),
                Intent(self.verb, table.id, turn_at.get(table.id), self.argument),
            )
            for table in tables
        ]
        return Games(tuple(lines), asking=bool(turn_at))


class ShowTables(Payload, kind="tables"):
    verb: str
    table_ids: tuple[int, ...]
    argument: str = ""

    def view(self, to: Recipient) -> View | None:
        tables = [table for table in to.work.load_all(list(self.table_ids)) if table.is_open]
        boards = tuple(board_of(to.work, table) for table in tables)
        return WhichTable(boards, self.verb, self.argument) if boards else None


def most_pressing_first(tables: Iterable[Table], user_id: int | None) -> list[Table]:
    return sorted(tables, key=lambda table: (not _waits(table, user_id), table.deadline or inf))


def _waits(table: Table, user_id: int | None) -> bool:
    return user_id is not None and table.waits_for(user_id) and table.paused_at is None
