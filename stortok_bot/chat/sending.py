"""One attempt at one delivery: a single call, and what its answer means."""

import logging
from dataclasses import dataclass, replace
from typing import Final, NamedTuple, TypeAlias

from telegram import InputFile, InputMediaPhoto
from telegram.error import BadRequest, ChatMigrated, Forbidden, InvalidToken, RetryAfter

from stortok_bot import views
from stortok_bot.chat.api import Api, Json
from stortok_bot.chat.retries import pause_after
from stortok_bot.model.parcels import Fault, Kind, Post
from stortok_bot.service.deliveries import Delivery
from stortok_bot.views.message import Button, Link, Message, plain

log = logging.getLogger(__name__)

# PTB changes the case and drops the prefix, so these are matched in lower case.
_FAULTS: Final = {
    "chat not found": Fault.UNREACHABLE,
    "not enough rights to send": Fault.UNREACHABLE,
    "have no write access": Fault.UNREACHABLE,
    "chat_write_forbidden": Fault.UNREACHABLE,
    "topic_closed": Fault.TOPIC_CLOSED,
    "message thread not found": Fault.TOPIC_GONE,
    "topic_deleted": Fault.TOPIC_GONE,
}
_MESSAGE_IS_GONE: Final = ("message to edit not found", "can't be edited", "message_id_invalid")
_CHORES: Final = {
    Kind.DELETE: "deleteMessage",
    Kind.PIN: "pinChatMessage",
    Kind.UNPIN: "unpinChatMessage",
}
_LONGEST_WAIT_FOR_A_CHORE: Final = 10  # the chat's other messages wait as long
_NO_PREVIEW: Final = {"is_disabled": True}


@dataclass(frozen=True, slots=True)
class Manner:
    """What earlier attempts at the same parcel have taught."""

    anew: bool = False  # the message cannot be edited, or not deleted
    no_picture: bool = False
    no_markup: bool = False


class Done(NamedTuple):
    post: Post | None


class Moved(NamedTuple):
    chat_id: int


# A manner means: try again like this.
Outcome: TypeAlias = Done | Moved | Fault | Manner


async def attempt(api: Api, delivery: Delivery, manner: Manner) -> Outcome:
    """Raises the errors that waiting may cure."""
    if delivery.content is None:
        return await _do_chore(api, delivery, manner)
    edit = None if manner.anew else delivery.edit
    wanted = delivery.pictures and not manner.no_picture and (edit is None or edit.picture)
    message = views.render(delivery.content, delivery.language, pictures=wanted)
    try:
        picture = message.picture() if message.picture else None
    except Exception:
        log.exception("A picture failed; the message goes as text")
        return replace(manner, no_picture=True)
    if edit is not None and edit.picture and picture is None:
        edit = None  # a caption must not contradict the picture that would stay above it
    try:
        sent = await api.call(*_call_for(api, delivery, message, picture, edit, manner))
    except ChatMigrated as error:
        return Moved(error.new_chat_id)
    except Forbidden:
        return Fault.UNREACHABLE
    except BadRequest as error:
        return _meaning(error.message.lower(), delivery, edit, picture is not None, manner)
    return Done(edit or Post(sent["message_id"], picture is not None))


def _meaning(
    complaint: str, delivery: Delivery, edit: Post | None, had_picture: bool, manner: Manner
) -> Outcome:
    if "not modified" in complaint:
        return Done(edit)
    if edit is not None and any(words in complaint for words in _MESSAGE_IS_GONE):
        return Done(None) if delivery.parcel.kind is Kind.RETIRE else replace(manner, anew=True)
    if "can't parse entities" in complaint and not manner.no_markup:
        log.error("Telegram cannot read the markup of a %s message", delivery.parcel.kind)
        return replace(manner, no_markup=True)
    fault = next((fault for words, fault in _FAULTS.items() if words in complaint), Fault.REFUSED)
    if had_picture and fault in (Fault.REFUSED, Fault.UNREACHABLE) and "chat not" not in complaint:
        return replace(manner, no_picture=True)  # a group can forbid pictures alone
    if "rights to send documents" in complaint:
        return Fault.REFUSED
    if fault is Fault.REFUSED:
        log.error("Telegram refused a %s message: %s", delivery.parcel.kind, complaint)
        if edit is not None and delivery.parcel.kind is not Kind.RETIRE:
            return replace(manner, anew=True)
    return fault


def _call_for(
    api: Api,
    delivery: Delivery,
    message: Message,
    picture: bytes | None,
    edit: Post | None,
    manner: Manner,
) -> tuple[str, Json]:
    text, mode = (plain(message.html), None) if manner.no_markup else (message.html, "HTML")
    params: Json = {"chat_id": delivery.parcel.chat_id}
    if message.rows:
        rows = [[_button(api, button) for button in row] for row in message.rows]
        params["reply_markup"] = {"inline_keyboard": rows}
    as_text = {"text": text, "parse_mode": mode, "link_preview_options": _NO_PREVIEW}
    if edit is not None:
        params["message_id"] = edit.message_id
        if picture is None:
            return "editMessageText", params | as_text
        media = InputMediaPhoto(picture, text, mode, filename="cards.jpg")
        return "editMessageMedia", params | {"media": media}

    params["message_thread_id"] = delivery.thread_id or None
    params["disable_notification"] = delivery.silent or None
    if delivery.reply_to is not None:
        reply = {"message_id": delivery.reply_to, "allow_sending_without_reply": True}
        params["reply_parameters"] = reply
    as_caption = {"caption": text, "parse_mode": mode}
    if picture is not None:
        return "sendPhoto", params | as_caption | {"photo": InputFile(picture, "cards.jpg")}
    if message.document is not None:
        file = InputFile(message.document.data, message.document.name)
        return "sendDocument", params | as_caption | {"document": file}
    return "sendMessage", params | as_text


def _button(api: Api, button: Button) -> Json:
    label, action, style = button
    if isinstance(action, Link):
        return {"text": label, "url": api.link(action.query)}
    fields = {"text": label, "callback_data": action.to_button_data()}
    return fields | {"style": style} if style else fields


async def _do_chore(api: Api, delivery: Delivery, manner: Manner) -> Outcome:
    """Pinning and tidying are favours: if Telegram declines one, nothing is lost."""
    assert delivery.edit is not None
    kind = delivery.parcel.kind
    params: Json = {"chat_id": delivery.parcel.chat_id, "message_id": delivery.edit.message_id}
    if kind is Kind.PIN:
        params["disable_notification"] = True
    try:
        await api.call("editMessageReplyMarkup" if manner.anew else _CHORES[kind], params)
    except (BadRequest, Forbidden, ChatMigrated, InvalidToken) as error:
        if "can't be deleted" in error.message.lower():
            return replace(manner, anew=True)  # too old, but its buttons can still go
    except RetryAfter as error:
        if pause_after(error, 1) <= _LONGEST_WAIT_FOR_A_CHORE:
            raise
    return Done(None)
