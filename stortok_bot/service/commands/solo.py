"""Games against computers in a private chat. They have no lobby and no clock."""

from dataclasses import replace
from typing import Final

from engine.ai import Level
from engine.rules import MAX_PLAYERS, MIN_PLAYERS
from stortok_bot.model.board import Phase
from stortok_bot.model.options import Options
from stortok_bot.model.table import Table
from stortok_bot.service.commands.base.context import Context, Declined
from stortok_bot.service.commands.base.finding import my_seat, named_table, table_here
from stortok_bot.service.commands.base.options import wished_computers, wished_options
from stortok_bot.service.commands.base.registry import button
from stortok_bot.service.game import dealing, endings, seating
from stortok_bot.service.outbox import leftovers
from stortok_bot.service.outbox.group_messages import ShowBreak
from stortok_bot.views import lobby as views
from stortok_bot.views import refusals
from stortok_bot.views.options import SOLO_HAS_NO_CLOCK
from stortok_bot.views.solo import Rivals

_CHOICES: Final = {
    f"{level} {players}": [level] * (players - 1)
    for level in Level
    for players in range(MIN_PLAYERS, MAX_PLAYERS + 1)
}


def new(ctx: Context) -> None:
    options = wished_options(ctx.arguments, Options())
    rivals = wished_computers(ctx.arguments, solo=True)
    if ctx.arguments.pace is not None and not table_here(ctx):
        ctx.reply(SOLO_HAS_NO_CLOCK)
    _start(ctx, options, rivals, offer_choice=not (ctx.arguments.level and ctx.arguments.players))


@button("practise")
def practise(ctx: Context) -> None:
    if not ctx.private:
        raise Declined(refusals.UNKNOWN_BUTTON)
    _start(ctx, Options(), [Level.EASY] * 2, teach=True, offer_choice=True)


def rematch(ctx: Context, table: Table) -> None:
    _start(ctx, table.options, _rivals_at(table), offer_choice=True)


@button("solo")
def choose_rivals(ctx: Context) -> None:
    """Deals anew with the level and the number of players that were tapped."""
    rivals = _CHOICES.get(ctx.intent.argument)
    if rivals is None or not ctx.private:
        raise Declined(refusals.UNKNOWN_BUTTON)
    options, running = named_table(ctx).options, table_here(ctx)
    if running and not running.is_lesson and may_replace(ctx, running):
        if _rivals_at(running) == rivals:
            return
        leftovers.forget_message(running, ctx.user_id, ctx.origin.message_id)  # it is rewritten
        endings.discard(ctx.work, running)
    _start(ctx, options, rivals, offer_choice=True)


def may_replace(ctx: Context, table: Table) -> bool:
    """Whether nothing is lost if another game takes this one's place."""
    untouched = table.number == 1 and table.last_turn_of(my_seat(ctx, table)) is None
    return table.is_lesson or untouched


def _rivals_at(table: Table) -> list[Level]:
    return [seat.level for seat in table.seats if seat.level]


def _start(
    ctx: Context,
    options: Options,
    rivals: list[Level],
    *,
    teach: bool = False,
    offer_choice: bool = False,
) -> None:
    if running := table_here(ctx):
        if not running.is_lesson:
            ctx.reply(ShowBreak() if running.phase is Phase.BREAK else views.SOLO_RUNNING, running)
            return
        endings.discard(ctx.work, running)
    table = seating.open_table(ctx.work, ctx.venue, replace(options, hints=True), ctx.player)
    for level in rivals:
        seating.seat_computer(table, level)
    if offer_choice:
        ctx.reply(Rivals(rivals[0], len(table.seats)), table, edit=ctx.intent.verb == "solo")
    dealing.deal(ctx.work, table, teach=teach)
