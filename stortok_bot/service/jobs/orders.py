"""What the workers are to do after a unit of work, and what becomes of each result."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from engine.ai import Level, Motive, choose, hint
from engine.ai.advice import rule_of_thumb
from engine.ai.review import review
from engine.cards import Move
from stortok_bot.service.game import moving, reviews
from stortok_bot.service.jobs.workers import Workers
from stortok_bot.service.outbox.parcels import ShowNews
from stortok_bot.service.outbox.posting import post
from stortok_bot.service.presenter.venues import audience_of
from stortok_bot.service.unit_of_work import Search, Work, WorkerOrder
from stortok_bot.views.hint import Hint
from stortok_bot.views.review import UNDER_WAY

_LONG_QUEUE: Final = 2


def orders_of(work: Work, reviewers: Workers) -> Iterator[WorkerOrder]:
    yield from work.orders
    for search in work.searches:
        yield WorkerOrder(
            ("move", search),
            _owner(work, search.table_id),
            partial(choose, search.view, Level.HARD),
            partial(_move, search),
            on_failure=partial(_move_unaided, search),
        )
    for search in work.hints:
        yield hint_order(search, _owner(work, search.table_id, search.view.seat))
    for order in work.reviews:
        owner = _owner(work, order.table_id, order.seat)
        if reviewers.owners_ahead_of(owner) >= _LONG_QUEUE:
            post(work, owner, ShowNews(UNDER_WAY))
        yield WorkerOrder(
            ("review", order.table_id, order.seat),
            owner,
            partial(review, order.record, [order.seat]),
            partial(reviews.finished, order),
            on_failure=partial(reviews.give_up, order),
            is_long=True,
        )


def hint_order(search: Search, owner: int) -> WorkerOrder:
    return WorkerOrder(("hint", search), owner, partial(hint, search.view), partial(_hint, search))


def _owner(work: Work, table_id: int, seat: int | None = None) -> int:
    """Whoever opened a table answers for its computers."""
    if (table := work.tx.tables.get(table_id)) is None:
        return 0
    return (table.opener_id if seat is None else table.seats[seat].user_id) or 0


def _move(search: Search, work: Work, move: Move) -> None:
    moving.computer_moved(work, search, move)


def _move_unaided(search: Search, work: Work) -> None:
    moving.computer_moved(work, search, rule_of_thumb(search.view))


def _hint(search: Search, work: Work, advice: tuple[Move, Motive]) -> None:
    if table := work.table_awaiting(search):
        audience_of(work, table).to_seat(search.view.seat, Hint(*advice))
