"""Which command a request asks for, whether it is tapped, slashed, said or an answer."""

from typing import Final

from stortok_bot.language import (
    CommandReading,
    MoveReading,
    Reading,
    Suggestions,
    read,
    read_arguments,
)
from stortok_bot.language.answers import label_chosen
from stortok_bot.locales import DEFAULT_LANGUAGE
from stortok_bot.model.board import Phase
from stortok_bot.model.intents import Intent
from stortok_bot.model.requests import Tap, Typed, Unread
from stortok_bot.model.table import Table
from stortok_bot.service.commands import invite, talk
from stortok_bot.service.commands.base import Asker, Invocation, Replier
from stortok_bot.service.commands.base import whereabouts as where
from stortok_bot.service.commands.base.registry import (
    COMMANDS,
    Allowance,
    Command,
    for_button,
    saying,
)
from stortok_bot.service.requests.answering import as_answer
from stortok_bot.service.requests.said import asked_for, with_what_follows
from stortok_bot.service.requests.typed_taps import as_tap
from stortok_bot.views import understanding as views
from stortok_bot.views.moves import NOT_UNDERSTOOD

_UNREAD: Final = {Unread.EDITED: views.EDIT_NOT_READ, Unread.SPOKEN: views.VOICE_NOT_READ}


def _point_the_way(asked: Invocation, reply: Replier) -> None:
    if talk.offer(asked, reply):
        return
    tables = where.my_tables(asked)
    if where.is_on_turn(asked):
        reply.answer(NOT_UNDERSTOOD)
    elif any(table.phase is Phase.PLAYING for table in tables):
        reply.answer(views.CHATTER_IN_GAME)
    else:
        reply.answer(views.CHATTER_IN_LOBBY if tables else views.CHATTER_WITH_NO_GAME)


SAY: Final = Command("say", _point_the_way, allowance=Allowance.MOVE)  # words with no slash


def understood(asker: Asker, routed: Command) -> Invocation | None:
    """None for talk in a group that is no business of the bot's."""
    request = asker.request
    if isinstance(request, Tap):
        return with_what_follows(as_answer(asker) or Invocation.of(asker, routed, request.intent))
    if request.unread:
        return Invocation.of(asker, saying(_UNREAD[request.unread]))
    if routed is SAY and (tapped := as_tap(asker, request)) and not _is_a_move(asker, request):
        return tapped
    meant = as_answer(asker) or _typed(asker, request, routed)
    return meant and with_what_follows(meant)


def may_need_rights(request: Typed) -> bool:
    """Whether words in a group may ask for a command that an admin does differently."""
    sender = request.origin.sender
    if sender is None or not request.addressed:
        return False
    reading = read(request.text, sender.language or DEFAULT_LANGUAGE, request.sent_at)
    meant = reading.commands if isinstance(reading, Suggestions) else [reading]
    verbs = {each.command for each in meant if isinstance(each, CommandReading)}
    return any(COMMANDS[verb].asks_rights for verb in verbs & COMMANDS.keys())


def _is_a_move(asker: Asker, request: Typed) -> bool:
    """ "Lowest" stands on the page of plans too, but on their turn a player means it for now."""
    reading = read(request.text, asker.language, asker.work.now)
    if not isinstance(reading, MoveReading) or reading.guessed or asker.sender_id is None:
        return False
    return where.is_on_turn(asker)


def _typed(asker: Asker, request: Typed, routed: Command) -> Invocation | None:
    may_hold_link = asker.private and (routed is SAY or routed.verb == "join")
    if may_hold_link and (payload := invite.payload_in(request.text)):
        return Invocation.of(asker, COMMANDS["start"], Intent("start", argument=payload))
    if routed is SAY:
        return _heard(asker, request)
    if routed.verb == "take" and (meant := _taking(asker, request.text)):
        return meant
    return Invocation.of(asker, routed, Intent(routed.verb, argument=request.text))


def _move(asker: Asker, move: MoveReading) -> Invocation:
    return Invocation.of(asker, COMMANDS["play"], arguments={"move": move})


def _taking(asker: Asker, words: str) -> Invocation | None:
    """`/take it` takes, and `/take back` must not."""
    if not read_arguments((), words, asker.language, asker.work.now).not_understood:
        return None
    reading = read(f"take {words}", asker.language, asker.work.now)
    if isinstance(reading, MoveReading):
        return _move(asker, reading) if reading.takes and not reading.guessed else None
    return asked_for(asker, reading)


def _heard(asker: Asker, request: Typed) -> Invocation | None:
    mine = None if asker.private else _my_game_here(asker)
    if not request.addressed and not (mine and mine.waits_for(asker.user_id)):
        return None
    tables = where.tables_of_the_chat(asker)
    names = [seat.name for table in tables for seat in table.seats]
    reading = read(request.text, asker.language, asker.work.now, names)
    if request.addressed and (meant := _as_a_button(asker, request.text, reading)):
        return meant
    if isinstance(reading, MoveReading) and _cannot_come(reading, tables):
        reading = Suggestions((CommandReading("leave"),))
    if isinstance(reading, MoveReading):
        is_meant = asker.private or (mine and (request.addressed or reading.unmistakable))
        return _move(asker, reading) if is_meant else None
    meant = asked_for(asker, reading) if request.addressed else None
    return meant or (Invocation.of(asker, SAY) if asker.private else None)


def _as_a_button(asker: Asker, text: str, reading: Reading) -> Invocation | None:
    """The label of a button that stands for a command does what the button does."""
    if isinstance(reading, MoveReading) and not reading.guessed:
        return None
    labels = views.labels_of_actions(asker.language)
    if (at := label_chosen(text, list(labels))) is None:
        return None
    if (verb := list(labels.values())[at]) in COMMANDS:
        return asked_for(asker, CommandReading(verb))
    command = for_button(verb)
    return Invocation.of(asker, command, said=True) if command else None


def _cannot_come(move: MoveReading, tables: list[Table]) -> bool:
    """In a game "I can't" gives up on a card, but before the deal it gives up the seat."""
    is_giving_up = move.takes and move.guessed and not move.plays
    return is_giving_up and bool(tables) and all(table.phase is Phase.LOBBY for table in tables)


def _my_game_here(asker: Asker) -> Table | None:
    games = (table for table in where.nearest_here(asker) if table.phase is Phase.PLAYING)
    return next((game for game in games if asker.sender_id in game.user_ids), None)
