"""A seat's review of a finished game."""

from dataclasses import replace

from engine.record import replay
from engine.view import seat_view
from stortok_bot.model import days
from stortok_bot.service.outbox.parcels import Payload, Recipient
from stortok_bot.service.outbox.snapshots import board_of
from stortok_bot.views import review as views
from stortok_bot.views.message import View


class ShowReview(Payload, kind="review"):
    chart: bool = False  # it is a message of its own, since three positions outgrow a caption

    def view(self, to: Recipient) -> View | None:
        table, seat = to.table, to.table.seat_of(to.player.id)
        if seat is None:
            return None
        review = table.dealt.reviews[seat]
        if self.chart:
            return views.Chart(review, resigned=table.dealt.resigned == seat)
        record, steps, positions = replace(table.record(), resigned=None), table.steps(), []
        for mistake in review.worst:
            before, _ = replay(replace(record, moves=record.moves[: mistake.number - 1]))
            step = steps[mistake.number - 1]
            positions.append(views.Position(mistake, seat_view(before, seat), step))
        may_retry = not days.secret_for(table.day, to.work.now)
        return views.WorstMoves(board_of(to.work, table), tuple(positions), may_retry)

    def covers(self, other: Payload) -> bool:
        return other == self
