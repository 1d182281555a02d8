"""A hint that goes as a message. It is the hard level's move, so a worker finds it."""

from functools import partial

from engine.ai import Motive, hint
from engine.cards import Move
from stortok_bot.service.outbox.posting import post
from stortok_bot.service.unit_of_work import Search, Work, WorkerOrder
from stortok_bot.views.hint import Hint


def hint_order(search: Search, user_id: int) -> WorkerOrder:
    def tell(work: Work, advice: tuple[Move, Motive]) -> None:
        if (table := work.table_awaiting(search)) and table.seat_of(user_id) is not None:
            post(work, user_id, Hint(*advice), table)

    return WorkerOrder(("hint", search), user_id, partial(hint, search.view), tell)
