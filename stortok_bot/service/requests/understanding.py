"""Which command a request asks for, whether it is tapped, slashed, said or an answer."""

from dataclasses import replace
from functools import partial
from typing import Final

from stortok_bot.language import CommandReading, MoveReading, Reading, read
from stortok_bot.language.commands.arguments import Arguments, read_arguments
from stortok_bot.locales import DEFAULT_LANGUAGE
from stortok_bot.model.board import Phase
from stortok_bot.model.intents import Intent
from stortok_bot.model.questions import Answer, Subject
from stortok_bot.model.requests import Tap, Typed
from stortok_bot.service.commands import invite, typed
from stortok_bot.service.commands.base.context import Context, Declined
from stortok_bot.service.commands.base.finding import my_tables, table_here
from stortok_bot.service.commands.base.readings import KeptReading
from stortok_bot.service.commands.base.registry import COMMANDS, Allowance, Command, Section
from stortok_bot.service.commands.base.short_answers import answer_briefly
from stortok_bot.service.game import places
from stortok_bot.service.requests.answering import answered_command, saying
from stortok_bot.service.requests.offers import answered_offer
from stortok_bot.views import understanding as views
from stortok_bot.views.moves import NOT_UNDERSTOOD
from stortok_bot.views.notice import dump_notice
from stortok_bot.views.options import unknown_words
from stortok_bot.views.settings import BadZone
from stortok_bot.views.translator import translator

SAY: Final = Command("say", typed.move, Allowance.MOVE)
# Words after these commands may mean "not now" or "not for so long", so none is passed over.
_HEEDFUL: Final = (Section.START, Section.CLOCK, Section.END)


def understood_command(ctx: Context, routed: Command) -> Command | None:
    """None for talk in a group that is no business of the bot's."""
    request = ctx.request
    if answer := answered_command(ctx):
        return answer
    if isinstance(request, Tap):
        return routed
    if routed is SAY:
        return _heard(ctx, request)
    if routed.verb == "take" and request.text:
        return _taking(ctx, request.text) or routed
    if routed.section in _HEEDFUL and request.text:
        return replace(routed, handler=partial(_heeding_words, routed))
    return routed


def may_need_rights(request: Typed) -> bool:
    """Whether words in a group may ask for a command that an admin does differently."""
    sender = request.origin.sender
    if sender is None or not request.addressed:
        return False
    reading = read(request.text, sender.language or DEFAULT_LANGUAGE)
    return isinstance(reading, CommandReading) and any(c.asks_rights for c in _known(reading))


def _heeding_words(routed: Command, ctx: Context) -> None:
    ctx.given = ctx.arguments
    routed.handler(ctx)


def _taking(ctx: Context, words: str) -> Command | None:
    """`/take it` takes, and `/take back` must not."""
    unknown = read_arguments("take", words, ctx.language, ctx.work.now).not_understood
    if not unknown:
        return None
    reading = read(text := f"take {words}", ctx.language)
    if isinstance(reading, MoveReading) and reading.takes and not reading.guessed:
        ctx.move = reading
        return SAY
    asked = _asked_for(ctx, reading, text) if isinstance(reading, CommandReading) else None
    return asked or saying(unknown_words("take", unknown, private=ctx.private))


def _heard(ctx: Context, request: Typed) -> Command | None:
    sender = ctx.origin.sender
    if not request.addressed and not (sender and _is_waited_for(ctx)):
        return None
    if ctx.group and ctx.replied_to and ctx.replied_to == ctx.group.zone_question_id:
        return _group_zone(ctx, request.text)
    if ctx.private and (payload := invite.payload_in(request.text)):
        ctx.intent = Intent("start", argument=payload)
        return COMMANDS["start"]
    if sender and request.addressed and (answer := answered_offer(ctx, request.text)):
        return answer
    reading = read(request.text, ctx.language, names=_names_around(ctx))
    if isinstance(reading, MoveReading):
        ctx.move = reading
        meant = ctx.private or (
            sender and _is_playing(ctx) and (request.addressed or reading.unmistakable)
        )
        return SAY if meant else None
    if not request.addressed:
        return None
    reading = reading or _lone_place(ctx, request.text)
    asked = _asked_for(ctx, reading, request.text) if isinstance(reading, CommandReading) else None
    return asked or (replace(SAY, handler=_point_the_way) if ctx.private else None)


def _group_zone(ctx: Context, text: str) -> Command:
    """A reply to the question what time it is there, which anyone in the group may answer."""
    zones = read_arguments("settings", text, ctx.language, ctx.work.now).zones
    ctx.intent, ctx.given = Intent("settings"), Arguments(zones=zones)
    return COMMANDS["settings"] if zones else saying(BadZone(text[:100]))


def _names_around(ctx: Context) -> list[str]:
    tables = my_tables(ctx) if ctx.private else places.tables_at(ctx.work, ctx.venue)
    return [seat.name for table in tables for seat in table.seats]


def _is_waited_for(ctx: Context) -> bool:
    return bool((table := table_here(ctx)) and table.waits_for(ctx.user_id))


def _is_playing(ctx: Context) -> bool:
    table = table_here(ctx)
    return bool(table and table.phase is Phase.PLAYING and table.seats_actively(ctx.user_id))


def _lone_place(ctx: Context, text: str) -> Reading:
    """A city and nothing else is most likely a late answer about the time zone."""
    if not ctx.private or not 0 < len(text.split()) <= 3:
        return None
    arguments = read_arguments("settings", text, ctx.language, ctx.work.now)
    is_place = any("/" in zone for zone in arguments.zones) and not arguments.not_understood
    return CommandReading(("settings",), sure=False) if is_place else None


def _point_the_way(ctx: Context) -> None:
    tables = my_tables(ctx)
    if any(table.waits_for(ctx.user_id) for table in tables):
        ctx.answer(NOT_UNDERSTOOD)
    elif any(table.phase is Phase.PLAYING for table in tables):
        ctx.answer(views.CHATTER_IN_GAME)
    else:
        ctx.answer(views.CHATTER_IN_LOBBY if tables else views.CHATTER_WITH_NO_GAME)


def _known(reading: CommandReading) -> list[Command]:
    return [COMMANDS[verb] for verb in reading.guesses if verb in COMMANDS and COMMANDS[verb].help]


def _asked_for(ctx: Context, reading: CommandReading, text: str) -> Command | None:
    if reading.question is not None and (reading.sure or ctx.private):
        handler = partial(answer_briefly, reading.question, reading.cards)
        return Command(reading.command, handler, Allowance.ORDINARY)
    guesses = [
        (
            each,
            replace(read_arguments(each.verb, text, ctx.language, ctx.work.now), not_understood=()),
        )
        for each in _known(reading)
    ]
    sure = reading.sure
    if {"new", "invite"} <= {each.verb for each, given in guesses if given.friends}:
        # With friends, /new does in private what /invite does, and works in a group too.
        guesses, sure = [guess for guess in guesses if guess[0].verb != "invite"], reading.either
    if not guesses or (not sure and ctx.origin.sender is None):
        return None
    if not sure:
        return Command("", partial(_offer, guesses), Allowance.ORDINARY)
    chosen, ctx.given = guesses[0]
    ctx.intent, ctx.said = Intent(chosen.verb), True
    return replace(chosen, handler=partial(_telling_what_was_read, chosen))


def _offer(guesses: list[tuple[Command, Arguments]], ctx: Context) -> None:
    answers = [
        Answer(
            Intent(each.verb, argument=ctx.ticket),
            f"{each.verb} {views.label_of(translator(ctx.language), each.verb)}",
            KeptReading(arguments).to_data(),
        )
        for each, arguments in guesses
    ]
    commands = tuple((_slashed(each, given), each.help or "") for each, given in guesses)
    ctx.ask(views.Guesses(commands, ctx.ticket), Subject.COMMAND, answers)


def _telling_what_was_read(chosen: Command, ctx: Context) -> None:
    """A command's own answer shows how the words were read. Where it would not, say so."""
    slashed = _slashed(chosen, ctx.arguments)
    # In private these answer with the game's own messages, which must come last.
    is_told = ctx.private and chosen.section is Section.START
    if is_told:
        ctx.reply(views.ReadAs(slashed))
    try:
        chosen.handler(ctx)
    except Declined as declined:
        if declined.notice is not None and not is_told:
            declined.notice = views.ReadAs(slashed, dump_notice(declined.notice))
        raise
    if not ctx.private and not ctx.group_messages:
        ctx.reply(views.ReadAs(slashed))


def _slashed(command: Command, arguments: Arguments) -> str:
    return f"{command.verb} {arguments.to_words()}".strip()
