"""The moves that the bot makes for a player: by their plan at a table, or their standing order."""

from dataclasses import replace
from typing import Final

from engine.cards import Move
from stortok_bot.model.obstacles import Blocked, Obstacle
from stortok_bot.model.people import Order, Player
from stortok_bot.model.plan import Plan, PlanKind
from stortok_bot.model.table import Seat, Table
from stortok_bot.service.game.checks import check_has_cards

_STANDING: Final[dict[str, Plan]] = {
    Order.TAKE: Plan(PlanKind.OFF),
    Order.PLAIN: Plan(PlanKind.PLAIN, leads=False),
}


def planned_move(table: Table, player: Player) -> Move | None:
    """For the player on turn, once no pause is in the way."""
    # Without a private chat the group would see, by a missing mention, that a plan ran.
    if not player.reachable or table.is_lesson or table.day or table.on_turn is None:
        return None
    plan = _plan_for_this_turn(table, table.on_turn) or _STANDING.get(player.standing_order)
    return plan.move(table.view_on_turn()) if plan else None


def check_may_plan(table: Table, seat: int) -> None:
    if table.is_lesson:
        raise Blocked(Obstacle.NO_PLAN_HERE)
    if table.day:
        raise Blocked(Obstacle.NO_HELP_TODAY)
    check_has_cards(table, seat)


def renew_offer(seat: Seat, player: Player | None) -> None:
    """Call for each new receipt, and at the deal."""
    seat.first_offer = Plan.from_text(player.last_plan) if player and player.last_plan else None


def use_up(table: Table, seat: Seat) -> None:
    """Call before the seat's move, whoever makes it. A turn on which nothing beats is free."""
    if (plan := _plan_for_this_turn(table, seat)) and table.view_on_turn().playable:
        seat.plan = replace(plan, turns=plan.turns - 1) if plan.turns > 1 else None


def _plan_for_this_turn(table: Table, seat: Seat) -> Plan | None:
    return seat.plan if table.dealt.state.moves_made > seat.plan_after else None
