"""The state that the bot's calls and the people's actions share."""

import re
from collections.abc import Callable
from itertools import count

from stortok_bot.sandbox.accounts import Account
from stortok_bot.sandbox.chats import Chat, Event, Listener, Message
from stortok_bot.sandbox.errors import Json, bad_request
from stortok_bot.sandbox.files import Files
from stortok_bot.sandbox.shared import Shared
from stortok_bot.sandbox.taps import Taps

MAX_TEXT = 4096
_BOT_LINK = re.compile(r"(?:https?://)?t\.me/(\w+)/?(?:\?start(?:=([A-Za-z0-9_-]{0,64}))?)?")


class World(Shared):
    def __init__(
        self, now: Callable[[], float], keep_messages: int | None, keep_files: bool
    ) -> None:
        super().__init__(now, keep_messages)
        self.accounts: dict[int, Account] = {self.bot.id: self.bot}
        self.chats: dict[int, Chat] = {}
        self.files = Files(keep_files)
        self.taps = Taps(now)
        self.listeners: list[Listener] = []
        self.problems: list[Exception] = []
        # Only a supergroup has message ids of its own. A basic group's come from this counter.
        self.next_message_id = count(1).__next__

    def chat(self, params: Json) -> Chat:
        if "chat_id" not in params:
            raise bad_request("chat_id is empty")
        if not isinstance(params["chat_id"], int) or params["chat_id"] not in self.chats:
            raise bad_request("chat not found")
        return self.chats[params["chat_id"]]

    def user_json(self, user_id: int) -> Json | None:
        account = self.accounts.get(user_id)
        return account.as_json() if account else None

    def start_payload(self, url: str) -> str | None:
        """The payload of a link to the bot, which may be empty. None for any other address."""
        link = _BOT_LINK.fullmatch(url)
        return (link[2] or "") if link and link[1].lower() == self.username else None

    def publish(self, event: Event, message: Message) -> None:
        """Tell the listeners what the bot did. Their failures are not the bot's."""
        for listener in (*self.listeners, *message.chat.listeners):
            try:
                listener(event, message)
            except Exception as error:
                self.problems.append(error)
        self.changed()
