"""Closing a table, with a result or without."""

from dataclasses import replace

from stortok_bot.model.notices import Notice
from stortok_bot.model.parcels import Kind
from stortok_bot.model.table import Table
from stortok_bot.model.terms import Ending, Phase
from stortok_bot.service.work import Work


def finish(work: Work, table: Table, ending: Ending) -> None:
    """The engine's game is over. Record its result, and go on with the match if there is one."""
    loser_seat = table.dealt.state.loser
    loser = None if loser_seat is None else table.seats[loser_seat]
    if loser is not None:
        loser.losses += 1
        if not table.solo and (group := work.tx.groups.get(table.chat_id)):
            work.tx.groups.change(group, fool_id=loser.user_id)
    goes_on = (
        table.number < table.options.games
        and any(seat.present for seat in table.seats)
        and not any(seat.left for seat in table.seats)
    )
    table.next_id = work.new_id() if goes_on else None
    _close(work, table, Phase.FINISHED, ending, loser.user_id if loser else None)
    work.post(table.chat_id, Kind.ENDING, table)
    if table.next_id is not None:
        _open_break(work, table, table.next_id)


def abandon(work: Work, table: Table, ending: Ending) -> None:
    """End with no result. The standings of a match's earlier games remain."""
    phase = table.phase
    if ending is Ending.GROUP_SILENT:
        table.silenced_at = table.probe_at = None
        for seat in table.seats:
            if table.game is not None and not seat.left:
                work.post_to(seat, Kind.NOTICE, table, notice=Notice.GROUP_SILENT)
    work.post_to(table.on_turn, Kind.REFRESH, table)
    _close(work, table, Phase.CANCELLED, Ending.MATCH_STOPPED if phase is Phase.BREAK else ending)
    if phase is not Phase.LOBBY and ending is not Ending.GROUP_SILENT:
        work.post(table.chat_id, Kind.ENDING, table)


def _close(
    work: Work, table: Table, phase: Phase, ending: Ending, loser_id: int | None = None
) -> None:
    table.phase, table.ending, table.ended_at = phase, ending, work.now
    table.turn = table.paused_at = table.desertion = None
    work.save(table)
    work.tx.seats.close(table.id, loser_id)
    if ending is not Ending.GROUP_SILENT:
        work.show_board(table)
        if table.game is not None and not table.solo:
            work.post(table.chat_id, Kind.UNPIN, table)


def _open_break(work: Work, last: Table, table_id: int) -> None:
    # Whoever was away gets one turn in the new game to show that they are back.
    seats = [
        replace(seat, away=False, timeouts=int(seat.away), pauses=0, wants_cancel=False)
        for seat in last.seats
    ]
    table = Table(
        last.options,
        seats,
        touched_at=work.now,
        phase=Phase.BREAK,
        number=last.number + 1,
        id=table_id,
        chat_id=last.chat_id,
        thread_id=last.thread_id,
    )
    work.tx.tables.add(table)
    for seat in seats:
        if seat.user_id is not None:
            work.tx.seats.add(table.id, seat.user_id)
