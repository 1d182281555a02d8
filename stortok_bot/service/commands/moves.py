"""A player's own move: whether they may move now, and whether the move is legal."""

from typing import Final

from engine.cards import Move, UnreadableError, parse_move
from engine.view import SeatView, why_illegal
from stortok_bot.model.board import Mover
from stortok_bot.model.intents import MOVE
from stortok_bot.model.requests import Typed
from stortok_bot.service.commands.base import Declined, Invocation, Replier
from stortok_bot.service.commands.base.registry import Allowance, button
from stortok_bot.service.commands.base.scopes import MY_GAME
from stortok_bot.service.game import moving
from stortok_bot.views import moves as views
from stortok_bot.views import refusals
from stortok_bot.views.clock import WELCOME_BACK
from stortok_bot.views.lesson import TryAgain
from stortok_bot.views.notice import Notice

# A player can get a new turn at once, and the second tap of a double one would land on it.
_SECONDS_BETWEEN_MOVES: Final = 1.0


@button(MOVE, MY_GAME, Allowance.MOVE)
def tapped(asked: Invocation, reply: Replier) -> None:
    try:
        move = parse_move(asked.intent.argument)
    except UnreadableError:
        raise Declined(refusals.UNKNOWN_BUTTON) from None
    if asked.intent.table_id is None or asked.intent.turn is None:
        raise Declined(refusals.UNKNOWN_BUTTON)
    view = my_turn(asked)
    if move not in view.legal:
        raise Declined(why_not(move, view))
    make_my_move(asked, move)


def make_my_move(asked: Invocation, move: Move) -> None:
    table = asked.table
    if (taught := table.scripted_move) and move != taught:
        raise Declined(TryAgain(taught))
    table.seats[asked.seat].moved_at = asked.work.now
    moving.make_move(asked.work, table, move, Mover.SELF)


def my_turn(asked: Invocation) -> SeatView:
    """If the turn that the sender means is theirs, and is still on."""
    table, seat, request = asked.table, asked.seat, asked.request
    state = table.dealt.state
    if asked.intent.turn not in (None, state.moves_made):
        obstacle = views.STALE_TURN
    elif state.turn != seat:
        obstacle = views.NOT_YOUR_TURN if state.hands[seat] else views.YOU_ARE_OUT
    elif comes_too_quickly(asked):
        obstacle = views.TOO_QUICK
    elif isinstance(request, Typed) and table.turn and request.sent_at < int(table.turn.started):
        obstacle = views.TOO_EARLY
    else:
        return table.view_on_turn()
    if table.seats[seat].away:
        # The stand-in is too quick to leave them a turn, so trying to move is enough.
        moving.come_back(asked.work, table, seat)
        obstacle = WELCOME_BACK
    raise Declined(obstacle)


def comes_too_quickly(asked: Invocation) -> bool:
    since_last = asked.work.now - asked.table.seats[asked.seat].moved_at
    return asked.holds_quick_moves and 0 <= since_last < _SECONDS_BETWEEN_MOVES


def why_not(move: Move | None, view: SeatView) -> Notice:
    public = view.public
    if move is None:
        return views.NothingFits(public.to_beat)
    reason = why_illegal(move, view.hand, public.to_beat, public.trump, public.rules)
    assert reason is not None
    return views.Illegal(reason, move, public.to_beat, public.trump)
