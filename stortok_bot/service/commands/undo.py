"""/undo."""

from stortok_bot.service.commands.base.context import Context, Declined
from stortok_bot.service.commands.base.finding import my_game
from stortok_bot.service.commands.base.registry import Section, Where, command
from stortok_bot.service.commands.moves import comes_too_quickly
from stortok_bot.service.game import undoing
from stortok_bot.views import solo as views


@command("undo", "Take back my move in a solo game", Section.PLAY, listed=Where.PRIVATE)
def undo(ctx: Context) -> None:
    if not ctx.private:
        raise Declined(views.UNDO_IS_FOR_SOLO)
    table, seat = my_game(ctx)
    if not table.venue.solo:
        raise Declined(views.UNDO_IS_FOR_SOLO)
    turn = table.last_turn_of(seat)
    if turn is None or table.is_lesson:
        raise Declined(views.NOTHING_TO_UNDO)
    if ctx.tap and comes_too_quickly(ctx, table.seats[seat]):
        return  # a double tap takes back one move
    table.seats[seat].moved_at = ctx.work.now
    ctx.reply(views.UNDONE)
    undoing.go_back(ctx.work, table, turn)
