"""Recording what became of a delivery."""

from dataclasses import replace

from stortok_bot.model.board import Phase
from stortok_bot.model.requests import SentMessage
from stortok_bot.model.venue import GroupTopic, is_group
from stortok_bot.service.game import lost_chats, places, turns
from stortok_bot.service.outbox import leftovers
from stortok_bot.service.outbox.group_messages import (
    Delete,
    Pin,
    RetireBoard,
    ShowBoard,
    ShowEnding,
    Unpin,
)
from stortok_bot.service.outbox.parcels import Delivery, Parcel, Refusal, ShowNotice
from stortok_bot.service.outbox.posting import post, send
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views.hand import Hand
from stortok_bot.views.settings import SleepOffer


def delivered(work: Work, delivery: Delivery, sent: SentMessage | None) -> None:
    """`sent` is the message as it now stands, or None after a chore."""
    parcel = delivery.parcel
    if sent is None:
        return
    is_new = delivery.edit is None or delivery.edit.message_id != sent.message_id
    if parcel.reply.asks is not None:
        _asked(work, *parcel.reply.asks, sent)
    if is_new:
        parcel.payload.sent_anew(work, parcel, sent.message_id)
    leftovers.note(work, delivery, sent.message_id)
    if is_group(parcel.chat_id):
        if is_new:
            _posted_in_group(work, parcel, sent)
        return
    if isinstance(delivery.content, Hand):
        _posted_hand(work, delivery, delivery.content, sent)
    if is_new and (player := work.tx.players.get(parcel.chat_id)):
        player.sleep_offered |= parcel.payload == ShowNotice(SleepOffer())
        player.reachable = player.reachable is not False


def refused(work: Work, delivery: Delivery, refusal: Refusal) -> None:
    if not is_group(delivery.parcel.chat_id):
        _refused_in_private(work, delivery, refusal)
    elif refusal is not Refusal.REFUSED or isinstance(delivery.parcel.payload, ShowBoard):
        _refused_in_group(work, delivery, refusal)


def _asked(work: Work, user_id: int, question_id: int, sent: SentMessage) -> None:
    player = work.tx.players.get(user_id)
    if player and (question := player.open_question) and question.id == question_id:
        player.set_question(replace(question, message_id=sent.message_id))


def _refused_in_private(work: Work, delivery: Delivery, refusal: Refusal) -> None:
    parcel = delivery.parcel
    player = work.tx.players.get(parcel.chat_id)
    if delivery.untried and player and player.reachable:
        send(work, parcel)  # they pressed Start while the refusal was on its way
    elif delivery.thread_id and refusal in (Refusal.TOPIC_GONE, Refusal.TOPIC_CLOSED):
        if player and player.thread_id == delivery.thread_id:
            player.thread_id = 0
        send(work, replace(parcel, reply=replace(parcel.reply, thread=0)))
    elif refusal is Refusal.UNREACHABLE:
        lost_chats.lose_chat(work, parcel.chat_id)
    elif delivery.offers_turn is not None:
        table = work.load(parcel.table_id)
        if table is not None and table.waits_for(parcel.chat_id):
            turns.mention(work, table)


def _refused_in_group(work: Work, delivery: Delivery, refusal: Refusal) -> None:
    parcel = delivery.parcel
    if refusal is Refusal.UNREACHABLE:
        lost_chats.lose_chat(work, parcel.chat_id)
    about = work.load(parcel.table_id)
    if about and about.venue.group_id != parcel.chat_id:
        return
    if about and isinstance(parcel.payload, ShowEnding):
        about.ending_owed = True
    topic = GroupTopic(parcel.chat_id, delivery.thread_id)
    # What befalls a topic befalls all of its tables.
    tables = [] if refusal is Refusal.REFUSED else places.tables_at(work, topic)
    for table in [about, *tables] if about and about not in tables else tables:
        lost_chats.silence(work, table)
        if refusal is Refusal.TOPIC_GONE and table.venue.thread_id:
            lost_chats.leave_topic(work, table)


def _posted_in_group(work: Work, parcel: Parcel, sent: SentMessage) -> None:
    if group := work.tx.groups.get(parcel.chat_id):
        group.note_message(sent.message_id)
    table = work.load(parcel.table_id) if isinstance(parcel.payload, ShowBoard) else None
    if table is None or table.venue.group_id != parcel.chat_id:
        return
    old_id, table.board_id = table.board_id, sent.message_id
    table.seen_before_board = (group and group.messages_seen) or 0
    if table.silenced_at is not None:
        lost_chats.regain(work, table)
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
    if hand.board.venue.by_link and (table := work.load(hand.board.id)):
        table.seats[hand.view.seat].sees_receipt = hand.result is not None
    # One turn, one message with its buttons: earlier copies would only mislead.
    copies = {delivery.edit.message_id} if delivery.edit else set()
    if previous is not None and previous.turn is not None:
        copies.add(previous.message_id)
    for message_id in sorted(copies - {sent.message_id}):
        post(work, user_id, Delete(message_id))
