"""A seat's review of a finished game. A worker makes it once, and the game keeps it."""

from dataclasses import replace
from typing import Final

from engine.ai.review import Review
from engine.record import replay
from engine.view import seat_view
from stortok_bot.model.clock import MINUTE
from stortok_bot.model.table import Table
from stortok_bot.service.outbox.parcels import Payload, Recipient
from stortok_bot.service.outbox.posting import to_seat
from stortok_bot.service.outbox.snapshots import board_of
from stortok_bot.service.unit_of_work import ReviewOrder, Work
from stortok_bot.views.message import View
from stortok_bot.views.review import Chart, Moment, WorstMoves

_PRESUMED_LOST_AFTER: Final = MINUTE


class ShowReview(Payload, kind="review"):
    chart: bool = False  # it is a message of its own, since three positions outgrow a caption

    def view(self, to: Recipient) -> View | None:
        table, seat = to.table, to.table.seat_of(to.player.id)
        if seat is None:
            return None
        review = table.dealt.reviews[seat]
        if self.chart:
            return Chart(review)
        record, steps, moments = replace(table.record(), resigned=None), table.steps(), []
        for mistake in review.worst:
            before, _ = replay(replace(record, moves=record.moves[: mistake.number - 1]))
            moments.append(Moment(mistake, seat_view(before, seat), steps[mistake.number - 1]))
        return WorstMoves(board_of(to.work, table), tuple(moments))

    def covers(self, other: Payload) -> bool:
        return other == self


def ask(work: Work, table: Table, seat: int) -> None:
    game = table.dealt
    if seat in game.reviews:
        _show(work, table, seat)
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
        _show(work, table, order.seat)


def _show(work: Work, table: Table, seat: int) -> None:
    for payload in (ShowReview(), ShowReview(chart=True)):
        to_seat(work, table.seats[seat], payload, table)
