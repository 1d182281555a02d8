"""/plan, and the plan buttons of a receipt and of a turn."""

from engine.cards import Card
from engine.view import SeatView, seat_view
from stortok_bot.language.reading import Extreme, Name
from stortok_bot.model.people import Order
from stortok_bot.model.plan import MOST_CARDS, MOST_TURNS, Plan, PlanKind
from stortok_bot.model.table import Table
from stortok_bot.service.commands.base.context import Context, Declined
from stortok_bot.service.commands.base.finding import my_game
from stortok_bot.service.commands.base.registry import Section, Where, button, command
from stortok_bot.service.commands.moves import comes_too_quickly
from stortok_bot.service.game import moving, plans, turns
from stortok_bot.service.outbox.parcels import Payload, Recipient
from stortok_bot.service.outbox.posting import post
from stortok_bot.service.outbox.seat_messages import RefreshReceipt
from stortok_bot.service.outbox.snapshots import board_of
from stortok_bot.views import plan as views
from stortok_bot.views import refusals
from stortok_bot.views.message import View
from stortok_bot.views.moves import YOU_ARE_OUT


class ShowPlan(Payload, kind="plan"):
    turns: int | None = None  # None folds the choices away

    def view(self, to: Recipient) -> View | None:
        table = to.table
        if not table.is_open or (seat := table.seat_of(to.player.id)) is None:
            return None
        hand = seat_view(table.dealt.state, seat).hand
        plan, order = table.seats[seat].plan, Order(to.player.standing_order)
        return views.PlanPage(board_of(to.work, table), hand, plan, self.turns, order)


@command("plan", "Say what to play on my next turns", Section.PLAY, listed=Where.PRIVATE)
def plan(ctx: Context) -> None:
    table, seat = _my_game_to_plan(ctx)
    given, standing = ctx.arguments, table.seats[seat].plan
    if given.turns is not None and not 1 <= given.turns <= MOST_TURNS:
        raise Declined(views.BAD_TURNS)
    if given.plan is None:
        ctx.reply(
            ShowPlan(given.turns or (standing.turns if standing else views.USUAL_TURNS)), table
        )
        return
    view = seat_view(table.dealt.state, seat)
    cards = _cards_meant(given.cards, view) if given.plan is PlanKind.CARDS else ()
    _set(ctx, table, seat, Plan(given.plan, given.turns or 1, cards))
    ctx.reply(ShowPlan(), table)


@button("setplan")
def set_from_receipt(ctx: Context) -> None:
    """With no argument it drops the plan."""
    table, seat = _my_game_to_plan(ctx)
    if comes_too_quickly(ctx, table.seats[seat]):
        raise Declined(views.PLAN_TOO_QUICK)  # these buttons have just replaced the cards
    chosen = Plan.from_text(ctx.intent.argument)
    _set(ctx, table, seat, chosen)
    ctx.answer(views.PLAN_SET if chosen else views.PLAN_DROPPED)


@button("planpage")
def set_from_page(ctx: Context) -> None:
    """The argument is `open`, `set`, `close` or `drop`, and the plan."""
    table, seat = _my_game_to_plan(ctx)
    action, _, text = ctx.intent.argument.partition(" ")
    chosen = Plan.from_text(text)
    if action == "drop" or (chosen and chosen.kind is not PlanKind.OFF):
        _set(ctx, table, seat, chosen)
    ctx.reply(ShowPlan(chosen.turns if chosen and action == "open" else None), table, edit=True)


@button("forced")
def always_take_when_forced(ctx: Context) -> None:
    if not ctx.private:
        raise Declined(refusals.UNKNOWN_BUTTON)
    if ctx.player.standing_order == Order.NONE:
        turns.set_standing_order(ctx.work, ctx.player, Order.TAKE)
    ctx.answer(views.FORCED_ON)


def _my_game_to_plan(ctx: Context) -> tuple[Table, int]:
    if not ctx.private:
        raise Declined(views.PlansArePrivate())
    table, seat = my_game(ctx)
    if table.is_lesson:
        raise Declined(views.NO_PLAN_HERE)
    if not table.dealt.state.hands[seat]:
        raise Declined(YOU_ARE_OUT)
    return table, seat


def _set(ctx: Context, table: Table, seat_number: int, chosen: Plan | None) -> None:
    work, seat = ctx.work, table.seats[seat_number]
    chosen = None if chosen is None or chosen.kind is PlanKind.OFF else chosen
    if chosen and seat.away:
        moving.come_back(work, table, seat_number)  # whoever plans is here again
    if chosen == seat.plan or not table.is_open:
        return
    plans.set_plan(table, seat, chosen)
    if chosen and not chosen.cards:  # named cards are soon gone
        ctx.player.last_plan = chosen.to_text()
    post(work, ctx.user_id, RefreshReceipt(), table)
    if table.on_turn is seat:
        turns.plan_or_call(work, table)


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
