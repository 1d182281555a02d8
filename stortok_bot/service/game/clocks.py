"""Stopping, starting and refilling a table's clock."""

from typing import Final

from stortok_bot.model.clock import DAY, Clock, next_morning
from stortok_bot.model.events import Changed, ClockChanged, TimeGiven
from stortok_bot.model.obstacles import Blocked, Obstacle
from stortok_bot.model.table import Table
from stortok_bot.service.unit_of_work import Work

_LEAST_MORE_TIME: Final = 0.5  # of a turn


def run_or_hold(work: Work, table: Table) -> None:
    """The clock runs unless the game is paused or the group cannot be written to."""
    if clock := table.clock:
        held = table.paused_at is not None or table.silenced_at is not None
        table.clock = clock.stopped(work.now) if held else clock.started(work.now)


def refill(work: Work, table: Table, at_least_adding: float = 0) -> None:
    if (turn := table.turn) and turn.clock:
        left = max(table.options.pace, turn.clock.stopped(work.now).left + at_least_adding)
        turn.clock = Clock(left, sleep=turn.clock.sleep)
        turn.reminded, turn.stand_in_votes = False, []
        run_or_hold(work, table)


def set_morning_call(work: Work, table: Table) -> None:
    """A group's time zone stops a player's clock too, but is no ground for waking them."""
    turn, player = table.wait, work.player_at(table.on_turn)
    is_known = turn.called and player is not None and player.zone is not None
    turn.wake_at = next_morning(work.now, turn.clock.sleep) if turn.clock and is_known else None


def check_more_time(table: Table, giver: int) -> None:
    if table.turn is None or table.turn.clock is None:
        raise Blocked(Obstacle.NO_CLOCK)
    if table.on_turn is table.seats[giver]:
        raise Blocked(Obstacle.MORE_TIME_SELF)
    if table.turn.more_time_given:
        raise Blocked(Obstacle.MORE_TIME_USED)


def give_more_time(work: Work, table: Table, giver: int) -> None:
    check_more_time(table, giver)
    table.wait.more_time_given = True
    refill(work, table, at_least_adding=_LEAST_MORE_TIME * table.options.pace)
    work.record(TimeGiven(table, giver))


def make_up_for_delay(work: Work, table: Table) -> bool:
    """A turn's time counts from when its player is told. Returns whether that changes it."""
    turn = table.turn
    if turn is None or turn.clock is None or turn.clock.since is None:
        return False
    if late := work.now - turn.clock.since > table.noticeable_delay:
        refill(work, table)
        set_morning_call(work, table)
        work.record(Changed(table))
    return late


def apply_quiet_hours(work: Work, table: Table) -> bool:
    """New quiet hours count from now. Returns false if the turn must keep its deadline.

    That is so once they have given more than the longest nights would: only moving them again
    and again can do that.
    """
    turn, player = table.turn, work.player_at(table.on_turn)
    if turn is None or turn.clock is None or player is None:
        return True
    if (quiet_hours := work.quiet_hours(table, player)) == turn.clock.sleep:
        return True
    clock = turn.clock.with_sleep(quiet_hours, work.now)
    old, new = turn.clock.started(work.now).deadline, clock.started(work.now).deadline
    assert old is not None and new is not None
    if (gained := turn.rest_gained + round(new - old)) > (
        1 + _LEAST_MORE_TIME
    ) * table.options.pace + DAY:
        return False
    turn.clock, turn.rest_gained = clock, gained
    set_morning_call(work, table)
    work.record(ClockChanged(table))
    return True
