"""Making a move. Taps, words, timeouts, plans and computers all come here."""

from typing import Final

from engine.ai import Level, choose
from engine.cards import Move
from engine.play import play
from engine.view import weakest_move
from stortok_bot.model import lesson
from stortok_bot.model.board import Ending, Mover, Step
from stortok_bot.model.clock import Clock
from stortok_bot.model.requests import SentMessage
from stortok_bot.model.table import DESERTED_LIFE, Seat, Table
from stortok_bot.service.game import clocks, endings, milestones, plans, turns, votes
from stortok_bot.service.outbox.parcels import ShowNews
from stortok_bot.service.outbox.posting import (
    announce,
    show_board,
    tell_the_others,
    tell_without_board,
    to_seat,
)
from stortok_bot.service.outbox.seat_messages import RefreshTurn, ShowReceipt
from stortok_bot.service.unit_of_work import Search, Work
from stortok_bot.views import clock as views
from stortok_bot.views import leaving

_TIMEOUTS_UNTIL_AWAY: Final = 2


def make_move(
    work: Work,
    table: Table,
    move: Move,
    mover: Mover,
    tapped: SentMessage | None = None,
    *,
    anew: bool = False,
) -> None:
    """Make a legal move for the seat on turn, and go on to the next wait.

    Its receipt replaces the message that was `tapped` or the turn's, or else is sent `anew`.
    """
    seat, turn = table.on_turn, table.dealt.state.moves_made
    assert seat is not None
    plans.use_up(table, seat)
    plans.renew_offer(seat, work.player_at(seat))
    step = seat.last_step = _apply(work, table, move, mover)
    seat.played_for = seat.played_for | {turn: step} if mover is Mover.ORDER else {}
    seat.shown_move = turn + 1
    votes.drop(work, table, seat)
    if mover is not Mover.TIMEOUT:  # a plan too, or the count would give it away
        seat.timeouts, seat.away = 0, False
    message = (tapped.message_id, tapped.picture) if tapped else None
    # An edit may be far off the screen, and a timeout or going out must not be missed.
    anew = anew or mover is Mover.TIMEOUT or (mover is Mover.ORDER and step.event.went_out)
    to_seat(work, seat, ShowReceipt(turn, step.event, mover, message, anew), table)
    if mover is Mover.TIMEOUT:
        milestones.timed_out(work)
        seat.timeouts += 1
        seat.away = seat.timeouts >= _TIMEOUTS_UNTIL_AWAY
        if seat.away:
            tell_without_board(work, table, leaving.IsAway(step.event.seat), but=seat)
        player = work.player_at(seat)
        if seat.away and player and player.reachable is False:
            announce(work, table, views.AwayInGroup(step.event.seat, player.id))
    advance(work, table)


def computer_moved(work: Work, search: Search, move: Move) -> None:
    if table := work.table_awaiting(search):
        make_move(work, table, move, Mover.SELF)


def advance(work: Work, table: Table, *, wait_for_absent: bool = True) -> None:
    """Play every turn that waits for nobody, and start the next wait or end the game."""
    if table.on_turn and votes.is_carried(work, table):
        endings.abandon(work, table, Ending.CANCELLED)
        return
    while seat := table.on_turn:
        holders = _holders(table)
        watched = any(holder.present for holder in holders)
        if not watched and wait_for_absent and any(h.away and not h.left for h in holders):
            _wait_for_absent(work, table)
            return
        table.desertion = None
        if seat.present or (seat.level is Level.HARD and watched):
            turns.begin(work, table)
            return
        play_at_once(work, table)
    endings.finish(work, table, Ending.PLAYED_OUT)


def play_at_once(work: Work, table: Table) -> None:
    """A stand-in's move, or a computer's without a search."""
    seat, view = table.on_turn, table.view_on_turn()
    assert seat is not None
    if table.is_lesson:
        _apply(work, table, lesson.MOVES[view.public.moves_made], Mover.SELF)
    elif seat.level is None:
        seat.plan = None
        step = _apply(work, table, weakest_move(view), Mover.STAND_IN)
        if step.event.went_out and not seat.left and table.on_turn:
            to_seat(work, seat, ShowNews(views.OUT_BY_STAND_IN), table)
    else:
        level = Level.NORMAL if seat.level is Level.HARD else seat.level
        _apply(work, table, choose(view, level), Mover.SELF)


def come_back(work: Work, table: Table, seat_number: int) -> None:
    """Take a seat back from its stand-in."""
    seat = table.seats[seat_number]
    seat.away, seat.left, seat.timeouts = False, False, 0
    tell_without_board(work, table, leaving.IsBack(seat_number), but=seat)
    if table.desertion is None:
        show_board(work, table)
    else:
        advance(work, table)


def step_aside(work: Work, table: Table, seat_number: int) -> None:
    """Hand a seat to its stand-in."""
    seat = table.seats[seat_number]
    seat.left, seat.wants_cancel = True, False
    tell_the_others(work, table, leaving.HasLeft(seat_number), but=seat)
    _go_on_without(work, table, seat)


def go_away(work: Work, table: Table, seat_number: int) -> None:
    """Lend a seat to its stand-in, until its player is back."""
    seat = table.seats[seat_number]
    seat.away = True
    tell_without_board(work, table, leaving.IsAway(seat_number), but=seat)
    _go_on_without(work, table, seat)


def _go_on_without(work: Work, table: Table, seat: Seat) -> None:
    to_seat(work, seat, RefreshTurn(), table)
    if table.on_turn is not None and table.on_turn.present and not votes.is_carried(work, table):
        show_board(work, table)
    else:
        advance(work, table)


def _apply(work: Work, table: Table, move: Move, mover: Mover) -> Step:
    game = table.dealt
    assert game.state.turn is not None
    game.state, event = play(game.state, game.state.turn, move)
    step = Step(event, mover)
    game.note(move, step)
    work.moves_made += 1
    return step


def _holders(table: Table) -> list[Seat]:
    return [seat for seat, hand in zip(table.seats, table.dealt.state.hands, strict=True) if hand]


def _wait_for_absent(work: Work, table: Table) -> None:
    table.turn = table.paused_at = None
    show_board(work, table)
    if table.desertion is None:
        table.desertion = Clock(DESERTED_LIFE)
        clocks.run_or_hold(work, table)
        announce(work, table, views.DESERTED)
