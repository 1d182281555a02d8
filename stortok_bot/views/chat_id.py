"""A chat's id, in a form that a tap copies."""

from stortok_bot.views.notice import Notice
from stortok_bot.views.translator import later


class ChatId(Notice, name="chat_id"):
    chat: int
    text = later("This chat's id is <code>{chat}</code>.")
