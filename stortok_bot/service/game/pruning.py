"""A table that was never played is not kept."""

from typing import Final

from stortok_bot.model.clock import DAY, MINUTE
from stortok_bot.model.table import Table
from stortok_bot.service.unit_of_work import Work

# For so long its buttons still work, and its last messages can be sent.
KEEP_DISCARDED: Final = MINUTE
KEEP_ABANDONED: Final = DAY


def prune_if_unplayed(work: Work, table: Table, after: float) -> None:
    """For a table that has closed with no result."""
    humans = (number for number, seat in enumerate(table.seats) if seat.level is None)
    was_played = table.game and any(table.last_turn_of(seat) is not None for seat in humans)
    if table.is_lesson or (table.number == 1 and not was_played):
        work.tx.cleanups.add(table.id, work.now + after)
