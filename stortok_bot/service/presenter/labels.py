"""The labels of a chat's latest buttons, kept for a while so that they can be typed."""

from dataclasses import replace
from typing import Final

from stortok_bot.model.board import Phase
from stortok_bot.model.intents import MOVE, Intent
from stortok_bot.model.questions import SECONDS_OPEN, Answer, Question, Subject
from stortok_bot.model.requests import SentMessage
from stortok_bot.model.venue import is_group
from stortok_bot.service.outbox.game_list import ShowGames
from stortok_bot.service.outbox.group_messages import ShowBoard
from stortok_bot.service.outbox.parcels import Delivery
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views.hand import Hand

_ID: Final = 0  # a chat has one such question, and no update or offer has this id
# Cards and a "no" are read as words, and the people named may ask to be forgotten.
_LEFT_OUT: Final = {MOVE, "dismiss", "remove"}


def note_labels(work: Work, delivery: Delivery, sent: SentMessage) -> None:
    parcel, view = delivery.parcel, delivery.content
    if view is None or _comes_with_every_move(delivery) or isinstance(parcel.payload, ShowGames):
        return
    answers = tuple(
        Answer(Intent(""), label, {"data": to.to_button_data(), "picture": sent.picture})
        for row in delivery.rows
        for label, to, _ in row
        if isinstance(to, Intent) and to.verb not in _LEFT_OUT
    )
    if answers:
        asked = parcel.reply.asks[0] if parcel.reply.asks else None
        user_id = (asked or None) if is_group(parcel.chat_id) else parcel.chat_id
        until = work.now + SECONDS_OPEN[Subject.LABELS]
        labels = Question(_ID, parcel.chat_id, user_id, Subject.LABELS, answers, until)
        work.tx.questions.save(replace(labels, message_id=sent.message_id, is_next=False))
    elif delivery.edit:
        shown = work.tx.questions.on_message(parcel.chat_id, sent.message_id)
        work.tx.questions.remove(*(each for each in shown if each.subject is Subject.LABELS))


def _comes_with_every_move(delivery: Delivery) -> bool:
    """Their labels are understood without this, so a move costs no further write."""
    view = delivery.content
    if isinstance(view, Hand):
        return not (view.menu_open or view.board.is_lesson)
    board = getattr(view, "board", None)
    is_board = isinstance(delivery.parcel.payload, ShowBoard)
    return is_board and board is not None and board.phase is Phase.PLAYING
