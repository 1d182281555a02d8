"""Opening a table, sitting down and getting up."""

from collections.abc import Sequence
from typing import Final

from engine.ai import Level
from engine.rules import MAX_PLAYERS
from stortok_bot.model.board import Ending, Phase
from stortok_bot.model.events import Changed, GotUp
from stortok_bot.model.obstacles import Blocked, Obstacle
from stortok_bot.model.options import Options
from stortok_bot.model.people import Player
from stortok_bot.model.start import Start
from stortok_bot.model.table import Seat, Table
from stortok_bot.model.venue import MOST_TABLES_BY_LINK, MOST_TABLES_IN_A_GROUP, Venue
from stortok_bot.service.game import endings, guest_list, lobbies, moving, places, rematches
from stortok_bot.service.unit_of_work import Work

_COMPUTER_NAMES: Final = ("Astrid", "Bosse", "Cilla", "Dante", "Ebba")


def lobby_in_the_way(work: Work, venue: Venue) -> Table | None:
    """A group's lobby, if anyone sits in it. One that everyone has left is closed."""
    lobby = places.lobby_among(places.tables_at(work, venue))
    if lobby is not None and not lobby.user_ids:
        endings.abandon(work, lobby, Ending.CANCELLED)
        return None
    return lobby


def check_may_open(work: Work, venue: Venue, user_id: int, *, ahead: bool = False) -> None:
    _check_free(work, venue, user_id, ahead=ahead)
    if ahead:
        places.check_room_ahead(work, venue)
    elif len(places.tables_at(work, venue)) >= MOST_TABLES_IN_A_GROUP:
        raise Blocked(Obstacle.NO_FREE_TABLE)
    guest_list.check_opener(work, user_id, venue)


def open_table(work: Work, venue: Venue, options: Options, opener: Player) -> Table:
    check_may_open(work, venue, opener.id)
    return new_table(work, venue, options, opener)


def new_table(
    work: Work, venue: Venue, options: Options, opener: Player, start: Start | None = None
) -> Table:
    """With no check of whether one may be opened."""
    table = Table(options, [], work.now, start=start, id=work.new_id(), venue=venue)
    table.slot, table.code = places.free_slot(places.tables_at(work, venue)), _new_code(work)
    if venue.by_link:
        table.badge = places.unused_emblem(work, opener.id)
    _add(table, Seat(opener.name, opener.id, sat_at=work.now))
    work.tx.tables.add(table)
    return table


def renew_link(work: Work, table: Table) -> None:
    # Invitations carry the old code too, so the table waits for none of them.
    table.code, table.barred = _new_code(work), []
    table.rematch_of = table.gives_up_at = None
    if table.start and table.start.weekly:
        table.start.weekly.regulars.clear()
    lobbies.changed(work, table)


def sit_down(work: Work, table: Table, player: Player) -> None:
    _check_free(work, table.venue, player.id, ahead=table.start is not None)
    if not places.has_a_seat(work, table):
        raise Blocked(Obstacle.TABLE_FULL if table.venue.by_link else Obstacle.NO_SEAT_LEFT)
    if table.is_full and (computers := [seat for seat in table.seats if seat.level]):
        table.seats.remove(computers[-1])  # sooner than split friends up
    _add(table, Seat(player.name, player.id, sat_at=work.now))
    table.declined = [user_id for user_id in table.declined if user_id != player.id]
    lobbies.changed(work, table)
    rematches.go_on(work, table)


def check_room(table: Table, seat: int | None = None) -> None:
    if table.is_full:
        raise Blocked(Obstacle.TABLE_FULL)


def seat_computers(table: Table, levels: Sequence[Level]) -> None:
    """As many of them as there is room for."""
    for level in levels[: MAX_PLAYERS - len(table.seats)]:
        taken = {seat.name for seat in table.seats}
        _add(table, Seat(next((n for n in _COMPUTER_NAMES if n not in taken), ""), level=level))


def remove_computer(work: Work, table: Table, joined: int) -> None:
    kept = [seat for seat in table.seats if not (seat.level and seat.joined == joined)]
    if kept == table.seats:
        raise Blocked(Obstacle.NO_COMPUTER)
    table.seats = kept
    lobbies.changed(work, table)


def rename(work: Work, player: Player, name: str) -> None:
    """Finished games keep the names that they were played under."""
    player.name = name
    for table in work.tables_of(player.id):
        for seat in table.seats:
            if seat.user_id == player.id:
                seat.name = name
        if table.phase is not Phase.BREAK:
            work.record(Changed(table))


def get_up(work: Work, table: Table, seat_number: int) -> None:
    if table.phase is Phase.LOBBY:
        _leave_lobby(work, table, seat_number)
    elif table.phase is Phase.BREAK or table.venue.solo:
        endings.abandon(work, table, Ending.CANCELLED, seat_number)
    else:
        moving.step_aside(work, table, seat_number)


def take_seat_back(work: Work, table: Table, seat_number: int) -> None:
    """From the stand-in, whether its player was away or had left."""
    seat = table.seats[seat_number]
    if seat.left and seat.user_id:
        _check_free(work, table.venue, seat.user_id)
    seat.left_group = False
    moving.come_back(work, table, seat_number)


def _leave_lobby(work: Work, table: Table, seat_number: int) -> None:
    if user_id := table.seats.pop(seat_number).user_id:
        work.record(GotUp(table, user_id))
    lobbies.changed(work, table)
    is_weekly = table.start and table.start.weekly
    if not table.user_ids and not is_weekly and (table.venue.by_link or table.rematch_of):
        endings.abandon(work, table, Ending.CANCELLED)
    elif user_id:
        rematches.decline(work, table, user_id)


def _check_free(work: Work, venue: Venue, user_id: int, *, ahead: bool = False) -> None:
    """A seat at a game for a set time can be had beside any other."""
    if venue.by_link and len(places.tables_by_link(work, user_id)) >= MOST_TABLES_BY_LINK:
        raise Blocked(Obstacle.TOO_MANY_LINKS)
    for table in [] if ahead else places.tables_at(work, venue):
        if user_id in table.user_ids:
            raise Blocked(Obstacle.GAME_RUNNING, table)


def _new_code(work: Work) -> str:
    return f"{work.rng.getrandbits(96):024x}"


def _add(table: Table, seat: Seat) -> None:
    seat.joined = max((other.joined for other in table.seats), default=0) + 1
    table.seats.append(seat)
