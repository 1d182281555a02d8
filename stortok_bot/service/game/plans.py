"""The moves that the bot makes for a player: by their plan at a table, or their standing order."""

from typing import Final

from engine.ai.auto import goes_out
from engine.cards import Move
from engine.view import weakest_move
from stortok_bot.model.obstacles import Blocked, Obstacle
from stortok_bot.model.people import Order, Player
from stortok_bot.model.plan import AUTO, Plan, PlanKind
from stortok_bot.model.table import Seat, Table
from stortok_bot.service.game.checks import check_has_cards

_STANDING: Final = {
    Order.TAKE: Plan(PlanKind.OFF),
    Order.PLAIN: Plan(PlanKind.PLAIN, leads=False),
    Order.AUTO: AUTO,
}


def check_may_plan(table: Table, seat: int) -> None:
    if table.is_lesson:
        raise Blocked(Obstacle.NO_PLAN_HERE)
    if table.day:
        raise Blocked(Obstacle.NO_HELP_TODAY)
    check_has_cards(table, seat)


def planned_move(table: Table, player: Player) -> Move | None:
    """For the player on turn, once no pause is in the way."""
    if (plan := _plan_on_turn(table, player)) is None:
        return None
    view = table.view_on_turn()
    return weakest_move(view) if plan == AUTO and table.wait.is_routine else plan.move(view)


def needs_thought(table: Table, player: Player) -> bool:
    """Whether Auto has yet to find out if this turn is a routine one."""
    is_undecided = _plan_on_turn(table, player) == AUTO and table.wait.is_routine is None
    return is_undecided and AUTO.move(table.view_on_turn()) is None


def has_begun(table: Table, seat: Seat) -> bool:
    return table.dealt.state.moves_made > seat.plan_after


def use_up(table: Table, seat: Seat) -> None:
    """Call before the seat's move, whoever makes it. A turn on which nothing beats is free."""
    if seat.plan and has_begun(table, seat) and table.view_on_turn().playable:
        seat.plan = seat.plan.after_a_turn()


def _plan_on_turn(table: Table, player: Player) -> Plan | None:
    # Without a private chat the group would see, by a missing mention, that a plan ran.
    if not player.reachable or table.is_lesson or table.day or (seat := table.on_turn) is None:
        return None
    plan = seat.plan if has_begun(table, seat) else None
    plan = plan or _STANDING.get(player.order_in(slow_game=table.slow))
    # After a timeout Auto calls, or the table would never find out that its owner is gone.
    if plan == AUTO and seat.timeouts and not goes_out(table.view_on_turn()):
        return None
    return plan
