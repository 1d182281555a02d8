"""A lobby's time: /later, "Every week" and "I can't"."""

from dataclasses import replace
from typing import Final

from stortok_bot.model.board import Phase
from stortok_bot.model.options import LIVE_PACE, Options
from stortok_bot.model.start import Weekly
from stortok_bot.model.table import Table
from stortok_bot.model.when import When
from stortok_bot.service.commands.base import Asker, Declined, Invocation, Replier, sitting, timing
from stortok_bot.service.commands.base.registry import Allowance, Section, button, command
from stortok_bot.service.commands.base.scopes import is_open, or_else
from stortok_bot.service.commands.base.whereabouts import replied_table, tables_of_the_chat
from stortok_bot.service.game import lobbies, nights, places, rematches, seating
from stortok_bot.views import nights as views
from stortok_bot.views import refusals
from stortok_bot.views.invitations import SPENT_LINK
from stortok_bot.views.timing import WEEKLY_NEEDS_ZONE


def _lobbies(asker: Asker) -> list[Table]:
    tables = [*tables_of_the_chat(asker), *places.lobbies_ahead(asker.work, asker.venue)]
    return [table for table in tables if table.phase is Phase.LOBBY]


def _is_mine(asker: Asker, table: Table) -> None:
    if not asker.origin.admin and lobbies.owner_id(table) not in (None, asker.user_id):
        raise Declined(views.NOT_THE_OWNER)


_A_LOBBY: Final = or_else(views.NO_LOBBY, replied_table, _lobbies).that(is_open)
_MY_OWN_LOBBY: Final = _A_LOBBY.that(sitting.is_a_lobby).that(_is_mine)


@command(
    "later",
    "Set or move the time of a game",
    Section.START,
    _MY_OWN_LOBBY,
    Allowance.SEATING,
    example="friday 20:00",
    asks_rights=True,
)
def later(asked: Invocation, reply: Replier, *, start: When | None = None) -> None:
    work, table, was_for_now = asked.work, asked.table, asked.table.start is None
    settled = timing.start_for(asked, reply, start or When())
    sitting.check_time_is_free(work, table.venue, settled, but=table)
    nights.move(work, table, settled, asked.user_id)
    usual = group.defaults if (group := work.group_of(table)) else Options()
    if was_for_now and table.options.pace == usual.pace and not usual.is_live:
        table.options = replace(table.options, pace=LIVE_PACE)
    reply.send(views.SetFor(settled.at, seated=False), table)


@button("weekly", _MY_OWN_LOBBY, Allowance.BOARD_EDIT, asks_rights=True)
def repeat(asked: Invocation, reply: Replier) -> None:
    if (start := asked.table.start) is None or start.missed:
        raise Declined(refusals.UNKNOWN_BUTTON)
    if asked.intent.argument != "1":
        nights.repeat(asked.work, asked.table, None)
    elif start.weekly is None:
        if (zone := timing.own_zone(asked, for_weeks=True)) is None:
            raise Declined(WEEKLY_NEEDS_ZONE)
        nights.repeat(asked.work, asked.table, Weekly.at(start.at, zone, asked.user_id))


@button("cant", None, Allowance.BOARD_EDIT, edits_question=True)
def cannot_come(asked: Invocation, reply: Replier) -> None:
    """It finds its own table, since someone who is only invited has no seat there."""
    work, table = asked.work, asked.work.load(asked.intent.table_id)
    if table is None or table.phase is not Phase.LOBBY:
        raise Declined(SPENT_LINK)
    if (seat := table.seat_of(asked.user_id)) is not None:
        seating.get_up(work, table, seat)
    else:
        rematches.decline(work, table, asked.user_id)
    if asked.private:
        reply.send(views.SAID_NO, edit=True)
    else:
        reply.answer(views.SAID_NO)
