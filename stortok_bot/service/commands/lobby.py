"""Opening a table and filling it: /new, /join, /addbot, /deal and the lobby's buttons."""

from typing import Unpack

from engine.ai import Level
from engine.rules import MAX_PLAYERS
from stortok_bot.model.board import Phase
from stortok_bot.model.table import Table
from stortok_bot.service.commands import invite, solo
from stortok_bot.service.commands.base import sitting, whereabouts
from stortok_bot.service.commands.base.asker import Asker, Declined
from stortok_bot.service.commands.base.options import (
    TableWish,
    tapped_option,
    wished_computers,
    wished_options,
)
from stortok_bot.service.commands.base.registry import (
    Allowance,
    Invocation,
    Section,
    Where,
    button,
    command,
)
from stortok_bot.service.commands.base.replier import Replier
from stortok_bot.service.commands.base.scopes import MY_LOBBY, MY_TABLE, Scope, around, is_open
from stortok_bot.service.game import checks, dealing, lobbies, places, seating
from stortok_bot.views import lobby as views
from stortok_bot.views import refusals
from stortok_bot.views.options import NO_SEAT_COUNT


@command("new", "Start a game", Section.START, None, Allowance.SEATING)
def new(asked: Invocation, reply: Replier, **wish: Unpack[TableWish]) -> None:
    if asked.group is None:
        (invite.invite if wish.get("friends") else solo.new)(asked, reply, **wish)
        return
    options, computers = wished_options(wish, asked.group.defaults), wished_computers(wish)
    if "players" in wish and not computers and not asked.said:
        raise Declined(NO_SEAT_COUNT)
    if (found := seating.lobby_in_the_way(asked.work, asked.venue)) is None:
        lobbies.announce(
            asked.work, sitting.open_lobby(asked, reply, asked.venue, options, computers)
        )
    elif asked.tap and not wish:
        join_table(asked, reply, found)  # two friends who both tap New game mean the same lobby
    else:
        raise Declined(views.LOBBY_OPEN, found)


def _to_join(asker: Asker) -> list[Table]:
    if asker.private:
        rematch = whereabouts.invited_to(asker)
        if found := [rematch] if rematch else whereabouts.last_table_left(asker):
            return found
        raise Declined(views.JOIN_ELSEWHERE)
    lobby, user_id = places.lobby_among(tables := whereabouts.tables_here(asker)), asker.user_id
    left = [t for t in tables if t.seat_of(user_id) is not None and user_id not in t.user_ids]
    return [*left, *filter(None, [lobby])] or around(asker)[:1]


@command(
    "join",
    "Sit down",
    Section.START,
    Scope(_to_join).that(is_open),
    Allowance.SEATING,
    listed=Where.GROUPS,
)
def join(asked: Invocation, reply: Replier) -> None:
    if asked.private and asked.table.seat_of(asked.user_id) is None:
        sitting.accept_rematch(asked, reply, asked.table)
    else:
        join_table(asked, reply, asked.table)


def join_table(asked: Invocation, reply: Replier, table: Table) -> None:
    seat = table.seat_of(asked.user_id)
    if table.phase is not Phase.LOBBY:
        if seat is None:
            raise Declined(views.TOO_LATE)
        if not table.seats[seat].left:
            raise Declined(refusals.ALREADY_DEALT)
        sitting.take_seats_back(asked, reply, table)
        return
    if seat is None:
        seating.sit_down(asked.work, table, asked.player)
    reply.opens_private_chat = not asked.player.reachable
    if seat is not None:
        reply.answer(views.ALREADY_SEATED)
    elif asked.tap:
        reply.answer(views.JOINED)


@command(
    "deal",
    "Deal the cards",
    Section.START,
    MY_TABLE.allowing(checks.check_undealt),
    Allowance.FREE_IN_GROUP,
)
def deal(asked: Invocation, reply: Replier) -> None:
    dealing.deal(asked.work, asked.table)
    reply.opens_private_chat = not asked.player.reachable


@command(
    "addbot",
    "Seat a computer: easy, normal or hard",
    Section.START,
    MY_LOBBY.allowing(seating.check_room),
    Allowance.BOARD_EDIT,
)
def add_computer(
    asked: Invocation, reply: Replier, *, level: Level = Level.NORMAL, computers: int = 1
) -> None:
    seating.seat_computers(asked.table, [level] * min(max(computers, 1), MAX_PLAYERS))
    lobbies.changed(asked.work, asked.table)


@button("unbot", MY_LOBBY, Allowance.BOARD_EDIT)
def remove_computer(asked: Invocation, reply: Replier) -> None:
    joined = asked.intent.argument
    seating.remove_computer(asked.work, asked.table, int(joined) if joined.isdigit() else 0)


@button("option", MY_LOBBY, Allowance.BOARD_EDIT)
def set_option(asked: Invocation, reply: Replier) -> None:
    name, _, value = asked.intent.argument.partition("=")
    asked.table.options = tapped_option(asked.table.options, name, value)
    lobbies.changed(asked.work, asked.table)
