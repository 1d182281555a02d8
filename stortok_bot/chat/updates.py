"""From Telegram's updates to requests."""

import re
from dataclasses import replace
from typing import Final

from stortok_bot.chat.api import Json
from stortok_bot.locales import nearest_language
from stortok_bot.model.intents import Intent, News, Request, Sender, Verb

# Edited messages are not among them: a move cannot be changed.
UPDATE_KINDS: Final = ("message", "callback_query", "my_chat_member", "chat_member")

_COMMAND: Final = re.compile(r"/(\w+)(?:@(\w+))?(?:\s+(.*))?", re.DOTALL)
_VERBS: Final = {
    verb.value: verb
    for verb in (
        *(Verb.ADD_BOT, Verb.BACK, Verb.CANCEL, Verb.DEAL, Verb.EXPORT, Verb.FORGET, Verb.GAMES),
        *(Verb.HAND, Verb.HELP, Verb.HINT, Verb.JOIN, Verb.LEAVE, Verb.MEMORY, Verb.MORE_TIME),
        *(Verb.NEW, Verb.PAUSE, Verb.PLAY, Verb.RESIGN, Verb.RESUME, Verb.RULES, Verb.SETTINGS),
        *(Verb.START, Verb.STATS, Verb.TABLE),
    )
}
_UNSTORABLE: Final = re.compile("[\x00\ud800-\udfff]")
_WORDLESS: Final = {"sticker", "voice", "photo", "video_note", "forward_origin"}
_GONE: Final = ("left", "kicked")


def read_update(update: Json, me: Json) -> Request | None:
    """None for an update that is no business of the bot's."""
    update_id = update["update_id"]
    if tap := update.get("callback_query"):
        return _read_tap(update_id, tap)
    if message := update.get("message"):
        return _read_message(update_id, message, me)
    if change := update.get("my_chat_member"):
        return _request(update_id, _own_news(change), change["chat"], change.get("from"))
    if (change := update.get("chat_member")) and _is_gone(member := change["new_chat_member"]):
        return _request(update_id, Intent(News.MEMBER_LEFT), change["chat"], member["user"])
    return None


def _request(update_id: int, intent: Intent, chat: Json, user: Json | None) -> Request | None:
    if chat.get("type") == "channel":
        return None
    sender = user and Sender(
        user["id"], _storable(user.get("first_name")), nearest_language(user.get("language_code"))
    )
    return Request(update_id, intent, chat["id"], sender or None, _storable(chat.get("title")))


def _read_tap(update_id: int, tap: Json) -> Request | None:
    message = tap.get("message")
    if message is None:
        return None
    intent = Intent.from_button_data(tap.get("data", ""))
    request = _request(update_id, intent, message["chat"], tap["from"])
    return request and replace(
        request,
        tap=True,
        thread_id=_topic_of(message),
        message_id=message["message_id"],
        on_picture="photo" in message,
    )


def _read_message(update_id: int, message: Json, me: Json) -> Request | None:
    chat, user, posing = message["chat"], message.get("from"), message.get("sender_chat")
    if posing:
        user = None
    if leaver := message.get("left_chat_member"):
        user = leaver
    request = _request(update_id, _intent_of(message, me), chat, user)
    replied = message.get("reply_to_message", {})
    to_us = replied.get("from", {}).get("id") == me["id"] and "forum_topic_created" not in replied
    return request and replace(
        request,
        thread_id=_topic_of(message),
        message_id=message["message_id"],
        sent_at=message.get("date"),
        replied_to=replied["message_id"] if to_us else None,
        admin=posing is not None and posing["id"] == chat["id"],
    )


def _intent_of(message: Json, me: Json) -> Intent:
    chat_id = message["chat"]["id"]
    if "text" in message and "forward_origin" not in message:
        return _intent_of_text(_storable(message["text"]), me, private=chat_id > 0)
    if chat_id > 0 and not _WORDLESS.isdisjoint(message):
        return Intent(Verb.SAY)  # so that it gets a hint
    if new_id := message.get("migrate_to_chat_id"):
        return Intent(News.GROUP_MOVED, argument=f"{chat_id} {new_id}")
    if old_id := message.get("migrate_from_chat_id"):
        return Intent(News.GROUP_MOVED, argument=f"{old_id} {chat_id}")
    if leaver := message.get("left_chat_member"):
        return Intent(News.CHAT_CLOSED if leaver["id"] == me["id"] else News.MEMBER_LEFT)
    if "forum_topic_closed" in message:
        return Intent(News.TOPIC_CLOSED)
    if "forum_topic_reopened" in message:
        return Intent(News.CHAT_OPENED)
    return Intent(News.CHATTER)


def _intent_of_text(text: str, me: Json, *, private: bool) -> Intent:
    command = _COMMAND.fullmatch(text.strip())
    if command is None:
        return Intent(Verb.SAY, argument=text)
    name, addressee, argument = command[1].lower(), command[2], command[3] or ""
    if addressee and addressee.lower() != me["username"].lower():
        return Intent(News.CHATTER)
    if name == "take":
        return Intent(Verb.PLAY, argument="take")
    if name in _VERBS:
        return Intent(_VERBS[name], argument=argument)
    # A bare command that we do not know is most likely another bot's.
    return Intent(News.UNKNOWN_COMMAND if private or addressee else News.CHATTER)


def _own_news(change: Json) -> Intent:
    new = change["new_chat_member"]
    if _is_gone(new) or new.get("can_send_messages") is False:
        return Intent(News.CHAT_CLOSED)
    added = change["chat"]["id"] < 0 and _is_gone(change["old_chat_member"])
    return Intent(News.BOT_ADDED if added else News.CHAT_OPENED)


def _is_gone(member: Json) -> bool:
    return member["status"] in _GONE or member.get("is_member") is False


def _topic_of(message: Json) -> int:
    """A plain chain of replies has a thread id too, but is no topic."""
    in_topic = message.get("is_topic_message") and message["chat"]["id"] < 0
    return int(message.get("message_thread_id", 0)) if in_topic else 0


def _storable(text: str | None) -> str:
    return _UNSTORABLE.sub("", text or "")
