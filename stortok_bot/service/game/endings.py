"""Closing a table, with a result or without."""

from dataclasses import replace

from stortok_bot.model.board import Canceller, Ending, Phase
from stortok_bot.model.table import Table
from stortok_bot.service.game import milestones, places
from stortok_bot.service.outbox.group_messages import Delete, ShowEnding, Unpin
from stortok_bot.service.outbox.posting import post, show_board, to_group, to_seat
from stortok_bot.service.outbox.seat_messages import RefreshTurn
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views import lesson, refusals


def finish(work: Work, table: Table, ending: Ending) -> None:
    """The engine's game is over. Record its result, and go on with the match if there is one."""
    if loser := table.loser:
        loser.losses += 1
        if group := work.group_of(table):
            group.fool_id = loser.user_id
    goes_on = (
        table.number < table.options.games
        and any(seat.present for seat in table.seats)
        and not any(seat.left for seat in table.seats)
    )
    table.next_id = work.new_id() if goes_on else None
    _close(work, table, Phase.FINISHED, ending)
    _tell_everyone(work, table, ShowEnding())
    if table.next_id is not None:
        _open_break(work, table, table.next_id)
    places.number_tables(work, table.venue)


def abandon(work: Work, table: Table, ending: Ending, by: Canceller = None) -> None:
    """End with no result. The standings of a match's earlier games remain."""
    phase = table.phase
    if ending is Ending.GROUP_SILENT:
        table.silenced_at = table.probe_at = None
        for seat in table.seats:
            if table.game is not None and not seat.left:
                to_seat(work, seat, refusals.GroupSilent(), table)
    to_seat(work, table.on_turn, RefreshTurn(), table)
    _close(work, table, Phase.CANCELLED, Ending.MATCH_STOPPED if phase is Phase.BREAK else ending)
    if phase is not Phase.LOBBY and ending is not Ending.GROUP_SILENT:
        _tell_everyone(work, table, ShowEnding(by))
    places.number_tables(work, table.venue)


def discard(work: Work, table: Table) -> None:
    """Close a solo table without a word, and take its turn off the screen."""
    if latest := work.tx.seats.latest_message(table.id, table.venue.chat_id):
        post(work, table.venue.chat_id, Delete(latest.message_id))
    _close(work, table, Phase.CANCELLED, Ending.CANCELLED)


def _tell_everyone(work: Work, table: Table, result: ShowEnding) -> None:
    if table.is_lesson:
        to_seat(work, table.seats[0], lesson.Over(table.ending is not Ending.PLAYED_OUT), table)
        return
    to_group(work, table, result)
    for seat in table.seats:
        to_seat(work, seat, result, table)


def _close(work: Work, table: Table, phase: Phase, ending: Ending) -> None:
    table.phase, table.ending, table.ended_at = phase, ending, work.now
    milestones.ended(work, table, ending)
    table.turn = table.paused_at = table.desertion = None
    table.barred = []
    if ending is not Ending.GROUP_SILENT:
        show_board(work, table)
        if table.game is not None:
            to_group(work, table, Unpin())


def _open_break(work: Work, last: Table, table_id: int) -> None:
    # Whoever was away gets one turn in the new game to show that they are back.
    seats = [
        replace(
            seat,
            away=False,
            timeouts=int(seat.away),
            pauses=0,
            wants_cancel=False,
            lobby_id=None,
            shown_move=0,
        )
        for seat in last.seats
    ]
    table = Table(last.options, seats, work.now, Phase.BREAK, last.number + 1, id=table_id)
    table.venue, table.slot, table.badge = last.venue, last.slot, last.badge
    work.tx.tables.add(table)
