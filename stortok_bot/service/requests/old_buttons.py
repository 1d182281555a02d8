"""Buttons that an earlier release sent, as the requests that they stand for today."""

from dataclasses import replace

from stortok_bot.model.questions import has_ticket
from stortok_bot.model.requests import Request, Tap, Typed
from stortok_bot.service.unit_of_work import Work


def up_to_date(work: Work, request: Request) -> Request:
    """`which` chose the game for a typed move. At first the move's words waited in a note."""
    if not isinstance(request, Tap) or request.intent.verb != "which":
        return request
    intent, origin = replace(request.intent, verb="play"), request.origin
    if has_ticket(intent) or not intent.argument.isdigit() or len(intent.argument) > 17:
        return replace(request, intent=intent)
    owner_id, note = work.tx.journal.read_note(int(intent.argument)) or (None, {})
    table = work.load(intent.table_id)
    if not (origin.private and owner_id == origin.chat_id and table and table.game):
        return request
    work.tx.journal.erase_notes_of(origin.chat_id)
    latest = work.tx.seats.latest_message(table.id, origin.chat_id)
    if latest is None or table.game.state.moves_made != intent.turn:
        return request
    return Typed(origin, "play", note.get("text", ""), work.now, replied_to=latest.message_id)
