"""The one way in for every update: guards first, in order, then the verb's handler."""

from collections.abc import Callable
from math import inf
from typing import Final

from stortok_bot.model.intents import News, Request, Verb
from stortok_bot.model.notices import Notice
from stortok_bot.model.people import Group
from stortok_bot.service import (
    asking,
    forgetting,
    leaving,
    lobby,
    mercy,
    moves,
    reach,
    settings,
    solo,
    typed,
)
from stortok_bot.service.errand import Answer, Declined, Errand
from stortok_bot.service.outages import notice_outage
from stortok_bot.service.throttle import Throttle
from stortok_bot.service.work import Work

_Handler = Callable[[Errand], None]

_REPORTS: Final[dict[Verb | News, _Handler]] = {
    News.BOT_ADDED: reach.bot_added,
    News.CHAT_CLOSED: reach.chat_closed,
    News.CHAT_OPENED: reach.chat_opened,
    News.CHATTER: lambda errand: None,
    News.GROUP_MOVED: reach.group_moved,
    News.MEMBER_LEFT: leaving.member_left,
    News.TOPIC_CLOSED: reach.topic_closed,
}
_WISHES: Final[dict[Verb | News, _Handler]] = {
    News.UNKNOWN_BUTTON: lambda errand: errand.answer(Notice.UNKNOWN_BUTTON),
    News.UNKNOWN_COMMAND: lambda errand: errand.answer(Notice.UNKNOWN_COMMAND),
    Verb.ADD_BOT: lobby.add_computer,
    Verb.BACK: mercy.back,
    Verb.CALL_OFF: leaving.call_off,
    Verb.CANCEL: leaving.cancel,
    Verb.DEAL: lobby.deal,
    Verb.DISMISS: leaving.dismiss,
    Verb.EXPORT: asking.export,
    Verb.FORGET: forgetting.ask,
    Verb.FORGET_CONFIRMED: forgetting.forget,
    Verb.GAMES: asking.games,
    Verb.HAND: asking.hand,
    Verb.HELP: asking.help_,
    Verb.HINT: asking.hint,
    Verb.JOIN: lobby.join,
    Verb.LEAVE: leaving.leave,
    Verb.MEMORY: asking.memory,
    Verb.MENU: asking.menu,
    Verb.MORE_TIME: mercy.more_time,
    Verb.MOVE: moves.tapped,
    Verb.NEW: lambda errand: (solo.new if errand.request.private else lobby.new)(errand),
    Verb.PAUSE: mercy.pause,
    Verb.PLAY: typed.play,
    Verb.PLAY_ON: leaving.play_on,
    Verb.PRACTISE: solo.practise,
    Verb.REMATCH: lambda errand: (solo.rematch if errand.request.private else lobby.rematch)(
        errand
    ),
    Verb.REMOVE_BOT: lobby.remove_computer,
    Verb.RESIGN: leaving.ask_to_resign,
    Verb.RESIGN_CONFIRMED: leaving.resign,
    Verb.RESUME: mercy.resume,
    Verb.RULES: asking.rules,
    Verb.SAY: typed.say,
    Verb.SET_OPTION: lobby.set_option,
    Verb.SETTINGS: settings.change,
    Verb.START: asking.start,
    Verb.STATS: asking.stats,
    Verb.TABLE: asking.table,
    Verb.WHICH: typed.game_chosen,
    Verb.WHY: typed.why,
}
# These run even for a throttled user, unanswered, so that a legal move always counts.
_MAY_BE_A_MOVE: Final = {Verb.MOVE, Verb.PLAY, Verb.SAY, Verb.WHICH}
# How far a verb may overdraw its sender's share of the group's messages, so that asking a lot
# keeps nobody from playing. Those without a limit answer in private, or the game bounds them.
_OVERDRAFT: Final[dict[Verb | News, float]] = {
    **dict.fromkeys((Verb.JOIN, Verb.NEW, Verb.REMATCH), 2),
    **dict.fromkeys((Verb.DISMISS, Verb.GAMES, Verb.HAND, Verb.HINT, Verb.MEMORY, Verb.WHY), inf),
    **dict.fromkeys((Verb.BACK, Verb.DEAL, Verb.MORE_TIME, Verb.PAUSE, Verb.RESUME), inf),
    Verb.RESIGN_CONFIRMED: inf,
}
_EDITS_THE_BOARD: Final = {
    Verb.ADD_BOT,
    Verb.CANCEL,
    Verb.JOIN,
    Verb.LEAVE,
    Verb.PLAY_ON,
    Verb.REMOVE_BOT,
    Verb.SET_OPTION,
}
_COST_OF_AN_EDIT: Final = 0.25  # quick edits merge into one


def enter(work: Work, request: Request, throttle: Throttle | None) -> Answer:
    if not work.tx.journal.is_new_update(request.update_id, work.now):
        return Answer()
    notice_outage(work)
    errand = Errand(work, request, request.intent, _group_of(work, request))
    if report := _REPORTS.get(request.intent.verb):
        report(errand)
        return Answer()

    _greet_sender(errand)
    if throttle is None:
        _serve(errand)
    else:
        _serve_within(throttle, errand)
    return Answer(errand.popup, errand.language, errand.opens_private_chat)


def give_up(work: Work, request: Request) -> Answer:
    """Serving the request raised, and was rolled back. Say so, and never try it again."""
    if not work.tx.journal.is_new_update(request.update_id, work.now):
        return Answer()
    errand = Errand(work, request, request.intent, _group_of(work, request))
    verb = request.intent.verb
    if verb not in _REPORTS and (request.private or verb is not Verb.SAY):
        errand.answer(Notice.FAILED)
    return Answer(errand.popup, errand.language)


def _serve(errand: Errand) -> None:
    try:
        _WISHES[errand.intent.verb](errand)
    except Declined as declined:
        if declined.say is not None:
            errand.tell(declined.say)


def _serve_within(throttle: Throttle, errand: Errand) -> None:
    request, verb = errand.request, errand.intent.verb
    now = request.sent_at or errand.work.now  # what piled up in an outage is no flood
    # All the anonymous admins of a group count as one user.
    user_id = request.sender.id if request.sender else request.chat_id
    writes = not request.private
    errand.muted = writes and not throttle.may_write_to_group(user_id, now)
    in_credit = not writes or throttle.may_write_to_group(user_id, now, _OVERDRAFT.get(verb, 0))
    if in_credit and throttle.may_act(user_id, now):
        _serve(errand)
        edited = writes and verb in _EDITS_THE_BOARD
        if writes and verb is Verb.SAY and not errand.group_messages:
            return  # talk among friends is free
        throttle.charge(user_id, now, errand.group_messages + edited * _COST_OF_AN_EDIT)
    elif verb in _MAY_BE_A_MOVE:
        errand.throttled = True
        _serve(errand)
    elif request.tap or (request.private and throttle.may_warn(user_id, now)):
        errand.answer(Notice.SLOW_DOWN)


def _group_of(work: Work, request: Request) -> Group | None:
    if request.private:
        return None
    groups = work.tx.groups
    group = groups.get(request.chat_id) or groups.add(Group(request.chat_id, request.title))
    if group.moved_to is not None:
        return groups.get(group.moved_to)
    newest = group.newest_message_id if request.tap else request.message_id
    groups.change(
        group,
        title=request.title or group.title,
        newest_message_id=max(group.newest_message_id, newest),
    )
    return group


def _greet_sender(errand: Errand) -> None:
    """Keep what we know of the sender up to date."""
    sender, players = errand.request.sender, errand.work.tx.players
    if sender is None:
        return
    player = errand.player if errand.request.private else players.get(sender.id)
    if player is None:
        return
    players.change(
        player,
        name=sender.name,
        language=player.language if player.language_chosen else sender.language,
        zone_asked=player.zone_asked and errand.intent.verb in (Verb.SAY, Verb.SETTINGS),
    )
    if errand.request.private:
        reach.player_found(errand.work, player)
