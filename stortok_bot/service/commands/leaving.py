"""/leave and /resign."""

from engine.play import resign as resigned
from stortok_bot.model.board import Ending, Phase
from stortok_bot.model.table import Table
from stortok_bot.service.commands.base.confirming import confirm, take_answer
from stortok_bot.service.commands.base.context import Context, Declined
from stortok_bot.service.commands.base.finding import my_game, table_for_a_player
from stortok_bot.service.commands.base.registry import Allowance, Section, button, command
from stortok_bot.service.game import endings, seating
from stortok_bot.service.outbox.posting import to_seat
from stortok_bot.service.outbox.seat_messages import RefreshTurn
from stortok_bot.views import leaving as views
from stortok_bot.views import refusals
from stortok_bot.views.moves import YOU_ARE_OUT


@command("leave", "Get up; in a game, a stand-in plays on", Section.END, Allowance.BOARD_EDIT)
def ask_to_leave(ctx: Context) -> None:
    table = table_for_a_player(ctx)
    from_lobby = ctx.tap and not ctx.private and ctx.origin.message_id == table.board_id
    if from_lobby and table.phase is not Phase.LOBBY:
        raise Declined(refusals.ALREADY_DEALT)  # a lobby's button, tapped just after the deal
    seat = table.seat_of(ctx.user_id)
    if seat is None or table.seats[seat].left:
        raise Declined(
            refusals.NOT_SEATED if seat is None else views.how_to_return(table.venue), table
        )
    if table.phase is Phase.LOBBY:
        seating.get_up(ctx.work, table, seat)
        if ctx.tap or ctx.private:
            ctx.answer(views.GOT_UP, table)
    elif table.phase is Phase.BREAK:
        confirm(ctx, views.ConfirmStop, table)
    else:
        confirm(ctx, views.ConfirmCancel if table.venue.solo else views.ConfirmLeave, table)


@button("leave!", Allowance.FREE_IN_GROUP)
def leave(ctx: Context) -> None:
    take_answer(ctx)
    table, seat = my_game(ctx)
    seating.get_up(ctx.work, table, seat)
    if not ctx.private:
        ctx.popup = views.LEFT if table.is_open else None
        ctx.group_messages += 1
    elif table.is_open:
        ctx.reply(views.how_to_return(table.venue), table)


@command("resign", "End the game as its loser", Section.END)
def ask_to_resign(ctx: Context) -> None:
    confirm(ctx, views.ConfirmResign, _my_game_with_cards(ctx)[0])


@button("resign!", Allowance.FREE_IN_GROUP)
def resign(ctx: Context) -> None:
    take_answer(ctx)
    table, seat = _my_game_with_cards(ctx)
    work, game = ctx.work, table.dealt
    to_seat(work, table.on_turn, RefreshTurn(), table)
    game.state, game.resigned = resigned(game.state, seat), seat
    endings.finish(work, table, Ending.RESIGNED)


@button("dismiss", Allowance.FREE_IN_GROUP, asks_rights=True)
def dismiss(ctx: Context) -> None:
    take_answer(ctx)


def _my_game_with_cards(ctx: Context) -> tuple[Table, int]:
    table, seat = my_game(ctx)
    if not table.dealt.state.hands[seat]:
        raise Declined(YOU_ARE_OUT)
    return table, seat
