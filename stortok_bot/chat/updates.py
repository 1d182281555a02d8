"""From Telegram's updates to requests."""

import re
from dataclasses import replace
from typing import Final

from telegram import CallbackQuery, Chat, ChatMember, ChatMemberUpdated, Message, Update, User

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
_NEVER_READ: Final = ("reply_markup", "entities", "caption_entities", "from")


def parse_update(data: Json) -> Update:
    """A tap brings back our whole message, whose buttons and markup would triple the cost."""
    if message := data.get("callback_query", {}).get("message"):
        rest = {key: value for key, value in message.items() if key not in _NEVER_READ}
        data = data | {"callback_query": data["callback_query"] | {"message": rest}}
    return Update.de_json(data)


def read_update(update: Update, me: Json) -> Request | None:
    """None for an update that is no business of the bot's."""
    if (chat := update.effective_chat) is None or chat.type == Chat.CHANNEL:
        return None
    origin = Origin(
        update.update_id,
        chat.id,
        private=chat.type == Chat.PRIVATE,
        sender=_sender(update.effective_user),
        title=_text(chat.title),
        basic_group=chat.type == Chat.GROUP,
        forum=bool(chat.is_forum),
    )
    if update.callback_query:
        return _read_tap(origin, update.callback_query)
    if update.message:
        return _read_message(origin, update.message, me)
    if (edited := update.edited_message) and origin.private and (edited.text or edited.caption):
        origin = replace(origin, message_id=edited.message_id)
        sent_at = (edited.edit_date or edited.date).timestamp()
        return Typed(origin, None, "", sent_at, unread=Unread.EDITED)
    if update.my_chat_member:
        return Report(origin, _own_news(update.my_chat_member))
    if update.chat_member and _is_gone(member := update.chat_member.new_chat_member):
        return Report(replace(origin, sender=_sender(member.user)), News.MEMBER_LEFT)
    return None


def _read_tap(origin: Origin, tap: CallbackQuery) -> Tap:
    assert tap.message is not None  # it is where the chat came from
    whole = tap.message if isinstance(tap.message, Message) else None  # not if it is very old
    message = SentMessage(tap.message.message_id, picture=bool(whole and whole.photo))
    origin = replace(origin, thread_id=_topic_of(whole), message_id=message.message_id)
    sent_at = whole.date.timestamp() if whole else 0.0
    return Tap(origin, Intent.from_button_data(tap.data or ""), message, sent_at)


def _read_message(origin: Origin, message: Message, me: Json) -> Typed | Report:
    posing = message.sender_chat
    origin = replace(
        origin,
        sender=_sender(message.left_chat_member) or (None if posing else origin.sender),
        thread_id=_topic_of(message),
        message_id=message.message_id,
        admin=posing is not None and posing.id == origin.chat_id,
    )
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


def _topic_of(message: Message | None) -> int:
    """A plain chain of replies has a thread id too, but is no topic."""
    if message and message.is_topic_message:
        return message.message_thread_id or 0
    return 0


def _sender(user: User | None) -> Sender | None:
    if user is None:
        return None
    language = nearest_language(user.language_code) if user.language_code else None
    return Sender(user.id, _text(user.first_name), language)


def _text(given: str | None) -> str:
    return _UNSTORABLE.sub("", given or "")
