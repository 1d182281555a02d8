"""Stopping, starting and refilling a table's clock."""

from stortok_bot.model.clock import Clock, next_morning
from stortok_bot.model.people import Player
from stortok_bot.model.table import Table
from stortok_bot.service.outbox.group_messages import ShowBoard
from stortok_bot.service.outbox.posting import show_clock, to_group
from stortok_bot.service.unit_of_work import Work


def run_or_hold(work: Work, table: Table) -> None:
    """The clock runs unless the game is paused or the group cannot be written to."""
    if clock := table.clock:
        held = table.paused_at is not None or table.silenced_at is not None
        table.clock = clock.stopped(work.now) if held else clock.started(work.now)


def refill(work: Work, table: Table) -> None:
    if table.turn and table.turn.clock:
        table.turn.clock = Clock(table.options.pace, sleep=table.turn.clock.sleep)
        table.turn.reminded, table.turn.stand_in_votes = False, []
        run_or_hold(work, table)


def make_up_for_delay(work: Work, table: Table) -> bool:
    """A turn's time counts from when its player is told. Returns whether that changes it."""
    turn = table.turn
    if turn is None or turn.clock is None or turn.clock.since is None:
        return False
    if late := work.now - turn.clock.since > table.noticeable_delay:
        refill(work, table)
        turn.wake_at = next_morning(work.now, turn.clock.sleep)
        to_group(work, table, ShowBoard())  # by link it would add to the queue that was late
    return late


def apply_quiet_hours(work: Work, table: Table, player: Player) -> None:
    """New quiet hours count from now, but they lengthen a turn only once."""
    turn, quiet_hours = table.turn, work.quiet_hours(table, player)
    if turn is None or turn.clock is None or turn.clock.sleep == quiet_hours:
        return
    clock = turn.clock.with_sleep(quiet_hours, work.now)
    old, new = turn.clock.started(work.now).deadline, clock.started(work.now).deadline
    assert old is not None and new is not None
    if new > old + 1:
        if turn.sleep_extended:
            return
        turn.sleep_extended = True
    turn.clock = clock
    if turn.called:
        turn.wake_at = next_morning(work.now, clock.sleep)
    show_clock(work, table)
