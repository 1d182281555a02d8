"""/nudge: calling the player on turn and, late in the turn, handing their seat to the stand-in.

No answer here depends on whether a plan is about to move.
"""

from typing import NamedTuple

from stortok_bot.model.clock import waking_time
from stortok_bot.model.people import Player
from stortok_bot.model.table import Table, Turn
from stortok_bot.service.commands.base.context import Context, Declined
from stortok_bot.service.commands.base.finding import my_game
from stortok_bot.service.commands.base.registry import Allowance, Section, button, command
from stortok_bot.service.game import moving, turns
from stortok_bot.service.outbox.parcels import ShowNotice
from stortok_bot.service.outbox.posting import post, tell_without_board, to_group, to_seat
from stortok_bot.service.outbox.seat_messages import RefreshTurn
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views import nudge as views
from stortok_bot.views.hand import Prompt
from stortok_bot.views.leaving import CancelCounted, IsAway
from stortok_bot.views.moves import YOU_ARE_OUT


class _Wait(NamedTuple):
    """A turn that a human is taking, and is awake for."""

    table: Table
    turn: Turn
    seat: int
    player: Player
    is_half_gone: bool

    @property
    def number(self) -> int:
        return self.table.dealt.state.moves_made

    @property
    def missing_votes(self) -> list[int]:
        """Whoever is out has no stake, and may have stopped looking."""
        hands, counted = self.table.dealt.state.hands, (self.seat, *self.turn.stand_in_votes)
        seats = enumerate(self.table.seats)
        return [n for n, seat in seats if seat.present and hands[n] and n not in counted]


@command("nudge", "Call the player on turn", Section.CLOCK)
def nudge(ctx: Context) -> None:
    table, seat = my_game(ctx)
    wait = _wait_at(ctx, table)
    has_a_say = table.seats[seat].present and table.dealt.state.hands[seat]
    repeated, wait.turn.nudged = wait.turn.nudged, True
    if not repeated:
        turns.call_again(ctx.work, table, Prompt.NUDGED)
    if wait.is_half_gone and seat in wait.missing_votes:
        _offer_stand_in(ctx, wait)
    elif not repeated:
        ctx.answer(views.NUDGED)
    elif not has_a_say:
        ctx.answer(views.NUDGE_USED)
    elif wait.is_half_gone:
        _vote(ctx, wait, seat)  # again, in case the last to disagree has left
    else:
        ctx.answer(views.ALREADY_NUDGED)


@button("standin", Allowance.FREE_IN_GROUP)
def agree(ctx: Context) -> None:
    table, seat = my_game(ctx)
    if ctx.intent.turn != table.dealt.state.moves_made:
        raise Declined(views.TURN_OVER)
    wait = _wait_at(ctx, table)
    if not table.dealt.state.hands[seat]:
        raise Declined(YOU_ARE_OUT)
    if not wait.is_half_gone:
        raise Declined(views.TOO_EARLY)
    _vote(ctx, wait, seat)


def _wait_at(ctx: Context, table: Table) -> _Wait:
    work, turn, seat = ctx.work, table.turn, table.dealt.state.turn
    player = None if seat is None else work.player_at(table.seats[seat])
    if turn is None or seat is None or player is None:
        raise Declined(views.NOBODY_TO_NUDGE)
    if player.id == ctx.user_id:
        raise Declined(views.OWN_TURN, table)
    if table.paused_at is not None:
        raise Declined(views.IN_A_PAUSE, table)
    if waking_time(work.now, work.quiet_hours(table, player)) is not None:
        raise Declined(views.ASLEEP)
    half_time = turn.clock.when_left(table.options.pace / 2) if turn.clock else None
    return _Wait(table, turn, seat, player, half_time is not None and half_time <= work.now)


def _offer_stand_in(ctx: Context, wait: _Wait) -> None:
    """A group gets one offer a turn, which any of its players can tap."""
    if not ctx.private and wait.turn.stand_in_offered:
        raise Declined(views.OFFER_STANDS)
    ctx.reply(views.OfferStandIn(wait.seat, wait.number), wait.table)
    wait.turn.stand_in_offered |= ctx.posts


def _vote(ctx: Context, wait: _Wait, seat: int) -> None:
    work, table, votes = ctx.work, wait.table, wait.turn.stand_in_votes
    first = not votes
    if seat not in votes:
        votes.append(seat)
    if not (missing := wait.missing_votes):
        _hand_over(work, wait)
        ctx.answer(views.HANDED_OVER)
        return
    if first:
        asked = ShowNotice(views.StandInAsked(seat, wait.number))
        to_group(work, table, asked)
        for other in missing if table.venue.group_id is None else ():
            to_seat(work, table.seats[other], asked, table)
    ctx.answer(CancelCounted(len(missing)))


def _hand_over(work: Work, wait: _Wait) -> None:
    table, seat, player = wait.table, wait.table.seats[wait.seat], wait.player
    seat.away = True
    to_seat(work, seat, RefreshTurn(), table)
    if player.reachable is False:
        to_group(work, table, ShowNotice(views.HandedOverInGroup(wait.seat, player.id)))
    else:
        post(work, player.id, views.SeatHandedOver(wait.seat), table)
    tell_without_board(work, table, IsAway(wait.seat), but=seat)
    moving.advance(work, table)
