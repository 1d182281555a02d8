"""Which table a request is about, and whether its sender has any business there."""

from typing import Final, NoReturn

from stortok_bot.model.board import Ending, Phase
from stortok_bot.model.table import Table
from stortok_bot.service.commands.base.context import Context, Declined
from stortok_bot.service.outbox.game_list import ShowGames
from stortok_bot.views import refusals
from stortok_bot.views.notice import Notice

_WHAT_HAPPENED: Final[dict[Ending, Notice]] = {
    Ending.PLAYED_OUT: refusals.GAME_OVER,
    Ending.RESIGNED: refusals.GAME_OVER,
    Ending.CANCELLED: refusals.GAME_CANCELLED,
    Ending.MATCH_STOPPED: refusals.GAME_CANCELLED,
    Ending.LOBBY_IDLE: refusals.LOBBY_IDLE,
    Ending.GROUP_SILENT: refusals.GroupSilent(),
}


def named_table(ctx: Context) -> Table:
    """The table that a button names, open or not. Its data may be forged."""
    table = ctx.work.load(ctx.intent.table_id)
    if table is None:
        raise Declined(refusals.GAME_GONE)
    if ctx.private:
        if table.seat_of(ctx.user_id) is None:
            raise Declined(refusals.NOT_SEATED)
    elif table.venue.group_id != ctx.venue.group_id:
        raise Declined(refusals.NOT_SEATED)
    return table


def table_here(ctx: Context) -> Table | None:
    """The open table of this group or topic, or the solo game of this private chat."""
    return ctx.work.load(ctx.work.tx.tables.open_in(ctx.venue))


def open_table(ctx: Context) -> Table:
    if ctx.intent.table_id is not None:
        table = named_table(ctx)
        if table.ending is not None:
            raise Declined(_WHAT_HAPPENED[table.ending])
        return table
    if ctx.private:
        return _one_of_mine(ctx)
    if here := table_here(ctx):
        return here
    raise Declined(refusals.NO_GAME)


def my_seat(ctx: Context, table: Table) -> int:
    seat = table.seat_of(ctx.user_id)
    if seat is None:
        raise Declined(refusals.JOIN_FIRST if table.phase is Phase.LOBBY else refusals.NOT_SEATED)
    return seat


def my_game(ctx: Context) -> tuple[Table, int]:
    """A game in progress, and the sender's seat in it, which they have not left."""
    table = open_table(ctx)
    if table.phase is not Phase.PLAYING:
        raise Declined(refusals.NOT_DEALT)
    seat = my_seat(ctx, table)
    if table.seats[seat].left:
        raise Declined(refusals.YOU_LEFT)
    return table, seat


def my_tables(ctx: Context) -> list[Table]:
    """A lesson is left out once another table has written since, so that it holds none up."""
    user_id = ctx.user_id
    tables = [table for table in ctx.work.tables_of(user_id) if table.seats_actively(user_id)]
    if not any(table.is_lesson for table in tables):
        return tables
    newest = max(tables, key=lambda table: (latest_message_id(ctx, table), table.is_lesson))
    return [table for table in tables if table is newest or not table.is_lesson]


def last_finished(ctx: Context) -> Table | None:
    """The table that a button names, in any phase; else the last finished one of this chat."""
    work = ctx.work
    if ctx.intent.table_id is not None:
        return named_table(ctx)
    if ctx.private:
        return work.load(work.tx.seats.last_finished_of(ctx.user_id))
    return work.load(work.tx.tables.last_finished_in(ctx.venue))


def replied_table(ctx: Context) -> int | None:
    """The table, open or not, whose latest private message the sender replied to."""
    return ctx.replied_to and ctx.work.tx.seats.table_of_message(ctx.user_id, ctx.replied_to)


def games_meant(ctx: Context) -> list[Table]:
    """The games in which a move typed in private may be meant. With several, the bot must ask."""
    tables, user_id = my_tables(ctx), ctx.user_id
    games = [table for table in tables if table.phase is Phase.PLAYING]
    if not games:
        raise Declined(refusals.NOT_DEALT if tables else refusals.NO_GAMES)
    waiting = [game for game in games if game.waits_for(user_id)]
    lapsed = [game for game in games if game.seats[my_seat(ctx, game)].timeouts]
    if len(waiting) != 1:
        return waiting or (lapsed or games)[:1]
    # The words may be meant for a turn that has just run out, and a solo game waits for ever.
    [game] = waiting
    others = games if game.venue.solo else lapsed
    return [game, *(o for o in others if latest_message_id(ctx, o) > latest_message_id(ctx, game))]


def latest_message_id(ctx: Context, table: Table) -> int:
    latest = ctx.work.tx.seats.latest_message(table.id, ctx.user_id)
    return latest.message_id if latest else 0


def ask_which(ctx: Context, tables: list[Table], verb: str, argument: str = "") -> NoReturn:
    now_at = tuple((table.id, table.game.state.moves_made if table.game else 0) for table in tables)
    ctx.reply(ShowGames(verb, argument, now_at))
    raise Declined(None)


def _one_of_mine(ctx: Context) -> Table:
    if replied := replied_table(ctx):
        ctx.intent = ctx.intent.about(replied)
        return open_table(ctx)
    tables = my_tables(ctx)
    if not tables:
        raise Declined(refusals.NO_GAMES)
    return tables[0] if len(tables) == 1 else ask_which(ctx, tables, ctx.intent.verb)
