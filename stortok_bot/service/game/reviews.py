"""A seat's review of a finished game. A worker makes it once, and the game keeps it."""

from collections.abc import Mapping
from functools import partial
from typing import Final

from engine.ai.review import Review, review
from stortok_bot.model.events import Reviewed
from stortok_bot.model.table import Table
from stortok_bot.service.unit_of_work import Work, WorkerOrder

_ASK_AGAIN_AFTER: Final = 20


def ask(work: Work, table: Table, seat: int) -> None:
    game = table.dealt
    if seat in game.reviews:
        work.record(Reviewed(table, seat))
    elif seat not in game.reviews_due:
        _order(work, table, seat)


def ask_again(work: Work, table: Table) -> None:
    """The process that was making them may have stopped. One that has not ignores this."""
    for seat, moment in table.dealt.reviews_due.items():
        if moment <= work.now:
            _order(work, table, seat)


def _order(work: Work, table: Table, seat: int) -> None:
    table.dealt.reviews_due[seat] = work.now + _ASK_AGAIN_AFTER
    key, owner = ("review", table.id, seat), table.seats[seat].user_id or 0
    task, then = partial(review, table.record(), [seat]), partial(_finished, table.id, seat)
    work.orders.append(WorkerOrder(key, owner, task, then, partial(then, made={}), is_long=True))


def _finished(table_id: int, seat: int, work: Work, made: Mapping[int, Review]) -> None:
    """With none made, the worker has failed."""
    if (table := work.load(table_id)) and table.dealt.reviews_due.pop(seat, None) and made:
        table.dealt.reviews[seat] = made[seat]
        work.record(Reviewed(table, seat))
