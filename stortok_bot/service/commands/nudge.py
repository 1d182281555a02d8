"""/nudge, and the vote that hands a silent player's seat to the stand-in."""

from stortok_bot.service.commands.base import Declined, Invocation, Replier
from stortok_bot.service.commands.base.registry import Allowance, Section, button, command
from stortok_bot.service.commands.base.scopes import MY_GAME
from stortok_bot.service.game import nudging
from stortok_bot.views import nudge as views
from stortok_bot.views.leaving import CancelCounted


@command("nudge", "Call the player on turn", Section.CLOCK, MY_GAME.allowing(nudging.check_nudge))
def nudge(asked: Invocation, reply: Replier) -> None:
    table, seat = asked.table, asked.seat
    is_first = nudging.nudge(asked.work, table, seat)
    is_late = nudging.is_half_gone(asked.work, table)
    if is_late and seat in nudging.missing_votes(table):
        _offer_stand_in(asked, reply)
    elif is_first:
        reply.answer(views.NUDGED)
    elif not (table.seats[seat].present and table.dealt.state.hands[seat]):
        reply.answer(views.NUDGE_USED)
    elif is_late:
        _vote(asked, reply)  # again, in case the last to disagree has left
    else:
        reply.answer(views.ALREADY_NUDGED)


@button("standin", MY_GAME, Allowance.FREE_IN_GROUP)
def agree(asked: Invocation, reply: Replier) -> None:
    if asked.intent.turn != asked.table.dealt.state.moves_made:
        raise Declined(views.TURN_OVER)
    _vote(asked, reply)


def _offer_stand_in(asked: Invocation, reply: Replier) -> None:
    """A group gets one offer a turn, which any of its players can tap."""
    turn, state = asked.table.wait, asked.table.dealt.state
    if not asked.private and turn.stand_in_offered:
        raise Declined(views.OFFER_STANDS)
    assert state.turn is not None
    reply.send(views.OfferStandIn(state.turn, state.moves_made), asked.table)
    turn.stand_in_offered |= reply.has_posted


def _vote(asked: Invocation, reply: Replier) -> None:
    missing = nudging.vote_for_stand_in(asked.work, asked.table, asked.seat)
    reply.answer(CancelCounted(missing) if missing else views.HANDED_OVER)
