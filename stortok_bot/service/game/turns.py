"""Starting the wait for a seat, and calling its player."""

from functools import partial
from typing import Final

from engine.ai import routine_move
from engine.cards import Move
from stortok_bot.model.board import Tip
from stortok_bot.model.clock import Clock
from stortok_bot.model.events import Called, Occasion, PlanChanged, TurnBegan
from stortok_bot.model.people import Order, Player
from stortok_bot.model.plan import AUTO, Plan
from stortok_bot.model.table import Seat, Table, Turn
from stortok_bot.service.game import clocks, plans
from stortok_bot.service.unit_of_work import Search, Work, WorkerOrder

_AUTO_THINKING_SECONDS: Final = 8  # after which it calls
_PLAN_DELAY: Final = (2.0, 6.0)


def begin(work: Work, table: Table) -> None:
    """A human's."""
    seat, player = table.on_turn, work.player_at(table.on_turn)
    assert seat and player
    table.turn = Turn(work.now, called=False)
    if not table.venue.solo:
        table.turn.clock = Clock(table.options.pace, sleep=work.quiet_hours(table, player))
        clocks.run_or_hold(work, table)
    plan_or_call(work, table)
    work.record(TurnBegan(table, table.seats.index(seat)))


def plan_or_call(work: Work, table: Table) -> None:
    """At the start of a human's turn, and whenever their plan or a pause has changed."""
    turn, player = table.turn, work.player_at(table.on_turn)
    if turn is None or player is None or table.on_turn is None:
        return
    if plans.needs_thought(table, player):
        if not turn.called and table.on_turn.moved_at != work.now:
            _think_in_a_worker(work, table, player)
            return
        # The answer to their own tap must say whose move it is.
        turn.is_routine = routine_move(table.view_on_turn()) is not None
    if plans.planned_move(table, player) is None:
        turn.auto_at = None
        if not turn.called:
            _call_player(work, table)
    elif table.paused_at is not None:
        turn.auto_at = None  # it waits for the pause to end, and calls nobody meanwhile
    elif turn.auto_at is None:
        turn.auto_at = work.now + work.rng.uniform(*_PLAN_DELAY)


def set_standing_order(work: Work, player: Player, order: Order) -> None:
    player.standing_order = order.value
    for table in work.tables_of(player.id):
        if table.waits_for(player.id):
            plan_or_call(work, table)


def set_plan(
    work: Work, table: Table, seat_number: int, plan: Plan | None, *, at_once: bool = False
) -> None:
    """A turn to which the player has been called stays theirs, unless the plan starts `at_once`."""
    seat, turn = table.seats[seat_number], table.turn
    at_once |= plan == AUTO or (turn is not None and (not turn.called or turn.auto_at is not None))
    seat.plan, seat.plan_after = plan, table.dealt.state.moves_made - at_once
    if plan == AUTO:
        seat.timeouts = 0
    work.record(PlanChanged(table, seat_number))
    if table.on_turn is seat:
        plan_or_call(work, table)


def call_again(work: Work, table: Table, occasion: Occasion) -> None:
    if table.turn is None or table.turn.clock is None:
        return
    clocks.set_morning_call(work, table)
    if table.paused_at is None and table.turn.auto_at is None:
        record_call(work, table, occasion)


def call_on_waking(work: Work, table: Table, player: Player) -> None:
    """One morning is enough. Only a nudge wakes someone whose morning is not known."""
    call_again(work, table, Occasion.MORNING if player.zone else Occasion.NUDGED)
    table.wait.wake_at = None


def record_call(work: Work, table: Table, occasion: Occasion) -> None:
    state = table.dealt.state
    assert state.turn is not None
    work.record(Called(table, state.turn, state.moves_made, occasion))


def _think_in_a_worker(work: Work, table: Table, player: Player) -> None:
    search = Search(table.id, table.view_on_turn())
    table.wait.auto_at = work.now + _AUTO_THINKING_SECONDS
    task, then = partial(routine_move, search.view), partial(_auto_has_thought, search)
    work.orders.append(WorkerOrder(("auto", search), player.id, task, then))


def _auto_has_thought(search: Search, work: Work, move: Move | None) -> None:
    if (table := work.table_awaiting(search)) and table.wait.is_routine is None:
        table.wait.is_routine, table.wait.auto_at = move is not None, None
        plan_or_call(work, table)


def _call_player(work: Work, table: Table) -> None:
    turn, seat = table.wait, table.on_turn
    assert seat is not None
    turn.called, turn.tips = True, _tips_due(table, seat)
    seat.tips = [tip for tip in seat.tips if tip not in turn.tips]
    clocks.set_morning_call(work, table)
    record_call(work, table, Occasion.TURN)


def _tips_due(table: Table, seat: Seat) -> list[Tip]:
    if not seat.tips:
        return []
    view, events = table.view_on_turn(), [step.event for step in table.dealt.recent]
    has_come_up = {
        Tip.TRUMPS: True,
        Tip.TAKING: not view.playable or any(event.took for event in events),
        Tip.TRICKS: not view.may_take or any(event.completed_trick for event in events),
    }
    # One at a time: the trumps first, and then the one that this very move needs.
    needed = Tip.TRICKS if not view.may_take else Tip.TAKING if not view.playable else None
    due = (tip for tip in seat.tips if has_come_up[tip])
    return sorted(due, key=lambda tip: (tip is not Tip.TRUMPS, tip is not needed))[:1]
