"""More time, pauses, and coming back."""

from typing import Final

from stortok_bot.model.notices import Notice
from stortok_bot.model.snapshots import Prompt
from stortok_bot.model.table import Table
from stortok_bot.service import flow, turns
from stortok_bot.service.errand import Declined, Errand
from stortok_bot.service.finding import my_game
from stortok_bot.service.work import Work

_PAUSES_A_GAME: Final = 2


def more_time(errand: Errand) -> None:
    table, seat = my_game(errand)
    turn, on_turn = table.turn, table.on_turn
    if turn is None or turn.clock is None or on_turn is None:
        raise Declined(Notice.NO_CLOCK)
    if on_turn is table.seats[seat]:
        raise Declined(Notice.MORE_TIME_SELF)
    if turn.more_time_given:
        raise Declined(Notice.MORE_TIME_USED)
    turn.more_time_given = True
    turns.refill_clock(errand.work, table)
    errand.work.save(table)
    errand.work.show_clock(table)
    errand.answer(Notice.MORE_TIME)


def pause(errand: Errand) -> None:
    work, (table, seat_number) = errand.work, my_game(errand)
    seat = table.seats[seat_number]
    if table.solo or table.desertion is not None:
        raise Declined(Notice.NO_CLOCK)
    if table.paused_at is not None:
        raise Declined(Notice.ALREADY_PAUSED, table)
    if not table.dealt.state.hands[seat_number]:
        raise Declined(Notice.YOU_ARE_OUT)
    if seat.pauses >= _PAUSES_A_GAME:
        raise Declined(Notice.NO_PAUSES_LEFT)
    seat.pauses += 1
    table.paused_at = work.now
    turns.run_or_hold_clock(work, table)
    work.save(table)
    work.show_clock(table)
    errand.answer(Notice.PAUSED, table)


def resume(errand: Errand) -> None:
    table, _ = my_game(errand)
    if table.paused_at is None:
        raise Declined(Notice.NOT_PAUSED)
    end_pause(errand.work, table, ping=not table.waits_for(errand.user_id))
    errand.answer(Notice.RESUMED)


def end_pause(work: Work, table: Table, *, ping: bool) -> None:
    table.paused_at = None
    turns.run_or_hold_clock(work, table)
    if ping:
        turns.call_again(work, table, Prompt.RESUMED)
        work.show_board(table)
    else:
        work.show_clock(table)
    work.save(table)


def back(errand: Errand) -> None:
    table, seat = my_game(errand)
    if not table.seats[seat].away:
        raise Declined(Notice.NOT_AWAY)
    flow.come_back(errand.work, table, seat)
    errand.answer(Notice.WELCOME_BACK)
