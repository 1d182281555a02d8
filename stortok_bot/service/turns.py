"""Starting the wait for a seat, and stopping and starting its clock."""

from typing import Final

from engine.cards import TAKE, Move
from engine.rules import Tier, tier_of
from engine.view import SeatView, seat_view
from stortok_bot.model.clock import HOUR, Clock, waking_time
from stortok_bot.model.parcels import Kind
from stortok_bot.model.people import Order, Player
from stortok_bot.model.snapshots import Prompt
from stortok_bot.model.table import Seat, Table, Turn
from stortok_bot.model.terms import Lesson
from stortok_bot.service.work import Puzzle, Work

_THINKING_SECONDS: Final = 4  # after which the sweep moves for a computer whose search was lost
_ORDER_DELAY: Final = (2.0, 6.0)
_BOARD_BURIED_BY: Final = 30
_REPOST_AT_MOST_EVERY: Final = HOUR


def begin(work: Work, table: Table) -> None:
    seat = table.on_turn
    assert seat is not None
    player = work.player_at(seat)
    if player is None:
        # The board waits for the computers, so that a run of their moves costs one edit.
        table.turn = Turn(work.now, auto_at=work.now + _THINKING_SECONDS)
        work.puzzles.append(Puzzle(table.id, view_on_turn(table)))
        return

    table.turn = Turn(work.now)
    if not table.solo:
        table.turn.clock = Clock(table.options.pace, sleep=player.sleep if table.slow else None)
        run_or_hold_clock(work, table)
    if order_move(table, player) is None:
        call_player(work, table, player)
    else:
        table.turn.auto_at = work.now + work.rng.uniform(*_ORDER_DELAY)
    _show_board_in_sight(work, table)


def call_player(work: Work, table: Table, player: Player) -> None:
    """Tell the player on turn, in the group if there is no other way."""
    turn, seat = table.turn, table.on_turn
    assert turn is not None and seat is not None
    turn.lessons = _lessons_due(table, seat)
    seat.lessons = [lesson for lesson in seat.lessons if lesson not in turn.lessons]
    turn.wake_at = waking_time(work.now, turn.clock.sleep) if turn.clock else None
    if player.reachable is False:
        mention(work, table, first=True)
    else:
        work.post(player.id, Kind.TURN, table, turn=table.dealt.state.moves_made)


def call_again(work: Work, table: Table, prompt: Prompt) -> None:
    """An edit notifies nobody, so the player on turn gets a new message. The caller saves."""
    player = work.player_at(table.on_turn) if table.on_turn else None
    if player is None or table.turn is None or table.turn.clock is None:
        return
    table.turn.wake_at = waking_time(work.now, table.turn.clock.sleep)
    if player.reachable is False:
        mention(work, table)
    else:
        work.post(player.id, Kind.HAND, table, prompt=prompt)


def mention(work: Work, table: Table, *, first: bool = False) -> None:
    if not table.solo:
        turn = table.dealt.state.moves_made
        work.post(table.chat_id, Kind.MENTION, table, turn=turn, first=first)


def view_on_turn(table: Table) -> SeatView:
    state = table.dealt.state
    assert state.turn is not None
    return seat_view(state, state.turn)


def order_move(table: Table, player: Player) -> Move | None:
    """What the standing order of the player on turn does now, if anything."""
    # Without a private chat the group would see, by a missing mention, that an order ran.
    if player.standing_order == Order.NONE or not player.reachable:
        return None
    view = view_on_turn(table)
    if not view.may_take or table.paused_at is not None:
        return None
    if not view.playable:
        return TAKE
    plain = tier_of(view.playable[0], view.public.trump) is Tier.PLAIN
    return view.playable[0] if plain and player.standing_order == Order.PLAIN else None


def run_or_hold_clock(work: Work, table: Table) -> None:
    """The clock runs unless the game is paused or the group cannot be written to."""
    if clock := table.clock:
        held = table.paused_at is not None or table.silenced_at is not None
        table.clock = clock.stopped(work.now) if held else clock.started(work.now)


def refill_clock(work: Work, table: Table) -> None:
    if table.turn and table.turn.clock:
        table.turn.clock = Clock(table.options.pace, sleep=table.turn.clock.sleep)
        run_or_hold_clock(work, table)


def _lessons_due(table: Table, seat: Seat) -> list[Lesson]:
    if not seat.lessons:
        return []
    view, events = view_on_turn(table), [step.event for step in table.dealt.recent]
    has_come_up = {
        Lesson.TRUMPS: True,
        Lesson.TAKING: not view.playable or any(event.took for event in events),
        Lesson.TRICKS: not view.may_take or any(event.completed_trick for event in events),
    }
    # One at a time, unless the player needs another for this very move.
    due = [lesson for lesson in seat.lessons if has_come_up[lesson]]
    needed = Lesson.TRICKS if not view.may_take else Lesson.TAKING if not view.playable else None
    return [lesson for lesson in due if lesson in (due[0], needed)]


def _show_board_in_sight(work: Work, table: Table) -> None:
    group = None if table.solo else work.tx.groups.get(table.chat_id)
    buried = (
        group is not None
        and table.board_id is not None
        and group.newest_message_id - table.board_id >= _BOARD_BURIED_BY
        and work.now - table.reposted_at >= _REPOST_AT_MOST_EVERY
    )
    if buried:
        table.reposted_at = work.now
    work.show_board(table, fresh=buried)
