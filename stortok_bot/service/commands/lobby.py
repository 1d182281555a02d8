"""Opening a table and filling it: /new, /join, /addbot, /deal and the lobby's buttons."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from engine.ai import Level
from engine.rules import MAX_PLAYERS, MIN_PLAYERS
from stortok_bot.model.board import Ending, Phase
from stortok_bot.model.options import Options
from stortok_bot.model.table import Table
from stortok_bot.service.commands import solo
from stortok_bot.service.commands.base.context import Context, Declined
from stortok_bot.service.commands.base.finding import my_seat, named_table, open_table, table_here
from stortok_bot.service.commands.base.options import (
    checked_games,
    checked_pace,
    wished_computers,
    wished_options,
)
from stortok_bot.service.commands.base.registry import Allowance, Section, Where, button, command
from stortok_bot.service.game import dealing, endings, moving, seating
from stortok_bot.service.outbox.posting import show_board
from stortok_bot.views import lobby as views
from stortok_bot.views import refusals
from stortok_bot.views.clock import WELCOME_BACK
from stortok_bot.views.options import NO_SEAT_COUNT


@command("new", "Start a game", Section.START, Allowance.SEATING)
def new(ctx: Context) -> None:
    if ctx.private:
        solo.new(ctx)
        return
    options, computers = wished_options(ctx.arguments, Options()), wished_computers(ctx.arguments)
    if ctx.arguments.players and not computers and not ctx.said:
        raise Declined(NO_SEAT_COUNT)
    _open(ctx, options, computers)


@button("rematch", Allowance.SEATING)
def rematch(ctx: Context) -> None:
    if ctx.private:
        solo.rematch(ctx)
    else:
        _open(ctx, named_table(ctx).options)


@command("join", "Sit down", Section.START, Allowance.SEATING, listed=Where.GROUPS)
def join(ctx: Context) -> None:
    if ctx.private:
        # Only a request made in the group proves that its sender is in the group.
        raise Declined(refusals.GROUP_ONLY)
    _join(ctx, open_table(ctx))


@command("deal", "Deal the cards", Section.START, Allowance.FREE_IN_GROUP, listed=Where.GROUPS)
def deal(ctx: Context) -> None:
    table = open_table(ctx)
    if table.phase is Phase.PLAYING:
        raise Declined(refusals.ALREADY_DEALT)
    my_seat(ctx, table)
    if len(table.seats) < MIN_PLAYERS:
        raise Declined(views.TOO_FEW, table)
    dealing.deal(ctx.work, table)
    ctx.opens_private_chat = not ctx.player.reachable


@command(
    "addbot",
    "Seat a computer: easy, normal or hard",
    Section.START,
    Allowance.BOARD_EDIT,
    listed=Where.GROUPS,
)
def add_computer(ctx: Context) -> None:
    level, count = ctx.arguments.level or Level.NORMAL, ctx.arguments.computers or 1
    table = _my_lobby(ctx)
    _check_room(table)
    for _ in range(min(count, MAX_PLAYERS - len(table.seats))):
        seating.seat_computer(table, level)
    seating.lobby_changed(ctx.work, table)


@button("unbot", Allowance.BOARD_EDIT)
def remove_computer(ctx: Context) -> None:
    table = _my_lobby(ctx)
    chosen = ctx.intent.argument
    table.seats = [seat for seat in table.seats if not (seat.level and str(seat.joined) == chosen)]
    seating.lobby_changed(ctx.work, table)


@button("option", Allowance.BOARD_EDIT)
def set_option(ctx: Context) -> None:
    """A button names the value that it sets, so a double tap does no harm."""
    table = _my_lobby(ctx)
    options = table.options
    name, _, text = ctx.intent.argument.partition("=")
    if not text.isdigit():
        raise Declined(refusals.UNKNOWN_BUTTON)
    value = int(text)
    if name == "pace":
        table.options = replace(options, pace=checked_pace(value))
    elif name == "games":
        table.options = replace(options, games=checked_games(value))
    elif name == "hints":
        table.options = replace(options, hints=bool(value))
    elif name in asdict(options.rules):
        table.options = replace(options, rules=replace(options.rules, **{name: bool(value)}))
    else:
        raise Declined(refusals.UNKNOWN_BUTTON)
    seating.lobby_changed(ctx.work, table)


def _open(ctx: Context, options: Options, computers: Sequence[Level] = ()) -> None:
    work, player = ctx.work, ctx.player
    if table := table_here(ctx):
        if table.phase is not Phase.LOBBY:
            raise Declined(views.GAME_RUNNING, table)
        if table.opener_id is not None:
            if not ctx.tap:
                raise Declined(views.LOBBY_OPEN, table)
            # Two friends who both tap New game or Rematch mean the same lobby.
            _join(ctx, table)
            return
        endings.abandon(work, table, Ending.CANCELLED)
    ctx.spend_group_messages(1)
    if ctx.group is not None and ctx.group.language is None:
        ctx.group.language = player.language
    table = seating.open_table(work, ctx.venue, options, player)
    for level in computers:
        seating.seat_computer(table, level)
    show_board(work, table)
    ctx.opens_private_chat = not player.reachable


def _join(ctx: Context, table: Table) -> None:
    seat = table.seat_of(ctx.user_id)
    if table.phase is not Phase.LOBBY:
        if seat is None or ctx.tap or not table.seats[seat].left:
            raise Declined(refusals.ALREADY_DEALT)
        moving.come_back(ctx.work, table, seat)
        ctx.answer(WELCOME_BACK)
        return
    if seat is None:
        _check_room(table)
        seating.seat_player(table, ctx.player)
        seating.lobby_changed(ctx.work, table)
    ctx.opens_private_chat = not ctx.player.reachable
    if seat is not None:
        ctx.answer(views.ALREADY_SEATED)
    elif ctx.tap:
        ctx.answer(views.JOINED)


def _my_lobby(ctx: Context) -> Table:
    table = open_table(ctx)
    if table.phase is not Phase.LOBBY:
        raise Declined(refusals.ALREADY_DEALT)
    my_seat(ctx, table)
    return table


def _check_room(table: Table) -> None:
    if len(table.seats) >= MAX_PLAYERS:
        raise Declined(views.TABLE_FULL)
