"""Opening a table and filling it: /new, /join, /addbot, /deal and the lobby's buttons."""

from typing import Unpack

from engine.ai import Level
from engine.rules import MAX_PLAYERS
from stortok_bot.model.board import Phase
from stortok_bot.model.events import Changed
from stortok_bot.model.table import Table
from stortok_bot.service.commands import invite, solo
from stortok_bot.service.commands.base import Asker, Declined, Invocation, Replier, sitting
from stortok_bot.service.commands.base import whereabouts as where
from stortok_bot.service.commands.base.options import TableWish, tapped_option, wished_computers
from stortok_bot.service.commands.base.registry import Allowance, Section, button, command
from stortok_bot.service.commands.base.scopes import (
    MY_LOBBY,
    MY_TABLE,
    OPEN_TABLE,
    Scope,
    around,
    is_open,
)
from stortok_bot.service.commands.leaving import confirm
from stortok_bot.service.game import checks, dealing, lobbies, newcomers, nights, places, seating
from stortok_bot.service.outbox.lobby_messages import ShowLobby
from stortok_bot.views import lobby as views
from stortok_bot.views.nights import ConfirmEarlyDeal, SetFor
from stortok_bot.views.options import NO_SEAT_COUNT


@command("new", "Start a game", Section.START, None, Allowance.SEATING)
def new(asked: Invocation, reply: Replier, **wish: Unpack[TableWish]) -> None:
    if asked.group is None:
        is_solo = not wish.get("friends") and "start" not in wish
        (solo.new if is_solo else invite.invite)(asked, reply, **wish)
        return
    computers = wished_computers(wish)
    if "players" in wish and not computers and not asked.said:
        raise Declined(NO_SEAT_COUNT)
    if "start" in wish or (found := seating.lobby_in_the_way(asked.work, asked.venue)) is None:
        sitting.open_lobby(asked, reply, asked.venue, asked.group.defaults, computers, wish)
    elif asked.tap and not wish:
        join_table(asked, reply, found)  # two friends who both tap New game mean the same lobby
    else:
        raise Declined(views.LOBBY_OPEN, found)


def _to_join(asker: Asker) -> list[Table]:
    if asker.private:
        if found := _invited_to(asker) or where.last_table_left(asker):
            return found
        raise Declined(views.JOIN_ELSEWHERE)
    if replied := [table for table in where.replied_table(asker) if table.start]:
        return replied
    lobby, user_id = places.lobby_among(tables := where.tables_here(asker)), asker.user_id
    left = [t for t in tables if t.seat_of(user_id) is not None and user_id not in t.user_ids]
    if left or lobby:
        return [*left, *filter(None, [lobby])]
    # A latecomer to this week's game must not find themselves in next week's.
    ahead = [t for t in places.lobbies_ahead(asker.work, asker.venue) if user_id not in t.user_ids]
    if any(user_id in table.user_ids for table in tables):
        return ahead or around(asker)[:1]
    return [*where.nearest_here(asker)[:1], *ahead] or around(asker)[:1]


def _invited_to(asker: Asker) -> list[Table]:
    """The lobby of the sender's newest invitation that still admits them."""
    offers = sorted(asker.work.tx.questions.in_chat(asker.user_id), key=lambda q: q.message_id or 0)
    for intent in (offer.answers[0].intent for offer in reversed(offers)):
        table = asker.work.load(intent.table_id) if intent.verb == "sit" else None
        if table and table.code == intent.argument and asker.user_id not in table.barred:
            return [table]
    return []


@command(
    "join",
    "Sit down",
    Section.START,
    Scope(_to_join).that(is_open),
    Allowance.SEATING,
)
def join(asked: Invocation, reply: Replier) -> None:
    if asked.private and asked.table.seat_of(asked.user_id) is None:
        sitting.accept_invitation(asked, reply, asked.table)
    else:
        join_table(asked, reply, asked.table)


def join_table(asked: Invocation, reply: Replier, table: Table) -> None:
    seat = table.seat_of(asked.user_id)
    if table.phase is not Phase.LOBBY:
        _join_late(asked, reply, table, seat)
        return
    if seat is None:
        seating.sit_down(asked.work, table, asked.player)
    reply.opens_private_chat = not asked.player.reachable
    if seat is not None:
        reply.answer(views.ALREADY_SEATED)
    elif asked.tap:
        reply.answer(views.JOINED)
    elif table.start and not table.start.missed:
        reply.answer(SetFor(table.start.at))


def _join_late(asked: Invocation, reply: Replier, table: Table, seat: int | None) -> None:
    if seat is not None and table.seats[seat].left:
        sitting.take_seats_back(asked, reply, table)
    elif seat is not None:
        raise Declined(views.ALREADY_SEATED)
    elif not places.without_a_table(asked.work, table.venue, [asked.user_id]):
        raise Declined(views.GAME_RUNNING)
    elif table.options.games > 1:
        newcomers.wait_for_the_end(asked.work, table, asked.player.id)
        reply.answer(views.AfterTheMatch(table.number, table.options.games), table)
    else:
        raise Declined(views.TOO_LATE)


@command(
    "deal",
    "Deal the cards",
    Section.START,
    MY_TABLE.allowing(checks.check_undealt),
    Allowance.FREE_IN_GROUP,
)
def deal(asked: Invocation, reply: Replier) -> None:
    table = asked.table
    if table.start is None or table.start.missed:
        deal_now(asked, reply)
        return
    dealing.check_enough(table)
    if lobbies.owner_id(table) != asked.user_id:
        raise Declined(SetFor(table.start.at, seated=False), table)
    confirm(asked, reply, ConfirmEarlyDeal)


@button("deal!", MY_TABLE.allowing(checks.check_undealt), Allowance.FREE_IN_GROUP)
def deal_now(asked: Invocation, reply: Replier) -> None:
    (nights.deal if asked.table.start else dealing.deal)(asked.work, asked.table)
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


@button("options", OPEN_TABLE.that(sitting.is_a_lobby), Allowance.BOARD_EDIT)
def show_options(asked: Invocation, reply: Replier) -> None:
    """They unfold below the other buttons, so that nobody who is about to join is in the way."""
    table, shown = asked.table, asked.intent.argument == "1"
    if table.venue.by_link:
        asked.screens.of(asked.user_id).options_shown = shown
        reply.send(ShowLobby(), table)
    else:
        asked.screens.options_shown = shown
        asked.work.record(Changed(table))


@button("option", MY_LOBBY, Allowance.BOARD_EDIT)
def set_option(asked: Invocation, reply: Replier) -> None:
    name, _, value = asked.intent.argument.partition("=")
    asked.table.options = tapped_option(asked.table.options, name, value)
    lobbies.changed(asked.work, asked.table)
