"""Votes to cancel a game. One lapses when its voter moves again, or after one turn's time."""

from stortok_bot.model.table import Seat, Table
from stortok_bot.service.outbox.posting import (
    announce,
    show_board,
    tell_the_others,
    tell_without_board,
)
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views import leaving as views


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
    if repeated or not missing(table):
        return
    show_board(work, table)
    if first:
        announce(work, table, views.CancelAsked(seat_number))
    else:
        tell_without_board(work, table, views.AgreesToCancel(seat_number), but=seat)


def reject(work: Work, table: Table, seat_number: int) -> None:
    for seat in table.seats:
        seat.wants_cancel, seat.vote_lapses_at = False, None
    show_board(work, table)
    tell_the_others(work, table, views.PlaysOn(seat_number), but=table.seats[seat_number])


def drop(work: Work, table: Table, seat: Seat) -> None:
    if seat.wants_cancel:
        seat.wants_cancel, seat.vote_lapses_at = False, None
        show_board(work, table)
        tell_without_board(work, table, views.VoteLapsed(table.seats.index(seat)))


def drop_lapsed(work: Work, table: Table) -> None:
    for seat in table.seats:
        if (seat.vote_lapses_at or 0) <= work.now:  # an earlier version's votes have no date
            drop(work, table, seat)
