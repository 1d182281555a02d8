"""The one way in for every update: guards first, in order, then the command's handler."""

from dataclasses import dataclass
from math import inf
from typing import Final

from stortok_bot.locales import DEFAULT_LANGUAGE
from stortok_bot.model.people import Group
from stortok_bot.model.requests import Report, Request, Tap, Typed
from stortok_bot.service.commands.base import Asker, Declined, Invocation, Replier
from stortok_bot.service.commands.base.registry import (
    COMMANDS,
    Allowance,
    Command,
    for_button,
    saying,
)
from stortok_bot.service.game import lost_chats, outages, seating
from stortok_bot.service.presenter.presenting import present
from stortok_bot.service.requests import old_buttons, reports
from stortok_bot.service.requests.answering import end_questions
from stortok_bot.service.requests.resolving import carry_out
from stortok_bot.service.requests.throttle import Throttle
from stortok_bot.service.requests.understanding import SAY, may_need_rights, understood
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views import refusals
from stortok_bot.views.notice import Notice

_UNKNOWN_BUTTON: Final = saying(refusals.UNKNOWN_BUTTON)
_UNKNOWN_COMMAND: Final = saying(refusals.UNKNOWN_COMMAND)
# How far a command may overdraw its sender's share of the group's messages.
_OVERDRAFT: Final = {Allowance.SEATING: 2, Allowance.FREE_IN_GROUP: inf}
_COST_OF_AN_EDIT: Final = 0.25  # quick edits merge into one


@dataclass(frozen=True, slots=True)
class TapAnswer:
    """The answer to a tap. Only the tapper sees it."""

    popup: Notice | None = None
    language: str = DEFAULT_LANGUAGE
    opens_private_chat: bool = False


def route(request: Tap | Typed) -> Command | None:
    """None for a command that is most likely another bot's."""
    if isinstance(request, Tap):
        return for_button(request.intent.verb) or _UNKNOWN_BUTTON
    if request.command is None:
        return SAY
    if found := COMMANDS.get(request.command):
        return found
    return _UNKNOWN_COMMAND if request.origin.private or request.names_bot else None


def needs_rights(request: Tap | Typed) -> bool:
    """Whether Telegram must be asked if the sender is an admin."""
    chosen = route(request)
    if chosen is SAY and isinstance(request, Typed):
        return may_need_rights(request)
    return bool(chosen and chosen.asks_rights)


def enter(work: Work, request: Request, throttle: Throttle | None) -> TapAnswer:
    if not work.tx.journal.is_new_update(request.origin.update_id, work.now):
        return TapAnswer()
    outages.notice_outage(work)
    group, request = _group_of(work, request), old_buttons.up_to_date(work, request)
    if isinstance(request, Report):
        reports.note(work, request, group)
    elif routed := route(request):
        asker = Asker(work, request, group, holds_quick_moves=throttle is not None)
        _greet_sender(asker)
        if (asked := understood(asker, routed)) is None:
            end_questions(asker, None)
            return TapAnswer()
        reply = Replier(asked)
        if throttle is None:
            _serve(asked, reply)
        else:
            _serve_within(throttle, asked, reply)
        return TapAnswer(reply.popup, asker.language, reply.opens_private_chat)
    return TapAnswer()


def give_up(work: Work, request: Request) -> TapAnswer:
    """Serving the request raised, and was rolled back. Say so, and never try it again."""
    is_new = work.tx.journal.is_new_update(request.origin.update_id, work.now)
    if not is_new or isinstance(request, Report) or (routed := route(request)) is None:
        return TapAnswer()
    reply = Replier(Asker(work, request, _group_of(work, request), holds_quick_moves=False))
    if request.origin.private or routed is not SAY:
        reply.answer(refusals.FAILED)
    return TapAnswer(reply.popup, reply.asker.language)


def _serve(asked: Invocation, reply: Replier) -> None:
    end_questions(asked, asked)
    try:
        carry_out(asked, reply)
    except Declined as declined:
        if declined.notice is not None:
            reply.answer(declined.notice, declined.table)
    present(asked.work, asked.request)


def _serve_within(throttle: Throttle, asked: Invocation, reply: Replier) -> None:
    work, request, allowance = asked.work, asked.request, asked.command.allowance
    # What piled up in an outage is no flood.
    now = request.sent_at if isinstance(request, Typed) else work.now
    # All the anonymous admins of a group count as one user.
    account = throttle.account_of(asked.sender_id or asked.origin.chat_id, now, work.tx)
    reply.may_write_to_group = asked.private or account.may_write_to_group()
    in_credit = asked.private or account.may_write_to_group(_OVERDRAFT.get(allowance, 0))
    if in_credit and account.may_act():
        _serve_quietly(throttle, asked, reply)
        edited = not asked.private and allowance in (Allowance.BOARD_EDIT, Allowance.SEATING)
        account.charge(reply.group_messages + edited * _COST_OF_AN_EDIT)
    elif allowance is Allowance.MOVE:
        reply.may_answer = False
        _serve(asked, reply)
    elif asked.tap or (asked.private and account.may_warn()):
        reply.answer(refusals.SLOW_DOWN)


def _serve_quietly(throttle: Throttle, asked: Invocation, reply: Replier) -> None:
    """Old messages keep their buttons, so whatever those post is limited for the whole group."""
    if asked.tap is None or asked.private or _belongs_to_a_live_game(asked):
        _serve(asked, reply)
        return
    account = throttle.account_of_tap(asked.tap, asked.work.now, asked.work.tx)
    reply.may_post = account.may_post()
    _serve(asked, reply)
    if reply.has_posted:
        account.charge()


def _belongs_to_a_live_game(asked: Invocation) -> bool:
    """Whether the game bounds what a button can post, or it stands on the board of an open one."""
    if asked.command.allowance in (Allowance.FREE_IN_GROUP, Allowance.MOVE):
        return True
    table, tables = asked.work.load(asked.intent.table_id), asked.work.tx.tables
    return bool(
        table and table.is_open and tables.screens_of(table).board_id == asked.origin.message_id
    )


def _group_of(work: Work, request: Request) -> Group | None:
    origin, groups = request.origin, work.tx.groups
    if origin.private:
        return None
    group = groups.get(origin.chat_id) or groups.add(Group(id=origin.chat_id))
    if group.moved_to is not None:
        return groups.get(group.moved_to)
    group.title = origin.title or group.title
    if origin.basic_group and group.messages_seen is None:
        group.messages_seen = 0
    if not isinstance(request, Tap):
        group.note_message(origin.message_id)
    if not (isinstance(request, Report) or origin.forum or origin.thread_id):
        lost_chats.leave_all_topics(work, group.id)
    return group


def _greet_sender(asker: Asker) -> None:
    """Keep what we know of the sender up to date. To set a model's field is slow, so compare."""
    if (sender := asker.origin.sender) is None:
        return
    if (player := asker.player if asker.private else asker.work.tx.players.get(sender.id)) is None:
        return
    if player.name != sender.name:
        seating.rename(asker.work, player, sender.name)
    if sender.language and player.language != sender.language and not player.language_chosen:
        player.language = sender.language
    if asker.private:
        if player.thread_id != asker.origin.thread_id:
            player.thread_id = asker.origin.thread_id
        lost_chats.player_found(asker.work, player)
