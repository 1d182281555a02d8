"""Finding a command's arguments and its table, before its handler is called."""

from dataclasses import replace
from typing import Any, NoReturn

from stortok_bot.model.intents import Intent
from stortok_bot.model.obstacles import Blocked
from stortok_bot.model.questions import Answer, Subject
from stortok_bot.model.table import Table
from stortok_bot.service.commands.base import Declined, Invocation, Replier
from stortok_bot.service.commands.base.asker import AnonymousError
from stortok_bot.service.commands.base.scopes import Check, Scope
from stortok_bot.service.outbox.game_list import ShowGames, ShowTables, most_pressing_first
from stortok_bot.service.outbox.snapshots import board_of
from stortok_bot.views import refusals
from stortok_bot.views.arguments import in_words
from stortok_bot.views.message import plain
from stortok_bot.views.names import place_name, table_name
from stortok_bot.views.notice import BY_NAME
from stortok_bot.views.options import LeftOut, unknown_words
from stortok_bot.views.translator import translator


def carry_out(asked: Invocation, reply: Replier) -> None:
    """Raises `Declined`, whatever stands in the way."""
    command = asked.command
    if command.in_a_group and not asked.private:
        raise Declined(command.in_a_group)
    try:
        if command.help:  # what is only ever tapped takes no arguments
            asked = replace(asked, arguments=_arguments(asked, reply))
        if command.scope is not None:
            asked = replace(asked, tables=_tables(asked, reply, command.scope))
        command.handler(asked, reply, **asked.arguments)
    except Blocked as blocked:
        raise Declined(BY_NAME[blocked.obstacle](), blocked.table) from None
    except AnonymousError:
        words = in_words(translator(asked.language), asked.arguments)
        raise Declined(refusals.Anonymous(command.verb, words)) from None


def _arguments(asked: Invocation, reply: Replier) -> dict[str, Any]:
    """No word and no value is passed over in silence."""
    command, text = asked.command, asked.intent.argument.strip()
    if "words" in command.parameters:
        return {"words": text}
    values, unknown = dict(asked.arguments), tuple[str, ...]()
    if text:
        values, unknown = command.read(text, asked)
    if unused := {name: values.pop(name) for name in values.keys() - command.parameters.keys()}:
        unknown += (in_words(translator(asked.language), unused) or text,)
    if unknown and not command.only_shows:
        raise Declined(unknown_words(command.verb, unknown, command.example, private=asked.private))
    if unknown:
        reply.answer(LeftOut.of(unknown))
    return values


def _tables(asked: Invocation, reply: Replier, scope: Scope) -> tuple[Table, ...]:
    is_named = asked.intent.table_id is not None
    try:
        tables = [_named_table(asked)] if is_named else scope.candidates(asked)
        for check in scope.checks:
            tables = _passing(asked, tables, check)
    except (Declined, Blocked):
        if scope.optional:
            return ()
        raise
    is_in_doubt = not is_named and scope.doubts is not None and scope.doubts(asked, tables[0])
    if is_in_doubt or (len(tables) > 1 and not scope.takes_all):
        return () if scope.optional else _ask_which(asked, reply, tables)
    return tuple(tables)


def _named_table(asked: Invocation) -> Table:
    """A button's data may be forged."""
    if (table := asked.work.load(asked.intent.table_id)) is None:
        raise Declined(refusals.GAME_GONE)
    if asked.private:
        belongs = table.seat_of(asked.user_id) is not None
    else:
        belongs = table.venue.group_id == asked.venue.group_id
    if not belongs:
        raise Declined(refusals.NOT_SEATED)
    return table


def _passing(asked: Invocation, tables: list[Table], check: Check) -> list[Table]:
    """If none passes, the reason is that of the most pressing, and a solo game never presses."""
    passed, reasons = [], {}
    for table in tables:
        try:
            check(asked, table)
            passed.append(table)
        except (Declined, Blocked) as reason:
            reasons[table.id] = reason
    if not passed:
        ordered = most_pressing_first(tables, asked.sender_id)
        raise reasons[min(ordered, key=lambda table: table.venue.solo).id]
    return passed


def _ask_which(asked: Invocation, reply: Replier, tables: list[Table]) -> NoReturn:
    """The arguments wait with the question, whose buttons then work only once."""
    command, _ = asked.command, translator(asked.language)
    verb, arguments = command.verb, command.dump(asked.arguments)
    argument = reply.ticket if arguments or asked.said or not command.tappable else ""
    if asked.private:
        tables = most_pressing_first(tables, asked.user_id)
    turns = {table.id: table.game.state.moves_made if table.game else 0 for table in tables}
    answers = []
    for table in tables:
        board = board_of(asked.work, table)
        intent = Intent(verb, table.id, turns[table.id] if asked.private else None, argument)
        name = place_name(_, board) if asked.private else table_name(_, board) or ""
        answers.append(Answer(intent, plain(name), arguments))
    if asked.private:
        reply.ask(ShowGames(verb, argument, tuple(turns.items())), Subject.GAME, answers)
    else:
        reply.ask(ShowTables(verb, tuple(turns), argument), Subject.GAME, answers)
    raise Declined(None)
