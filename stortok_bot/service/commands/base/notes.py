"""What a button needs that is too secret for its callback data."""

from typing import Any

from stortok_bot.service.commands.base.context import Context, Declined
from stortok_bot.views import refusals
from stortok_bot.views.moves import WHY_EXPIRED


def write_note(ctx: Context, data: dict[str, Any]) -> str:
    """The argument for the button."""
    work, note_id = ctx.work, ctx.work.new_id()
    if not ctx.throttled:
        work.tx.journal.write_note(note_id, ctx.user_id, work.now, data)
    return str(note_id)


def my_note(ctx: Context) -> dict[str, Any]:
    key = ctx.intent.argument
    note = ctx.work.tx.journal.read_note(int(key)) if key.isdigit() and len(key) < 18 else None
    if note is None:
        raise Declined(WHY_EXPIRED)
    owner_id, data = note
    if owner_id != ctx.user_id:
        raise Declined(refusals.NOT_YOURS)
    return data
