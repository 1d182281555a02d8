"""/export, and the fingerprint that a record is checked against."""

from stortok_bot.model.board import Phase
from stortok_bot.service.commands.base import Declined, Invocation, Replier
from stortok_bot.service.commands.base.registry import Allowance, Section, button, command
from stortok_bot.service.commands.base.scopes import ON_ITS_BUTTON, finished, or_else
from stortok_bot.service.commands.daily import check_not_secret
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


@command(
    "export",
    "Send the record of the last game",
    Section.LOOK_BACK,
    or_else(views.NOTHING_TO_EXPORT, finished),
    only_shows=True,
)
def export(asked: Invocation, reply: Replier) -> None:
    """A record holds the whole deck, so only a finished game has one to give."""
    if not asked.table.has_result:
        raise Declined(views.NOTHING_TO_EXPORT)
    check_not_secret(asked, asked.table)
    reply.send(SendRecord(), asked.table)


@button("fingerprint", ON_ITS_BUTTON, Allowance.FREE_IN_GROUP)
def fingerprint(asked: Invocation, reply: Replier) -> None:
    digest = board_of(asked.work, asked.table).fingerprint
    reply.answer(views.Fingerprint(digest) if digest else refusals.NOT_DEALT)
