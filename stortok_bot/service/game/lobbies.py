"""What a lobby does by itself: it calls those who wait for it, and tells when it is closed."""

from dataclasses import replace

from stortok_bot.model.board import Ending, Phase
from stortok_bot.model.events import Changed, DealSuggested, Invited, LobbyChanged, Notified
from stortok_bot.model.lobby_news import LobbyNews
from stortok_bot.model.table import Table
from stortok_bot.service.game import endings, places, rematches
from stortok_bot.service.unit_of_work import Work


def changed(work: Work, table: Table) -> None:
    table.touched_at = work.now
    work.record(LobbyChanged(table))


def announce(work: Work, table: Table, rematch_of: Table | None = None) -> None:
    """A new lobby. Each bystander who asked is told once."""
    changed(work, table)
    places.number_tables(work, table.venue)
    if rematch_of is not None:
        rematches.invite(work, table, rematch_of)
    if table.venue.group_id is not None and table.phase is Phase.LOBBY:
        asked = places.without_a_table(work, table.venue, work.tx.bystanders.take(table.venue))
        told = {*table.user_ids, *rematches.awaited_ids(work, table)}
        work.record(Invited(table, tuple(user_id for user_id in asked if user_id not in told)))


def owner_id(table: Table) -> int | None:
    """Who may move or close it. None if anyone may."""
    return table.start.weekly.host_id if table.start and table.start.weekly else table.opener_id


def call_off(work: Work, table: Table, user_id: int | None) -> None:
    others = tuple(other for other in table.user_ids if other != user_id)
    news = Notified(table, LobbyNews.CALLED_OFF, others, table.start.at if table.start else None)
    endings.abandon(work, table, Ending.CANCELLED)
    work.record(news)


def withdraw_invitation(work: Work, table: Table, user_id: int) -> None:
    """From someone who has left the group. If they come back, they can still join there."""
    if table.phase is Phase.LOBBY and user_id not in table.barred:
        _lose_host(work, table, user_id)
        rematches.decline(work, table, user_id)
        if table.phase is Phase.LOBBY:
            table.barred.append(user_id)


def forget(work: Work, table: Table, user_id: int) -> None:
    """Keep no trace of someone who has no seat here."""
    rematches.decline(work, table, user_id)
    _lose_host(work, table, user_id)
    table.barred = [other for other in table.barred if other != user_id]
    table.declined = [other for other in table.declined if other != user_id]
    if table.start and table.start.weekly:
        table.start.weekly.regulars.pop(user_id, None)


def suggest_deal(work: Work, table: Table) -> None:
    table.deal_suggested = True
    work.record(DealSuggested(table))


def _lose_host(work: Work, table: Table, user_id: int) -> None:
    if table.start and table.start.weekly and table.start.weekly.host_id == user_id:
        table.start = replace(table.start, weekly=None)
        work.record(Changed(table))
