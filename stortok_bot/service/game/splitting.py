"""Finding places in a group for everyone in a lobby, at the deal."""

from math import ceil

from engine.rules import MAX_PLAYERS
from stortok_bot.model.table import Table
from stortok_bot.service.game import places
from stortok_bot.service.unit_of_work import Work


def into_tables(work: Work, lobby: Table) -> list[Table]:
    """As few as possible, evenly and by lot. The first is the lobby itself."""
    count = ceil(len(lobby.seats) / MAX_PLAYERS)
    if count == 1 and lobby.start is None:
        return [lobby]
    placed = places.tables_at(work, lobby.venue)
    if lobby.start is not None:
        lobby.slot, lobby.start = places.free_slot(placed), None
    tables, seats = [lobby], lobby.seats
    if count > 1:
        seats = work.rng.sample(seats, len(seats))
        lobby.seats = seats[::count]
    for number in range(1, count):
        table = Table(lobby.options, seats[number::count], work.now, id=work.new_id())
        table.venue, table.slot = lobby.venue, places.free_slot([*placed, *tables])
        work.tx.tables.add(table)
        tables.append(table)
    places.number_tables(work, lobby.venue)
    return tables
