"""/moretime, /pause, /resume and /back."""

from typing import Final

from stortok_bot.model.table import PAUSE_LIFE, Table
from stortok_bot.service.commands.base import sitting
from stortok_bot.service.commands.base.context import Context, Declined
from stortok_bot.service.commands.base.finding import (
    my_game,
    my_seat,
    my_tables,
    table_for_a_player,
)
from stortok_bot.service.commands.base.registry import Allowance, Section, command
from stortok_bot.service.game import clocks, turns
from stortok_bot.service.outbox.posting import show_clock, tell_without_board
from stortok_bot.views import clock as views
from stortok_bot.views.moves import YOU_ARE_OUT

_PAUSES_A_GAME: Final = 2


@command(
    "moretime", "Give the player on turn a fresh clock", Section.CLOCK, Allowance.FREE_IN_GROUP
)
def more_time(ctx: Context) -> None:
    table, seat = my_game(ctx)
    turn, on_turn = table.turn, table.on_turn
    if turn is None or turn.clock is None or on_turn is None:
        raise Declined(views.NO_CLOCK)
    if on_turn is table.seats[seat]:
        raise Declined(views.MORE_TIME_SELF)
    if turn.more_time_given:
        raise Declined(views.MORE_TIME_USED)
    turn.more_time_given = True
    clocks.refill(ctx.work, table)
    show_clock(ctx.work, table)
    ctx.answer(views.MORE_TIME, table)


@command("pause", "Stop the clock", Section.CLOCK, Allowance.FREE_IN_GROUP)
def pause(ctx: Context) -> None:
    length = _pause_length(ctx)
    work, (table, seat_number) = ctx.work, my_game(ctx)
    seat = table.seats[seat_number]
    if table.venue.solo or table.desertion is not None:
        raise Declined(views.NO_CLOCK)
    if table.paused_at is not None:
        raise Declined(views.ALREADY_PAUSED, table)
    if not table.dealt.state.hands[seat_number]:
        raise Declined(YOU_ARE_OUT)
    if seat.pauses >= _PAUSES_A_GAME:
        raise Declined(views.NO_PAUSES_LEFT)
    seat.pauses += 1
    table.paused_at, table.pause_length = work.now, length or PAUSE_LIFE
    clocks.run_or_hold(work, table)
    show_clock(work, table)
    tell_without_board(work, table, views.PausedBy(seat_number), but=seat)
    ctx.answer(views.PausedUntil(work.now + length, length) if length else views.PAUSED, table)


def _pause_length(ctx: Context) -> int | None:
    seconds, until = ctx.arguments.seconds, ctx.arguments.until
    if until is not None:
        group = ctx.work.group_of(my_game(ctx)[0])
        zone = ctx.player.zone or (group.zone if group else None)
        seconds = until.seconds_from(ctx.work.now, zone)
        if seconds is None:
            raise Declined(views.PAUSE_NEEDS_ZONE)
    if seconds is not None and not 0 < seconds <= PAUSE_LIFE:
        raise Declined(views.BAD_PAUSE)
    return seconds


@command("resume", "Start the clock again", Section.CLOCK, Allowance.FREE_IN_GROUP)
def resume(ctx: Context) -> None:
    table, seat = my_game(ctx)
    if table.paused_at is None:
        raise Declined(views.NOT_PAUSED)
    turns.end_pause(ctx.work, table, ping=not table.waits_for(ctx.user_id))
    tell_without_board(ctx.work, table, views.ResumedBy(seat), but=table.seats[seat])
    ctx.answer(views.RESUMED, table)


@command("back", "Take my seat back from the stand-in", Section.CLOCK, Allowance.FREE_IN_GROUP)
def back(ctx: Context) -> None:
    tables = _games_played_for_me(ctx)
    if not tables:
        raise Declined(views.NOT_AWAY)
    sitting.take_seats_back(ctx, tables)


def _games_played_for_me(ctx: Context) -> list[Table]:
    """In private, whoever is back is back for every game that they were away from."""
    if not ctx.private:
        table = table_for_a_player(ctx)
        return [] if table.seats[my_seat(ctx, table)].present else [table]
    away = [
        table
        for table in my_tables(ctx)
        if table.seats[my_seat(ctx, table)].away and ctx.intent.table_id in (None, table.id)
    ]
    return away or sitting.last_table_left(ctx)
