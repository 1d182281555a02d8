"""/review."""

from stortok_bot.model.board import Phase
from stortok_bot.service.commands.base.context import Context, Declined
from stortok_bot.service.commands.base.finding import last_finished, my_seat
from stortok_bot.service.commands.base.registry import Allowance, Section, command
from stortok_bot.service.game import reviews
from stortok_bot.views import refusals
from stortok_bot.views import review as views


@command("review", "See where my last game was lost", Section.LOOK_BACK, Allowance.FREE_IN_GROUP)
def review(ctx: Context) -> None:
    table = last_finished(ctx)
    if table and not ctx.tap and table.seat_of(ctx.user_id) is None:  # another of a group's tables
        table = ctx.work.load(ctx.work.tx.seats.last_finished_of(ctx.user_id))
    if table is None or table.phase is not Phase.FINISHED or table.is_lesson:
        raise Declined(views.NOT_YET)
    seat = my_seat(ctx, table)
    if table.last_turn_of(seat) is None:
        raise Declined(views.NO_MOVES)
    if not ctx.player.reachable:
        ctx.whisper(views.UNDER_WAY)  # which asks them to open the private chat
        return
    reviews.ask(ctx.work, table, seat)
    if ctx.tap:
        ctx.popup = views.UNDER_WAY if seat not in table.dealt.reviews else None
    elif not ctx.private:
        ctx.answer(refusals.IN_PRIVATE)
