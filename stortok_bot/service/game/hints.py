"""A hint that was asked for in words, once a worker has found it."""

from stortok_bot.service.outbox.posting import to_seat
from stortok_bot.service.unit_of_work import Search, Work
from stortok_bot.views.hint import Hint


def found(work: Work, search: Search, hint: Hint) -> None:
    if table := work.table_awaiting(search):
        to_seat(work, table.on_turn, hint, table)
