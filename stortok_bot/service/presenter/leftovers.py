"""Buttons that can no longer work are removed, and so is the mention for a turn that is over.

A table notes such messages as they are sent, and is tidied after every unit of work.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Final, TypeAlias

from stortok_bot.model.board import Phase
from stortok_bot.model.intents import MOVE, Intent
from stortok_bot.model.screens import ButtonRows, Keyboard, Screens, SentMention
from stortok_bot.model.table import Seat, Table
from stortok_bot.model.venue import is_group
from stortok_bot.service.outbox.chores import Delete, SetButtons
from stortok_bot.service.outbox.group_messages import MentionPlayer
from stortok_bot.service.outbox.parcels import Delivery
from stortok_bot.service.outbox.posting import post
from stortok_bot.service.presenter import questions
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views.message import Row

_MOST_KEYBOARDS: Final = 20  # beyond these the oldest loses its buttons early


def _still_play(table: Table, seats: Sequence[Seat]) -> bool:
    return any(not seat.left for seat in seats)


# The seats are those of the message's readers.
_Condition: TypeAlias = Callable[[Table, Sequence[Seat]], bool]
_CONDITIONS: Final[dict[str, _Condition]] = {
    "addbot remove": lambda table, seats: table.phase is Phase.LOBBY and bool(seats),
    "join": lambda table, seats: (
        table.phase is Phase.LOBBY or (table.venue.by_link and any(seat.left for seat in seats))
    ),
    "cant": lambda table, _: table.phase is Phase.LOBBY,
    "sit": lambda table, seats: table.phase is Phase.LOBBY and not seats,
    "calloff calloff! deal deal!": lambda table, seats: table.game is None and bool(seats),
    "agreepace keeppace": lambda table, _: table.pace_vote is not None,
    "resume": lambda table, _: table.paused_at is not None,
    "back": lambda _, seats: any(seat.away and not seat.left for seat in seats),
    "agree playon": lambda table, _: any(seat.wants_cancel for seat in table.seats),
    "solo": lambda table, seats: table.number == 1 and not any(s.last_step for s in seats),
    "table annul! standin": lambda *_: True,
    f"{MOVE} hand hint memory menu moretime nudge pause undo": _still_play,
    "cancel cancel! leave leave! plan planpage resign resign! setplan": _still_play,
}
# A button with one of these verbs works only while its table is open, and its condition holds.
_WORKS_WHILE: Final = {verb: held for verbs, held in _CONDITIONS.items() for verb in verbs.split()}
_FOR_ONE_TURN: Final = {MOVE, "standin"}


def note(work: Work, delivery: Delivery, message_id: int) -> None:
    parcel, view = delivery.parcel, delivery.content
    if isinstance(parcel.payload, MentionPlayer):
        if table := work.load(parcel.table_id):
            screens = work.tx.tables.screens_of(table)
            if screens.mention and screens.mention.message_id != message_id:
                _delete_mention(work, screens)
            screens.mention = SentMention(parcel.chat_id, message_id, parcel.payload.turn)
    elif view is not None and view.is_left_as_sent:
        _note_buttons(work, parcel.chat_id, message_id, delivery.rows)


def forget_message(work: Work, table: Table, chat_id: int, message_id: int) -> None:
    """It is about to be rewritten or deleted."""
    work.tx.tables.screens_of(table).forget_message(chat_id, message_id)
    questions.withdraw_offer(work, chat_id, message_id)


def forget_user(work: Work, table: Table, user_id: int) -> None:
    """A button in another chat may name them too: a confirmation's, or one that removes them."""
    screens = work.tx.tables.screens_of(table)
    screens.private.pop(user_id, None)
    for each in screens.keyboards:
        intents = (intent for row in each.rows for intent in _intents_in(row))
        if each.chat_id == user_id:
            forget_message(work, table, each.chat_id, each.message_id)
        elif any(intent.argument == str(user_id) for intent in intents):
            forget_message(work, table, each.chat_id, each.message_id)
            post(work, each.chat_id, SetButtons(each.message_id))


def tidy(work: Work, table: Table, screens: Screens) -> None:
    if screens.mention and not _is_awaited(table, screens.mention.turn):
        _delete_mention(work, screens)
    kept = []
    for newer, keyboard in enumerate(reversed(screens.keyboards)):
        rows = _working_rows(table, keyboard) if newer < _MOST_KEYBOARDS else ()
        if rows == keyboard.rows:
            kept.append(keyboard)
            continue
        post(work, keyboard.chat_id, SetButtons(keyboard.message_id, rows))
        work.tx.questions.remove(
            *work.tx.questions.on_message(keyboard.chat_id, keyboard.message_id)
        )
        if any(map(_intents_in, rows)):
            kept.append(replace(keyboard, rows=rows))
    screens.keyboards = kept[::-1]


def _note_buttons(work: Work, chat_id: int, message_id: int, rows: Sequence[Row]) -> None:
    tapped = [[(label, to) for label, to, _ in row if isinstance(to, Intent)] for row in rows]
    tables = {to.table_id for row in tapped for _, to in row if to.verb in _WORKS_WHILE} - {None}
    table = work.load(tables.pop()) if len(tables) == 1 else None
    # A table notes only the chats of those whom /forget can find there.
    if table and (_readers(table, chat_id) or chat_id in _invited(work, table)):
        data = tuple(tuple((label, to.to_button_data()) for label, to in r) for r in tapped if r)
        forget_message(work, table, chat_id, message_id)
        work.tx.tables.screens_of(table).keyboards.append(Keyboard(chat_id, message_id, data))
        questions.note_offer(work, chat_id, message_id, [to for row in tapped for _, to in row])


@lru_cache(maxsize=4096)
def _intents_in(row: tuple[tuple[str, str], ...]) -> tuple[Intent, ...]:
    """Of the buttons that can stop working."""
    intents = (Intent.from_button_data(data) for _, data in row)
    return tuple(intent for intent in intents if intent.verb in _WORKS_WHILE)


def _working_rows(table: Table, keyboard: Keyboard) -> ButtonRows:
    """A whole row goes, or its other buttons would slide under the finger."""
    readers = _readers(table, keyboard.chat_id)

    def works(intent: Intent) -> bool:
        if intent.verb in _FOR_ONE_TURN and not _is_awaited(table, intent.turn):
            return False
        return table.is_open and _WORKS_WHILE[intent.verb](table, readers)

    return tuple(row for row in keyboard.rows if all(map(works, _intents_in(row))))


def _invited(work: Work, table: Table) -> list[int | None]:
    regulars = table.start.weekly.regulars if table.start and table.start.weekly else ()
    return [*regulars, *(seat.user_id for seat in work.awaited_at(table))]


def _readers(table: Table, chat_id: int) -> list[Seat]:
    return [seat for seat in table.seats if is_group(chat_id) or seat.user_id == chat_id]


def _is_awaited(table: Table, turn: int | None) -> bool:
    seat = table.on_turn
    return seat is not None and seat.present and table.dealt.state.moves_made == turn


def _delete_mention(work: Work, screens: Screens) -> None:
    assert screens.mention is not None
    post(work, screens.mention.chat_id, Delete(screens.mention.message_id))
    screens.mention = None
