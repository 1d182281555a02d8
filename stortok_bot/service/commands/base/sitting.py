"""Opening a lobby and sitting down in one, with the reasons why a sender may not."""

from engine.ai import Level
from engine.rules import MAX_PLAYERS
from stortok_bot.locales import DEFAULT_LANGUAGE
from stortok_bot.model.board import Ending
from stortok_bot.model.options import Options
from stortok_bot.model.table import Table
from stortok_bot.model.venue import MOST_TABLES_BY_LINK, Venue
from stortok_bot.service.commands.base.context import Context, Declined
from stortok_bot.service.commands.base.finding import latest_message_id, my_seat
from stortok_bot.service.game import endings, lobbies, moving, places, seating
from stortok_bot.service.outbox.lobby_messages import ShowLobby
from stortok_bot.service.outbox.parcels import ShowNotice
from stortok_bot.views import lobby as views
from stortok_bot.views.clock import WELCOME_BACK
from stortok_bot.views.invitations import TOO_MANY_LINKS
from stortok_bot.views.refusals import YOU_LEFT


def lobby_in_the_way(ctx: Context) -> Table | None:
    """This group's lobby, if anyone sits in it. One that everyone has left is closed."""
    lobby = places.lobby_among(places.tables_at(ctx.work, ctx.venue))
    if lobby is not None and not lobby.user_ids:
        endings.abandon(ctx.work, lobby, Ending.CANCELLED)
        return None
    return lobby


def open_lobby(ctx: Context, venue: Venue, options: Options, computers: list[Level]) -> Table:
    work, player = ctx.work, ctx.player
    check_free(ctx, venue)
    if places.free_slot(places.tables_at(work, venue)) is None:
        raise Declined(views.NO_FREE_TABLE)
    if ctx.group is not None:
        ctx.spend_group_messages(1)
    table = seating.open_table(work, venue, options, player)
    for level in computers[: MAX_PLAYERS - 1]:
        seating.seat_computer(table, level)
    if ctx.group is not None:
        is_told = player.language_chosen or (ctx.origin.sender and ctx.origin.sender.language)
        if is_told or player.language != DEFAULT_LANGUAGE:  # else it may be a mere fallback
            ctx.group.language = ctx.group.language or player.language
        ctx.opens_private_chat = not player.reachable
    return table


def show_new_lobby(ctx: Context, table: Table) -> None:
    seating.lobby_changed(ctx.work, table)
    places.number_tables(ctx.work, table.venue)
    lobbies.tell_bystanders(ctx.work, table)


def show_lobby_again(ctx: Context, table: Table) -> None:
    """In private. A group's lobby can only be spoken of there."""
    if not table.venue.by_link:
        ctx.reply(ShowNotice(views.SEATED_IN), table)
        return
    seating.withdraw_lobby(ctx.work, table.seats[my_seat(ctx, table)])
    ctx.reply(ShowLobby(), table)


def sit_down(ctx: Context, table: Table) -> None:
    check_free(ctx, table.venue)
    check_room(table)
    seating.seat_player(table, ctx.player)
    seating.lobby_changed(ctx.work, table)
    lobbies.deal_if_all_came(ctx.work, table)


def accept_rematch(ctx: Context, table: Table) -> None:
    """In private, where only a table by link shows its lobby."""
    sit_down(ctx, table)
    if not table.venue.by_link:
        ctx.answer(views.JOINED)


def last_table_left(ctx: Context) -> list[Table]:
    """One at most, and one by link before a group's."""
    left = [
        table
        for table in ctx.work.tables_of(ctx.user_id)
        if ctx.user_id not in table.user_ids and ctx.intent.table_id in (None, table.id)
    ]
    return sorted(left, key=lambda table: (table.venue.by_link, latest_message_id(ctx, table)))[-1:]


def take_seats_back(ctx: Context, tables: list[Table]) -> None:
    """From the stand-in, whether the sender was away or had left."""
    for table in tables:
        seat = my_seat(ctx, table)
        if table.seats[seat].left:
            if ctx.private and not table.venue.by_link:
                raise Declined(YOU_LEFT)  # they may have left the group as well
            check_free(ctx, table.venue)
        moving.come_back(ctx.work, table, seat)
    ctx.answer(WELCOME_BACK)


def check_free(ctx: Context, venue: Venue) -> None:
    if venue.by_link and len(places.tables_by_link(ctx.work, ctx.user_id)) >= MOST_TABLES_BY_LINK:
        raise Declined(TOO_MANY_LINKS)
    for table in places.tables_at(ctx.work, venue):
        if ctx.user_id in table.user_ids:
            raise Declined(views.GAME_RUNNING, table)


def check_room(table: Table) -> None:
    if table.is_full:
        raise Declined(views.TABLE_FULL)
