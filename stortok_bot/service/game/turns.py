"""Starting the wait for a seat, and calling its player."""

from typing import Final

from stortok_bot.model.board import Tip
from stortok_bot.model.clock import Clock, next_morning
from stortok_bot.model.events import Called, Occasion, PlanChanged, TurnBegan
from stortok_bot.model.people import Order, Player
from stortok_bot.model.plan import Plan, PlanKind
from stortok_bot.model.table import Seat, Table, Turn
from stortok_bot.service.game import clocks, plans
from stortok_bot.service.unit_of_work import Search, Work

_THINKING_SECONDS: Final = 4  # after which the sweep orders the search again
_PLAN_DELAY: Final = (2.0, 6.0)


def begin(work: Work, table: Table) -> None:
    seat = table.on_turn
    assert seat is not None
    player = work.player_at(seat)
    if player is None:
        # The board waits for the computers, so that a run of their moves costs one edit.
        table.turn = Turn(work.now, auto_at=work.now + _THINKING_SECONDS)
        work.searches.append(Search(table.id, table.view_on_turn()))
        return

    table.turn = Turn(work.now, called=False)
    if not table.venue.solo:
        table.turn.clock = Clock(table.options.pace, sleep=work.quiet_hours(table, player))
        clocks.run_or_hold(work, table)
    plan_or_call(work, table)
    work.record(TurnBegan(table, table.seats.index(seat)))


def plan_or_call(work: Work, table: Table) -> None:
    """At the start of a human's turn, and whenever their plan or a pause has changed."""
    turn, player = table.turn, work.player_at(table.on_turn)
    if turn is None or player is None:
        return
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


def set_plan(work: Work, table: Table, seat_number: int, plan: Plan | None) -> None:
    seat = table.seats[seat_number]
    plan = None if plan is None or plan.kind is PlanKind.OFF else plan
    if plan == seat.plan:
        return
    seat.plan, seat.plan_after = plan, table.dealt.state.moves_made
    if plan and not plan.cards and (player := work.player_at(seat)):  # named cards are soon gone
        player.last_plan = plan.to_text()
    work.record(PlanChanged(table, seat_number))
    if table.on_turn is seat:
        plan_or_call(work, table)


def call_again(work: Work, table: Table, occasion: Occasion) -> None:
    if table.turn is None or table.turn.clock is None:
        return
    sleep = None if occasion is Occasion.MORNING else table.turn.clock.sleep  # one is enough
    table.turn.wake_at = next_morning(work.now, sleep)
    if table.paused_at is None and table.turn.auto_at is None:
        record_call(work, table, occasion)


def record_call(work: Work, table: Table, occasion: Occasion) -> None:
    state = table.dealt.state
    assert state.turn is not None
    work.record(Called(table, state.turn, state.moves_made, occasion))


def _call_player(work: Work, table: Table) -> None:
    turn, seat = table.wait, table.on_turn
    assert seat is not None
    turn.called, turn.tips = True, _tips_due(table, seat)
    seat.tips = [tip for tip in seat.tips if tip not in turn.tips]
    turn.wake_at = next_morning(work.now, turn.clock.sleep) if turn.clock else None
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
