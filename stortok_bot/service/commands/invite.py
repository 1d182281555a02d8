"""Tables by link: /invite, following a link or an invitation, and what the opener may do."""

import hmac
import re
from typing import Final, Unpack

from stortok_bot.model.board import Phase
from stortok_bot.model.options import Options
from stortok_bot.model.table import Table
from stortok_bot.model.venue import PrivateChats
from stortok_bot.service.commands.base import Asker, Declined, Invocation, Replier, sitting
from stortok_bot.service.commands.base.options import TableWish, wished_computers
from stortok_bot.service.commands.base.registry import Section, button, command
from stortok_bot.service.commands.base.scopes import MY_LOBBY
from stortok_bot.service.game import rematches, seating
from stortok_bot.service.outbox.chores import Delete
from stortok_bot.service.outbox.parcels import ShowNotice
from stortok_bot.service.outbox.posting import post
from stortok_bot.views import invitations as views
from stortok_bot.views import refusals
from stortok_bot.views.lobby import ALREADY_SEATED, SEATED_IN

_LINK: Final = re.compile(r"([0-9a-f]{1,13})-([0-9a-f]+)")
_PASTED: Final = re.compile(rf"\?start=({_LINK.pattern})")


@command(
    "invite",
    "Play with friends, by a link",
    Section.START,
    example="10m",
    in_a_group=views.InviteInPrivate(),
)
def invite(asked: Invocation, reply: Replier, **wish: Unpack[TableWish]) -> None:
    if asked.tap and (unused := _unused_lobby(asked)):
        sitting.show_again(asked, reply, unused)  # a double tap means one table
    else:
        sitting.open_lobby(asked, reply, PrivateChats(), Options(), wished_computers(wish), wish)


def payload_in(text: str) -> str | None:
    """Of a link that was pasted, and not opened."""
    link = _PASTED.search(text)
    return link[1] if link else None


def follow_link(asked: Invocation, reply: Replier, payload: str) -> None:
    """The words after /start, which anyone can type."""
    link = _LINK.fullmatch(payload.strip())
    table = asked.work.load(int(link[1], 16)) if link else None
    if link is None or table is None or not table.venue.by_link:
        raise Declined(views.BAD_LINK)
    if table.is_open and asked.user_id in table.user_ids:
        sitting.show_again(asked, reply, table)
    else:
        _sit_down(asked, table, link[2])


@button("sit", edits_question=True, in_a_group=refusals.GAME_GONE)
def accept_invitation(asked: Invocation, reply: Replier) -> None:
    """Its code is what admits the sender, who has no seat yet."""
    if (table := asked.work.load(asked.intent.table_id)) is None:
        raise Declined(refusals.GAME_GONE)
    if table.is_open and asked.user_id in table.user_ids:
        raise Declined(ALREADY_SEATED)
    if table.phase is not Phase.LOBBY:
        reply.send(views.SPENT_LINK, edit=True)
        return
    _sit_down(asked, table, asked.intent.argument)
    if table.venue.by_link or table.phase is not Phase.LOBBY:
        post(asked.work, asked.user_id, Delete(asked.origin.message_id))  # the table itself follows
    else:
        reply.send(ShowNotice(SEATED_IN), table, edit=True)


def _opened_it(asker: Asker, table: Table) -> None:
    if not table.venue.by_link or table.opener_id != asker.user_id:
        raise Declined(views.NOT_THE_OPENER)


@button("remove", MY_LOBBY.that(_opened_it))
def remove(asked: Invocation, reply: Replier) -> None:
    """With no argument it asks whom."""
    table, chosen = asked.table, asked.intent.argument
    guests = {str(s.user_id): s for s in table.seats if s.user_id not in (None, asked.user_id)}
    if not chosen and guests:
        reply.send(views.RemoveWhom(tuple((s.name, int(key)) for key, s in guests.items())), table)
    elif (seat := guests.get(chosen)) and seat.user_id:
        table.barred.append(seat.user_id)
        seating.get_up(asked.work, table, table.seats.index(seat))
        reply.send(views.REMOVAL_DONE, edit=True)
        post(asked.work, seat.user_id, views.REMOVED, table)
        rematches.go_on(asked.work, table)
    else:
        raise Declined(views.NOBODY_TO_REMOVE)


@button("relink", MY_LOBBY.that(_opened_it))
def renew_link(asked: Invocation, reply: Replier) -> None:
    seating.renew_link(asked.work, asked.table)
    reply.answer(views.LINK_RENEWED)


def _sit_down(asked: Invocation, table: Table, code: str) -> None:
    if not table.code or not hmac.compare_digest(code, table.code) or asked.user_id in table.barred:
        raise Declined(views.BAD_LINK)
    if table.phase is not Phase.LOBBY:
        raise Declined(views.SPENT_LINK)
    if table.is_full and table.venue.by_link:
        raise Declined(views.FULL_LINK)
    seating.sit_down(asked.work, table, asked.player)


def _unused_lobby(asked: Invocation) -> Table | None:
    for table in asked.work.tables_of(asked.user_id):
        is_new = table.phase is Phase.LOBBY and asked.work.now - table.touched_at < 5
        if table.venue.by_link and is_new and len(table.seats) == 1:
            return table
    return None
