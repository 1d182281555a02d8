"""Buttons that can no longer work are removed, and so is the mention for a turn that is over.

A table notes such messages as they are sent, and is tidied after every unit of work.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Final, TypeAlias

from stortok_bot.model.board import Phase
from stortok_bot.model.intents import Intent
from stortok_bot.model.leftovers import ButtonRows, Keyboard, SentMention
from stortok_bot.model.table import Seat, Table
from stortok_bot.model.venue import is_group
from stortok_bot.service.outbox.group_messages import Delete, MentionPlayer, SetButtons
from stortok_bot.service.outbox.parcels import Delivery
from stortok_bot.service.outbox.posting import post
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views.message import Row
from stortok_bot.views.translator import translator

_MOST_KEYBOARDS: Final = 20  # beyond these the oldest loses its buttons early

# The seats are those of the message's readers.
_Condition: TypeAlias = Callable[[Table, Sequence[Seat]], bool]
_CONDITIONS: Final[dict[str, _Condition]] = {
    "addbot join": lambda table, _: table.phase is Phase.LOBBY,
    "calloff calloff! deal": lambda table, _: table.game is None,
    "resume": lambda table, _: table.paused_at is not None,
    "back": lambda _, seats: any(seat.away and not seat.left for seat in seats),
    "rejoin": lambda _, seats: any(seat.left for seat in seats),
    "agree playon": lambda table, _: any(seat.wants_cancel for seat in table.seats),
    "table annul!": lambda *_: True,
    "cancel cancel! hand hint leave leave! memory menu moretime pause resign resign! undo": (
        lambda _, seats: any(not seat.left for seat in seats)
    ),
}
# A button with one of these verbs works only while its table is open, and its condition holds.
_WORKS_WHILE: Final = {verb: held for verbs, held in _CONDITIONS.items() for verb in verbs.split()}


def note(work: Work, delivery: Delivery, message_id: int) -> None:
    parcel, view = delivery.parcel, delivery.content
    if isinstance(parcel.payload, MentionPlayer):
        if table := work.load(parcel.table_id):
            if table.mention and table.mention.message_id != message_id:
                _delete_mention(work, table)
            table.mention = SentMention(parcel.chat_id, message_id, parcel.payload.turn)
    elif view is not None and view.is_left_as_sent:
        rows = view.render(translator(delivery.language), False).rows
        _note_buttons(work, parcel.chat_id, message_id, rows)


def forget_message(table: Table, chat_id: int, message_id: int) -> None:
    table.keyboards = [
        each for each in table.keyboards if (each.chat_id, each.message_id) != (chat_id, message_id)
    ]


def tidy(work: Work, table: Table) -> None:
    if table.mention and not _is_awaited(table, table.mention.turn):
        _delete_mention(work, table)
    kept = []
    for newer, keyboard in enumerate(reversed(table.keyboards)):
        # A whole row goes, or its other buttons would slide under the finger.
        rows = tuple(
            row
            for row in keyboard.rows
            if all(
                newer < _MOST_KEYBOARDS and _works(table, keyboard.chat_id, verb)
                for verb in _mortal_verbs((row,))
            )
        )
        if rows == keyboard.rows:
            kept.append(keyboard)
            continue
        post(work, keyboard.chat_id, SetButtons(keyboard.message_id, rows))
        if _mortal_verbs(rows):
            kept.append(replace(keyboard, rows=rows))
    table.keyboards = kept[::-1]


def _note_buttons(work: Work, chat_id: int, message_id: int, rows: Sequence[Row]) -> None:
    tapped = [[(label, to) for label, to, _ in row if isinstance(to, Intent)] for row in rows]
    tables = {to.table_id for row in tapped for _, to in row if to.verb in _WORKS_WHILE} - {None}
    table = work.load(tables.pop()) if len(tables) == 1 else None
    if table is not None and _readers(table, chat_id):
        data = tuple(tuple((label, to.to_button_data()) for label, to in r) for r in tapped if r)
        forget_message(table, chat_id, message_id)
        table.keyboards.append(Keyboard(chat_id, message_id, data))


def _mortal_verbs(rows: ButtonRows) -> list[str]:
    verbs = (data.partition(":")[0] for row in rows for _, data in row)
    return [verb for verb in verbs if verb in _WORKS_WHILE]


def _works(table: Table, chat_id: int, verb: str) -> bool:
    readers = _readers(table, chat_id)
    return table.is_open and bool(readers) and _WORKS_WHILE[verb](table, readers)


def _readers(table: Table, chat_id: int) -> list[Seat]:
    return [seat for seat in table.seats if is_group(chat_id) or seat.user_id == chat_id]


def _is_awaited(table: Table, turn: int) -> bool:
    seat = table.on_turn
    return seat is not None and seat.present and table.dealt.state.moves_made == turn


def _delete_mention(work: Work, table: Table) -> None:
    assert table.mention is not None
    post(work, table.mention.chat_id, Delete(table.mention.message_id))
    table.mention = None
