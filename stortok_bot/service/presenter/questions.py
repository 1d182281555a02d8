"""The messages of open questions: which they are, and what becomes of them in the end."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from stortok_bot.model.intents import Intent
from stortok_bot.model.questions import Answer, Question, Subject
from stortok_bot.model.venue import is_group
from stortok_bot.service.outbox.chores import SetButtons
from stortok_bot.service.outbox.posting import post
from stortok_bot.service.unit_of_work import Work

# A message with such a button is an offer, and a typed yes or no does what the button does.
_YES: Final = ("agree", "agreepace", "sit", "standin")
_NO: Final = ("cant", "keeppace", "playon")


def note_asked(work: Work, chat_id: int, question_id: int, message_id: int) -> None:
    for question in work.tx.questions.in_chat(chat_id):
        if question.id == question_id:
            work.tx.questions.save(replace(question, message_id=message_id))


def note_offer(work: Work, chat_id: int, message_id: int, buttons: Sequence[Intent]) -> None:
    yes, no = ([Answer(each) for each in buttons if each.verb in verbs] for verbs in (_YES, _NO))
    if yes:
        user_id = None if is_group(chat_id) else chat_id
        offer = Question(-message_id, chat_id, user_id, Subject.OFFER, (yes[0], *no))
        work.tx.questions.save(replace(offer, message_id=message_id, is_next=False))


def withdraw_offer(work: Work, chat_id: int, message_id: int) -> None:
    asked = work.tx.questions.on_message(chat_id, message_id)
    work.tx.questions.remove(*(each for each in asked if each.subject is Subject.OFFER))


def close(work: Work, *questions: Question) -> None:
    """Unanswered. Their buttons go, if they work no longer."""
    for question in questions:
        work.tx.questions.remove(question)
        if question.message_id and any(answer.needs_its_question for answer in question.answers):
            post(work, question.chat_id, SetButtons(question.message_id))
