"""What a lobby does by itself: it calls those who wait for it, and deals a rematch."""

from collections.abc import Iterable

from engine.rules import MIN_PLAYERS
from stortok_bot.model.board import Phase
from stortok_bot.model.events import BystanderInvited, Changed, DealSuggested, Invited, LobbyChanged
from stortok_bot.model.table import Table
from stortok_bot.service.game import dealing, places
from stortok_bot.service.unit_of_work import Work


def changed(work: Work, table: Table) -> None:
    table.touched_at = work.now
    work.record(LobbyChanged(table))


def announce(work: Work, table: Table) -> None:
    """A new lobby. Each bystander who asked is told once; a rematch has invited its own."""
    changed(work, table)
    places.number_tables(work, table.venue)
    if table.venue.group_id is not None:
        invited = {seat.user_id for seat in work.awaited_at(table)}
        for user_id in _free(work, table, work.tx.bystanders.take_all(table.venue.group_id)):
            if user_id not in invited:
                work.record(BystanderInvited(table, user_id))


def make_rematch(work: Work, table: Table, earlier: Table, user_id: int) -> None:
    """Only someone who played may have the others invited, and only once."""
    if (number := earlier.seat_of(user_id)) is None:
        return
    table.rematch_of, earlier.rematch_id = earlier.id, table.id
    if not earlier.seats[number].has_invited:
        earlier.seats[number].has_invited = True
        for other in _free(work, table, (s.user_id for s in work.awaited_at(table) if s.user_id)):
            work.record(Invited(table, other))


def withdraw_invitation(work: Work, table: Table, user_id: int) -> None:
    """From someone who has left the group. If they come back, they can still join there."""
    if table.phase is Phase.LOBBY and user_id not in table.barred:
        table.barred.append(user_id)
        if table.rematch_of is not None:
            work.record(Changed(table))
            deal_if_all_came(work, table)


def deal_if_all_came(work: Work, table: Table) -> None:
    ready = table.phase is Phase.LOBBY and len(table.seats) >= MIN_PLAYERS
    if ready and table.rematch_of is not None and not work.awaited_at(table):
        dealing.deal(work, table)


def suggest_deal(work: Work, table: Table) -> None:
    table.deal_suggested = True
    work.record(DealSuggested(table))


def _free(work: Work, table: Table, user_ids: Iterable[int]) -> list[int]:
    busy = {user for other in places.tables_at(work, table.venue) for user in other.user_ids}
    return [user_id for user_id in user_ids if user_id not in busy]
