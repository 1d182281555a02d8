"""A player's own move: whether they may move now, and whether the move is legal."""

from engine.cards import Move, UnreadableError, parse_move
from engine.view import SeatView, why_illegal
from stortok_bot.model.notices import Notice
from stortok_bot.model.parcels import Post
from stortok_bot.model.table import Table
from stortok_bot.model.terms import Mover
from stortok_bot.service import flow
from stortok_bot.service.errand import Declined, Errand
from stortok_bot.service.finding import my_game
from stortok_bot.service.turns import view_on_turn


def tapped(errand: Errand) -> None:
    request, intent = errand.request, errand.intent
    try:
        move = parse_move(intent.argument)
    except UnreadableError:
        raise Declined(Notice.UNKNOWN_BUTTON) from None
    if intent.table_id is None or intent.turn is None:
        raise Declined(Notice.UNKNOWN_BUTTON)
    table, view = my_turn(errand)
    if move not in view.legal:
        raise refusal(move, view)
    message = Post(request.message_id, request.on_picture) if request.private else None
    flow.make_move(errand.work, table, move, Mover.SELF, message)


def my_turn(errand: Errand) -> tuple[Table, SeatView]:
    """The sender's game, if the turn that they mean is theirs and is still on."""
    table, seat = my_game(errand)
    state, sent_at = table.dealt.state, errand.request.sent_at
    if errand.intent.turn not in (None, state.moves_made):
        obstacle = Notice.STALE_TURN
    elif state.turn != seat:
        obstacle = Notice.NOT_YOUR_TURN if state.hands[seat] else Notice.YOU_ARE_OUT
    elif sent_at is not None and table.turn and sent_at < int(table.turn.started):
        obstacle = Notice.TOO_EARLY
    else:
        return table, view_on_turn(table)
    if table.seats[seat].away:
        # The stand-in is too quick to leave them a turn, so trying to move is enough.
        flow.come_back(errand.work, table, seat)
        obstacle = Notice.WELCOME_BACK
    raise Declined(obstacle)


def refusal(move: Move | None, view: SeatView) -> Declined:
    public = view.public
    if move is None:
        return Declined(Notice.NOTHING_FITS, top=public.to_beat)
    reason = why_illegal(move, view.hand, public.to_beat, public.trump, public.rules)
    return Declined(
        Notice.ILLEGAL, reason=reason, card=move, top=public.to_beat, trump=public.trump
    )
