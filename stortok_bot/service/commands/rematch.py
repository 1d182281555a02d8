"""The next game: /rematch, and a bystander's wish to be told of it."""

from typing import Unpack

from engine.ai import Level
from stortok_bot.model.board import Phase
from stortok_bot.model.table import Table
from stortok_bot.service.commands import lobby, solo
from stortok_bot.service.commands.base import sitting, whereabouts
from stortok_bot.service.commands.base.asker import Asker, Declined
from stortok_bot.service.commands.base.options import TableWish, wished_computers, wished_options
from stortok_bot.service.commands.base.registry import (
    Allowance,
    Invocation,
    Section,
    button,
    command,
)
from stortok_bot.service.commands.base.replier import Replier
from stortok_bot.service.commands.base.scopes import finished, or_else
from stortok_bot.service.game import lobbies, places, seating
from stortok_bot.views import invitations as views
from stortok_bot.views import refusals
from stortok_bot.views.lobby import GAME_RUNNING, LOBBY_OPEN


def _last_game(asker: Asker) -> list[Table]:
    return [game] if (game := whereabouts.my_last_game(asker)) else []


def _is_over(asker: Asker, table: Table) -> None:
    if table.is_open or (table.game is None and table.number == 1):
        raise Declined(views.NO_REMATCH)
    if (goes_on := asker.work.load(table.next_id)) and goes_on.is_open:
        raise Declined(views.MATCH_GOES_ON, goes_on)


@command(
    "rematch",
    "Play again with the same people",
    Section.START,
    or_else(views.NO_REMATCH, _last_game, finished).that(_is_over),
    Allowance.SEATING,
    example="10m",
)
def rematch(asked: Invocation, reply: Replier, **wish: Unpack[TableWish]) -> None:
    work, earlier = asked.work, asked.table
    options, computers = wished_options(wish, earlier.options), _computers(earlier, wish)
    if earlier.venue.solo:
        solo.start(asked, reply, options, computers, has_clock="pace" in wish)
        return
    later = (
        work.load(earlier.rematch_id)
        if asked.private
        else seating.lobby_in_the_way(work, asked.venue)
    )
    if later is not None and later.is_open:
        is_ours = later.id == earlier.rematch_id or asked.user_id in later.user_ids
        if not is_ours or wished_options(wish, later.options) != later.options:
            raise Declined(LOBBY_OPEN, later)
        # Two friends who both ask mean the same game.
        (_join_from_private if asked.private else lobby.join_table)(asked, reply, later)
    elif earlier.venue.by_link or not asked.private:
        venue = earlier.venue if asked.private else asked.venue
        table = sitting.open_lobby(asked, reply, venue, options, computers)
        lobbies.make_rematch(work, table, earlier, asked.user_id)
        lobbies.announce(work, table)
        lobbies.deal_if_all_came(work, table)
    else:
        # Only a request made in the group proves that its sender is still in the group.
        reply.send(views.RematchInGroup(), earlier)


@button("watch", None, Allowance.FREE_IN_GROUP)
def tell_me_of_the_next_game(asked: Invocation, reply: Replier) -> None:
    if asked.group is None:
        raise Declined(refusals.GROUP_ONLY)
    tables = whereabouts.tables_here(asked)
    if any(asked.user_id in table.user_ids for table in tables):
        raise Declined(GAME_RUNNING)
    if (found := places.lobby_among(tables)) and found.user_ids and not found.is_full:
        raise Declined(LOBBY_OPEN)
    asked.work.tx.bystanders.add(asked.group.id, asked.player.id)
    reply.answer(views.WILL_TELL)


def _computers(earlier: Table, wish: TableWish) -> list[Level]:
    same = [seat.level for seat in sorted(earlier.seats, key=lambda s: s.joined) if seat.level]
    if "level" not in wish and "players" not in wish:
        return same
    humans, level = len(earlier.seats) - len(same), same[0] if same else Level.NORMAL
    usual: TableWish = {"level": level, "players": humans + max(1, len(same))}
    return wished_computers(usual | wish)[humans - 1 :]


def _join_from_private(asked: Invocation, reply: Replier, table: Table) -> None:
    if table.phase is not Phase.LOBBY:
        raise Declined(refusals.ALREADY_DEALT)
    if asked.user_id in table.user_ids:
        sitting.show_lobby_again(asked, reply, table)
    elif any(seat.user_id == asked.user_id for seat in asked.work.awaited_at(table)):
        sitting.accept_rematch(asked, reply, table)
    else:
        raise Declined(views.SPENT_LINK)
