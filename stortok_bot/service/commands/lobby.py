"""Opening a table and filling it: /new, /join, /addbot, /deal and the lobby's buttons."""

from engine.ai import Level
from engine.rules import MAX_PLAYERS, MIN_PLAYERS
from stortok_bot.model.board import Phase
from stortok_bot.model.table import Table
from stortok_bot.service.commands import group_settings, invite, solo
from stortok_bot.service.commands.base import sitting
from stortok_bot.service.commands.base.context import Context, Declined
from stortok_bot.service.commands.base.finding import (
    ask_which,
    ask_which_table,
    invited_to,
    my_seat,
    my_tables,
    open_table,
    table_for_a_player,
    table_here,
)
from stortok_bot.service.commands.base.options import (
    tapped_option,
    wished_computers,
    wished_options,
)
from stortok_bot.service.commands.base.registry import Allowance, Section, Where, button, command
from stortok_bot.service.game import dealing, places, seating
from stortok_bot.views import lobby as views
from stortok_bot.views import refusals
from stortok_bot.views.options import NO_SEAT_COUNT


@command("new", "Start a game", Section.START, Allowance.SEATING)
def new(ctx: Context) -> None:
    if ctx.group is None:
        (invite.invite if ctx.arguments.friends else solo.new)(ctx)
        return
    options = wished_options(ctx.arguments, ctx.group.defaults)
    computers = wished_computers(ctx.arguments)
    if ctx.arguments.players and not computers and not ctx.said:
        raise Declined(NO_SEAT_COUNT)
    if (found := sitting.lobby_in_the_way(ctx)) is None:
        table = sitting.open_lobby(ctx, ctx.venue, options, computers)
        group_settings.ask_for_zone_once(ctx, table)
        sitting.show_new_lobby(ctx, table)
    elif ctx.tap:
        join_table(ctx, found)  # two friends who both tap New game mean the same lobby
    else:
        raise Declined(views.LOBBY_OPEN, found)


@command("join", "Sit down", Section.START, Allowance.SEATING, listed=Where.GROUPS)
def join(ctx: Context) -> None:
    if ctx.private:
        _join_from_private(ctx)
        return
    tables = places.tables_at(ctx.work, ctx.venue)
    if ctx.intent.table_id is not None or len(tables) < 2:
        join_table(ctx, open_table(ctx))
        return
    lobby, mine = places.lobby_among(tables), table_here(ctx)
    if lobby and mine and mine is not lobby and ctx.user_id not in mine.user_ids:
        ask_which_table(ctx, [mine, lobby])  # back to the game that they left, or to the new one
    join_table(ctx, lobby or mine or tables[0])


def join_table(ctx: Context, table: Table) -> None:
    seat = table.seat_of(ctx.user_id)
    if table.phase is not Phase.LOBBY:
        if seat is None:
            raise Declined(views.TOO_LATE)
        if not table.seats[seat].left:
            raise Declined(refusals.ALREADY_DEALT)
        sitting.take_seats_back(ctx, [table])
        return
    if seat is None:
        sitting.sit_down(ctx, table)
    ctx.opens_private_chat = not ctx.player.reachable
    if seat is not None:
        ctx.answer(views.ALREADY_SEATED)
    elif ctx.tap:
        ctx.answer(views.JOINED)


@command("deal", "Deal the cards", Section.START, Allowance.FREE_IN_GROUP)
def deal(ctx: Context) -> None:
    table = _table_to_deal(ctx)
    if len(table.seats) < MIN_PLAYERS:
        raise Declined(views.TOO_FEW, table)
    dealing.deal(ctx.work, table)
    ctx.opens_private_chat = not ctx.player.reachable


@command(
    "addbot",
    "Seat a computer: easy, normal or hard",
    Section.START,
    Allowance.BOARD_EDIT,
)
def add_computer(ctx: Context) -> None:
    level, count = ctx.arguments.level or Level.NORMAL, ctx.arguments.computers or 1
    table = _my_lobby(ctx)
    sitting.check_room(table)
    for _ in range(min(count, MAX_PLAYERS - len(table.seats))):
        seating.seat_computer(table, level)
    seating.lobby_changed(ctx.work, table)


@button("unbot", Allowance.BOARD_EDIT)
def remove_computer(ctx: Context) -> None:
    table, chosen = _my_lobby(ctx), ctx.intent.argument
    kept = [seat for seat in table.seats if not (seat.level and str(seat.joined) == chosen)]
    if kept == table.seats:
        raise Declined(views.NO_COMPUTER)
    table.seats = kept
    seating.lobby_changed(ctx.work, table)


@button("option", Allowance.BOARD_EDIT)
def set_option(ctx: Context) -> None:
    table = _my_lobby(ctx)
    name, _, value = ctx.intent.argument.partition("=")
    table.options = tapped_option(table.options, name, value)
    seating.lobby_changed(ctx.work, table)
    group_settings.ask_for_zone_once(ctx, table)


def _join_from_private(ctx: Context) -> None:
    if ctx.intent.table_id is None and (rematch := invited_to(ctx)):
        sitting.accept_rematch(ctx, rematch)
    elif left := sitting.last_table_left(ctx):
        sitting.take_seats_back(ctx, left)
    else:
        raise Declined(views.JOIN_ELSEWHERE)


def _table_to_deal(ctx: Context) -> Table:
    """In private, games that are under way are not worth asking about."""
    undealt = [table for table in my_tables(ctx) if table.game is None] if ctx.private else []
    if undealt and ctx.intent.table_id is None and ctx.replied_to is None:
        table = undealt[0] if len(undealt) == 1 else ask_which(ctx, undealt, ctx.intent.verb)
    else:
        table = table_for_a_player(ctx)
    if table.phase is Phase.PLAYING:
        raise Declined(refusals.ALREADY_DEALT)
    my_seat(ctx, table)
    return table


def _my_lobby(ctx: Context) -> Table:
    table = _table_to_deal(ctx)
    if table.phase is not Phase.LOBBY:
        raise Declined(refusals.ALREADY_DEALT)
    return table
