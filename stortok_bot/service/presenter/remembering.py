"""Noting which message a delivery became, and retiring the one that it replaces."""

from typing import Final

from stortok_bot.model.board import Phase
from stortok_bot.model.clock import HOUR
from stortok_bot.model.requests import SentMessage
from stortok_bot.model.venue import is_group
from stortok_bot.service.outbox.chores import Delete, Pin, Unpin
from stortok_bot.service.outbox.group_messages import RetireBoard, ShowBoard
from stortok_bot.service.outbox.parcels import Delivery, Parcel
from stortok_bot.service.outbox.posting import post
from stortok_bot.service.presenter import asides, labels, leftovers, questions
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views.hand import Hand

_DELETABLE_FOR: Final = 47 * HOUR  # Telegram allows 48


def remember(work: Work, delivery: Delivery, sent: SentMessage, *, is_new: bool) -> None:
    parcel = delivery.parcel
    if parcel.reply.asks is not None:
        questions.note_asked(work, parcel.chat_id, parcel.reply.asks[1], sent.message_id)
    if is_new:
        parcel.payload.sent_anew(work, parcel, sent.message_id)
    leftovers.note(work, delivery, sent.message_id)
    labels.note_labels(work, delivery, sent)
    if isinstance(delivery.content, Hand):
        _posted_hand(work, delivery, delivery.content, sent)
    else:
        asides.note(work, parcel.chat_id, delivery.content, sent.message_id)
    if delivery.previous or isinstance(delivery.content, Hand):
        _replace_live_message(work, delivery, sent)
    if is_new and is_group(parcel.chat_id):
        _posted_in_group(work, parcel, sent)


def _posted_in_group(work: Work, parcel: Parcel, sent: SentMessage) -> None:
    if group := work.tx.groups.get(parcel.chat_id):
        group.note_message(sent.message_id)
    table = work.load(parcel.table_id) if isinstance(parcel.payload, ShowBoard) else None
    if table is None or table.venue.group_id != parcel.chat_id:
        return
    screens = work.tx.tables.screens_of(table)
    old_id, screens.board_id = screens.board_id, sent.message_id
    screens.seen_before_board = (group and group.messages_seen) or 0
    if old_id and old_id != sent.message_id:  # this runs again if its commit is in doubt
        if work.now - screens.posted_at < _DELETABLE_FOR:
            post(work, parcel.chat_id, Delete(old_id))
        else:
            post(work, parcel.chat_id, RetireBoard(old_id))
            if table.game is not None:
                post(work, parcel.chat_id, Unpin(old_id))
    screens.posted_at, screens.is_pinned = work.now, False
    if table.phase is Phase.PLAYING:
        post(work, parcel.chat_id, Pin(), table)


def remember_pin(work: Work, parcel: Parcel) -> None:
    if table := work.load(parcel.table_id):
        screens = work.tx.tables.screens_of(table)
        screens.is_pinned, screens.tells_of_pins = True, False


def _posted_hand(work: Work, delivery: Delivery, hand: Hand, sent: SentMessage) -> None:
    user_id, table = delivery.parcel.chat_id, work.load(hand.board.id)
    if table and table.seat_of(user_id) is not None:
        screen = work.tx.tables.screens_of(table).of(user_id)
        screen.names_turn, screen.menu_open = hand.names_turn, hand.menu_open
        screen.explains_plans |= hand.shows_how_plans_work


def _replace_live_message(work: Work, delivery: Delivery, sent: SentMessage) -> None:
    """A game has one message in a private chat. Earlier ones would only mislead."""
    user_id, table_id = delivery.parcel.chat_id, delivery.parcel.table_id
    assert table_id is not None
    latest = SentMessage(sent.message_id, sent.picture, delivery.offers_turn)
    work.tx.seats.set_latest_message(table_id, user_id, latest)
    earlier = {each.message_id for each in (delivery.edit, delivery.previous) if each}
    for message_id in sorted(earlier - {sent.message_id}):
        post(work, user_id, Delete(message_id))
