"""Turning a parcel into what must be sent now, as things stand at this moment."""

from dataclasses import replace

from stortok_bot.locales import DEFAULT_LANGUAGE
from stortok_bot.model.people import Group
from stortok_bot.model.requests import SentMessage
from stortok_bot.model.venue import is_group
from stortok_bot.service.outbox.parcels import Chore, Delivery, Parcel, Recipient, ShowNotice
from stortok_bot.service.outbox.posting import send
from stortok_bot.service.unit_of_work import Work
from stortok_bot.views.forget import FAREWELLS
from stortok_bot.views.start import HELLO


def prepare(work: Work, parcel: Parcel, pictures: bool, is_crowded: bool) -> Delivery | None:
    """None if there is no longer anything to send."""
    table, payload, reply = work.load(parcel.table_id), parcel.payload, parcel.reply
    if table is None and parcel.table_id is not None:
        return None
    delivery = Delivery(parcel, reply.asked_in or DEFAULT_LANGUAGE, pictures, is_crowded=is_crowded)
    to, message = Recipient(work, delivery, table), reply.edit
    if isinstance(payload, Chore):
        message = payload.message or (to.screens.board_id if table else None)
    delivery.edit = SentMessage(message) if message else None
    if not (_reaches_group(to) if is_group(parcel.chat_id) else _reaches_player(to)):
        return None
    if isinstance(payload, Chore):
        return delivery if delivery.edit else None
    delivery.content = payload.view(to)
    delivery.silent &= not reply.aloud
    if table and delivery.edit and delivery.content:  # the edit brings buttons of its own
        to.screens.forget_keyboard(parcel.chat_id, delivery.edit.message_id)
    return None if delivery.content is None else delivery


def _reaches_group(to: Recipient) -> bool:
    delivery, parcel = to.delivery, to.delivery.parcel
    to.group = to.work.tx.groups.get(parcel.chat_id) or Group(id=parcel.chat_id)
    if to.group.moved_to is not None:
        # The supergroup numbers its messages anew.
        if not parcel.reply.edit and not getattr(parcel.payload, "message", None):
            reply = replace(parcel.reply, reply_to=None)
            send(to.work, replace(parcel, chat_id=to.group.moved_to, reply=reply))
        return False
    delivery.language = to.group.language or delivery.language
    delivery.thread_id = to.about.venue.thread_id if to.about else parcel.reply.thread or 0
    return to.about is not None or not _would_disturb_a_game(to.work, delivery)


def _would_disturb_a_game(work: Work, delivery: Delivery) -> bool:
    """An upgrade looks as if the bot had been added, and a forged tap can come from the board."""
    parcel = delivery.parcel
    greets = parcel.payload == ShowNotice(HELLO) and parcel.reply.thread is None
    if not greets and delivery.edit is None:
        return False
    tables = work.load_all(work.tx.tables.unsettled_in(parcel.chat_id))
    boards = [work.tx.tables.screens_of(table).board_id for table in tables]
    return any(delivery.edit is None or each == delivery.edit.message_id for each in boards)


def _reaches_player(to: Recipient) -> bool:
    delivery, payload = to.delivery, to.delivery.parcel.payload
    if isinstance(payload, Chore):
        return True
    to.user = player = to.work.tx.players.get(delivery.parcel.chat_id)
    thread = delivery.parcel.reply.thread
    delivery.thread_id = thread if thread is not None else player.thread_id if player else 0
    if player is None:  # only the farewell is still owed
        return isinstance(payload, ShowNotice) and payload.notice in FAREWELLS
    delivery.language, delivery.untried = player.language, player.reachable is None
    if player.pictures is not None:
        delivery.pictures = player.pictures
    return player.reachable is not False
