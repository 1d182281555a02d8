"""Opening a table, sitting down and getting up."""

from typing import Final

from engine.ai import Level
from stortok_bot.model.board import Ending, Phase
from stortok_bot.model.options import Options
from stortok_bot.model.people import Player
from stortok_bot.model.table import Seat, Table
from stortok_bot.model.venue import Venue
from stortok_bot.service.game import endings, guest_list, moving, places
from stortok_bot.service.outbox.group_messages import Delete
from stortok_bot.service.outbox.posting import post, show_board
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views.lesson import OFFER

_COMPUTER_NAMES: Final = ("Astrid", "Bosse", "Cilla", "Dante", "Ebba")


def open_table(work: Work, venue: Venue, options: Options, opener: Player) -> Table:
    """Raises `NotAllowedError` for a stranger to a private bot."""
    guest_list.check_opener(work, opener.id, venue)
    table = Table(options, seats=[], touched_at=work.now, id=work.new_id(), venue=venue)
    table.slot, table.code = places.free_slot(places.tables_at(work, venue)) or 0, new_code(work)
    if venue.by_link:
        table.badge = places.unused_emblem(work, opener.id)
    seat_player(table, opener)
    work.tx.tables.add(table)
    return table


def new_code(work: Work) -> str:
    return f"{work.rng.getrandbits(96):024x}"


def withdraw_lobby(work: Work, seat: Seat) -> None:
    if seat.user_id and seat.lobby_id:
        post(work, seat.user_id, Delete(seat.lobby_id))
        seat.lobby_id = None


def seat_player(table: Table, player: Player) -> None:
    _add(table, Seat(player.name, player.id))


def seat_computer(table: Table, level: Level) -> None:
    taken = {seat.name for seat in table.seats}
    _add(table, Seat(next((n for n in _COMPUTER_NAMES if n not in taken), ""), level=level))


def rename(work: Work, player: Player, name: str) -> None:
    """Finished games keep the names that they were played under."""
    player.name = name
    for table in work.tables_of(player.id):
        for seat in table.seats:
            if seat.user_id == player.id:
                seat.name = name
        if table.phase is not Phase.BREAK:
            show_board(work, table)


def lobby_changed(work: Work, table: Table) -> None:
    table.touched_at = work.now
    offer_lesson(work, table)
    show_board(work, table)


def offer_lesson(work: Work, table: Table) -> None:
    """To those for whom this is the first table: once, and as soon as the bot can write to them."""
    for player in filter(None, map(work.player_at, table.seats)):
        if player.reachable and not player.has_played and not player.lesson_offered:
            player.lesson_offered = True
            post(work, player.id, OFFER)


def get_up(work: Work, table: Table, seat_number: int) -> None:
    if table.phase is Phase.LOBBY:
        withdraw_lobby(work, table.seats.pop(seat_number))
        lobby_changed(work, table)
        if table.venue.by_link and not table.user_ids:
            endings.abandon(work, table, Ending.CANCELLED)
    elif table.phase is Phase.BREAK or table.venue.solo:
        endings.abandon(work, table, Ending.CANCELLED, seat_number)
    else:
        moving.step_aside(work, table, seat_number)


def _add(table: Table, seat: Seat) -> None:
    seat.joined = max((other.joined for other in table.seats), default=0) + 1
    table.seats.append(seat)
