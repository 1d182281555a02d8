"""What many rules ask first: who this user is at this table."""

from stortok_bot.model.board import Phase
from stortok_bot.model.obstacles import Blocked, Obstacle
from stortok_bot.model.table import Table


def seat_at(table: Table, user_id: int) -> int:
    seat = table.seat_of(user_id)
    if seat is None:
        in_lobby = table.phase is Phase.LOBBY
        raise Blocked(Obstacle.JOIN_FIRST if in_lobby else Obstacle.NOT_SEATED, table)
    return seat


def check_dealt(table: Table) -> None:
    if table.phase is not Phase.PLAYING:
        raise Blocked(Obstacle.NOT_DEALT)


def check_playing(table: Table, seat: int) -> None:
    check_dealt(table)
    if table.seats[seat].left:
        raise Blocked(Obstacle.LEFT_BY_LINK if table.venue.by_link else Obstacle.YOU_LEFT, table)


def check_has_cards(table: Table, seat: int) -> None:
    if not table.dealt.state.hands[seat]:
        raise Blocked(Obstacle.YOU_ARE_OUT)


def check_on_turn(table: Table, seat: int) -> None:
    check_has_cards(table, seat)
    if table.dealt.state.turn != seat:
        raise Blocked(Obstacle.NOT_YOUR_TURN)


def check_undealt(table: Table, seat: int) -> None:
    if table.phase is Phase.PLAYING:
        raise Blocked(Obstacle.ALREADY_DEALT)


def check_lobby(table: Table, seat: int) -> None:
    check_undealt(table, seat)
    if table.phase is not Phase.LOBBY:
        raise Blocked(Obstacle.MATCH_UNDER_WAY)
