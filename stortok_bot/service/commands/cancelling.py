"""/cancel: closing a lobby, stopping a match, and ending a game by vote or as an admin."""

from stortok_bot.model.board import Canceller, Ending, Phase
from stortok_bot.model.table import Table
from stortok_bot.service.commands.base import Asker, Declined, Invocation, Replier
from stortok_bot.service.commands.base.registry import Allowance, Section, button, command
from stortok_bot.service.commands.base.scopes import MY_GAME, OPEN_TABLE
from stortok_bot.service.commands.base.whereabouts import IN_SIGHT, is_in_sight
from stortok_bot.service.commands.leaving import confirm
from stortok_bot.service.game import checks, endings, lobbies, votes
from stortok_bot.views import leaving as views
from stortok_bot.views import refusals
from stortok_bot.views.daily import IT_WAITS
from stortok_bot.views.nights import ConfirmEndWeekly


@command(
    "cancel",
    "End the game with no result",
    Section.END,
    OPEN_TABLE,
    Allowance.BOARD_EDIT,
    asks_rights=True,
)
def cancel(asked: Invocation, reply: Replier) -> None:
    table, is_admin = asked.table, asked.origin.admin
    if table.day:
        raise Declined(IT_WAITS)
    if table.phase is not Phase.PLAYING:
        ask_to_call_off(asked, reply)
    elif is_admin and asked.sender_id not in table.user_ids:
        confirm(asked, reply, views.ConfirmAnnul)
    elif asked.user_id not in table.user_ids:
        raise Declined(refusals.NOT_SEATED if asked.private else views.CANCEL_DENIED)
    elif _may_be_a_final_slip(asked):
        confirm(asked, reply, views.ConfirmCancel)
    else:
        vote(asked, reply)
        if table.is_open and is_admin and not asked.tap:
            confirm(asked, reply, views.ConfirmAnnul)


def _has_a_vote(asker: Asker, table: Table) -> None:
    if not votes.is_open(asker.work, table):
        raise Declined(views.VOTE_OVER)
    if asker.user_id not in table.user_ids:
        raise Declined(refusals.NOT_SEATED if asker.private else views.PLAYERS_VOTE)


@button("agree", OPEN_TABLE.that(_has_a_vote), Allowance.FREE_IN_GROUP)
@button("cancel!", MY_GAME, Allowance.FREE_IN_GROUP)
def vote(asked: Invocation, reply: Replier) -> None:
    table = asked.table
    is_first = not votes.is_open(asked.work, table)
    if is_first:
        reply.spend_group_messages(1)
    votes.cast(asked.work, table, asked.seat)
    is_unseen = not is_first or asked.tap or asked.is_far_from(table)
    if table.is_open and is_unseen:
        reply.answer(views.CancelCounted(len(votes.missing(table)), table.options.games > 1), table)


@button("playon", OPEN_TABLE.that(_has_a_vote), Allowance.FREE_IN_GROUP)
def play_on(asked: Invocation, reply: Replier) -> None:
    votes.reject(asked.work, asked.table, asked.seat)


@button("annul!", OPEN_TABLE, Allowance.FREE_IN_GROUP, asks_rights=True)
def annul(asked: Invocation, reply: Replier) -> None:
    if not asked.origin.admin:
        raise Declined(refusals.NOT_YOURS)
    endings.abandon(asked.work, asked.table, Ending.CANCELLED, _canceller(asked))


@button("calloff", OPEN_TABLE, Allowance.FREE_IN_GROUP, asks_rights=True)
def ask_to_call_off(asked: Invocation, reply: Replier) -> None:
    table = asked.table
    _check_may_call_off(asked)
    if table.phase is Phase.BREAK:
        confirm(asked, reply, views.ConfirmStop)
    elif table.start and table.start.weekly:
        confirm(asked, reply, ConfirmEndWeekly)
    elif asked.said or any(user_id != asked.sender_id for user_id in table.user_ids):
        confirm(asked, reply, views.ConfirmClose)
    else:
        call_off(asked, reply)


@button("calloff!", OPEN_TABLE, Allowance.FREE_IN_GROUP, asks_rights=True)
def call_off(asked: Invocation, reply: Replier) -> None:
    _check_may_call_off(asked)
    if asked.table.phase is Phase.LOBBY:
        lobbies.call_off(asked.work, asked.table, asked.sender_id)
        if asked.tap or not _has_the_lobby_in_sight(asked):
            reply.answer(views.LOBBY_CLOSED, asked.table)
    else:
        endings.abandon(asked.work, asked.table, Ending.CANCELLED, _canceller(asked))


def _has_the_lobby_in_sight(asked: Invocation) -> bool:
    """Its own message says that it is closed, and an answer would say so again."""
    screens = asked.screens
    if asked.group is None:  # a private chat's ids count the bot's other chats too
        lobby_id = screens.of(asked.user_id).lobby_id
        return lobby_id is not None and asked.origin.message_id - lobby_id < IN_SIGHT
    return is_in_sight(asked.group, screens.board_id, screens.seen_before_board)


def _check_may_call_off(asked: Invocation) -> None:
    table = asked.table
    if table.phase is Phase.PLAYING:
        raise Declined(refusals.ALREADY_DEALT)
    if asked.origin.admin:
        return
    if table.phase is Phase.BREAK:
        checks.seat_at(table, asked.user_id)
    elif lobbies.owner_id(table) not in (None, asked.user_id):
        raise Declined(views.OPENER_ONLY if asked.private else views.CANCEL_DENIED)


def _may_be_a_final_slip(asked: Invocation) -> bool:
    """Whether this vote would end the game, and is not plainly an answer to the others' votes."""
    answers_others = votes.is_open(asked.work, asked.table) and not asked.said
    if any(seat.user_id != asked.user_id for seat in votes.missing(asked.table)):
        return False
    # In private they may not have read the group's warning that a match ends.
    in_a_match = asked.table.options.games > 1
    return not answers_others or (asked.private and bool(asked.tap or in_a_match))


def _canceller(asked: Invocation) -> Canceller:
    """An admin who asked anonymously stays so."""
    if (sender := asked.origin.sender) is None or (asked.answers and not asked.answers.user_id):
        return ""
    seat = asked.table.seat_of(sender.id)
    return sender.name if seat is None else seat
