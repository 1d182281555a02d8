"""Reading a request as the answer to the question that its sender was asked."""

from dataclasses import replace
from functools import partial
from typing import Final

from engine.cards import TAKE
from stortok_bot.language import CommandReading, read
from stortok_bot.language.commands import answers
from stortok_bot.language.commands.arguments import read_arguments
from stortok_bot.model.questions import Answer, OpenQuestion, Subject, is_ticket
from stortok_bot.model.requests import Tap, Typed
from stortok_bot.service.commands.base.context import Context
from stortok_bot.service.commands.base.finding import replied_table
from stortok_bot.service.commands.base.readings import KeptReading
from stortok_bot.service.commands.base.registry import COMMANDS, Allowance, Command
from stortok_bot.service.outbox.group_messages import Delete
from stortok_bot.service.outbox.posting import post
from stortok_bot.views import understanding as views
from stortok_bot.views.notice import Notice
from stortok_bot.views.settings import BadZone

_LONGEST_PLACE: Final = 3  # words
_MOST_QUOTED: Final = 100


def saying(notice: Notice) -> Command:
    return Command("", lambda ctx: ctx.answer(notice), Allowance.ORDINARY)


_WHICH_ONE: Final = saying(views.WHICH_ONE)


def answered_command(ctx: Context) -> Command | None:
    """What the request means as an answer, if it is one. Either way the question ends."""
    sender, request = ctx.origin.sender, ctx.request
    player = ctx.work.tx.players.get(sender.id) if sender else None
    question = player.open_question if player else None
    if question is not None and question.chat_id != ctx.venue.chat_id:
        question = None
    standing = question if question and ctx.work.now < question.until else None
    command = None
    ctx.answers_question = bool(standing and ctx.intent in (a.intent for a in standing.answers))
    if isinstance(request, Tap) and is_ticket(request.intent.argument):
        if standing is None or (command := _tapped(ctx, standing)) is None:
            return saying(views.QUESTION_OVER)
    elif isinstance(request, Typed) and request.command is None and standing is not None:
        command = _typed(ctx, standing, request)
    if player is not None and question is not None and command is not _WHICH_ONE:
        player.set_question(None)
        if question.has_tickets and question.message_id is not None:
            post(ctx.work, question.chat_id, Delete(question.message_id))
    return command


def _tapped(ctx: Context, question: OpenQuestion) -> Command | None:
    for answer in question.answers:
        if answer.intent == ctx.intent:
            # The tap only completes what was typed, so it is answered by a message, not a popup.
            ctx.request = Typed(ctx.origin, answer.intent.verb, "", ctx.work.now)
            return _chosen(ctx, question, answer)
    return None


def _typed(ctx: Context, question: OpenQuestion, request: Typed) -> Command | None:
    text, choices = request.text, question.answers
    if question.subject in (Subject.ZONE, Subject.ZONE_AGAIN):
        return _zone(ctx, question, text)
    if not _is_about(ctx, question):
        return None
    yes = answers.says_yes(text)
    if question.subject is Subject.CONFIRMATION:
        if yes is None:
            return None
        chosen = _chosen(ctx, question, choices[0 if yes else 1])
        return chosen if yes else replace(chosen, handler=partial(_dismiss_aloud, chosen))
    if yes is False:
        return saying(views.NEVER_MIND)
    if yes:
        return _chosen(ctx, question, choices[0]) if len(choices) == 1 else _WHICH_ONE
    if question.subject is Subject.MOVE:
        return _among_moves(ctx, question, text)
    place = answers.name_chosen(text, [choice.name for choice in choices])
    place = answers.place_chosen(text, len(choices)) if place is None else place
    return None if place is None else _chosen(ctx, question, choices[place])


def _dismiss_aloud(dismiss: Command, ctx: Context) -> None:
    """The question vanishes, which would leave a typed no looking unheard."""
    dismiss.handler(ctx)
    ctx.answer(views.NEVER_MIND)


def _is_about(ctx: Context, question: OpenQuestion) -> bool:
    """Nobody answers what they have not seen, or by replying to something else."""
    if question.subject is Subject.MOVE:
        return replied_table(ctx) in (None, question.answers[0].intent.table_id)
    return question.message_id is not None and ctx.replied_to in (None, question.message_id)


def _among_moves(ctx: Context, question: OpenQuestion, text: str) -> Command | None:
    choices = question.answers
    cards = [choice for choice in choices if choice.intent.argument != TAKE] or choices
    if (place := answers.strength_chosen(text, len(cards))) is not None:
        return _chosen(ctx, question, cards[place])
    if (place := answers.place_chosen(text, len(choices))) is not None:
        return _chosen(ctx, question, choices[place])
    table = ctx.work.load(choices[0].intent.table_id)
    if table and table.is_open and table.dealt.state.moves_made == choices[0].intent.turn:
        ctx.offered = tuple(choice.intent for choice in choices)
    return None


def _chosen(ctx: Context, question: OpenQuestion, answer: Answer) -> Command:
    ctx.intent = answer.intent
    origin = replace(ctx.origin, admin=ctx.origin.admin or question.admin)
    if question.subject is Subject.CONFIRMATION and question.message_id is not None:
        origin = replace(origin, message_id=question.message_id)  # it is edited or removed
    ctx.request = replace(ctx.request, origin=origin)
    if is_ticket(answer.intent.argument):
        kept = KeptReading.from_data(answer.reading)
        ctx.intent = replace(answer.intent, argument="")
        ctx.said, ctx.given, ctx.move = True, kept.arguments, kept.move
    return COMMANDS[answer.intent.verb]


def _zone(ctx: Context, question: OpenQuestion, text: str) -> Command | None:
    arguments = read_arguments("settings", text, ctx.language, ctx.work.now)
    is_named = bool(arguments.zones) and "/" in arguments.zones[0] and ctx.private
    if arguments.zones and (is_named or not arguments.not_understood):
        ctx.intent, ctx.given = question.answers[0].intent, replace(arguments, not_understood=())
        return COMMANDS[ctx.intent.verb]
    if question.subject is Subject.ZONE_AGAIN or not (ctx.private or ctx.replied_to):
        return None
    if answers.says_yes(text) is False:
        return saying(views.NEVER_MIND)
    reading = read(text, ctx.language)
    is_clear = reading.sure if isinstance(reading, CommandReading) else reading is not None
    if is_clear or not 0 < len(text.split()) <= _LONGEST_PLACE:
        return None
    notice = BadZone(text[:_MOST_QUOTED])
    return Command(
        "", lambda ctx: ctx.ask(notice, Subject.ZONE_AGAIN, question.answers), Allowance.ORDINARY
    )
