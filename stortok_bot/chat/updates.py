"""From Telegram's updates to requests."""

import re
from dataclasses import replace
from typing import Final

from telegram import Chat, ChatMember, ChatMemberUpdated, Message, Update

from stortok_bot.chat.api import Json
from stortok_bot.locales import nearest_language
from stortok_bot.model.intents import Intent
from stortok_bot.model.requests import (
    GroupMoved,
    News,
    Origin,
    Report,
    Request,
    Sender,
    SentMessage,
    Tap,
    Typed,
    Unread,
)

UPDATE_KINDS: Final = (
    "message",
    "edited_message",
    "callback_query",
    "my_chat_member",
    "chat_member",
)

# Punctuation after a command is dropped, but not the point of a number such as .5.
_COMMAND: Final = re.compile(r"/ ?(\w+)(?:@(\w+))?(?:(?:[\s,:;!?…]|\.(?!(?<=\s\.)\d))+(.*))?", re.S)
_UNSTORABLE: Final = re.compile("[\x00\ud800-\udfff]")


def read_update(data: Json, me: Json) -> Request | None:
    """None for an update that is no business of the bot's."""
    event: Json = next((data[kind] for kind in UPDATE_KINDS if kind in data), {})
    message = event.get("message", event)
    if (chat := message.get("chat")) is None or chat["type"] == Chat.CHANNEL:
        return None
    origin = Origin(
        data["update_id"],
        chat["id"],
        private=chat["type"] == Chat.PRIVATE,
        sender=_sender(event.get("from")),
        title=_text(chat.get("title")),
        # A plain chain of replies has a thread id too, but is no topic.
        thread_id=message.get("message_thread_id", 0) if message.get("is_topic_message") else 0,
        message_id=message.get("message_id", 0),
        basic_group=chat["type"] == Chat.GROUP,
        forum=bool(chat.get("is_forum")),
    )
    if "callback_query" in data:  # with our whole message, which PTB would take long to build
        tapped = SentMessage(message["message_id"], picture=bool(message.get("photo")))
        return Tap(origin, Intent.from_button_data(event.get("data", "")), tapped, message["date"])
    update = Update.de_json(data)
    if update.message:
        return _read_message(origin, update.message, me)
    if (edited := update.edited_message) and origin.private and (edited.text or edited.caption):
        sent_at = (edited.edit_date or edited.date).timestamp()
        return Typed(origin, None, "", sent_at, unread=Unread.EDITED)
    if update.my_chat_member:
        return Report(origin, _own_news(update.my_chat_member))
    if update.chat_member and _is_gone(member := update.chat_member.new_chat_member):
        return Report(replace(origin, sender=_sender(member.user.to_dict())), News.MEMBER_LEFT)
    return None


def _read_message(origin: Origin, message: Message, me: Json) -> Typed | Report:
    if posing := message.sender_chat:
        origin = replace(origin, sender=None, admin=posing.id == origin.chat_id)
    if message.left_chat_member:
        origin = replace(origin, sender=_sender(message.left_chat_member.to_dict()))
    if message.from_user and message.from_user.is_bot and not posing:
        return Report(origin, _news_in(message, me))  # a bot may remove a player, but not play
    words = message.text or message.caption
    if words and not message.forward_origin:
        text = _text(words)
    elif origin.private and message.forward_origin:
        text = _link_to_us(message, me)  # the other words are somebody else's
    elif origin.private and (message.voice or message.video_note):
        return Typed(origin, None, "", message.date.timestamp(), unread=Unread.SPOKEN)
    elif origin.private and message.effective_attachment:
        text = ""  # so that it gets a hint
    else:
        return Report(origin, _news_in(message, me))

    replied = message.reply_to_message
    to_us = replied and replied.from_user and replied.from_user.id == me["id"]
    replied_to = replied.id if replied and to_us and not replied.forum_topic_created else None
    # After a command the name is that command's addressee; elsewhere it calls the bot.
    call = re.compile(rf"(?<!\S)@{re.escape(me['username'])}\b[,:]?", re.IGNORECASE)
    text, calls = call.subn("", text) if "@" in text else (text, 0)
    typed = Typed(origin, None, text.strip(), message.date.timestamp(), calls > 0, replied_to)
    if (command := _COMMAND.fullmatch(typed.text)) is None:
        return typed
    name, addressee, argument = command.groups("")
    if addressee and addressee.lower() != me["username"].lower():
        return Report(origin, News.CHATTER)
    return replace(typed, command=name.lower(), text=argument, names_bot=bool(addressee or calls))


def _link_to_us(message: Message, me: Json) -> str:
    hidden = [entity.url for entity in (*message.entities, *message.caption_entities)]
    words = " ".join(filter(None, (message.text, message.caption, *hidden)))
    link = re.search(rf"t\.me/{re.escape(me['username'])}\?start=[\w-]+", words, re.IGNORECASE)
    return link[0] if link else ""


def _news_in(message: Message, me: Json) -> News | GroupMoved:
    if message.migrate_to_chat_id:
        return GroupMoved(message.chat_id, message.migrate_to_chat_id)
    if message.migrate_from_chat_id:
        return GroupMoved(message.migrate_from_chat_id, message.chat_id)
    if message.left_chat_member:
        return News.CHAT_CLOSED if message.left_chat_member.id == me["id"] else News.MEMBER_LEFT
    if message.forum_topic_closed:
        return News.TOPIC_CLOSED
    return News.CHAT_OPENED if message.forum_topic_reopened else News.CHATTER


def _own_news(change: ChatMemberUpdated) -> News:
    new = change.new_chat_member
    if _is_gone(new) or not getattr(new, "can_send_messages", True):
        return News.CHAT_CLOSED
    added = change.chat.type != Chat.PRIVATE and _is_gone(change.old_chat_member)
    return News.BOT_ADDED if added else News.CHAT_OPENED


def _is_gone(member: ChatMember) -> bool:
    return member.status in (member.LEFT, member.BANNED) or not getattr(member, "is_member", True)


def _sender(user: Json | None) -> Sender | None:
    if user is None:
        return None
    language = nearest_language(code) if (code := user.get("language_code")) else None
    return Sender(user["id"], _text(user["first_name"]), language)


def _text(given: str | None) -> str:
    return _UNSTORABLE.sub("", given or "")
