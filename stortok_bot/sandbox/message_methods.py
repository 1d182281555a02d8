"""The Bot API methods that send, change and remove messages."""

from dataclasses import replace

from stortok_bot.sandbox.chats import Chat, Message
from stortok_bot.sandbox.errors import Json, bad_request
from stortok_bot.sandbox.files import FileKind
from stortok_bot.sandbox.flood import FloodControl
from stortok_bot.sandbox.keyboards import parse_keyboard
from stortok_bot.sandbox.markup import parse_html, parse_plain, utf16_length
from stortok_bot.sandbox.params import integer, nested, string
from stortok_bot.sandbox.world import MAX_TEXT, World

MAX_CAPTION = 1024
DELETE_SECONDS = 48 * 3600
_NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly the "
    "same as a current content and reply markup of the message"
)


class MessageMethods:
    def __init__(self, world: World, flood: FloodControl | None) -> None:
        self._world = world
        self._flood = flood

    def send_message(self, params: Json) -> Json:
        draft = self._draft(params, "text messages")
        self._write_text(draft, params)
        return self._send(draft)

    def send_photo(self, params: Json) -> Json:
        return self._send_file(params, "photo")

    def send_document(self, params: Json) -> Json:
        return self._send_file(params, "document")

    def copy_message(self, params: Json) -> Json:
        """The copy is the bot's own message, without the buttons."""
        original = self._find(params | {"chat_id": params.get("from_chat_id")}, "copy")
        if original.service:
            raise bad_request("message can't be copied")
        draft = self._draft(params, "text messages")
        draft.text, draft.entities, draft.file = original.text, original.entities, original.file
        draft.extra = {key: v for key, v in original.extra.items() if key != "forward_origin"}
        return {"message_id": self._send(draft)["message_id"]}

    def edit_message_text(self, params: Json) -> Json:
        message, draft = self._revision(params)
        if message.file:
            raise bad_request("there is no text in the message to edit")
        self._write_text(draft, params)
        return self._edit(message, draft)

    def edit_message_caption(self, params: Json) -> Json:
        message, draft = self._revision(params)
        if not message.file:
            raise bad_request("there is no caption in the message to edit")
        self._write_caption(draft, params)
        return self._edit(message, draft)

    def edit_message_media(self, params: Json) -> Json:
        message, draft = self._revision(params)
        media = nested(params, "media")
        if media.get("type") not in ("photo", "document"):
            raise bad_request("can't parse InputMedia: the sandbox has only photos and documents")
        self._write_caption(draft, media)
        draft.file = self._world.files.accept(media["type"], media.get("media"))
        return self._edit(message, draft)

    def edit_message_reply_markup(self, params: Json) -> Json:
        return self._edit(*self._revision(params))

    def delete_message(self, params: Json) -> bool:
        message = self._find(params, "delete")
        too_old = self._world.now() - message.sent_at > DELETE_SECONDS
        if too_old or not (message.from_bot or message.chat.bot_moderates):
            raise bad_request("message can't be deleted")
        message.chat.delete(message)
        self._world.publish("delete", message)
        return True

    def pin_chat_message(self, params: Json) -> bool:
        return self._set_pinned(self._find(params, "pin"), True)

    def unpin_chat_message(self, params: Json) -> bool:
        pinned = [message.id for message in self._world.chat(params).messages if message.pinned]
        newest = {"message_id": max(pinned, default=0)}
        return self._set_pinned(self._find(newest | params, "unpin"), False)

    def _set_pinned(self, message: Message, pinned: bool) -> bool:
        if not message.chat.bot_moderates:
            raise bad_request("not enough rights to manage pinned messages in the chat")
        message.pinned = pinned
        return True

    def _send_file(self, params: Json, kind: FileKind) -> Json:
        draft = self._draft(params, f"{kind}s")
        self._write_caption(draft, params)
        draft.file = self._world.files.accept(kind, params.get(kind))
        return self._send(draft)

    def _draft(self, params: Json, what: str) -> Message:
        chat, markup = self._world.chat(params), nested(params, "reply_markup")
        reply_to = _replied_message(chat, params)
        topic_id = integer(params, "message_thread_id") or (reply_to.topic_id if reply_to else None)
        chat.check_send(what, topic_id)
        return Message(
            chat,
            self._world.bot,
            keyboard=parse_keyboard(markup),
            topic_id=topic_id,
            reply_to=reply_to,
            silent=bool(params.get("disable_notification")),
            editable="force_reply" not in markup and "keyboard" not in markup,
        )

    def _send(self, message: Message) -> Json:
        self._count(message.chat)
        sent = message.chat.add(message).as_json()
        self._world.publish("send", message)
        return sent

    def _find(self, params: Json, verb: str) -> Message:
        chat = self._world.chat(params)
        chat.check_read()
        message = chat.by_id.get(integer(params, "message_id"))
        if message is None:
            raise bad_request(f"message to {verb} not found")
        return message

    def _revision(self, params: Json) -> tuple[Message, Message]:
        """The message to edit and a copy to work on. An edit with no keyboard removes it."""
        self._world.chat(params).check_edit()
        message = self._find(params, "edit")
        if not message.from_bot or not message.editable:
            raise bad_request("message can't be edited")
        return message, replace(message, keyboard=parse_keyboard(nested(params, "reply_markup")))

    def _edit(self, message: Message, draft: Message) -> Json:
        self._count(message.chat)
        content = (draft.text, draft.entities, draft.keyboard, draft.file)
        if content == (message.text, message.entities, message.keyboard, message.file):
            raise bad_request(_NOT_MODIFIED)
        message.text, message.entities, message.keyboard, message.file = content
        message.html, message.edited_at = draft.html, self._world.now()
        message.edits += 1
        self._world.publish("edit", message)
        return message.as_json()

    def _count(self, chat: Chat) -> None:
        if self._flood:
            self._flood.admit(chat.id)

    def _write_text(self, draft: Message, params: Json) -> None:
        self._write(draft, params, "text")
        if not draft.text:
            raise bad_request("message text is empty")
        if utf16_length(draft.text) > MAX_TEXT:
            raise bad_request("message is too long")

    def _write_caption(self, draft: Message, params: Json) -> None:
        self._write(draft, params, "caption")
        if utf16_length(draft.text) > MAX_CAPTION:
            raise bad_request("message caption is too long")

    def _write(self, draft: Message, params: Json, field: str) -> None:
        source, mode = string(params, field), string(params, "parse_mode").lower()
        if mode not in ("", "html"):
            raise bad_request("unsupported parse_mode")
        parsed = parse_html(source, self._world.user_json) if mode else parse_plain(source)
        draft.text, draft.entities, draft.html = parsed.text, parsed.entities, source


def _replied_message(chat: Chat, params: Json) -> Message | None:
    reply = nested(params, "reply_parameters")
    message_id = integer(reply, "message_id") or integer(params, "reply_to_message_id")
    optional = (reply or params).get("allow_sending_without_reply")
    if message_id and message_id not in chat.by_id and not optional:
        raise bad_request("message to be replied not found")
    return chat.by_id.get(message_id)
