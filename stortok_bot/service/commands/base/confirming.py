"""Asking before something final, and taking the answer."""

from typing import Final

from stortok_bot.model.table import Table
from stortok_bot.service.commands.base.context import Context, Declined
from stortok_bot.service.outbox import leftovers
from stortok_bot.service.outbox.group_messages import Delete
from stortok_bot.service.outbox.parcels import ShowNotice
from stortok_bot.service.outbox.posting import post
from stortok_bot.views.leaving import Confirmation
from stortok_bot.views.understanding import QUESTION_OVER

_ANONYMOUS: Final = 0


def confirm(ctx: Context, question: type[Confirmation], table: Table) -> None:
    if (sender := ctx.origin.sender) is None:
        ctx.reply(ShowNotice(question(_ANONYMOUS), table.id))  # so it takes no typed answer
    else:
        ctx.reply(question(sender.id, "" if ctx.private else sender.name), table)


def was_asked_anonymously(ctx: Context) -> bool:
    """Any admin may answer then, and is not named."""
    return ctx.intent.argument == str(_ANONYMOUS) and ctx.origin.admin


def take_answer(ctx: Context) -> None:
    """Only whoever was asked may answer, and then the question goes."""
    if not was_asked_anonymously(ctx):
        ctx.check_asker()
    chat_id, message_id = ctx.origin.chat_id, ctx.origin.message_id
    if table := ctx.work.load(ctx.intent.table_id):
        if leftovers.has_lapsed(ctx.work, table, chat_id, message_id, ctx.intent):
            raise Declined(QUESTION_OVER)
        leftovers.forget_message(table, chat_id, message_id)
    post(ctx.work, chat_id, Delete(message_id))
