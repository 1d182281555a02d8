"""Pausing a game, and going on."""

from math import ceil
from typing import Final

from stortok_bot.model.clock import HOUR, when_all_awake
from stortok_bot.model.events import Changed, ClockChanged, Occasion, Paused, Resumed
from stortok_bot.model.moments import Moment
from stortok_bot.model.obstacles import Blocked, Obstacle
from stortok_bot.model.table import PAUSE_LIFE, Table
from stortok_bot.service.game import clocks, turns
from stortok_bot.service.game.checks import check_has_cards
from stortok_bot.service.unit_of_work import Work

_PAUSES_A_GAME: Final = 2


def check_pause(table: Table, seat: int) -> None:
    if table.venue.solo or table.desertion is not None:
        raise Blocked(Obstacle.NO_CLOCK)
    if table.paused_at is not None:
        raise Blocked(Obstacle.ALREADY_PAUSED, table)
    check_has_cards(table, seat)
    if table.seats[seat].pauses >= _PAUSES_A_GAME:
        raise Blocked(Obstacle.NO_PAUSES_LEFT)


def pause(work: Work, table: Table, seat: int, seconds: int | None = None) -> None:
    check_pause(table, seat)
    table.seats[seat].pauses += 1
    table.paused_at, table.pause_length = work.now, seconds or PAUSE_LIFE
    _last_until_morning(work, table, work.now + table.pause_length)
    clocks.run_or_hold(work, table)
    work.record(Paused(table, seat))


def run_out(work: Work, table: Table) -> None:
    """An outage may have moved its end into the night, or a player has given their zone since."""
    if _last_until_morning(work, table, work.now):
        work.record(ClockChanged(table))
    else:
        _end(work, table, calls=True)


def check_resume(table: Table, seat: int) -> None:
    if table.paused_at is None:
        raise Blocked(Obstacle.NOT_PAUSED)


def resume(work: Work, table: Table, seat: int) -> None:
    check_resume(table, seat)
    _end(work, table, calls=table.on_turn is not table.seats[seat])
    work.record(Resumed(table, seat))


def _last_until_morning(work: Work, table: Table, end: Moment) -> bool:
    """A live game's clock knows no night, so a long pause must not end in one."""
    if table.slow or table.paused_at is None or table.pause_length < HOUR:
        return False
    seats = sorted(table.seats, key=lambda seat: seat is not table.on_turn)
    players = filter(None, (work.player_at(seat) for seat in seats if seat.present))
    morning = when_all_awake(end, [player.quiet_hours(work.zone_at(table)) for player in players])
    if morning > end:
        table.pause_length = ceil(morning - table.paused_at)
    return morning > end


def _end(work: Work, table: Table, *, calls: bool) -> None:
    table.paused_at = None
    clocks.run_or_hold(work, table)
    was_called = table.turn is not None and table.turn.called
    turns.plan_or_call(work, table)
    if calls and was_called:
        turns.call_again(work, table, Occasion.RESUMED)
        work.record(Changed(table))
    else:
        work.record(ClockChanged(table))
