"""Which command a request asks for, whether it is tapped, slashed, said or an answer."""

from dataclasses import replace
from functools import partial
from typing import Any, Final

from stortok_bot.language import CommandReading, MoveReading, Reading, read
from stortok_bot.locales import DEFAULT_LANGUAGE
from stortok_bot.model.board import Phase
from stortok_bot.model.intents import Intent
from stortok_bot.model.questions import Answer, Subject
from stortok_bot.model.requests import Tap, Typed
from stortok_bot.model.table import Table
from stortok_bot.service.commands import invite
from stortok_bot.service.commands.base.arguments import read_values, words_for
from stortok_bot.service.commands.base.asker import Asker, Declined
from stortok_bot.service.commands.base.registry import (
    COMMANDS,
    Allowance,
    Command,
    Invocation,
    Section,
)
from stortok_bot.service.commands.base.replier import Replier
from stortok_bot.service.commands.base.whereabouts import my_tables, nearest_here, tables_here
from stortok_bot.service.requests.answering import as_answer
from stortok_bot.service.requests.resolving import carry_out
from stortok_bot.service.requests.short_answers import short_answer
from stortok_bot.views import understanding as views
from stortok_bot.views.moves import NOT_UNDERSTOOD
from stortok_bot.views.notice import dump_notice
from stortok_bot.views.translator import translator

_Guess = tuple[Command, dict[str, Any]]


def _point_the_way(asked: Invocation, reply: Replier) -> None:
    tables = my_tables(asked)
    if any(table.waits_for(asked.user_id) for table in tables):
        reply.answer(NOT_UNDERSTOOD)
    elif any(table.phase is Phase.PLAYING for table in tables):
        reply.answer(views.CHATTER_IN_GAME)
    else:
        reply.answer(views.CHATTER_IN_LOBBY if tables else views.CHATTER_WITH_NO_GAME)


SAY: Final = Command("say", _point_the_way, allowance=Allowance.MOVE)  # words with no slash


def understood(asker: Asker, routed: Command) -> Invocation | None:
    """None for talk in a group that is no business of the bot's."""
    request = asker.request
    if answer := as_answer(asker):
        return answer
    if isinstance(request, Tap):
        return Invocation.of(asker, routed, request.intent)
    if routed is SAY:
        return _heard(asker, request)
    if routed.verb == "take" and (meant := _taking(asker, request.text)):
        return meant
    return Invocation.of(asker, routed, Intent(routed.verb, argument=request.text))


def may_need_rights(request: Typed) -> bool:
    """Whether words in a group may ask for a command that an admin does differently."""
    sender = request.origin.sender
    if sender is None or not request.addressed:
        return False
    reading = read(request.text, sender.language or DEFAULT_LANGUAGE)
    return isinstance(reading, CommandReading) and any(c.asks_rights for c in _known(reading))


def _move(asker: Asker, move: MoveReading) -> Invocation:
    return Invocation.of(asker, COMMANDS["play"], arguments={"move": move})


def _taking(asker: Asker, words: str) -> Invocation | None:
    """`/take it` takes, and `/take back` must not."""
    if not read_values(COMMANDS["take"], words, asker).not_understood:
        return None
    reading = read(text := f"take {words}", asker.language)
    if isinstance(reading, MoveReading) and reading.takes and not reading.guessed:
        return _move(asker, reading)
    return _asked_for(asker, reading, text) if isinstance(reading, CommandReading) else None


def _heard(asker: Asker, request: Typed) -> Invocation | None:
    mine = None if asker.private else _my_game_here(asker)
    if not request.addressed and not (mine and mine.waits_for(asker.user_id)):
        return None
    if asker.private and (payload := invite.payload_in(request.text)):
        return Invocation.of(asker, COMMANDS["start"], Intent("start", argument=payload))
    tables = my_tables(asker) if asker.private else tables_here(asker)
    reading = read(request.text, asker.language, names=[s.name for t in tables for s in t.seats])
    if isinstance(reading, MoveReading):
        is_meant = asker.private or (mine and (request.addressed or reading.unmistakable))
        return _move(asker, reading) if is_meant else None
    if not request.addressed:
        return None
    reading = reading or _lone_place(asker, request.text)
    meant = (
        _asked_for(asker, reading, request.text) if isinstance(reading, CommandReading) else None
    )
    return meant or (Invocation.of(asker, SAY) if asker.private else None)


def _my_game_here(asker: Asker) -> Table | None:
    games = (table for table in nearest_here(asker) if table.phase is Phase.PLAYING)
    return next((game for game in games if asker.sender_id in game.user_ids), None)


def _lone_place(asker: Asker, text: str) -> Reading:
    """A city and nothing else is most likely a late answer about the time zone."""
    if not asker.private or not 0 < len(text.split()) <= 3:
        return None
    values, not_understood = read_values(COMMANDS["settings"], text, asker)
    is_place = any("/" in zone for zone in values.get("zones", ())) and not not_understood
    return CommandReading(("settings",), sure=False) if is_place else None


def _known(reading: CommandReading) -> list[Command]:
    return [COMMANDS[verb] for verb in reading.guesses if verb in COMMANDS]


def _asked_for(asker: Asker, reading: CommandReading, text: str) -> Invocation | None:
    if reading.question is not None and (reading.sure or asker.private):
        return Invocation.of(asker, short_answer(reading.question, reading.cards))
    guesses, sure = (
        [(each, read_values(each, text, asker).values) for each in _known(reading)],
        reading.sure,
    )
    if {"new", "invite"} <= {each.verb for each, given in guesses if given.get("friends")}:
        # With friends, /new does in private what /invite does, and works in a group too.
        guesses, sure = [guess for guess in guesses if guess[0].verb != "invite"], reading.either
    if not guesses or (not sure and asker.sender_id is None):
        return None
    if not sure:
        return Invocation.of(asker, Command("", partial(_offer, guesses)))
    meant = Invocation.of(asker, guesses[0][0], arguments=guesses[0][1], said=True)
    telling = Command("", partial(_tell_what_was_read, meant), None, meant.command.allowance)
    return replace(meant, command=telling, arguments={})


def _offer(guesses: list[_Guess], asked: Invocation, reply: Replier) -> None:
    _ = translator(asked.language)
    answers = [
        Answer(
            Intent(each.verb, argument=reply.ticket),
            f"{each.verb} {views.label_of(_, each.verb)}",
            each.dump({name: v for name, v in given.items() if name in each.parameters}),
        )
        for each, given in guesses
    ]
    commands = tuple((_slashed(each, given), each.help or "") for each, given in guesses)
    reply.ask(views.Guesses(commands, reply.ticket), Subject.COMMAND, answers)


def _tell_what_was_read(meant: Invocation, asked: Invocation, reply: Replier) -> None:
    """A command's own answer shows how the words were read. Where it would not, say so."""
    slashed = _slashed(meant.command, dict(meant.arguments))
    # In private these answer with the game's own messages, which must come last.
    is_told = asked.private and meant.command.section is Section.START
    if is_told:
        reply.send(views.ReadAs(slashed))
    try:
        carry_out(meant, reply)
    except Declined as declined:
        if declined.notice is not None and not is_told:
            declined.notice = views.ReadAs(slashed, dump_notice(declined.notice))
        raise
    if not asked.private and not reply.group_messages:
        reply.send(views.ReadAs(slashed))


def _slashed(command: Command, arguments: dict[str, Any]) -> str:
    return f"{command.verb} {words_for(arguments)}".strip()
