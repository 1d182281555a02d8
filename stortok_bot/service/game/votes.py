"""Votes to cancel a game. One lapses when its voter moves again, or after one turn's time."""

from stortok_bot.model.board import Ending
from stortok_bot.model.events import CancelAgreed, CancelProposed, CancelRejected, VoteLapsed
from stortok_bot.model.table import Seat, Table
from stortok_bot.service.game import endings
from stortok_bot.service.unit_of_work import Work


def is_open(work: Work, table: Table) -> bool:
    drop_lapsed(work, table)
    return any(seat.wants_cancel for seat in table.seats)


def is_carried(work: Work, table: Table) -> bool:
    """Whether everyone who still makes their own moves wants to cancel."""
    return is_open(work, table) and any(s.present for s in table.seats) and not missing(table)


def missing(table: Table) -> list[Seat]:
    return [seat for seat in table.seats if seat.present and not seat.wants_cancel]


def cast(work: Work, table: Table, seat_number: int) -> None:
    seat = table.seats[seat_number]
    first, repeated = not is_open(work, table), seat.wants_cancel
    seat.wants_cancel, seat.vote_lapses_at = True, work.now + table.options.pace
    if not missing(table):
        endings.abandon(work, table, Ending.CANCELLED, seat_number if first else None)
    elif not repeated:
        work.record((CancelProposed if first else CancelAgreed)(table, seat_number))


def reject(work: Work, table: Table, seat_number: int) -> None:
    for seat in table.seats:
        seat.wants_cancel, seat.vote_lapses_at = False, None
    work.record(CancelRejected(table, seat_number))


def drop(work: Work, table: Table, seat: Seat) -> None:
    if seat.wants_cancel:
        seat.wants_cancel, seat.vote_lapses_at = False, None
        work.record(VoteLapsed(table, table.seats.index(seat)))


def drop_lapsed(work: Work, table: Table) -> None:
    for seat in table.seats:
        if seat.vote_lapses_at is not None and seat.vote_lapses_at <= work.now:
            drop(work, table, seat)
