"""One attempt at one delivery: a single call, and what its answer means."""

import logging
from dataclasses import dataclass, replace
from typing import Any, Final, NamedTuple, TypeAlias
from urllib.parse import quote, urlencode

from telegram import InputFile
from telegram.error import BadRequest, ChatMigrated, Forbidden, InvalidToken

from stortok_bot.chat.api import Api, Json
from stortok_bot.chat.uploads import Uploads
from stortok_bot.model.requests import SentMessage
from stortok_bot.service.outbox.chores import CopyMessage, Delete, Pin, SetButtons, Unpin
from stortok_bot.service.outbox.group_messages import RetireBoard
from stortok_bot.service.outbox.parcels import Delivery, Rejection
from stortok_bot.views.message import BOT_ADDRESS, Button, Link, Message, Share, plain
from stortok_bot.views.translator import translator

log = logging.getLogger(__name__)

# PTB changes the case and drops the prefix, so these are matched in lower case.
_REJECTIONS: Final = {
    "chat not found": Rejection.UNREACHABLE,
    "not enough rights to send": Rejection.UNREACHABLE,
    "have no rights to send": Rejection.UNREACHABLE,
    "chat_restricted": Rejection.UNREACHABLE,
    "have no write access": Rejection.UNREACHABLE,
    "chat_write_forbidden": Rejection.UNREACHABLE,
    "topic_closed": Rejection.TOPIC_CLOSED,
    "message thread not found": Rejection.TOPIC_GONE,
    "topic_deleted": Rejection.TOPIC_GONE,
}
_MESSAGE_IS_GONE: Final = ("message to edit not found", "can't be edited", "message_id_invalid")
_CHORES: Final = {
    CopyMessage.kind: "copyMessage",
    Delete.kind: "deleteMessage",
    Pin.kind: "pinChatMessage",
    SetButtons.kind: "editMessageReplyMarkup",
    Unpin.kind: "unpinChatMessage",
}
_NO_PREVIEW: Final = {"is_disabled": True}


@dataclass(frozen=True, slots=True)
class Fallbacks:
    """What earlier attempts at the same parcel have taught."""

    anew: bool = False  # the message cannot be edited, or not deleted
    no_picture: bool = False
    no_markup: bool = False


class Done(NamedTuple):
    sent: SentMessage | None


class Moved(NamedTuple):
    chat_id: int


# Fallbacks mean: try again like this.
Outcome: TypeAlias = Done | Moved | Rejection | Fallbacks


async def attempt(api: Api, uploads: Uploads, delivery: Delivery, fallbacks: Fallbacks) -> Outcome:
    """Raises the errors that waiting may cure."""
    if delivery.content is None:
        return await _do_chore(api, delivery, fallbacks)
    edit = None if fallbacks.anew else delivery.edit
    wanted = delivery.pictures and not fallbacks.no_picture and (edit is None or edit.picture)
    message = delivery.content.render(translator(delivery.language), wanted)
    delivery.rows = message.rows
    try:
        picture = message.picture() if message.picture else None
    except Exception:
        log.exception("A picture failed; the message goes as text")
        return replace(fallbacks, no_picture=True)
    if edit is not None and edit.picture and picture is None:
        edit = None  # a caption must not contradict the picture that would stay above it

    async def send(photo: bytes | str | None) -> Any:
        return await api.call(*_call_for(api, delivery, message, photo, edit, fallbacks))

    try:
        if picture is not None and message.shares_picture:
            sent = await uploads.send(picture, send)
        else:
            sent = await send(picture)
    except ChatMigrated as error:
        return Moved(error.new_chat_id)
    except Forbidden:
        return Rejection.UNREACHABLE
    except BadRequest as error:
        return _meaning(error.message.lower(), delivery, edit, picture is not None, fallbacks)
    return Done(edit or SentMessage(sent["message_id"], picture is not None))


def _meaning(
    complaint: str,
    delivery: Delivery,
    edit: SentMessage | None,
    had_picture: bool,
    fallbacks: Fallbacks,
) -> Outcome:
    kind = delivery.parcel.payload.kind
    if "not modified" in complaint:
        return Done(edit)
    if edit is not None and any(words in complaint for words in _MESSAGE_IS_GONE):
        return Done(None) if kind == RetireBoard.kind else replace(fallbacks, anew=True)
    if "can't parse entities" in complaint and not fallbacks.no_markup:
        log.error("Telegram cannot read the markup of a %s message", kind)
        return replace(fallbacks, no_markup=True)
    rejection = next(
        (rejection for words, rejection in _REJECTIONS.items() if words in complaint),
        Rejection.REFUSED,
    )
    if (
        had_picture
        and rejection in (Rejection.REFUSED, Rejection.UNREACHABLE)
        and "chat not" not in complaint
    ):
        return replace(fallbacks, no_picture=True)  # a group can forbid pictures alone
    if "rights to send documents" in complaint:
        return Rejection.REFUSED
    if rejection is Rejection.REFUSED:
        log.error("Telegram refused a %s message: %s", kind, complaint)
        if edit is not None and kind != RetireBoard.kind:
            return replace(fallbacks, anew=True)
    return rejection


def _call_for(
    api: Api,
    delivery: Delivery,
    message: Message,
    picture: bytes | str | None,
    edit: SentMessage | None,
    fallbacks: Fallbacks,
) -> tuple[str, Json]:
    html = message.html.replace(BOT_ADDRESS, api.link(""))
    text, mode = (plain(html), None) if fallbacks.no_markup else (html, "HTML")
    params: Json = {"chat_id": delivery.parcel.chat_id}
    if message.rows:
        rows = [[_button(api, button) for button in row] for row in message.rows]
        params["reply_markup"] = {"inline_keyboard": rows}
    as_text = {"text": text, "parse_mode": mode, "link_preview_options": _NO_PREVIEW}
    photo = InputFile(picture, "cards.jpg") if isinstance(picture, bytes) else picture
    if edit is not None:
        params["message_id"] = edit.message_id
        if picture is None:
            return "editMessageText", params | as_text
        media = {"type": "photo", "media": photo, "caption": text}
        if isinstance(photo, InputFile):
            media["media"], params["cards"] = "attach://cards", photo
        params["media"] = media | {"parse_mode": mode} if mode else media
        return "editMessageMedia", params

    params["message_thread_id"] = delivery.thread_id or None
    params["disable_notification"] = delivery.silent or None
    if (reply_to := delivery.parcel.reply.reply_to) is not None:
        reply = {"message_id": reply_to, "allow_sending_without_reply": True}
        params["reply_parameters"] = reply
    as_caption = {"caption": text, "parse_mode": mode}
    if picture is not None:
        return "sendPhoto", params | as_caption | {"photo": photo}
    if message.document is not None:
        file = InputFile(message.document.data, message.document.name)
        return "sendDocument", params | as_caption | {"document": file}
    return "sendMessage", params | as_text


def _button(api: Api, button: Button) -> Json:
    label, action, style = button
    if isinstance(action, Link):
        return {"text": label, "url": api.link(action.query)}
    if isinstance(action, Share):
        query = urlencode(
            {"url": api.link(action.link.query), "text": action.words}, quote_via=quote
        )
        return {"text": label, "url": f"https://t.me/share/url?{query}"}
    fields = {"text": label, "callback_data": action.to_button_data()}
    return fields | {"style": style} if style else fields


async def _do_chore(api: Api, delivery: Delivery, fallbacks: Fallbacks) -> Outcome:
    """Pinning and tidying are favours: if Telegram declines one, nothing is lost."""
    assert delivery.edit is not None
    kind = delivery.parcel.payload.kind
    params: Json = {"chat_id": delivery.parcel.chat_id, "message_id": delivery.edit.message_id}
    if kind == Pin.kind:
        params["disable_notification"] = True
    if isinstance(copy := delivery.parcel.payload, CopyMessage):
        params |= {"from_chat_id": copy.from_chat, "message_thread_id": copy.topic or None}
        params["disable_notification"] = True
    if isinstance(chore := delivery.parcel.payload, SetButtons) and chore.rows:
        rows = [[{"text": text, "callback_data": data} for text, data in row] for row in chore.rows]
        params["reply_markup"] = {"inline_keyboard": rows}
    try:
        await api.call("editMessageReplyMarkup" if fallbacks.anew else _CHORES[kind], params)
    except (BadRequest, Forbidden, ChatMigrated, InvalidToken) as error:
        if "can't be deleted" in error.message.lower():
            return replace(fallbacks, anew=True)  # too old, but its buttons can still go
        return Rejection.REFUSED
    return Done(None)
