"""Carrying out, or offering, what a sentence was read as."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from engine.cards import Move
from stortok_bot.language import CommandReading, MoveReading, QuestionReading, Suggestions
from stortok_bot.model.intents import Intent
from stortok_bot.model.questions import Answer, Subject
from stortok_bot.service.commands.base import Asker, Declined, Invocation, Replier
from stortok_bot.service.commands.base.registry import COMMANDS, Command, Section
from stortok_bot.service.commands.typed import play
from stortok_bot.service.requests.resolving import carry_out
from stortok_bot.service.requests.short_answers import short_answer
from stortok_bot.views import understanding as views
from stortok_bot.views.arguments import in_words
from stortok_bot.views.notice import dump_notice
from stortok_bot.views.translator import translator


def asked_for(
    asker: Asker,
    reading: CommandReading | QuestionReading | Suggestions | None,
    table_id: int | None = None,
) -> Invocation | None:
    match reading:
        case QuestionReading():
            command = short_answer(reading)
            return Invocation.of(asker, command, Intent(command.verb, table_id))
        case CommandReading("invite", {"friends": True}) if not asker.private:
            return asked_for(asker, replace(reading, command="new"))  # the friends are here
        case CommandReading(verb, values) if verb in COMMANDS:
            command, intent = COMMANDS[verb], Intent(verb, table_id)
            meant = Invocation.of(asker, command, intent, arguments=values, said=True)
            telling = Command("", partial(_tell_what_was_read, meant), allowance=command.allowance)
            return Invocation.of(asker, telling, intent)
        case Suggestions(commands) if asker.sender_id is not None:
            if known := [each for each in commands if each.command in COMMANDS]:
                return Invocation.of(asker, Command("", partial(_offer, known)))
    return None


def with_what_follows(meant: Invocation) -> Invocation:
    """A move may come with a wish, which waits with it while the bot asks in which game."""
    move = meant.arguments.get("move")
    if not (isinstance(move, MoveReading) and move.then):
        return meant
    return replace(meant, command=replace(meant.command, handler=_play_and_go_on))


def _play_and_go_on(
    asked: Invocation, reply: Replier, *, move: MoveReading, among: tuple[Move, ...] = ()
) -> None:
    state, then = asked.table.dealt.state, move.then
    try:
        play(asked, reply, move=move, among=among)
    except Declined as declined:
        reply.answer(views.RestNotDone(dump_notice(declined.notice) if declined.notice else None))
        return
    if asked.table.dealt.state.moves_made == state.moves_made or not reply.may_answer:
        return
    if isinstance(then, CommandReading):  # one that has waited lost the types of its values
        command = COMMANDS[then.command]
        known = {name: value for name, value in then.values.items() if name in command.parameters}
        then = replace(then, values={**then.values, **command.load(known)})
    if following := asked_for(asked, then, asked.table.id):
        carry_out(following, reply)


def _offer(readings: Sequence[CommandReading], asked: Invocation, reply: Replier) -> None:
    _, answers, lines = translator(asked.language), [], []
    for reading in readings:
        command = COMMANDS[reading.command]
        values = {name: v for name, v in reading.values.items() if name in command.parameters}
        name = f"{command.verb} {views.label_of(_, command.verb)}"
        answers.append(
            Answer(Intent(command.verb, argument=reply.ticket), name, command.dump(values))
        )
        lines.append((_slashed(command, values, _.language), command.help or ""))
    reply.ask(views.Guesses(tuple(lines), reply.ticket), Subject.COMMAND, answers)


def _tell_what_was_read(meant: Invocation, asked: Invocation, reply: Replier) -> None:
    """A command's own answer shows how the words were read. Where it would not, say so."""
    slashed = _slashed(meant.command, meant.arguments, asked.language)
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


def _slashed(command: Command, values: Mapping[str, object], language: str) -> str:
    """As it would follow a slash."""
    return f"{command.verb} {in_words(translator(language), values)}".strip()
