"""Pages beside a player's live message. Each holds for one position, and goes when that does."""

from typing import Final

from stortok_bot.model.table import Table
from stortok_bot.service.outbox.chores import Delete
from stortok_bot.service.outbox.posting import post
from stortok_bot.service.presenter import leftovers
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views.memory import Memory
from stortok_bot.views.message import View
from stortok_bot.views.moves import Choice
from stortok_bot.views.notice import NoticeView
from stortok_bot.views.plan import PlanPage
from stortok_bot.views.solo import Rivals

_UNTIL_THE_FIRST_MOVE: Final = Rivals.name


def note(work: Work, user_id: int, view: View | None, message_id: int) -> None:
    """It takes the place of the last page of its kind."""
    match view:
        case PlanPage(board=board) | Memory(board=board) | Choice(board=board):
            kind, table = type(view).__name__, work.load(board.id)
        case NoticeView(notice=Rivals()):
            kind, table = _UNTIL_THE_FIRST_MOVE, work.load(view.table_id)
        case _:
            return
    if table is None or table.seat_of(user_id) is None:
        return
    if not table.is_open:
        delete(work, table, user_id, message_id)
        return
    screen = work.tx.tables.screens_of(table).of(user_id)
    if (last := screen.asides.get(kind)) and last != message_id:
        delete(work, table, user_id, last)
    screen.asides[kind] = message_id


def clear(work: Work, table: Table, user_id: int, *, for_a_call: bool = False) -> None:
    pages = work.tx.tables.screens_of(table).of(user_id).asides
    for kind, message_id in list(pages.items()):
        if not (for_a_call and kind == _UNTIL_THE_FIRST_MOVE):
            delete(work, table, user_id, message_id)


def delete(work: Work, table: Table, chat_id: int, message_id: int) -> None:
    """With all that is remembered of the message."""
    leftovers.forget_message(work, table, chat_id, message_id)
    work.tx.questions.remove(*work.tx.questions.on_message(chat_id, message_id))
    post(work, chat_id, Delete(message_id))
