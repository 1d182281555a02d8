"""A player's own move: whether they may move now, and whether the move is legal."""

from typing import Final

from engine.cards import Move, UnreadableError, parse_move
from engine.view import SeatView, why_illegal
from stortok_bot.model import lesson
from stortok_bot.model.board import Mover
from stortok_bot.model.intents import MOVE
from stortok_bot.model.requests import SentMessage, Typed
from stortok_bot.model.table import Seat, Table
from stortok_bot.service.commands.base.context import Context, Declined
from stortok_bot.service.commands.base.finding import my_game
from stortok_bot.service.commands.base.registry import Allowance, button
from stortok_bot.service.game import moving
from stortok_bot.service.outbox import leftovers
from stortok_bot.views import moves as views
from stortok_bot.views import refusals
from stortok_bot.views.clock import WELCOME_BACK
from stortok_bot.views.lesson import TryAgain
from stortok_bot.views.notice import Notice

# A player can get a new turn at once, and the second tap of a double one would land on it.
_SECONDS_BETWEEN_MOVES: Final = 1.0


@button(MOVE, Allowance.MOVE)
def tapped(ctx: Context) -> None:
    intent = ctx.intent
    try:
        move = parse_move(intent.argument)
    except UnreadableError:
        raise Declined(refusals.UNKNOWN_BUTTON) from None
    if intent.table_id is None or intent.turn is None:
        raise Declined(refusals.UNKNOWN_BUTTON)
    table, view = my_turn(ctx)
    if move not in view.legal:
        raise Declined(refusal(move, view))
    make_my_move(ctx, table, move, ctx.tap.message if ctx.tap and ctx.private else None)


def make_my_move(ctx: Context, table: Table, move: Move, tapped: SentMessage | None = None) -> None:
    seat = table.on_turn
    assert seat is not None
    if table.is_lesson and move != (taught := lesson.MOVES[table.dealt.state.moves_made]):
        raise Declined(TryAgain(taught))
    seat.moved_at, seat.refusal = ctx.work.now, None
    if tapped is not None:  # it becomes the receipt
        leftovers.forget_message(table, ctx.origin.chat_id, tapped.message_id)
    moving.make_move(ctx.work, table, move, Mover.SELF, tapped, anew=ctx.private and not tapped)


def my_turn(ctx: Context) -> tuple[Table, SeatView]:
    """The sender's game, if the turn that they mean is theirs and is still on."""
    table, seat = my_game(ctx)
    state, request = table.dealt.state, ctx.request
    if ctx.intent.turn not in (None, state.moves_made):
        obstacle = views.STALE_TURN
    elif state.turn != seat:
        obstacle = views.NOT_YOUR_TURN if state.hands[seat] else views.YOU_ARE_OUT
    elif comes_too_quickly(ctx, table.seats[seat]):
        obstacle = views.TOO_QUICK
    elif isinstance(request, Typed) and table.turn and request.sent_at < int(table.turn.started):
        obstacle = views.TOO_EARLY
    else:
        return table, table.view_on_turn()
    if table.seats[seat].away:
        # The stand-in is too quick to leave them a turn, so trying to move is enough.
        moving.come_back(ctx.work, table, seat)
        obstacle = WELCOME_BACK
    raise Declined(obstacle)


def comes_too_quickly(ctx: Context, seat: Seat) -> bool:
    return ctx.holds_quick_moves and 0 <= ctx.work.now - seat.moved_at < _SECONDS_BETWEEN_MOVES


def refusal(move: Move | None, view: SeatView) -> Notice:
    public = view.public
    if move is None:
        return views.NothingFits(public.to_beat)
    reason = why_illegal(move, view.hand, public.to_beat, public.trump, public.rules)
    assert reason is not None
    return views.Illegal(reason, move, public.to_beat, public.trump)
