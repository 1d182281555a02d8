"""What a lobby does by itself: it calls those who wait for it, deals a rematch, and closes."""

from engine.rules import MIN_PLAYERS
from stortok_bot.model.board import Ending, Phase
from stortok_bot.model.table import Table
from stortok_bot.service.game import dealing, endings, places
from stortok_bot.service.outbox.lobby_messages import Invite, SuggestDeal
from stortok_bot.service.outbox.parcels import ShowNews
from stortok_bot.service.outbox.posting import announce, post, show_board, to_group
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views.lobby import CLOSED_IDLE


def invite(work: Work, table: Table, user_ids: list[int]) -> None:
    """In private, and only those who are free to come."""
    busy = {user for other in places.tables_at(work, table.venue) for user in other.user_ids}
    for user_id in user_ids:
        if user_id not in busy:
            post(work, user_id, Invite(user_id), table)


def withdraw_invitation(work: Work, table: Table, user_id: int) -> None:
    """From someone who has left the group. If they come back, they can still join there."""
    if table.phase is Phase.LOBBY and user_id not in table.barred:
        table.barred.append(user_id)
        if table.rematch_of is not None:
            show_board(work, table)
            deal_if_all_came(work, table)


def tell_bystanders(work: Work, table: Table) -> None:
    """Each who asked is told once. A rematch has invited its own players already."""
    if table.venue.group_id is None:
        return
    invited = {seat.user_id for seat in work.awaited_at(table)}
    for user_id in work.tx.bystanders.take_all(table.venue.group_id):
        if user_id in invited or (player := work.tx.players.get(user_id)) is None:
            continue
        if player.reachable:
            invite(work, table, [user_id])
        else:
            to_group(work, table, Invite(user_id))


def deal_if_all_came(work: Work, table: Table) -> None:
    ready = table.phase is Phase.LOBBY and len(table.seats) >= MIN_PLAYERS
    if ready and table.rematch_of is not None and not work.awaited_at(table):
        dealing.deal(work, table)


def suggest_deal(work: Work, table: Table) -> None:
    table.deal_suggested = True
    if opener := table.opener and work.player_at(table.opener):
        if opener.reachable:
            post(work, opener.id, SuggestDeal(), table)
        else:
            to_group(work, table, SuggestDeal())


def close_idle(work: Work, table: Table) -> None:
    endings.abandon(work, table, Ending.LOBBY_IDLE)
    if table.user_ids:
        announce(work, table, ShowNews(CLOSED_IDLE))
