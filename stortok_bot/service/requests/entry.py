"""The one way in for every update: guards first, in order, then the command's handler."""

from dataclasses import dataclass
from math import inf
from typing import Final

from stortok_bot.locales import DEFAULT_LANGUAGE
from stortok_bot.model.intents import Intent
from stortok_bot.model.people import Group
from stortok_bot.model.requests import Report, Request, Tap, Typed
from stortok_bot.service.commands.base.context import Context, Declined
from stortok_bot.service.commands.base.registry import COMMANDS, Allowance, Command
from stortok_bot.service.game import lost_chats, outages, seating
from stortok_bot.service.game.guest_list import NotAllowedError
from stortok_bot.service.requests import reports
from stortok_bot.service.requests.answering import saying
from stortok_bot.service.requests.throttle import Throttle
from stortok_bot.service.requests.understanding import SAY, may_need_rights, understood_command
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
        found = COMMANDS.get(request.intent.verb)
        return found if found and found.tappable else _UNKNOWN_BUTTON
    if request.command is None:
        return SAY
    if (found := COMMANDS.get(request.command)) and found.help:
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
    group = _group_of(work, request)
    if isinstance(request, Report):
        reports.note(work, request, group)
    elif routed := route(request):
        ctx = _context(work, request, routed, group)
        ctx.holds_quick_moves = throttle is not None
        _greet_sender(ctx)
        if (chosen := understood_command(ctx, routed)) is None:
            return TapAnswer()
        if throttle is None:
            _serve(ctx, chosen)
        else:
            _serve_within(throttle, ctx, chosen)
        return TapAnswer(ctx.popup, ctx.language, ctx.opens_private_chat)
    return TapAnswer()


def give_up(work: Work, request: Request) -> TapAnswer:
    """Serving the request raised, and was rolled back. Say so, and never try it again."""
    is_new = work.tx.journal.is_new_update(request.origin.update_id, work.now)
    if not is_new or isinstance(request, Report) or (chosen := route(request)) is None:
        return TapAnswer()
    ctx = _context(work, request, chosen, _group_of(work, request))
    if ctx.private or chosen is not SAY:
        ctx.answer(refusals.FAILED)
    return TapAnswer(ctx.popup, ctx.language)


def _context(work: Work, request: Tap | Typed, chosen: Command, group: Group | None) -> Context:
    intent = (
        request.intent if isinstance(request, Tap) else Intent(chosen.verb, argument=request.text)
    )
    return Context(work, request, intent, group)


def _serve(ctx: Context, chosen: Command) -> None:
    try:
        chosen.handler(ctx)
    except NotAllowedError:
        ctx.answer(refusals.NOT_ALLOWED)
    except Declined as declined:
        if declined.notice is not None:
            ctx.answer(declined.notice, declined.table)


def _serve_within(throttle: Throttle, ctx: Context, chosen: Command) -> None:
    # What piled up in an outage is no flood.
    now = ctx.request.sent_at if isinstance(ctx.request, Typed) else ctx.work.now
    # All the anonymous admins of a group count as one user.
    user_id = ctx.origin.sender.id if ctx.origin.sender else ctx.origin.chat_id
    account = throttle.account_of(user_id, now, ctx.work.tx)
    writes, overdraft = not ctx.private, _OVERDRAFT.get(chosen.allowance, 0)
    ctx.muted = writes and not account.may_write_to_group()
    in_credit = not writes or account.may_write_to_group(overdraft)
    if in_credit and account.may_act():
        _serve_quietly(throttle, ctx, chosen)
        edited = writes and chosen.allowance in (Allowance.BOARD_EDIT, Allowance.SEATING)
        if writes and chosen is SAY and not ctx.group_messages:
            return  # talk among friends is free
        account.charge(ctx.group_messages + edited * _COST_OF_AN_EDIT)
    elif chosen.allowance is Allowance.MOVE:
        ctx.throttled = True
        _serve(ctx, chosen)
    elif ctx.tap or (ctx.private and account.may_warn()):
        ctx.answer(refusals.SLOW_DOWN)


def _serve_quietly(throttle: Throttle, ctx: Context, chosen: Command) -> None:
    """Old messages keep their buttons, so whatever those post is limited for the whole group."""
    if ctx.tap is None or ctx.private or _belongs_to_a_live_game(ctx, chosen):
        _serve(ctx, chosen)
        return
    account = throttle.account_of_tap(ctx.tap, ctx.work.now, ctx.work.tx)
    ctx.hushed = not account.may_post()
    _serve(ctx, chosen)
    if ctx.posts:
        account.charge()


def _belongs_to_a_live_game(ctx: Context, chosen: Command) -> bool:
    """Whether the game bounds what a button can post, or it stands on the board of an open one."""
    if chosen.allowance in (Allowance.FREE_IN_GROUP, Allowance.MOVE):
        return True
    table = ctx.work.load(ctx.intent.table_id)
    return table is not None and table.is_open and table.board_id == ctx.origin.message_id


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


def _greet_sender(ctx: Context) -> None:
    """Keep what we know of the sender up to date."""
    if (sender := ctx.origin.sender) is None:
        return
    if (player := ctx.player if ctx.private else ctx.work.tx.players.get(sender.id)) is None:
        return
    if player.name != sender.name:
        seating.rename(ctx.work, player, sender.name)
    if sender.language and not player.language_chosen:
        player.language = sender.language
    if ctx.private:
        player.thread_id = ctx.origin.thread_id
        lost_chats.player_found(ctx.work, player)
