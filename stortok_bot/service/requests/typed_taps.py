"""Typing the words on a button does what a tap on it does."""

from dataclasses import replace
from functools import partial

from stortok_bot.language.answers import label_chosen
from stortok_bot.model.intents import Intent
from stortok_bot.model.questions import Question, Subject
from stortok_bot.model.requests import SentMessage, Tap, Typed
from stortok_bot.service.commands.base import Asker, Invocation, Replier
from stortok_bot.service.commands.base.registry import Command, for_button
from stortok_bot.service.requests.answering import as_answer, is_outdated
from stortok_bot.service.requests.resolving import carry_out
from stortok_bot.service.requests.said import with_what_follows


def as_tap(asker: Asker, request: Typed) -> Invocation | None:
    """If the text is the label of a button that its sender has before them."""
    questions = asker.work.tx.questions.in_chat(asker.venue.chat_id)
    labels = next((each for each in questions if each.subject is Subject.LABELS), None)
    if not (labels and labels.message_id and _is_in_sight(asker, labels, questions)):
        return None
    if (at := label_chosen(request.text, [answer.name for answer in labels.answers])) is None:
        return None
    button = labels.answers[at].arguments
    # Telegram is asked for an admin's rights only at a real tap or a command.
    own = (
        q for q in questions if q.message_id == labels.message_id and q.user_id == asker.sender_id
    )
    is_admin = request.origin.admin or any(question.admin for question in own)
    origin = replace(request.origin, message_id=labels.message_id, admin=is_admin)
    message = SentMessage(labels.message_id, button["picture"])
    tap = Tap(origin, Intent.from_button_data(button["data"]), message, asker.work.now)
    tapper, command = replace(asker, request=tap), for_button(tap.intent.verb)
    meant = as_answer(tapper) or (command and Invocation.of(tapper, command, tap.intent))
    if not isinstance(meant, Invocation):
        return None
    handler = partial(_answer_in_a_message, with_what_follows(meant))
    telling = Command("", handler, None, meant.command.allowance)
    telling = replace(telling, edits_question=meant.command.edits_question)
    return Invocation.of(asker, telling, answers=meant.answers)


def _is_in_sight(asker: Asker, labels: Question, questions: list[Question]) -> bool:
    """In private nothing may have been asked or played since. In a group it takes a reply."""
    if not labels.is_open(asker.work.now):
        return False
    if asker.replied_to or not asker.private:
        return asker.replied_to == labels.message_id
    asked = max((each.message_id or 0 for each in questions if each.is_next), default=0)
    return asked <= (labels.message_id or 0) and not is_outdated(asker, labels, but=None)


def _answer_in_a_message(meant: Invocation, asked: Invocation, reply: Replier) -> None:
    """There is no popup for what was only typed."""
    to_the_tap = replace(reply, asker=meant)
    try:
        carry_out(meant, to_the_tap)
    finally:
        reply.group_messages = to_the_tap.group_messages
    if to_the_tap.popup:
        reply.send(to_the_tap.popup, asked.work.load(meant.intent.table_id))
