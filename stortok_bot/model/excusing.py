"""Giving a table back the time for which nobody could be heard."""

from collections.abc import Sequence

from stortok_bot.model.moments import Moment
from stortok_bot.model.table import Table


def counts_time_since(table: Table) -> Moment | None:
    """The start of the time that its clock, its pause or its wait for the deal is using up."""
    if table.paused_at is not None:
        return max(table.paused_at, table.excused_until)
    if table.game is None and table.is_open:
        return max(table.touched_at, table.excused_until)
    return table.clock.since if table.clock else None


def excuse(table: Table, outages: Sequence[tuple[Moment, Moment]]) -> float:
    """Returns how much later the wait now ends. Doing it twice changes nothing more."""
    before = table.deadline or table.expires_at or 0
    for start, end in outages:
        if (since := counts_time_since(table)) is None or since >= end:
            continue
        lost = end - max(start, since)
        if table.paused_at is not None:
            table.pause_length, table.excused_until = table.pause_length + round(lost), end
        elif table.clock is not None:
            table.clock = table.clock.excused(start, end)
        else:
            table.touched_at, table.excused_until = table.touched_at + lost, end
    return (table.deadline or table.expires_at or 0) - before
