"""/plan, and the plan buttons of a receipt and of a turn."""

from dataclasses import replace
from typing import Final

from engine.cards import DECK, TAKE, Card
from engine.view import SeatView, seat_view
from stortok_bot.model.card_names import CardName, cards_planned
from stortok_bot.model.people import Order, Player
from stortok_bot.model.plan import AUTO, MOST_CARDS, MOST_TURNS, Plan, PlanKind
from stortok_bot.model.table import Table
from stortok_bot.service.commands.base import Declined, Invocation, Replier
from stortok_bot.service.commands.base.registry import Section, button, command
from stortok_bot.service.commands.base.scopes import MY_GAME
from stortok_bot.service.commands.moves import comes_too_quickly
from stortok_bot.service.game import moving, plans
from stortok_bot.service.game.turns import set_plan, set_standing_order
from stortok_bot.service.outbox.parcels import Payload, Recipient
from stortok_bot.service.outbox.snapshots import board_of
from stortok_bot.views import plan as views
from stortok_bot.views import refusals
from stortok_bot.views.message import View

_MY_GAME_TO_PLAN: Final = MY_GAME.allowing(plans.check_may_plan)


class ShowPlan(Payload, kind="plan"):
    turns: int | None = None  # None folds the choices away
    picks_cards: bool = False

    def view(self, to: Recipient) -> View | None:
        table = to.table
        if not table.is_open or (number := table.seat_of(to.player.id)) is None:
            return None
        seat, view = table.seats[number], seat_view(table.dealt.state, number)
        leaves_turn = _is_left_to(table, to.player)
        could_move = leaves_turn and seat.plan is not None and seat.plan.move(view) is not None
        return views.PlanPage(
            board_of(to.work, table),
            view.hand,
            seat.plan,
            self.turns,
            to.player.order_in(slow_game=table.slow),
            self.picks_cards,
            leaves_turn,
            starts_later=could_move and not plans.has_begun(table, seat),
        )


@command(
    "plan",
    "Say what to play on my next turns",
    Section.PLAY,
    _MY_GAME_TO_PLAN,
    example="auto",
    in_a_group=views.PlansArePrivate(),
)
def make_plan(
    asked: Invocation,
    reply: Replier,
    *,
    plan: PlanKind | None = None,
    cards: tuple[CardName, ...] = (),
    turns: int | None = None,
    otherwise_take: bool = False,
) -> None:
    table = asked.table
    if turns is not None and plan is PlanKind.AUTO:
        raise Declined(views.AUTO_HAS_NO_TURNS)
    if turns is not None and not 1 <= turns <= MOST_TURNS:
        raise Declined(views.BAD_TURNS)
    if plan is None:
        reply.send(ShowPlan(turns or _usual_turns(table.seats[asked.seat].plan)), table)
        return
    if plan is PlanKind.CARDS:
        meant = _cards_meant(cards, seat_view(table.dealt.state, asked.seat))
        _set(asked, Plan(plan, turns or 1, meant, otherwise_take=otherwise_take))
    else:
        _set(asked, Plan(plan, turns or 1))
    reply.send(ShowPlan(), table)


@button("setplan", _MY_GAME_TO_PLAN, in_a_group=views.PlansArePrivate())
def set_from_receipt(asked: Invocation, reply: Replier) -> None:
    """With no argument it drops the plan."""
    if comes_too_quickly(asked):
        raise Declined(views.PLAN_TOO_QUICK)  # these buttons have just replaced the cards
    _set(asked, chosen := Plan.from_text(asked.intent.argument), at_once=True)
    if chosen is None:
        reply.answer(views.PLAN_DROPPED)
    else:
        is_left = _is_left_to(asked.table, asked.player)
        reply.answer(views.TURN_STAYS_YOURS if is_left else views.PLAN_SET)


@button("planpage", _MY_GAME_TO_PLAN, in_a_group=views.PlansArePrivate())
def change_on_page(asked: Invocation, reply: Replier) -> None:
    """Each change applies to the plan as it now stands."""
    plan, page = asked.table.seats[asked.seat].plan, ShowPlan()
    match asked.intent.argument.split():
        case ["open", *_]:
            page = ShowPlan(_usual_turns(plan), bool(plan and plan.cards))
        case ["kinds" | "cards" as shown, turns]:
            page = ShowPlan(_turns_in(turns), shown == "cards")
        case ["turns" | "cardturns" as shown, turns]:
            page = ShowPlan(_turns_in(turns), shown == "cardturns")
            if plan and plan != AUTO:
                _set(asked, replace(plan, turns=_turns_in(turns)))
        case ["+" | "-" as sign, turns, move]:
            page = ShowPlan(_turns_in(turns), picks_cards=True)
            _set(asked, _ticked(plan, _turns_in(turns), move, is_on=sign == "+"))
        case ["set", *text] if chosen := Plan.from_text(" ".join(text)):
            _set(asked, chosen, at_once=True)
        case ["now"]:
            _set(asked, plan, at_once=True)
        case ["drop"]:
            _set(asked, None)
    reply.send(page, asked.table, edit=True)


@button("forced", in_a_group=refusals.UNKNOWN_BUTTON)
def always_take_when_forced(asked: Invocation, reply: Replier) -> None:
    if asked.player.standing_order == Order.NONE:
        set_standing_order(asked.work, asked.player, Order.TAKE)
    reply.answer(views.FORCED_ON)


def _set(asked: Invocation, chosen: Plan | None, *, at_once: bool = False) -> None:
    work, table, seat = asked.work, asked.table, asked.seat
    chosen = None if chosen and chosen.kind is PlanKind.OFF else chosen
    if chosen and table.seats[seat].away:
        moving.come_back(work, table, seat)  # whoever plans is here again
    if table.is_open:
        set_plan(work, table, seat, chosen, at_once=at_once)


def _is_left_to(table: Table, player: Player) -> bool:
    is_called = table.waits_for(player.id) and table.turn is not None and table.turn.called
    return is_called and plans.planned_move(table, player) is None


def _usual_turns(plan: Plan | None) -> int:
    return plan.turns if plan and plan != AUTO else views.USUAL_TURNS


def _turns_in(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= MOST_TURNS):
        raise Declined(refusals.UNKNOWN_BUTTON)
    return int(text)


def _ticked(plan: Plan | None, turns: int, move: str, *, is_on: bool) -> Plan | None:
    """With a card, or the take at the end of its list, added or removed."""
    listed = plan if plan and plan.cards else None
    if move == TAKE or not (listed or is_on):
        return replace(listed, otherwise_take=is_on) if listed else plan
    if (card := Card(move)) not in DECK:
        raise Declined(refusals.UNKNOWN_BUTTON)
    listed = listed or Plan(PlanKind.CARDS, turns)
    cards = tuple(each for each in dict.fromkeys((*listed.cards, card)) if is_on or each != card)
    if len(cards) > MOST_CARDS:
        raise Declined(views.TOO_MANY_CARDS)
    return replace(listed, cards=cards) if cards else None


def _cards_meant(names: tuple[CardName, ...], view: SeatView) -> tuple[Card, ...]:
    cards = cards_planned(names, view)
    if set(cards).isdisjoint(view.hand):
        raise Declined(views.CARDS_NOT_HELD)
    if len(cards) > MOST_CARDS:
        raise Declined(views.TOO_MANY_CARDS)
    return cards
