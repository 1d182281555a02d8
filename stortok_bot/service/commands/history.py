"""/history."""

from stortok_bot.model import days
from stortok_bot.model.board import Ending
from stortok_bot.model.table import Table
from stortok_bot.service.commands.base import Asker, Declined, Invocation, Replier, whereabouts
from stortok_bot.service.commands.base.registry import Section, command
from stortok_bot.service.commands.base.scopes import finished, or_else
from stortok_bot.service.outbox.parcels import Payload, Recipient
from stortok_bot.service.outbox.snapshots import board_of
from stortok_bot.views import history as views
from stortok_bot.views import refusals
from stortok_bot.views.message import View


class ShowHistory(Payload, kind="history"):
    start: int
    stop: int

    def view(self, to: Recipient) -> View | None:
        table = to.table
        return views.History(
            board_of(to.work, table), table.dealt.turned, table.steps(), self.start, self.stop
        )

    def covers(self, other: Payload) -> bool:
        return other == self


def _running(asker: Asker) -> list[Table]:
    """In a group, not those that were on already when the sender's own game ended."""
    if asker.private:
        return [table for table in whereabouts.my_tables(asker) if table.game]
    own = whereabouts.my_last_finished(asker)
    since = (own[0].ended_at or 0) if own else 0
    return [
        table
        for table in whereabouts.nearest_here(asker)
        if table.game
        and (asker.sender_id in table.user_ids or not own or table.game.dealt_at > since)
    ]


@command(
    "history",
    "List the moves of this game, or of my last",
    Section.LOOK_BACK,
    or_else(views.NO_HISTORY, whereabouts.replied_table, _running, finished),
    only_shows=True,
)
def history(asked: Invocation, reply: Replier) -> None:
    table = asked.table
    if table.game is None:
        raise Declined(views.NO_HISTORY)
    steps = table.steps()
    if days.secret_for(table.day, asked.work.now) and table.ending is Ending.PLAYED_OUT:
        steps = steps[: (table.last_turn_of(asked.seat) or 0) + 1]  # the rest was played unseen
    pages = views.pages(board_of(asked.work, table), steps)
    if asked.private or len(pages) == 1:
        for page in pages:
            reply.send(ShowHistory(*page), table)
    elif asked.player.reachable:  # several long messages would bury the group's talk
        for page in pages:
            reply.whisper(ShowHistory(*page), table)
        reply.point_to_private()
    else:
        raise Declined(refusals.OpenPrivate())
