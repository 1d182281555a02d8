"""/cancel: closing a lobby, stopping a match, and ending a game by vote or as an admin."""

from stortok_bot.model.board import Canceller, Ending, Phase
from stortok_bot.model.table import Table
from stortok_bot.service.commands.base.confirming import confirm, take_answer, was_asked_anonymously
from stortok_bot.service.commands.base.context import Context, Declined
from stortok_bot.service.commands.base.finding import my_game, my_seat, open_table
from stortok_bot.service.commands.base.registry import Allowance, Section, button, command
from stortok_bot.service.game import endings, votes
from stortok_bot.views import leaving as views
from stortok_bot.views import refusals


@command(
    "cancel", "End the game with no result", Section.END, Allowance.BOARD_EDIT, asks_rights=True
)
def cancel(ctx: Context) -> None:
    table, sender = open_table(ctx), ctx.origin.sender
    if table.phase is not Phase.PLAYING:
        _ask_to_call_off(ctx, table)
    elif ctx.origin.admin and not (sender and table.seats_actively(sender.id)):
        confirm(ctx, views.ConfirmAnnul, table)
    elif not table.seats_actively(ctx.user_id):
        raise Declined(refusals.NOT_SEATED if ctx.private else views.CANCEL_DENIED)
    elif _may_be_a_final_slip(ctx, table):
        confirm(ctx, views.ConfirmCancel, table)
    else:
        _vote(ctx, table)
        # With its table named, the tap is on Agree as an earlier version sent it.
        if table.is_open and ctx.origin.admin and not (ctx.tap and ctx.intent.table_id):
            confirm(ctx, views.ConfirmAnnul, table)


@button("cancel!", Allowance.FREE_IN_GROUP)
def vote_after_all(ctx: Context) -> None:
    take_answer(ctx)
    _vote(ctx, my_game(ctx)[0])


@button("agree", Allowance.FREE_IN_GROUP)
def agree(ctx: Context) -> None:
    _vote(ctx, _table_that_votes(ctx))


@button("playon", Allowance.FREE_IN_GROUP)
def play_on(ctx: Context) -> None:
    table = _table_that_votes(ctx)
    votes.reject(ctx.work, table, my_seat(ctx, table))


@button("annul!", Allowance.FREE_IN_GROUP, asks_rights=True)
def annul(ctx: Context) -> None:
    if not ctx.origin.admin:
        raise Declined(refusals.NOT_YOURS)
    take_answer(ctx)
    table = open_table(ctx)
    endings.abandon(ctx.work, table, Ending.CANCELLED, _canceller(ctx, table))


@button("calloff", Allowance.FREE_IN_GROUP, asks_rights=True)
def ask_to_call_off(ctx: Context) -> None:
    _ask_to_call_off(ctx, open_table(ctx))


@button("calloff!", Allowance.FREE_IN_GROUP, asks_rights=True)
def call_off(ctx: Context) -> None:
    take_answer(ctx)
    table = open_table(ctx)
    _check_may_call_off(ctx, table)
    endings.abandon(ctx.work, table, Ending.CANCELLED, _canceller(ctx, table))


def _ask_to_call_off(ctx: Context, table: Table) -> None:
    _check_may_call_off(ctx, table)
    if table.phase is Phase.BREAK:
        confirm(ctx, views.ConfirmStop, table)
    elif ctx.said:
        confirm(ctx, views.ConfirmClose, table)
    else:
        endings.abandon(ctx.work, table, Ending.CANCELLED)
        ctx.answer(views.LOBBY_CLOSED, table)


def _check_may_call_off(ctx: Context, table: Table) -> None:
    if table.phase is Phase.PLAYING:
        raise Declined(refusals.ALREADY_DEALT)
    if ctx.origin.admin:
        return
    if table.phase is Phase.BREAK:
        my_seat(ctx, table)
    elif table.opener_id not in (None, ctx.user_id):
        raise Declined(views.OPENER_ONLY if ctx.private else views.CANCEL_DENIED)


def _may_be_a_final_slip(ctx: Context, table: Table) -> bool:
    """Whether this vote would end the game, and is not plainly an answer to the others' votes."""
    answers_others = votes.is_open(ctx.work, table) and not ctx.said
    if any(seat.user_id != ctx.user_id for seat in votes.missing(table)):
        return False
    # In private they may not have read the group's warning that a match ends.
    return not answers_others or (ctx.private and bool(ctx.tap or table.options.games > 1))


def _table_that_votes(ctx: Context) -> Table:
    table = open_table(ctx)
    if not votes.is_open(ctx.work, table):
        raise Declined(views.VOTE_OVER)
    if not table.seats_actively(ctx.user_id):
        raise Declined(refusals.NOT_SEATED if ctx.private else views.PLAYERS_VOTE)
    return table


def _vote(ctx: Context, table: Table) -> None:
    work, seat = ctx.work, my_seat(ctx, table)
    first = not votes.is_open(work, table)
    if first:
        ctx.spend_group_messages(1)
    votes.cast(work, table, seat)
    if not (missing := votes.missing(table)):
        endings.abandon(work, table, Ending.CANCELLED, seat if first else None)
    elif not first or ctx.tap or (ctx.private and table.venue.group_id is not None):
        ctx.answer(views.CancelCounted(len(missing), table.options.games > 1), table)


def _canceller(ctx: Context, table: Table) -> Canceller:
    if was_asked_anonymously(ctx) or (sender := ctx.origin.sender) is None:
        return ""
    seat = table.seat_of(sender.id)
    return sender.name if seat is None else seat
