"""/moretime, /pause, /resume and /back."""

from stortok_bot.model.table import PAUSE_LIFE, Table
from stortok_bot.model.when import When
from stortok_bot.service.commands.base import Asker, Declined, Invocation, Replier, sitting
from stortok_bot.service.commands.base.registry import Allowance, Section, command
from stortok_bot.service.commands.base.scopes import MY_GAME, Scope, is_open, mine
from stortok_bot.service.commands.base.whereabouts import last_table_left, my_tables
from stortok_bot.service.game import clocks, pauses
from stortok_bot.views import clock as views


@command(
    "moretime",
    "Give the player on turn more time",
    Section.CLOCK,
    MY_GAME.allowing(clocks.check_more_time),
    Allowance.FREE_IN_GROUP,
)
def more_time(asked: Invocation, reply: Replier) -> None:
    clocks.give_more_time(asked.work, asked.table, asked.seat)
    reply.answer(views.MORE_TIME, asked.table)


@command(
    "pause",
    "Stop the clock",
    Section.CLOCK,
    MY_GAME.allowing(pauses.check_pause),
    Allowance.FREE_IN_GROUP,
    example="2h",
)
def pause(
    asked: Invocation, reply: Replier, *, seconds: int | None = None, until: When | None = None
) -> None:
    work, table = asked.work, asked.table
    if until is not None:
        seconds = until.seconds_from(work.now, asked.player.zone or work.zone_at(table))
        if seconds is None:
            raise Declined(views.PAUSE_NEEDS_ZONE)
    if seconds is not None and not 0 < seconds <= PAUSE_LIFE:
        raise Declined(views.BAD_PAUSE)
    pauses.pause(work, table, asked.seat, seconds)
    length = table.pause_length
    until_morning = length > (seconds or PAUSE_LIFE)
    ends = views.PausedUntil(work.now + length, length, until_morning)
    reply.answer(ends if seconds or until_morning else views.PAUSED, table)


@command(
    "resume",
    "Start the clock again",
    Section.CLOCK,
    MY_GAME.allowing(pauses.check_resume),
    Allowance.FREE_IN_GROUP,
)
def resume(asked: Invocation, reply: Replier) -> None:
    pauses.resume(asked.work, asked.table, asked.seat)
    reply.answer(views.RESUMED, asked.table)


def _played_for_me(asker: Asker) -> list[Table]:
    """In private, whoever is back is back for every game that they were away from."""
    if not asker.private:
        return mine(asker)
    tables = my_tables(asker)
    away = [t for t in tables for seat in t.seats if seat.user_id == asker.user_id and seat.away]
    if found := away or last_table_left(asker):
        return found
    raise Declined(views.NOT_AWAY)


def _check_absent(table: Table, seat: int) -> None:
    if table.seats[seat].present:
        raise Declined(views.NOT_AWAY)


@command(
    "back",
    "Take my seat back from the stand-in",
    Section.CLOCK,
    Scope(_played_for_me, takes_all=True).that(is_open).allowing(_check_absent),
    Allowance.FREE_IN_GROUP,
)
def back(asked: Invocation, reply: Replier) -> None:
    sitting.take_seats_back(asked, reply, *asked.tables)
