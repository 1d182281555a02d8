"""/pace, and the buttons of its proposal."""

from typing import Final

from stortok_bot.model.options import LIVE_PACE
from stortok_bot.service.commands.base import Declined, Invocation, Replier
from stortok_bot.service.commands.base.options import checked_pace
from stortok_bot.service.commands.base.registry import Allowance, Section, button, command
from stortok_bot.service.commands.base.scopes import MY_GAME
from stortok_bot.service.game import moving, paces
from stortok_bot.views import pace as views
from stortok_bot.views.leaving import CancelCounted

_MY_GAME_WITH_A_SAY: Final = MY_GAME.allowing(paces.check_say)


@command(
    "pace", "Propose another time for a turn", Section.CLOCK, _MY_GAME_WITH_A_SAY, example="1m"
)
def propose(
    asked: Invocation, reply: Replier, *, pace: int | None = None, faster: bool = False
) -> None:
    table = asked.table
    if pace is None and faster and not table.options.is_live:  # else nobody knows how much faster
        pace = LIVE_PACE
    if pace is None or pace == table.options.pace:
        raise Declined(views.PaceIs(table.options.pace))
    if not paces.is_proposed(table, checked_pace(pace)):
        reply.spend_group_messages(1)
    _vote(asked, reply, pace)


@button("agreepace", _MY_GAME_WITH_A_SAY, Allowance.FREE_IN_GROUP)
def agree(asked: Invocation, reply: Replier) -> None:
    _vote(asked, reply, _pace_on_the_button(asked))


@button("keeppace", _MY_GAME_WITH_A_SAY, Allowance.FREE_IN_GROUP)
def keep(asked: Invocation, reply: Replier) -> None:
    _pace_on_the_button(asked)
    paces.keep(asked.work, asked.table, asked.seat)
    reply.answer(views.KEPT)


def _pace_on_the_button(asked: Invocation) -> int:
    table, named = asked.table, asked.intent.argument
    if table.pace_vote and named == str(table.pace_vote.pace):
        return table.pace_vote.pace
    raise Declined(views.AGREED if named == str(table.options.pace) else views.VOTE_OVER)


def _vote(asked: Invocation, reply: Replier, pace: int) -> None:
    work, table, seat = asked.work, asked.table, asked.seat
    if table.seats[seat].away:
        moving.come_back(work, table, seat)
    if not table.is_open:
        return
    is_new, missing = not paces.is_proposed(table, pace), paces.vote(work, table, seat, pace)
    if missing and not (is_new and asked.group):
        reply.answer(CancelCounted(missing))
    elif not missing and (asked.tap or asked.is_far_from(table)):
        reply.answer(views.AGREED)
