"""Stopping, starting and refilling a table's clock."""

from stortok_bot.model.clock import Clock, next_morning
from stortok_bot.model.events import ClockChanged, DelayMadeUp
from stortok_bot.model.obstacles import Blocked, Obstacle
from stortok_bot.model.table import Table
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


def check_more_time(table: Table, giver: int) -> None:
    if table.turn is None or table.turn.clock is None:
        raise Blocked(Obstacle.NO_CLOCK)
    if table.on_turn is table.seats[giver]:
        raise Blocked(Obstacle.MORE_TIME_SELF)
    if table.turn.more_time_given:
        raise Blocked(Obstacle.MORE_TIME_USED)


def give_more_time(work: Work, table: Table, giver: int) -> None:
    check_more_time(table, giver)
    assert table.turn is not None
    table.turn.more_time_given = True
    refill(work, table)
    work.record(ClockChanged(table))


def make_up_for_delay(work: Work, table: Table) -> bool:
    """A turn's time counts from when its player is told. Returns whether that changes it."""
    turn = table.turn
    if turn is None or turn.clock is None or turn.clock.since is None:
        return False
    if late := work.now - turn.clock.since > table.noticeable_delay:
        refill(work, table)
        turn.wake_at = next_morning(work.now, turn.clock.sleep)
        work.record(DelayMadeUp(table))
    return late


def apply_quiet_hours(work: Work, table: Table) -> None:
    """New quiet hours count from now, but they lengthen a turn only once."""
    if (player := work.player_at(table.on_turn)) is None:
        return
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
    work.record(ClockChanged(table))
