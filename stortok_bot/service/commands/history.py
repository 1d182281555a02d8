"""/history."""

from stortok_bot.model.table import Table
from stortok_bot.service.commands.base.context import Context, Declined
from stortok_bot.service.commands.base.finding import (
    ask_which,
    last_finished,
    my_tables,
    open_table,
    replied_table,
)
from stortok_bot.service.commands.base.registry import Section, command
from stortok_bot.service.game import places
from stortok_bot.service.outbox.parcels import Payload, Recipient
from stortok_bot.service.outbox.snapshots import board_of
from stortok_bot.views import history as views
from stortok_bot.views import refusals
from stortok_bot.views.message import View


class ShowHistory(Payload, kind="history"):
    start: int
    stop: int

    def view(self, to: Recipient) -> View | None:
        table = to.table
        return views.History(
            board_of(to.work, table), table.dealt.turned, table.steps(), self.start, self.stop
        )

    def covers(self, other: Payload) -> bool:
        return other == self


@command("history", "List the moves of this game, or of my last", Section.LOOK_BACK)
def history(ctx: Context) -> None:
    table = _running_game(ctx) or last_finished(ctx)
    if table is None or table.game is None:
        raise Declined(views.NO_HISTORY)
    pages = views.pages(board_of(ctx.work, table), table.steps())
    if ctx.private or len(pages) == 1:
        for page in pages:
            ctx.reply(ShowHistory(*page), table)
    elif ctx.player.reachable:  # several long messages would bury the group's talk
        for page in pages:
            ctx.whisper(ShowHistory(*page), table)
        ctx.answer(refusals.IN_PRIVATE)
    else:
        raise Declined(refusals.OpenPrivate())


def _running_game(ctx: Context) -> Table | None:
    if ctx.intent.table_id is not None:
        return None
    if not ctx.private:
        here = open_table(ctx) if places.tables_at(ctx.work, ctx.venue) else None
        return here if here and here.game else None
    if replied := ctx.work.load(replied_table(ctx)):
        return replied
    games = [table for table in my_tables(ctx) if table.game]
    return ask_which(ctx, games, "history") if len(games) > 1 else next(iter(games), None)
