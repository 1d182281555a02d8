"""Tables by link: /invite, following a link or an invitation, and what the opener may do."""

import hmac
import re
from typing import Final

from stortok_bot.model.board import Phase
from stortok_bot.model.options import Options
from stortok_bot.model.table import Table
from stortok_bot.model.venue import PrivateChats
from stortok_bot.service.commands.base import sitting
from stortok_bot.service.commands.base.context import Context, Declined
from stortok_bot.service.commands.base.finding import open_table
from stortok_bot.service.commands.base.options import wished_computers, wished_options
from stortok_bot.service.commands.base.registry import Section, Where, button, command
from stortok_bot.service.game import lobbies, seating
from stortok_bot.service.outbox.group_messages import Delete
from stortok_bot.service.outbox.parcels import ShowNotice
from stortok_bot.service.outbox.posting import post
from stortok_bot.service.outbox.seat_messages import ShowHand
from stortok_bot.views import invitations as views
from stortok_bot.views import refusals
from stortok_bot.views.hand import Prompt
from stortok_bot.views.lobby import ALREADY_SEATED, SEATED_IN

_LINK: Final = re.compile(r"([0-9a-f]{1,13})-([0-9a-f]+)")
_PASTED: Final = re.compile(rf"\?start=({_LINK.pattern})")


@command("invite", "Play with friends, by a link", Section.START, listed=Where.PRIVATE)
def invite(ctx: Context) -> None:
    if not ctx.private:
        raise Declined(views.InviteInPrivate())
    options, computers = wished_options(ctx.arguments, Options()), wished_computers(ctx.arguments)
    if ctx.tap and (unused := _unused_lobby(ctx)):
        _show_again(ctx, unused)  # a double tap means one table
    else:
        sitting.show_new_lobby(ctx, sitting.open_lobby(ctx, PrivateChats(), options, computers))


def payload_in(text: str) -> str | None:
    """Of a link that was pasted, and not opened."""
    link = _PASTED.search(text)
    return link[1] if link else None


def follow_link(ctx: Context, payload: str) -> None:
    """The words after /start, which anyone can type."""
    link = _LINK.fullmatch(payload.strip())
    table = ctx.work.load(int(link[1], 16)) if link else None
    if link is None or table is None or not table.venue.by_link:
        raise Declined(views.BAD_LINK)
    if table.is_open and ctx.user_id in table.user_ids:
        _show_again(ctx, table)
    else:
        _check_admitted(ctx, table, link[2])
        sitting.sit_down(ctx, table)


@button("sit")
def accept_invitation(ctx: Context) -> None:
    table = ctx.work.load(ctx.intent.table_id)
    if table is None or not ctx.private:
        raise Declined(refusals.GAME_GONE)
    if table.is_open and ctx.user_id in table.user_ids:
        raise Declined(ALREADY_SEATED)
    if table.phase is not Phase.LOBBY:
        ctx.reply(views.SPENT_LINK, edit=True)
        return
    _check_admitted(ctx, table, ctx.intent.argument)
    sitting.sit_down(ctx, table)
    if table.venue.by_link or table.phase is not Phase.LOBBY:
        post(ctx.work, ctx.user_id, Delete(ctx.origin.message_id))  # the table itself follows
    else:
        ctx.reply(ShowNotice(SEATED_IN), table, edit=True)


@button("remove")
def remove(ctx: Context) -> None:
    """With no argument it asks whom."""
    table = _lobby_that_i_opened(ctx)
    guests = {str(s.user_id): s for s in table.seats if s.user_id not in (None, ctx.user_id)}
    if not ctx.intent.argument and guests:
        ctx.reply(views.RemoveWhom(tuple((s.name, int(key)) for key, s in guests.items())), table)
    elif (seat := guests.get(ctx.intent.argument)) and seat.user_id:
        table.barred.append(seat.user_id)
        seating.get_up(ctx.work, table, table.seats.index(seat))
        post(ctx.work, seat.user_id, views.REMOVED, table)
        ctx.reply(views.REMOVAL_DONE, edit=True)
        lobbies.deal_if_all_came(ctx.work, table)
    else:
        raise Declined(views.NOBODY_TO_REMOVE)


@button("relink")
def renew_link(ctx: Context) -> None:
    table = _lobby_that_i_opened(ctx)
    # Invitations carry the old code too, so the table waits for none of them.
    table.code, table.barred, table.rematch_of = seating.new_code(ctx.work), [], None
    seating.lobby_changed(ctx.work, table)
    ctx.answer(views.LINK_RENEWED)


def _check_admitted(ctx: Context, table: Table, code: str) -> None:
    if not table.code or not hmac.compare_digest(code, table.code) or ctx.user_id in table.barred:
        raise Declined(views.BAD_LINK)
    if table.phase is not Phase.LOBBY:
        raise Declined(views.SPENT_LINK)
    if table.is_full:
        raise Declined(views.FULL_LINK)


def _show_again(ctx: Context, table: Table) -> None:
    if table.phase is Phase.PLAYING:
        ctx.reply(ShowHand(Prompt.ASKED), table)
    else:
        sitting.show_lobby_again(ctx, table)


def _unused_lobby(ctx: Context) -> Table | None:
    for table in ctx.work.tables_of(ctx.user_id):
        is_new = table.phase is Phase.LOBBY and ctx.work.now - table.touched_at < 5
        if table.venue.by_link and is_new and len(table.seats) == 1:
            return table
    return None


def _lobby_that_i_opened(ctx: Context) -> Table:
    table = open_table(ctx)
    if table.phase is not Phase.LOBBY:
        raise Declined(refusals.ALREADY_DEALT)
    if not table.venue.by_link or table.opener_id != ctx.user_id:
        raise Declined(views.NOT_THE_OPENER)
    return table
