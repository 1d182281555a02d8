"""Noting which message a delivery became, and retiring the one that it replaces."""

from stortok_bot.model.board import Phase
from stortok_bot.model.requests import SentMessage
from stortok_bot.model.venue import is_group
from stortok_bot.service.outbox.group_messages import Delete, Pin, RetireBoard, ShowBoard, Unpin
from stortok_bot.service.outbox.parcels import Delivery, Parcel, ShowNotice
from stortok_bot.service.outbox.posting import post
from stortok_bot.service.presenter import leftovers, questions
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views.hand import Hand
from stortok_bot.views.settings import SleepOffer


def remember(work: Work, delivery: Delivery, sent: SentMessage, *, is_new: bool) -> None:
    parcel = delivery.parcel
    if parcel.reply.asks is not None:
        questions.note_asked(work, parcel.chat_id, parcel.reply.asks[1], sent.message_id)
    if is_new:
        parcel.payload.sent_anew(work, parcel, sent.message_id)
    leftovers.note(work, delivery, sent.message_id)
    if isinstance(delivery.content, Hand):
        _posted_hand(work, delivery, delivery.content, sent)
    if is_new and is_group(parcel.chat_id):
        _posted_in_group(work, parcel, sent)
    elif is_new and (player := work.tx.players.get(parcel.chat_id)):
        player.sleep_offered |= parcel.payload == ShowNotice(SleepOffer())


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
        post(work, parcel.chat_id, RetireBoard(old_id))
        if table.game is not None:
            post(work, parcel.chat_id, Unpin(old_id))
    if table.phase is Phase.PLAYING:
        post(work, parcel.chat_id, Pin(), table)


def _posted_hand(work: Work, delivery: Delivery, hand: Hand, sent: SentMessage) -> None:
    user_id, previous = delivery.parcel.chat_id, delivery.previous
    latest = SentMessage(sent.message_id, sent.picture, delivery.offers_turn)
    work.tx.seats.set_latest_message(hand.board.id, user_id, latest)
    table = work.load(hand.board.id) if hand.board.venue.by_link else None
    if table and table.seat_of(user_id) is not None:
        work.tx.tables.screens_of(table).of(user_id).sees_receipt = hand.result is not None
    # One turn, one message with its buttons: earlier copies would only mislead.
    copies = {delivery.edit.message_id} if delivery.edit else set()
    if previous is not None and previous.turn is not None:
        copies.add(previous.message_id)
    for message_id in sorted(copies - {sent.message_id}):
        post(work, user_id, Delete(message_id))
