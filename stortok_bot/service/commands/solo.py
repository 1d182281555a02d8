"""Games against computers in a private chat. They have no lobby and no clock."""

from dataclasses import replace

from engine.ai import Level
from stortok_bot.model.options import Options
from stortok_bot.service.commands.base.context import Context, Declined
from stortok_bot.service.commands.base.finding import named_table, table_here
from stortok_bot.service.commands.base.options import wished_computers, wished_options
from stortok_bot.service.commands.base.registry import button
from stortok_bot.service.game import dealing, seating
from stortok_bot.views import lobby as views
from stortok_bot.views import refusals
from stortok_bot.views.options import SOLO_HAS_NO_CLOCK


def new(ctx: Context) -> None:
    options = wished_options(ctx.arguments, Options())
    rivals = wished_computers(ctx.arguments, solo=True)
    if ctx.arguments.pace is not None and not table_here(ctx):
        ctx.reply(SOLO_HAS_NO_CLOCK)
    _start(ctx, options, rivals)


@button("practise")
def practise(ctx: Context) -> None:
    if not ctx.private:
        raise Declined(refusals.UNKNOWN_BUTTON)
    _start(ctx, Options(), [Level.EASY] * 2, teach=True)


def rematch(ctx: Context) -> None:
    table = named_table(ctx)
    if not table.venue.solo:
        raise Declined(refusals.GROUP_ONLY)
    _start(ctx, table.options, [seat.level for seat in table.seats if seat.level])


def _start(ctx: Context, options: Options, rivals: list[Level], *, teach: bool = False) -> None:
    if running := table_here(ctx):
        ctx.reply(views.SOLO_RUNNING, running)
        return
    table = seating.open_table(ctx.work, ctx.venue, replace(options, hints=True), ctx.player)
    for level in rivals:
        seating.seat_computer(table, level)
    dealing.deal(ctx.work, table, teach=teach)
