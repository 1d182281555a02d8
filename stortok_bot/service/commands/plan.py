"""/plan, and the plan buttons of a receipt and of a turn."""

from typing import Final

from engine.cards import Card
from engine.view import SeatView, seat_view
from stortok_bot.language.reading import Extreme, Name
from stortok_bot.model.people import Order
from stortok_bot.model.plan import MOST_CARDS, MOST_TURNS, Plan, PlanKind
from stortok_bot.service.commands.base.asker import Declined
from stortok_bot.service.commands.base.registry import Invocation, Section, Where, button, command
from stortok_bot.service.commands.base.replier import Replier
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

    def view(self, to: Recipient) -> View | None:
        table = to.table
        if not table.is_open or (seat := table.seat_of(to.player.id)) is None:
            return None
        hand = seat_view(table.dealt.state, seat).hand
        plan, order = table.seats[seat].plan, Order(to.player.standing_order)
        return views.PlanPage(board_of(to.work, table), hand, plan, self.turns, order)


@command(
    "plan",
    "Say what to play on my next turns",
    Section.PLAY,
    _MY_GAME_TO_PLAN,
    listed=Where.PRIVATE,
    example="lowest 3",
    in_a_group=views.PlansArePrivate(),
)
def make_plan(
    asked: Invocation,
    reply: Replier,
    *,
    plan: PlanKind | None = None,
    cards: tuple[Name, ...] = (),
    turns: int | None = None,
) -> None:
    table, standing = asked.table, asked.table.seats[asked.seat].plan
    if turns is not None and not 1 <= turns <= MOST_TURNS:
        raise Declined(views.BAD_TURNS)
    if plan is None:
        reply.send(ShowPlan(turns or (standing.turns if standing else views.USUAL_TURNS)), table)
        return
    view = seat_view(table.dealt.state, asked.seat)
    _set(asked, Plan(plan, turns or 1, _cards_meant(cards, view) if plan is PlanKind.CARDS else ()))
    reply.send(ShowPlan(), table)


@button("setplan", _MY_GAME_TO_PLAN, in_a_group=views.PlansArePrivate())
def set_from_receipt(asked: Invocation, reply: Replier) -> None:
    """With no argument it drops the plan."""
    if comes_too_quickly(asked):
        raise Declined(views.PLAN_TOO_QUICK)  # these buttons have just replaced the cards
    _set(asked, chosen := Plan.from_text(asked.intent.argument))
    reply.answer(views.PLAN_SET if chosen else views.PLAN_DROPPED)


@button("planpage", _MY_GAME_TO_PLAN, in_a_group=views.PlansArePrivate())
def set_from_page(asked: Invocation, reply: Replier) -> None:
    """The argument is `open`, `set`, `close` or `drop`, and the plan."""
    action, _, text = asked.intent.argument.partition(" ")
    chosen = Plan.from_text(text)
    if action == "drop" or (chosen and chosen.kind is not PlanKind.OFF):
        _set(asked, chosen)
    reply.send(
        ShowPlan(chosen.turns if chosen and action == "open" else None), asked.table, edit=True
    )


@button("forced", in_a_group=refusals.UNKNOWN_BUTTON)
def always_take_when_forced(asked: Invocation, reply: Replier) -> None:
    if asked.player.standing_order == Order.NONE:
        set_standing_order(asked.work, asked.player, Order.TAKE)
    reply.answer(views.FORCED_ON)


def _set(asked: Invocation, chosen: Plan | None) -> None:
    work, table, seat = asked.work, asked.table, asked.seat
    if chosen and chosen.kind is not PlanKind.OFF and table.seats[seat].away:
        moving.come_back(work, table, seat)  # whoever plans is here again
    if table.is_open:
        set_plan(work, table, seat, chosen)


def _cards_meant(names: tuple[Name, ...], view: SeatView) -> tuple[Card, ...]:
    """A card that is named in full may be one that the player expects to take."""
    cards: list[Card] = []
    for name in names:
        fitting = [card for card in view.hand if name.fits(card, view.public.trump)]
        in_order = fitting[::-1] if name.extreme is Extreme.HIGHEST else fitting
        cards += [name.card] if name.card else in_order
    if set(cards).isdisjoint(view.hand):
        raise Declined(views.CARDS_NOT_HELD)
    if len(set(cards)) > MOST_CARDS:
        raise Declined(views.TOO_MANY_CARDS)
    return tuple(dict.fromkeys(cards))
