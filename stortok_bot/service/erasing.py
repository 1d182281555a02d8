"""Erasing a player from games, which stay whole for the others, and deleting games.

Both go a few games at a time, so that nobody's move waits for them.
"""

from typing import Final

from stortok_bot.model.clock import DAY
from stortok_bot.model.events import Changed
from stortok_bot.model.table import Table
from stortok_bot.service.game import lobbies, seating
from stortok_bot.service.presenter import leftovers, questions
from stortok_bot.service.presenter.presenting import present
from stortok_bot.service.unit_of_work import Work

TABLES_AT_ONCE: Final = 30


def clean_some(work: Work, only_for: int | None = None, most: int = TABLES_AT_ONCE) -> bool:
    """Returns whether more may be due."""
    due = work.tx.cleanups.take_due(work.now, most, only_for)
    if doomed := [each.table_id for each in due if each.deletes]:
        work.tx.tables.delete(doomed)
    for table_id, user_id, deletes, is_set_aside in due:
        work.tx.journal.has_erased |= bool(user_id)
        if deletes:
            continue
        if not is_set_aside and (table := work.load(table_id)):
            _erase_from(work, table, user_id)
        elif is_set_aside or table_id in work.tx.tables.unreadable:
            work.tx.cleanups.add(table_id, work.now + DAY, user_id)  # for when it comes back
    return len(due) == most


def _erase_from(work: Work, table: Table, user_id: int) -> None:
    number = table.seat_of(user_id)
    if number is not None and table.is_open and not table.seats[number].left:
        seating.get_up(work, table, number)
        present(work)  # while it is still known who sat there
    for each in filter(None, (table, work.load(table.rematch_id))):
        leftovers.forget_user(work, each, user_id)
    lobbies.forget(work, table, user_id)
    if (number := table.seat_of(user_id)) is not None:
        seat = table.seats[number]
        seat.name, seat.user_id = "", None
        seat.forget_plans()
        if table.game is not None:
            table.game.reviews.pop(number, None)
            table.game.reviews_due.pop(number, None)
        if table.is_open:
            work.record(Changed(table))
    if table.venue.by_link:
        _close_questions_about(work, table)
    group = work.group_of(table)
    if group is not None and group.fool_id == user_id:
        group.fool_id = None


def _close_questions_about(work: Work, table: Table) -> None:
    """Asked in which game, a player may answer with the table's name, which is its opener's."""
    for user_id in table.user_ids:
        for question in work.tx.questions.in_chat(user_id):
            if any(each.name and each.intent.table_id == table.id for each in question.answers):
                questions.close(work, question)
