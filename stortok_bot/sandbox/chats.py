"""What all chats have in common, and the private chat."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from stortok_bot.sandbox.accounts import Account
from stortok_bot.sandbox.errors import Json, bad_request, forbidden
from stortok_bot.sandbox.messages import Message

if TYPE_CHECKING:
    from stortok_bot.sandbox.world import World

Event = Literal["send", "edit", "delete"]
Listener = Callable[[Event, Message], object]


class Chat(ABC):
    def __init__(self, world: World, chat_id: int) -> None:
        self.world = world
        self.id = chat_id
        self.by_id: dict[int, Message] = {}
        self.listeners: list[Listener] = []
        self._last_id = 0
        world.chats[chat_id] = self

    @property
    def messages(self) -> list[Message]:
        """Everything that is still in the chat, oldest first."""
        return list(self.by_id.values())

    @property
    def bot_messages(self) -> list[Message]:
        return [message for message in self.by_id.values() if message.from_bot]

    def find(self, text: str = "", *, button: str = "", after: int = 0) -> Message | None:
        """The bot's newest message, past the id `after`, that holds `text` and such a button."""
        for message in reversed(self.by_id.values()):
            if message.id <= after:
                break
            has_button = not button or any(button in label for label in message.labels)
            if message.from_bot and text in message.text and has_button:
                return message
        return None

    async def wait_for(
        self, text: str = "", *, button: str = "", after: int = 0, timeout: float = 10
    ) -> Message:
        """Wait until `find` finds a message."""
        try:
            return await self.world.until(
                lambda: self.find(text, button=button, after=after), timeout
            )
        except TimeoutError:
            wanted = f"text {text!r} and button {button!r} after message {after}"
            raise TimeoutError(f"No {wanted}. The chat ends: {self.messages[-5:]}") from None

    def add(self, message: Message) -> Message:
        self._last_id += 1
        message.id, message.sent_at = self._last_id, self.world.now()
        self.by_id[message.id] = message
        if self.world.keep_messages is not None and len(self.by_id) > self.world.keep_messages:
            # A board that is edited in place grows old while it is still in use.
            oldest = min(self.by_id.values(), key=lambda each: (bool(each.keyboard), each.id))
            del self.by_id[oldest.id]
        self.world.changed()
        return message

    def delete(self, message: Message) -> None:
        """Someone deletes a message. The bot is not told."""
        message.deleted = True
        self.by_id.pop(message.id, None)
        self.world.changed()

    def thread_of(self, message: Message) -> int | None:
        return None

    def parent_of(self, message: Message) -> Message | None:
        return message.reply_to

    def tell_bot(self, message: Message, kind: str = "message") -> None:
        self.world.updates.push(kind, message.as_json(), lane=self.id)

    def tell_membership(self, kind: str, by: Account, old: Json, new: Json) -> None:
        change = {
            "chat": self.as_json(),
            "from": by.as_json(),
            "date": int(self.world.now()),
            "old_chat_member": old,
            "new_chat_member": new,
        }
        self.world.updates.push(kind, change, lane=self.id)

    @property
    @abstractmethod
    def bot_moderates(self) -> bool:
        """Whether the bot may pin messages and delete other people's."""

    @abstractmethod
    def as_json(self) -> Json: ...

    @abstractmethod
    def member_json(self, account: Account) -> Json: ...

    @abstractmethod
    def check_read(self) -> None:
        """Raise what Telegram answers if the bot may not look at this chat."""

    @abstractmethod
    def check_edit(self) -> None:
        """Raise what Telegram answers if the bot may not change its messages here."""

    @abstractmethod
    def check_send(self, what: str, topic_id: int | None) -> None:
        """Raise what Telegram answers if the bot may not send `what` here."""


class PrivateChat(Chat):
    def __init__(self, world: World, owner: Account) -> None:
        super().__init__(world, owner.id)
        self.owner = owner
        self.met_in_group = False
        self.started = False
        self.blocked = False
        self.deactivated = False

    @property
    def bot_moderates(self) -> bool:
        return True

    def as_json(self) -> Json:
        return {"id": self.id, "type": "private"} | self.owner.names()

    def member_json(self, account: Account) -> Json:
        if account is self.world.bot and self.blocked:
            return {"user": account.as_json(), "status": "kicked", "until_date": 0}
        present = account in (self.owner, self.world.bot)
        return {"user": account.as_json(), "status": "member" if present else "left"}

    def check_read(self) -> None:
        if not self.started and not self.met_in_group:
            raise bad_request("chat not found")

    def check_edit(self) -> None:
        self.check_read()
        if self.deactivated:
            raise forbidden("user is deactivated")
        if self.blocked:
            raise forbidden("bot was blocked by the user")

    def check_send(self, what: str, topic_id: int | None) -> None:
        self.check_edit()
        if not self.started:
            raise forbidden("bot can't initiate conversation with a user")
        if topic_id:
            raise bad_request("message thread not found")

    def __repr__(self) -> str:
        return f"<private chat of {self.owner.first_name}>"
