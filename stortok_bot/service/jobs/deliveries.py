"""Recording what became of a delivery."""

from dataclasses import replace

from stortok_bot.model.events import PlayerLost
from stortok_bot.model.requests import SentMessage
from stortok_bot.model.venue import GroupTopic, is_group
from stortok_bot.service.game import lost_chats, places
from stortok_bot.service.game.checks import seat_at
from stortok_bot.service.outbox.chores import Pin
from stortok_bot.service.outbox.group_messages import ShowBoard, ShowEnding
from stortok_bot.service.outbox.parcels import Delivery, Rejection
from stortok_bot.service.outbox.posting import send
from stortok_bot.service.presenter.remembering import remember, remember_pin
from stortok_bot.service.unit_of_work import Work


def delivered(work: Work, delivery: Delivery, sent: SentMessage | None) -> None:
    """`sent` is the message as it now stands, or None after a chore."""
    parcel = delivery.parcel
    if sent is None:
        if isinstance(parcel.payload, Pin):
            remember_pin(work, parcel)
        return
    is_new = delivery.edit is None or delivery.edit.message_id != sent.message_id
    remember(work, delivery, sent, is_new=is_new)
    if is_new and isinstance(parcel.payload, ShowBoard):
        table = work.load(parcel.table_id)
        if table and table.silenced_at is not None and table.venue.group_id == parcel.chat_id:
            lost_chats.regain(work, table)
    elif is_new and delivery.untried and (player := work.tx.players.get(parcel.chat_id)):
        player.reachable = player.reachable is not False


def refused(work: Work, delivery: Delivery, rejection: Rejection) -> None:
    if not is_group(delivery.parcel.chat_id):
        _refused_in_private(work, delivery, rejection)
    elif rejection is not Rejection.REFUSED or isinstance(delivery.parcel.payload, ShowBoard):
        _refused_in_group(work, delivery, rejection)


def _refused_in_private(work: Work, delivery: Delivery, rejection: Rejection) -> None:
    parcel = delivery.parcel
    player = work.tx.players.get(parcel.chat_id)
    if delivery.untried and player and player.reachable:
        send(work, parcel)  # they pressed Start while the rejection was on its way
    elif delivery.thread_id and rejection in (Rejection.TOPIC_GONE, Rejection.TOPIC_CLOSED):
        if player and player.thread_id == delivery.thread_id:
            player.thread_id = 0
        send(work, replace(parcel, reply=replace(parcel.reply, thread=0)))
    elif rejection is Rejection.UNREACHABLE:
        lost_chats.lose_chat(work, parcel.chat_id)
    elif delivery.offers_turn is not None:
        table = work.load(parcel.table_id)
        if table is not None and table.waits_for(parcel.chat_id):
            work.record(PlayerLost(table, seat_at(table, parcel.chat_id)))


def _refused_in_group(work: Work, delivery: Delivery, rejection: Rejection) -> None:
    parcel = delivery.parcel
    if rejection is Rejection.UNREACHABLE:
        lost_chats.lose_chat(work, parcel.chat_id)
    about = work.load(parcel.table_id)
    if about and about.venue.group_id != parcel.chat_id:
        return
    if about and isinstance(parcel.payload, ShowEnding):
        work.tx.tables.screens_of(about).ending_owed = True
    topic = GroupTopic(parcel.chat_id, delivery.thread_id)
    # What befalls a topic befalls all of its tables.
    tables = [] if rejection is Rejection.REFUSED else places.tables_at(work, topic)
    for table in [about, *tables] if about and about not in tables else tables:
        lost_chats.silence(work, table)
        if rejection is Rejection.TOPIC_GONE and table.venue.thread_id:
            lost_chats.leave_topic(work, table)
