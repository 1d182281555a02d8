"""The next game: /rematch, and a bystander's wish to be told of it."""

from stortok_bot.model.board import Phase
from stortok_bot.model.table import Table
from stortok_bot.service.commands import group_settings, lobby, solo
from stortok_bot.service.commands.base import sitting
from stortok_bot.service.commands.base.context import Context, Declined
from stortok_bot.service.commands.base.finding import last_finished, my_last_game
from stortok_bot.service.commands.base.registry import Allowance, Section, button, command
from stortok_bot.service.game import lobbies, places
from stortok_bot.views import invitations as views
from stortok_bot.views import refusals
from stortok_bot.views.lobby import GAME_RUNNING, LOBBY_OPEN


@command("rematch", "Play again with the same people", Section.START, Allowance.SEATING)
def rematch(ctx: Context) -> None:
    earlier = _earlier_game(ctx)
    if earlier.venue.solo:
        solo.rematch(ctx, earlier)
    elif not ctx.private:
        if (found := sitting.lobby_in_the_way(ctx)) is None:
            _open(ctx, earlier)
        elif found.rematch_of in (None, earlier.id) or ctx.user_id in found.user_ids:
            lobby.join_table(ctx, found)  # two friends who both ask mean the same game
        else:
            raise Declined(LOBBY_OPEN, found)  # another table's rematch
    elif (later := ctx.work.load(earlier.rematch_id)) and later.is_open:
        _join_from_private(ctx, later)
    elif earlier.venue.by_link:
        _open(ctx, earlier)
    else:
        # Only a request made in the group proves that its sender is still in the group.
        ctx.reply(views.RematchInGroup(), earlier)


@button("watch", Allowance.FREE_IN_GROUP)
def tell_me_of_the_next_game(ctx: Context) -> None:
    if ctx.group is None:
        raise Declined(refusals.GROUP_ONLY)
    tables = places.tables_at(ctx.work, ctx.venue)
    if any(ctx.user_id in table.user_ids for table in tables):
        raise Declined(GAME_RUNNING)
    if (found := places.lobby_among(tables)) and found.user_ids and not found.is_full:
        raise Declined(LOBBY_OPEN)
    ctx.work.tx.bystanders.add(ctx.group.id, ctx.player.id)
    ctx.answer(views.WILL_TELL)


def _earlier_game(ctx: Context) -> Table:
    found = (my_last_game(ctx) if ctx.intent.table_id is None else None) or last_finished(ctx)
    if found is None or found.is_open or (found.game is None and found.number == 1):
        raise Declined(views.NO_REMATCH)
    if (goes_on := ctx.work.load(found.next_id)) and goes_on.is_open:
        raise Declined(views.MATCH_GOES_ON, goes_on)
    return found


def _open(ctx: Context, earlier: Table) -> None:
    by_joining = sorted(earlier.seats, key=lambda seat: seat.joined)
    computers = [seat.level for seat in by_joining if seat.level]
    venue = earlier.venue if ctx.private else ctx.venue
    table = sitting.open_lobby(ctx, venue, earlier.options, computers)
    # Only someone who played may have the others invited, and only once.
    if (number := earlier.seat_of(ctx.user_id)) is not None:
        table.rematch_of, earlier.rematch_id = earlier.id, table.id
        if not earlier.seats[number].has_invited:
            earlier.seats[number].has_invited = True
            awaited = ctx.work.awaited_at(table)
            lobbies.invite(ctx.work, table, [seat.user_id for seat in awaited if seat.user_id])
    group_settings.ask_for_zone_once(ctx, table)
    sitting.show_new_lobby(ctx, table)
    lobbies.deal_if_all_came(ctx.work, table)


def _join_from_private(ctx: Context, table: Table) -> None:
    if table.phase is not Phase.LOBBY:
        raise Declined(refusals.ALREADY_DEALT)
    if ctx.user_id in table.user_ids:
        sitting.show_lobby_again(ctx, table)
    elif any(seat.user_id == ctx.user_id for seat in ctx.work.awaited_at(table)):
        sitting.accept_rematch(ctx, table)
    else:
        raise Declined(views.SPENT_LINK)
