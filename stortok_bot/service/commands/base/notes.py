"""What a button needs that is too secret for its callback data."""

from typing import Any

from stortok_bot.service.commands.base.asker import Asker, Declined
from stortok_bot.views import refusals
from stortok_bot.views.moves import WHY_EXPIRED


def write_note(asker: Asker, data: dict[str, Any]) -> str:
    """The argument for the button."""
    work, note_id = asker.work, asker.work.new_id()
    work.tx.journal.write_note(note_id, asker.user_id, work.now, data)
    return str(note_id)


def my_note(asker: Asker, key: str) -> dict[str, Any]:
    note = asker.work.tx.journal.read_note(int(key)) if key.isdigit() and len(key) < 18 else None
    if note is None:
        raise Declined(WHY_EXPIRED)
    owner_id, data = note
    if owner_id != asker.user_id:
        raise Declined(refusals.NOT_YOURS)
    return data
