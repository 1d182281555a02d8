"""Tables that share a group's topic, or a player: which has room, and how each is told apart."""

from collections.abc import Iterable
from typing import Final

from engine.rules import MAX_PLAYERS
from stortok_bot.model.board import Phase
from stortok_bot.model.events import Changed
from stortok_bot.model.obstacles import Blocked, Obstacle
from stortok_bot.model.table import Table
from stortok_bot.model.venue import MOST_LOBBIES_AHEAD, MOST_TABLES_IN_A_GROUP, Venue
from stortok_bot.service.unit_of_work import Work

_EMBLEMS: Final = "🦊🐻🦉🐺🦌🐳🐝🦔🐸🦆🐞🦋🐢🐙🦀🐧🦁🐼🐨🐬🦄🐌🦜🐘"


def tables_at(work: Work, venue: Venue) -> list[Table]:
    """The open ones, in the order of their names."""
    return sorted(work.load_all(work.tx.tables.open_in(venue)), key=lambda table: table.slot)


def lobbies_ahead(work: Work, venue: Venue) -> list[Table]:
    """A group's games for a set time, the nearest first. They take no place until the deal."""
    tables = work.load_all(work.tx.tables.unsettled_in(venue.chat_id)) if venue.group_id else []
    ahead = [table for table in tables if table.start and table.is_open and table.venue == venue]
    return sorted(ahead, key=lambda table: table.start.at if table.start else 0)


def tables_by_link(work: Work, user_id: int) -> list[Table]:
    return [t for t in work.tables_of(user_id) if t.venue.by_link and user_id in t.user_ids]


def lobby_among(tables: list[Table]) -> Table | None:
    return next((table for table in tables if table.phase is Phase.LOBBY), None)


def check_room_ahead(work: Work, venue: Venue) -> None:
    if len(lobbies_ahead(work, venue)) >= MOST_LOBBIES_AHEAD:
        raise Blocked(Obstacle.TOO_MANY_AHEAD)


def free_slot(tables: list[Table]) -> int:
    """There always is one, so that a game for a set time is dealt even in a full group."""
    return min(set(range(len(tables) + 1)) - {table.slot for table in tables})


def has_a_seat(work: Work, lobby: Table) -> bool:
    """A group's lobby has the seats of every free table, and a computer's seat too."""
    if lobby.venue.group_id is None or not lobby.is_full:
        return not lobby.is_full
    busy = 0 if lobby.start else len(tables_at(work, lobby.venue)) - 1
    return len(lobby.user_ids) < MAX_PLAYERS * max(1, MOST_TABLES_IN_A_GROUP - busy)


def without_a_table(work: Work, venue: Venue, user_ids: Iterable[int]) -> tuple[int, ...]:
    busy = {user_id for table in tables_at(work, venue) for user_id in table.user_ids}
    return tuple(user_id for user_id in user_ids if user_id not in busy)


def fits_beside(table: Table, others: list[Table]) -> bool:
    """A place has one lobby at a time, and a person sits at one of its tables."""
    seated = {user_id for other in others for user_id in other.user_ids}
    two_lobbies = table.phase is Phase.LOBBY and lobby_among(others) is not None
    has_room = len(others) < MOST_TABLES_IN_A_GROUP and seated.isdisjoint(table.user_ids)
    return table.start is not None or (has_room and not two_lobbies)


def unused_emblem(work: Work, user_id: int) -> str:
    used = {table.badge for table in tables_by_link(work, user_id)}
    return work.rng.choice([emblem for emblem in _EMBLEMS if emblem not in used])


def number_tables(work: Work, venue: Venue) -> None:
    """A group's tables show their numbers for as long as there are several."""
    tables = tables_at(work, venue) if venue.group_id else []
    for table in tables:
        badge = str(table.slot + 1) if len(tables) > 1 else ""
        if badge != table.badge:
            table.badge = badge
            if table.phase is not Phase.BREAK:  # a break has no board
                work.record(Changed(table))
