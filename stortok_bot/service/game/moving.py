"""Making a move. Taps, words, timeouts, plans and computers all come here."""

from functools import partial
from typing import Final

from engine.ai import Level, choose
from engine.ai.advice import rule_of_thumb
from engine.cards import Move
from engine.play import play
from engine.view import weakest_move
from stortok_bot.model.board import Ending, Mover, Step
from stortok_bot.model.clock import Clock
from stortok_bot.model.events import Absence, CameBack, Changed, Deserted, Left, Moved, WentAway
from stortok_bot.model.table import DESERTED_LIFE, Seat, Table, Turn
from stortok_bot.service.game import clocks, endings, paces, plans, turns, votes
from stortok_bot.service.unit_of_work import Search, Work, WorkerOrder

_TIMEOUTS_UNTIL_AWAY: Final = 2
_THINKING_SECONDS: Final = 4  # after which the sweep orders the search again


def make_move(work: Work, table: Table, move: Move, mover: Mover) -> None:
    """Make a legal move for the seat on turn, and go on to the next wait."""
    seat, turn = table.on_turn, table.dealt.state.moves_made
    assert seat is not None
    plans.use_up(table, seat)
    votes.drop(work, table, seat)
    step = seat.last_step = _apply(work, table, move, mover)
    seat.played_for = seat.played_for | {turn: step} if mover is Mover.ORDER else {}
    # A plan breaks a run of timeouts too, or the count would give it away.
    seat.timeouts = seat.timeouts + 1 if mover is Mover.TIMEOUT else 0
    seat.away = seat.timeouts >= _TIMEOUTS_UNTIL_AWAY
    if seat.away:
        paces.slow_down_if_deserted(work, table)  # before anyone is told of the absence
    if seat.away:
        work.record(WentAway(table, step.event.seat, Absence.TIMEOUTS))
    elif seat.moved_at == work.now:
        paces.notice_all_here(work, table)
    advance(work, table)


def advance(work: Work, table: Table, *, wait_for_absent: bool = True) -> None:
    """Play every turn that waits for nobody, and start the next wait or end the game."""
    if table.on_turn and votes.is_carried(work, table):
        endings.abandon(work, table, Ending.CANCELLED)
        return
    paces.settle(work, table)
    while seat := table.on_turn:
        paces.slow_down_if_deserted(work, table)
        holders = _holders(table)
        watched = any(holder.present for holder in holders)
        if not watched and wait_for_absent and any(h.away and not h.left for h in holders):
            _wait_for_absent(work, table)
            return
        table.desertion = None
        if seat.present or (seat.level is Level.HARD and watched):
            if work.player_at(seat):
                turns.begin(work, table)
            else:
                _think(work, table)
            return
        play_at_once(work, table)
    endings.finish(work, table, Ending.PLAYED_OUT)


def play_at_once(work: Work, table: Table) -> None:
    """A stand-in's move, or a computer's without a search."""
    seat, view = table.on_turn, table.view_on_turn()
    assert seat is not None
    if move := table.scripted_move:
        _apply(work, table, move, Mover.SELF)
    elif seat.level is None:
        seat.plan = None
        _apply(work, table, weakest_move(view), Mover.STAND_IN)
    else:
        level = Level.NORMAL if seat.level is Level.HARD else seat.level
        _apply(work, table, choose(view, level), Mover.SELF)


def come_back(work: Work, table: Table, seat_number: int) -> None:
    """Take a seat back from its stand-in."""
    seat = table.seats[seat_number]
    seat.away, seat.left, seat.timeouts = False, False, 0
    work.record(CameBack(table, seat_number))
    if table.desertion is None:
        work.record(Changed(table))
    else:
        advance(work, table)


def step_aside(work: Work, table: Table, seat_number: int) -> None:
    """Hand a seat to its stand-in."""
    seat = table.seats[seat_number]
    seat.left, seat.wants_cancel = True, False
    work.record(Left(table, seat_number))
    _go_on(work, table)


def go_away(work: Work, table: Table, seat_number: int, cause: Absence) -> None:
    """Lend a seat to its stand-in, until its player is back."""
    table.seats[seat_number].away = True
    work.record(WentAway(table, seat_number, cause))
    _go_on(work, table)


def _think(work: Work, table: Table) -> None:
    """The board waits for the computers, so that a run of their moves costs one edit."""
    table.turn = Turn(work.now, auto_at=work.now + _THINKING_SECONDS)
    search = Search(table.id, table.view_on_turn())
    task, then = partial(choose, search.view, Level.HARD), partial(_computer_moved, search)
    owner = table.opener_id or 0  # who answers for its computers
    work.orders.append(WorkerOrder(("move", search), owner, task, then, partial(then, move=None)))


def _computer_moved(search: Search, work: Work, move: Move | None) -> None:
    """With no move, the search has failed."""
    if table := work.table_awaiting(search):
        make_move(work, table, move or rule_of_thumb(search.view), Mover.SELF)


def _go_on(work: Work, table: Table) -> None:
    if table.on_turn is not None and table.on_turn.present and not votes.is_carried(work, table):
        paces.settle(work, table)
        work.record(Changed(table))
    else:
        advance(work, table)


def _apply(work: Work, table: Table, move: Move, mover: Mover) -> Step:
    game, turn = table.dealt, table.dealt.state.moves_made
    assert game.state.turn is not None
    game.state, event = play(game.state, game.state.turn, move)
    game.note(move, step := Step(event, mover))
    work.record(Moved(table, event.seat, turn, step))
    return step


def _holders(table: Table) -> list[Seat]:
    return [seat for seat, hand in zip(table.seats, table.dealt.state.hands, strict=True) if hand]


def _wait_for_absent(work: Work, table: Table) -> None:
    table.turn = table.paused_at = None
    work.record(Changed(table))
    if table.desertion is None:
        table.desertion = Clock(DESERTED_LIFE)
        clocks.run_or_hold(work, table)
        work.record(Deserted(table))
