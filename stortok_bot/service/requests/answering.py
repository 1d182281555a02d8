"""Reading a request as the answer to an open question."""

from dataclasses import replace
from typing import Final

from engine.cards import TAKE
from stortok_bot.language import MoveReading, Suggestions, answers, read
from stortok_bot.model.questions import Answer, Question, Subject, has_ticket, needs_its_question
from stortok_bot.model.requests import Tap, Typed
from stortok_bot.model.venue import Venue
from stortok_bot.service.commands.base import Asker, Invocation, Replier
from stortok_bot.service.commands.base.registry import COMMANDS, Command, for_button, saying
from stortok_bot.service.commands.base.whereabouts import (
    latest_message_id,
    my_tables,
    replied_table,
)
from stortok_bot.service.outbox.chores import Delete
from stortok_bot.service.outbox.posting import post
from stortok_bot.service.presenter import leftovers
from stortok_bot.service.requests import start_answers
from stortok_bot.views import refusals
from stortok_bot.views import understanding as views
from stortok_bot.views.notice import Notice
from stortok_bot.views.settings import BadZone

_LONGEST_PLACE: Final = 3  # words
_MOST_QUOTED: Final = 100
# The command that a yes may repeat, where it is not the verb of the question's own button
_COMMAND_BEHIND: Final = {
    **dict.fromkeys(["agree", "annul", "calloff"], "cancel"),
    "agreepace": "pace",
    "sit": "join",
    "standin": "leave",
}
_WHICH_ONE: Final = saying(views.WHICH_ONE)


def as_answer(asker: Asker) -> Invocation | None:
    """What the request asks for as an answer, if it is one. Nothing is changed."""
    request = asker.request
    if isinstance(request, Tap):
        is_answer = needs_its_question(request.intent) or request.intent.verb == "dismiss"
        return _tapped(asker, request) if is_answer else None
    question = _question_meant(asker, request) if request.command is None else None
    meant = _typed(asker, question, request.text) if question else None
    return meant and replace(meant, answers=question)


def end_questions(asker: Asker, meant: Invocation | None) -> None:
    """The one that is answered ends, and the sender's next words answer no other."""
    work, answered = asker.work, meant.answers if meant else None
    if meant and meant.command is _WHICH_ONE:
        return
    for question in work.tx.questions.in_chat(asker.venue.chat_id):
        is_passed_over = question.is_next and question.user_id == asker.sender_id
        if question == answered and meant and meant.command.edits_question:
            work.tx.questions.remove(question)
        elif question == answered and question.answers[0].needs_its_question:
            _end(asker, question)
        elif is_passed_over and question.subject is Subject.CONFIRMATION:
            work.tx.questions.save(replace(question, is_next=False))  # its buttons still work
        elif is_passed_over:
            _end(asker, question)


def _end(asker: Asker, question: Question) -> None:
    work, first = asker.work, question.answers[0]
    work.tx.questions.remove(question)
    if first.needs_its_question and question.message_id is not None:
        if table := work.load(first.intent.table_id):
            leftovers.forget_message(work, table, question.chat_id, question.message_id)
        post(work, question.chat_id, Delete(question.message_id))


def _open_here(asker: Asker) -> list[Question]:
    asked = asker.work.tx.questions.in_chat(asker.venue.chat_id)
    return [q for q in asked if q.is_open(asker.work.now) and q.subject is not Subject.LABELS]


def _tapped(asker: Asker, tap: Tap) -> Invocation:
    for question in _open_here(asker):
        answer = next((each for each in question.answers if each.intent == tap.intent), None)
        if answer is None or question.message_id not in (None, tap.origin.message_id):
            continue
        if question.subject is Subject.CONFIRMATION:
            # An anonymous admin's can be answered by any admin.
            if not (question.is_for(asker.sender_id) and (question.user_id or tap.origin.admin)):
                return _saying(asker, refusals.NOT_YOURS)
        elif question.is_for(asker.sender_id):
            # The tap only completes what was typed, so it is answered by a message, not a popup.
            asker = replace(asker, request=Typed(tap.origin, tap.intent.verb, "", asker.work.now))
        else:
            continue
        return replace(_chosen(asker, question, answer), answers=question)
    return _saying(asker, views.QUESTION_OVER)


def _question_meant(asker: Asker, request: Typed) -> Question | None:
    """Nobody answers what they have not seen, or by replying to something else."""
    if asker.sender_id is None:
        return None
    mine = [question for question in _open_here(asker) if question.is_for(asker.sender_id)]
    if replied := [q for q in mine if request.replied_to and q.message_id == request.replied_to]:
        is_anonymous = replied[0].subject is Subject.CONFIRMATION and replied[0].user_id is None
        return None if is_anonymous else replied[0]
    for question in (each for each in mine if each.is_next):
        if question.subject is Subject.MOVE:
            return question if _is_about_its_game(asker, question) else None
        if question.subject in (Subject.ZONE, Subject.ZONE_AGAIN):
            return question
        return question if question.message_id and request.replied_to is None else None
    offers = [q for q in mine if q.subject is Subject.OFFER or q.until is None]
    if not offers or request.replied_to or not asker.private:
        return None
    newest = max(offers, key=lambda question: question.message_id or 0)
    return None if is_outdated(asker, newest, but=None) else newest


def _is_about_its_game(asker: Asker, question: Question) -> bool:
    table_id = question.answers[0].intent.table_id
    if replied := replied_table(asker):
        return replied[0].id == table_id
    return not is_outdated(asker, question, but=table_id)


def is_outdated(asker: Asker, question: Question, but: int | None) -> bool:
    """Whether a game has written to the sender since."""
    latest = (latest_message_id(asker, table) for table in my_tables(asker) if table.id != but)
    return question.message_id is not None and max(latest, default=0) > question.message_id


def _typed(asker: Asker, question: Question, text: str) -> Invocation | None:
    choices, verb = question.answers, question.answers[0].intent.verb.rstrip("!")
    yes = answers.says_yes(text, asker.language, _COMMAND_BEHIND.get(verb, verb))
    if question.subject in (Subject.START, Subject.START_ZONE) and yes is not False:
        answer = start_answers.typed(asker, question, text)
        return _chosen(asker, question, answer) if answer else None
    if question.subject in (Subject.ZONE, Subject.ZONE_AGAIN) and (yes is None or not choices[1:]):
        return _zone(asker, question, text)
    if question.subject in (Subject.CONFIRMATION, Subject.OFFER, Subject.ZONE):
        if yes is None:
            return None
        if yes or choices[1:]:
            return _chosen(asker, question, choices[0 if yes else 1])
    if yes is False:
        return _saying(asker, views.NEVER_MIND)
    if yes:
        return (
            Invocation.of(asker, _WHICH_ONE)
            if choices[1:]
            else _chosen(asker, question, choices[0])
        )
    if question.subject is Subject.MOVE:
        return _among_moves(asker, question, text)
    place = answers.name_chosen(text, asker.language, [choice.name for choice in choices])
    if place is None and question.subject is Subject.GAME:
        place = _game_described(asker, question, text)
    if place is None:
        place = answers.place_chosen(text, asker.language, len(choices))
    return None if place is None else _chosen(asker, question, choices[place])


def _game_described(asker: Asker, question: Question, text: str) -> int | None:
    """By its kind, as "the group one" is, or by who plays in it."""
    tables = [asker.work.load(choice.intent.table_id) for choice in question.answers]
    if kind := answers.venue_chosen(text, asker.language):
        fits = [at for at, table in enumerate(tables) if table and _kind_of(table.venue) == kind]
        return fits[0] if len(fits) == 1 else None
    players = [" ".join(seat.name for seat in table.seats) if table else "" for table in tables]
    return answers.name_chosen(text, asker.language, players)


def _kind_of(venue: Venue) -> str:
    return "solo" if venue.solo else "link" if venue.by_link else "group"


def _among_moves(asker: Asker, question: Question, text: str) -> Invocation | None:
    choices, first = question.answers, question.answers[0].intent
    cards = [choice for choice in choices if choice.intent.argument != TAKE] or choices
    if (place := answers.strength_chosen(text, asker.language, len(cards))) is not None:
        return _chosen(asker, question, cards[place])
    if (place := answers.place_chosen(text, asker.language, len(choices))) is not None:
        return _chosen(asker, question, choices[place])
    table = asker.work.load(first.table_id)
    if not (table and table.is_open and table.dealt.state.moves_made == first.turn):
        return None
    names = [seat.name for seat in table.seats]
    if not isinstance(move := read(text, asker.language, asker.work.now, names), MoveReading):
        return None
    arguments = {"move": move, "among": tuple(choice.intent.argument for choice in choices)}
    return Invocation.of(asker, COMMANDS["play"], replace(first, argument=""), arguments=arguments)


def _chosen(asker: Asker, question: Question, answer: Answer) -> Invocation:
    intent, origin = answer.intent, asker.origin
    command = for_button(intent.verb) or saying(views.QUESTION_OVER)
    if not asker.tap:  # Telegram is asked for an admin's rights only at a tap or a command
        origin = replace(origin, admin=origin.admin or question.admin)
    if command.edits_question and question.message_id:
        origin = replace(origin, message_id=question.message_id)
    asker = replace(asker, request=replace(asker.request, origin=origin))
    if not has_ticket(intent):
        return Invocation.of(asker, command, intent)
    try:
        command = COMMANDS[intent.verb]
        arguments = command.load(answer.arguments)
    except (KeyError, ValueError):  # another version asked it
        return _saying(asker, views.QUESTION_OVER)
    return Invocation.of(
        asker, command, replace(intent, argument=""), arguments=arguments, said=True
    )


def _zone(asker: Asker, question: Question, text: str) -> Invocation | None:
    settings = COMMANDS["settings"]
    values, not_understood = settings.read(text, asker)
    zones, is_a_reply = values.get("zones", ()), asker.replied_to == question.message_id
    if zones and (is_a_reply or not not_understood):
        return Invocation.of(
            asker, settings, arguments=values if asker.private else {"zones": zones}
        )
    notice = BadZone(text[:_MOST_QUOTED])
    is_awaited = is_a_reply or (question.is_next and asker.private)
    if question.subject is Subject.ZONE_AGAIN or not is_awaited:
        return None
    if answers.says_yes(text, asker.language) is False:
        return _saying(asker, views.NEVER_MIND)
    reading = read(text, asker.language, asker.work.now)
    is_clear = reading is not None and not isinstance(reading, Suggestions)
    if is_clear or not 0 < len(text.split()) <= _LONGEST_PLACE:
        return None

    def ask_again(asked: Invocation, reply: Replier) -> None:
        reply.ask(notice, Subject.ZONE_AGAIN, question.answers)

    return Invocation.of(asker, Command("", ask_again))


def _saying(asker: Asker, notice: Notice) -> Invocation:
    return Invocation.of(asker, saying(notice))
