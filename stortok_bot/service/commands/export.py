"""/export, and the fingerprint that a record is checked against."""

from stortok_bot.model.board import Phase
from stortok_bot.service.commands.base.context import Context, Declined
from stortok_bot.service.commands.base.finding import last_finished, named_table
from stortok_bot.service.commands.base.registry import Allowance, Section, button, command
from stortok_bot.service.outbox.parcels import Payload, Recipient
from stortok_bot.service.outbox.snapshots import board_of
from stortok_bot.views import export as views
from stortok_bot.views import refusals
from stortok_bot.views.message import View


class SendRecord(Payload, kind="record"):
    def view(self, to: Recipient) -> View | None:
        table = to.table
        if table.phase is not Phase.FINISHED or table.ended_at is None:
            return None
        return views.RecordFile(table.record(), table.ended_at, board_of(to.work, table))


@command("export", "Send the record of the last game", Section.LOOK_BACK)
def export(ctx: Context) -> None:
    """A record holds the whole deck, so only a finished game has one to give."""
    found = last_finished(ctx)
    if found is None or found.phase is not Phase.FINISHED or found.is_lesson:
        raise Declined(views.NOTHING_TO_EXPORT)
    ctx.reply(SendRecord(), found)


@button("fingerprint", Allowance.FREE_IN_GROUP)
def fingerprint(ctx: Context) -> None:
    digest = board_of(ctx.work, named_table(ctx)).fingerprint
    ctx.answer(views.Fingerprint(digest) if digest else refusals.NOT_DEALT)
