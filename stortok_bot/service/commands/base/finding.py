"""Which table a request is about, and whether its sender has any business there."""

from math import inf
from typing import Final, NoReturn

from stortok_bot.model.board import Ending, Phase
from stortok_bot.model.clock import MINUTE
from stortok_bot.model.intents import Intent
from stortok_bot.model.questions import Answer, Subject
from stortok_bot.model.table import Table
from stortok_bot.service.commands.base.context import Context, Declined
from stortok_bot.service.commands.base.readings import KeptReading
from stortok_bot.service.game import places
from stortok_bot.service.outbox.game_list import ShowGames
from stortok_bot.service.outbox.snapshots import board_of
from stortok_bot.service.outbox.table_list import ShowTables
from stortok_bot.views import refusals
from stortok_bot.views.leaving import LEFT_BY_LINK
from stortok_bot.views.message import plain
from stortok_bot.views.names import place_name
from stortok_bot.views.notice import Notice
from stortok_bot.views.translator import translator

_JUST_ENDED: Final = MINUTE  # after which no typed move is meant for that game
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
    """In private, the solo game. In a group the sender's table, or else the one that they mean."""
    tables, sender = places.tables_at(ctx.work, ctx.venue), ctx.origin.sender
    sat_at = [table for table in tables if sender and table.seat_of(sender.id) is not None]
    sits_at = [table for table in sat_at if sender and sender.id in table.user_ids]
    replied = [table for table in tables if ctx.replied_to and table.board_id == ctx.replied_to]
    meant = sits_at or replied or sat_at or tables
    return meant[0] if len(meant) == 1 else None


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
    if tables := places.tables_at(ctx.work, ctx.venue):
        ask_which_table(ctx, tables)
    raise Declined(refusals.NO_GAME)


def my_seat(ctx: Context, table: Table) -> int:
    seat = table.seat_of(ctx.user_id)
    if seat is None:
        in_lobby = table.phase is Phase.LOBBY
        raise Declined(refusals.JOIN_FIRST if in_lobby else refusals.NOT_SEATED, table)
    return seat


def table_for_a_player(ctx: Context) -> Table:
    """For what only a player can do, so that an onlooker is not asked which table they mean."""
    in_group = not ctx.private and ctx.intent.table_id is None
    if in_group and table_here(ctx) is None and places.tables_at(ctx.work, ctx.venue):
        raise Declined(refusals.NOT_SEATED)
    return open_table(ctx)


def my_game(ctx: Context) -> tuple[Table, int]:
    """A game in progress, and the sender's seat in it, which they have not left."""
    table = table_for_a_player(ctx)
    if table.phase is not Phase.PLAYING:
        raise Declined(refusals.NOT_DEALT)
    seat = my_seat(ctx, table)
    if table.seats[seat].left:
        raise Declined(LEFT_BY_LINK if table.venue.by_link else refusals.YOU_LEFT, table)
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
    """The table that a button names, in any phase; else the last finished one that is meant."""
    work = ctx.work
    if ctx.intent.table_id is not None:
        return named_table(ctx)
    if ctx.private:
        return work.load(work.tx.seats.last_finished_of(ctx.user_id))
    sender = ctx.origin.sender
    mine = work.load(work.tx.seats.last_finished_of(sender.id, ctx.venue)) if sender else None
    if mine and mine.badge:  # it was one of several tables
        return mine
    return work.load(work.tx.tables.last_finished_in(ctx.venue))


def my_last_game(ctx: Context) -> Table | None:
    """Played out or cancelled."""
    work, seats, venue = ctx.work, ctx.work.tx.seats, None if ctx.private else ctx.venue
    ids = seats.last_finished_of(ctx.user_id, venue), seats.last_closed_of(ctx.user_id, venue)
    games = [game for game in map(work.load, ids) if game and not game.is_lesson]
    return max(games, key=lambda game: game.ended_at or 0, default=None)


def invited_to(ctx: Context) -> Table | None:
    """The rematch of the sender's last game, while it waits for them."""
    earlier = my_last_game(ctx)
    later = ctx.work.load(earlier.rematch_id) if earlier else None
    awaited = ctx.work.awaited_at(later) if later else []
    return later if any(seat.user_id == ctx.user_id for seat in awaited) else None


def replied_table(ctx: Context) -> int | None:
    """The table, open or not, whose latest private message the sender replied to."""
    return ctx.replied_to and ctx.work.tx.seats.table_of_message(ctx.user_id, ctx.replied_to)


def games_meant(ctx: Context) -> list[Table]:
    """The games in which a move typed in private may be meant. With several, the bot must ask."""
    tables, user_id = my_tables(ctx), ctx.user_id
    games = [table for table in tables if table.phase is Phase.PLAYING]
    waiting = [game for game in games if game.waits_for(user_id)]
    replied = ctx.work.load(replied_table(ctx))
    if replied and (replied.is_open or not replied.venue.solo or not waiting):
        return [replied]
    if not games:
        raise Declined(refusals.NOT_DEALT) if tables else _in_no_game(ctx)
    seats = [(game, game.seats[my_seat(ctx, game)]) for game in games]
    lapsed = [game for game, seat in seats if seat.timeouts or seat.away]
    if len(waiting) != 1:
        return waiting or (lapsed or games)[:1]
    # The words may be meant for a turn that has just run out, and a solo game waits for ever.
    [game] = waiting
    others = games if game.venue.solo else lapsed
    newer = [o for o in others if latest_message_id(ctx, o) > latest_message_id(ctx, game)]
    # A solo game that does not wait is only a moment from doing so.
    solo = [other for other in games if other.venue.solo and other is not game]
    return [game, *newer, *solo]


def is_in_doubt(ctx: Context, game: Table) -> bool:
    """Whether words in private may be meant for another game than the only one that waits.

    Only each game's latest message is known, so a reply to any other proves little.
    """
    replied_to, latest = ctx.replied_to, latest_message_id(ctx, game)
    if game.turn is None or not game.waits_for(ctx.user_id) or replied_to == latest:
        return False
    if replied_to is not None and (replied_to < latest or len(my_tables(ctx)) > 1):
        return True
    if replied_to is None and game.venue.solo:
        return False
    other = ctx.work.load(ctx.work.tx.seats.last_closed_of(ctx.user_id))
    if other is None or other.ended_at is None:
        return False
    if replied_to is not None:
        return other.ended_at >= game.turn.started
    is_sudden = other.venue.solo or other.ending is not Ending.PLAYED_OUT
    return is_sudden and ctx.work.now - other.ended_at < _JUST_ENDED


def game_in_hand(ctx: Context, *, by_the_clock: bool = False) -> Table:
    """The game that a question is most likely about. Nothing changes, so the bot need not ask."""
    if ctx.private:
        games = sorted(games_meant(ctx), key=lambda game: -latest_message_id(ctx, game))
        meant = min(games, key=lambda game: game.deadline or inf) if by_the_clock else games[0]
        ctx.intent = ctx.intent.about(meant.id)
    table = open_table(ctx)
    if table.phase is not Phase.PLAYING:
        raise Declined(refusals.NOT_DEALT)
    return table


def latest_message_id(ctx: Context, table: Table) -> int:
    latest = ctx.work.tx.seats.latest_message(table.id, ctx.user_id)
    return latest.message_id if latest else 0


def ask_which(ctx: Context, tables: list[Table], verb: str, argument: str = "") -> NoReturn:
    """Whatever else the words gave waits with the question, whose buttons then work only once."""
    kept = KeptReading(None if ctx.tap or ctx.move else ctx.arguments, ctx.move)
    if ctx.said or ctx.move or (kept.arguments and not kept.arguments.is_empty):
        argument = ctx.ticket
    now_at = {table.id: table.game.state.moves_made if table.game else 0 for table in tables}
    answers = [
        Answer(
            Intent(verb, table.id, now_at[table.id], argument),
            plain(place_name(translator(ctx.language), board_of(ctx.work, table))),
            kept.to_data(),
        )
        for table in sorted(tables, key=lambda t: (not t.waits_for(ctx.user_id), t.deadline or inf))
    ]
    ctx.ask(ShowGames(verb, argument, tuple(now_at.items())), Subject.GAME, answers)
    raise Declined(None)


def ask_which_table(ctx: Context, tables: list[Table]) -> NoReturn:
    ctx.reply(ShowTables(ctx.intent.verb, tuple(table.id for table in tables)))
    raise Declined(None)


def _in_no_game(ctx: Context) -> Declined:
    """Whoever has left a table by link has no board to remind them of it."""
    left = [table for table in ctx.work.tables_of(ctx.user_id) if table.venue.by_link]
    return Declined(LEFT_BY_LINK, left[0]) if left else Declined(refusals.NO_GAMES)


def _one_of_mine(ctx: Context) -> Table:
    if replied := replied_table(ctx):
        ctx.intent = ctx.intent.about(replied)
        return open_table(ctx)
    tables = my_tables(ctx)
    if not tables:
        raise _in_no_game(ctx)
    return tables[0] if len(tables) == 1 else ask_which(ctx, tables, ctx.intent.verb)
