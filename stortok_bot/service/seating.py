"""Opening a table and filling its seats."""

from typing import Final

from engine.ai import Level
from engine.rules import MAX_PLAYERS
from stortok_bot.model.notices import Notice
from stortok_bot.model.table import Seat, Table
from stortok_bot.model.terms import Options
from stortok_bot.service.errand import Declined, Errand

_COMPUTER_NAMES: Final = ("Astrid", "Bosse", "Cilla", "Dante", "Ebba")


def open_with_sender(errand: Errand, options: Options) -> Table:
    work = errand.work
    table = Table(
        options,
        seats=[],
        touched_at=work.now,
        id=work.new_id(),
        chat_id=errand.chat_id,
        thread_id=errand.request.thread_id,
    )
    seat_sender(errand, table)
    work.tx.tables.add(table)
    return table


def seat_sender(errand: Errand, table: Table) -> None:
    player = errand.player
    _add(table, Seat(player.name, player.id))
    errand.work.tx.seats.add(table.id, player.id)


def seat_computer(table: Table, level: Level) -> None:
    taken = {seat.name for seat in table.seats}
    _add(table, Seat(next((n for n in _COMPUTER_NAMES if n not in taken), ""), level=level))


def _add(table: Table, seat: Seat) -> None:
    if len(table.seats) >= MAX_PLAYERS:
        raise Declined(Notice.TABLE_FULL)
    seat.joined = max((other.joined for other in table.seats), default=0) + 1
    table.seats.append(seat)
