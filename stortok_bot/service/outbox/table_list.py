"""A group's tables, for an onlooker to choose from."""

from stortok_bot.service.outbox.parcels import Payload, Recipient
from stortok_bot.service.outbox.snapshots import board_of
from stortok_bot.views.lobby import WhichTable
from stortok_bot.views.message import View


class ShowTables(Payload, kind="tables"):
    verb: str
    table_ids: tuple[int, ...]
    argument: str = ""

    def view(self, to: Recipient) -> View | None:
        tables = [table for table in to.work.load_all(list(self.table_ids)) if table.is_open]
        boards = tuple(board_of(to.work, table) for table in tables)
        return WhichTable(boards, self.verb, self.argument) if boards else None
