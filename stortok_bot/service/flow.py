"""Making a move. Taps, words, timeouts, standing orders and computers all come here."""

from dataclasses import asdict
from typing import Final

from engine.ai import Level, choose
from engine.cards import Move
from engine.play import play
from engine.view import weakest_move
from stortok_bot.model.clock import Clock
from stortok_bot.model.notices import Notice
from stortok_bot.model.parcels import Kind, Post
from stortok_bot.model.table import DESERTED_LIFE, Seat, Table
from stortok_bot.model.terms import Ending, Mover, Step
from stortok_bot.service import endings, turns
from stortok_bot.service.work import Work

_STEPS_KEPT: Final = 12  # more than can happen between two turns of one seat
_TIMEOUTS_UNTIL_AWAY: Final = 2


def make_move(
    work: Work, table: Table, move: Move, mover: Mover, tapped: Post | None = None
) -> None:
    """Make a legal move for the seat on turn, go on to the next wait, and save."""
    seat, turn = table.on_turn, table.dealt.state.moves_made
    assert seat is not None
    step = _apply(work, table, move, mover)
    if mover is not Mover.TIMEOUT:  # an order too, or the count would give it away
        seat.timeouts, seat.away = 0, False
    tap = {"tapped": [tapped.message_id, tapped.picture]} if tapped else {}
    work.post_to(seat, Kind.RESULT, table, turn=turn, event=asdict(step.event), by=mover, **tap)
    if mover is Mover.TIMEOUT:
        seat.timeouts += 1
        seat.away = seat.timeouts >= _TIMEOUTS_UNTIL_AWAY
        notice = Notice.NOW_AWAY if seat.away else Notice.TIMED_OUT
        facts = {"card": step.event.card, "took": step.event.took}
        work.post_to(seat, Kind.NOTICE, table, notice=notice, facts=facts)
        player = work.player_at(seat)
        if seat.away and player and player.reachable is False:
            work.announce(table, Notice.AWAY_UNREACHED, seat=step.event.seat, user=player.id)
    advance(work, table)


def computer_moved(work: Work, table_id: int, turn: int, move: Move) -> None:
    """A search has finished. The game may have gone on without it."""
    table = work.load(table_id)
    if table and table.turn and table.on_turn and table.dealt.state.moves_made == turn:
        make_move(work, table, move, Mover.SELF)


def advance(work: Work, table: Table, *, wait_for_absent: bool = True) -> None:
    """Play every turn that waits for nobody, start the next wait or end the game, and save."""
    if table.on_turn and table.is_voted_down:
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
            work.save(table)
            return
        play_at_once(work, table)
    endings.finish(work, table, Ending.PLAYED_OUT)


def play_at_once(work: Work, table: Table) -> None:
    """A stand-in's move, or a computer's without a search."""
    seat, view = table.on_turn, turns.view_on_turn(table)
    assert seat is not None
    if seat.level is None:
        _apply(work, table, weakest_move(view), Mover.STAND_IN)
    else:
        level = Level.NORMAL if seat.level is Level.HARD else seat.level
        _apply(work, table, choose(view, level), Mover.SELF)


def come_back(work: Work, table: Table, seat_number: int) -> None:
    """Take a seat back from its stand-in, and save."""
    seat = table.seats[seat_number]
    seat.away, seat.left, seat.timeouts = False, False, 0
    if table.desertion is None:
        work.show_board(table)
        work.save(table)
    else:
        advance(work, table)


def step_aside(work: Work, table: Table, seat_number: int) -> None:
    """Hand a seat to its stand-in, and save."""
    seat = table.seats[seat_number]
    seat.left, seat.wants_cancel = True, False
    work.post_to(seat, Kind.REFRESH, table)
    if table.on_turn is not None and table.on_turn.present and not table.is_voted_down:
        work.show_board(table)
        work.save(table)
    else:
        advance(work, table)


def _apply(work: Work, table: Table, move: Move, mover: Mover) -> Step:
    game = table.dealt
    assert game.state.turn is not None
    game.state, event = play(game.state, game.state.turn, move)
    step = Step(event, mover)
    game.moves.append(move)
    game.recent = [*game.recent[1 - _STEPS_KEPT :], step.in_public()]
    work.moves_made += 1
    return step


def _holders(table: Table) -> list[Seat]:
    return [seat for seat, hand in zip(table.seats, table.dealt.state.hands, strict=True) if hand]


def _wait_for_absent(work: Work, table: Table) -> None:
    table.turn = table.paused_at = None
    work.show_board(table)
    if table.desertion is None:
        table.desertion = Clock(DESERTED_LIFE)
        turns.run_or_hold_clock(work, table)
        work.announce(table, Notice.DESERTED)
    work.save(table)
