"""/leave, /resign and /cancel."""

from engine.play import resign as resigned
from stortok_bot.model.board import Ending, Phase
from stortok_bot.model.table import Table
from stortok_bot.service.commands.base.context import Context, Declined
from stortok_bot.service.commands.base.finding import my_game, my_seat, open_table
from stortok_bot.service.commands.base.registry import Allowance, Section, button, command
from stortok_bot.service.game import endings, seating
from stortok_bot.service.outbox.group_messages import Delete
from stortok_bot.service.outbox.posting import announce, post, show_board, to_seat
from stortok_bot.service.outbox.seat_messages import RefreshTurn
from stortok_bot.views import leaving as views
from stortok_bot.views import refusals
from stortok_bot.views.moves import YOU_ARE_OUT


@command("leave", "Get up; in a game, a stand-in plays on", Section.END, Allowance.BOARD_EDIT)
def leave(ctx: Context) -> None:
    table = open_table(ctx)
    phase = table.phase
    from_lobby = ctx.tap and not ctx.private and ctx.intent.table_id is not None
    if from_lobby and phase is not Phase.LOBBY:
        raise Declined(refusals.ALREADY_DEALT)  # a lobby's button, tapped just after the deal
    seat = table.seat_of(ctx.user_id)
    if seat is None or table.seats[seat].left:
        raise Declined(refusals.NOT_SEATED if seat is None else refusals.YOU_LEFT)
    seating.get_up(ctx.work, table, seat)
    if phase is Phase.LOBBY and (ctx.tap or ctx.private):
        ctx.answer(views.GOT_UP)
    elif phase is Phase.PLAYING and table.is_open:
        ctx.answer(views.LEFT)


@command("resign", "End the game as its loser", Section.END)
def ask_to_resign(ctx: Context) -> None:
    table, _ = _my_game_with_cards(ctx)
    ctx.reply(views.ConfirmResign(ctx.user_id), table)


@button("resign!", Allowance.FREE_IN_GROUP)
def resign(ctx: Context) -> None:
    ctx.check_asker()
    table, seat = _my_game_with_cards(ctx)
    work, game = ctx.work, table.dealt
    to_seat(work, table.on_turn, RefreshTurn(), table)
    game.state, game.resigned = resigned(game.state, seat), seat
    _remove_question(ctx)
    endings.finish(work, table, Ending.RESIGNED)


@button("dismiss", Allowance.FREE_IN_GROUP)
def dismiss(ctx: Context) -> None:
    ctx.check_asker()
    _remove_question(ctx)


@command(
    "cancel", "End the game with no result", Section.END, Allowance.BOARD_EDIT, asks_rights=True
)
def cancel(ctx: Context) -> None:
    table = open_table(ctx)
    phase = table.phase
    if phase is Phase.PLAYING and not ctx.origin.admin and not _all_agree(ctx, table):
        return
    if phase is Phase.LOBBY and not ctx.origin.admin and table.opener_id not in (None, ctx.user_id):
        raise Declined(views.CANCEL_DENIED)
    if phase is Phase.BREAK and not ctx.origin.admin:
        my_seat(ctx, table)
    endings.abandon(ctx.work, table, Ending.CANCELLED)
    if phase is Phase.LOBBY:
        ctx.answer(views.LOBBY_CLOSED)
    elif ctx.private and not table.venue.solo:
        ctx.answer(refusals.GAME_CANCELLED)


@button("calloff", asks_rights=True)
def call_off(ctx: Context) -> None:
    """Cancel, unless the cards have been dealt meanwhile."""
    if open_table(ctx).phase is Phase.PLAYING:
        raise Declined(refusals.ALREADY_DEALT)
    cancel(ctx)


@button("playon", Allowance.BOARD_EDIT)
def play_on(ctx: Context) -> None:
    table, _ = my_game(ctx)
    for seat in table.seats:
        seat.wants_cancel = False
    show_board(ctx.work, table)
    _remove_question(ctx)


def _all_agree(ctx: Context, table: Table) -> bool:
    """Count the sender's vote to cancel, and say how it stands."""
    if not table.seats_actively(ctx.user_id):
        raise Declined(views.CANCEL_DENIED)
    work, seat = ctx.work, table.seats[my_seat(ctx, table)]
    first = not any(other.wants_cancel for other in table.seats)
    seat.wants_cancel = True
    missing = sum(other.present and not other.wants_cancel for other in table.seats)
    if not missing:
        return True
    show_board(work, table)
    if first:
        announce(work, table, views.CancelAsked(table.seats.index(seat)))
    if not first or ctx.tap or ctx.private:
        ctx.answer(views.CancelCounted(missing))
    return False


def _my_game_with_cards(ctx: Context) -> tuple[Table, int]:
    table, seat = my_game(ctx)
    if not table.dealt.state.hands[seat]:
        raise Declined(YOU_ARE_OUT)
    return table, seat


def _remove_question(ctx: Context) -> None:
    post(ctx.work, ctx.origin.chat_id, Delete(ctx.origin.message_id))
