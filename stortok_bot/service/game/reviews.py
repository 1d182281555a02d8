"""A seat's review of a finished game. A worker makes it once, and the game keeps it."""

from typing import Final

from engine.ai.review import Review
from stortok_bot.model.clock import MINUTE
from stortok_bot.model.events import Reviewed
from stortok_bot.model.table import Table
from stortok_bot.service.unit_of_work import ReviewOrder, Work

_PRESUMED_LOST_AFTER: Final = MINUTE


def ask(work: Work, table: Table, seat: int) -> None:
    game = table.dealt
    if seat in game.reviews:
        work.record(Reviewed(table, seat))
    elif seat not in game.reviews_due:
        game.reviews_due[seat] = work.now + _PRESUMED_LOST_AFTER
        work.reviews.append(ReviewOrder(table.id, seat, table.record()))


def ask_again(work: Work, table: Table) -> None:
    """The process that was making them may have stopped. Each gets one more try."""
    due = table.dealt.reviews_due
    for seat in [seat for seat, moment in due.items() if moment <= work.now]:
        del due[seat]
        work.reviews.append(ReviewOrder(table.id, seat, table.record()))


def finished(work: Work, order: ReviewOrder, review: Review) -> None:
    table = work.load(order.table_id)
    if table is not None and order.seat not in table.dealt.reviews:
        table.dealt.reviews[order.seat] = review
        table.dealt.reviews_due.pop(order.seat, None)
        work.record(Reviewed(table, order.seat))
