"""Pausing a game, and going on."""

from typing import Final

from stortok_bot.model.events import Changed, ClockChanged, Occasion, Paused, Resumed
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
    clocks.run_or_hold(work, table)
    work.record(Paused(table, seat))


def check_resume(table: Table, seat: int) -> None:
    if table.paused_at is None:
        raise Blocked(Obstacle.NOT_PAUSED)


def resume(work: Work, table: Table, seat: int) -> None:
    check_resume(table, seat)
    end_pause(work, table, calls=table.on_turn is not table.seats[seat])
    work.record(Resumed(table, seat))


def end_pause(work: Work, table: Table, *, calls: bool) -> None:
    table.paused_at = None
    clocks.run_or_hold(work, table)
    was_called = table.turn is not None and table.turn.called
    turns.plan_or_call(work, table)
    if calls and was_called:
        turns.call_again(work, table, Occasion.RESUMED)
        work.record(Changed(table))
    else:
        work.record(ClockChanged(table))
