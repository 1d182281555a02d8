"""A seat's review of a finished game. A worker makes it once, and the game keeps it."""

from collections.abc import Mapping
from typing import Final

from engine.ai.review import Review
from stortok_bot.model.events import Reviewed
from stortok_bot.model.table import Table
from stortok_bot.service.unit_of_work import ReviewOrder, Work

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


def finished(order: ReviewOrder, work: Work, by_seat: Mapping[int, Review]) -> None:
    table = work.load(order.table_id)
    if table is not None and order.seat in table.dealt.reviews_due:
        del table.dealt.reviews_due[order.seat]
        table.dealt.reviews[order.seat] = by_seat[order.seat]
        work.record(Reviewed(table, order.seat))


def give_up(order: ReviewOrder, work: Work) -> None:
    if table := work.load(order.table_id):
        table.dealt.reviews_due.pop(order.seat, None)


def _order(work: Work, table: Table, seat: int) -> None:
    table.dealt.reviews_due[seat] = work.now + _ASK_AGAIN_AFTER
    work.reviews.append(ReviewOrder(table.id, seat, table.record()))
