"""A chat and its messages, which refer to each other."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from stortok_bot.sandbox.accounts import ANONYMOUS_ADMIN, Account
from stortok_bot.sandbox.errors import Json
from stortok_bot.sandbox.files import File
from stortok_bot.sandbox.keyboards import Button, Keyboard
from stortok_bot.sandbox.shared import Shared


@dataclass(eq=False, slots=True, repr=False)
class Message:
    """Edits change this same object. `text` is the text or the caption, as a reader sees it."""

    chat: Chat
    sender: Account
    text: str = ""
    entities: list[Json] = field(default_factory=list)
    html: str = ""
    keyboard: Keyboard = field(default_factory=list)
    file: File | None = None
    topic_id: int | None = None
    reply_to: Message | None = None
    service: Json | None = None
    extra: Json = field(default_factory=dict)  # what a person's client adds, such as `voice`
    silent: bool = False
    editable: bool = True
    id: int = 0
    sent_at: float = 0.0
    edited_at: float | None = None
    edits: int = 0
    deleted: bool = False
    pinned: bool = False

    @property
    def from_bot(self) -> bool:
        return self.sender is self.chat.world.bot

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.keyboard for button in row]

    @property
    def labels(self) -> list[str]:
        return [button.text for button in self.buttons]

    @property
    def photo(self) -> bytes | None:
        return self.file.data if self.file and self.file.kind == "photo" else None

    @property
    def document(self) -> File | None:
        return self.file if self.file and self.file.kind == "document" else None

    @property
    def mentions(self) -> list[int]:
        """The ids of the users whom the message links to."""
        return [each["user"]["id"] for each in self.entities if each["type"] == "text_mention"]

    def button(self, label: str) -> Button:
        """The button with exactly this label, or else the only one whose label holds it."""
        found = [button for button in self.buttons if button.text == label]
        found = found or [button for button in self.buttons if label in button.text]
        if len(found) != 1:
            raise LookupError(f"{len(found)} buttons match {label!r} in {self!r}")
        return found[0]

    def as_json(self, *, with_reply: bool = True) -> Json:
        message: Json = {
            "message_id": self.id,
            "from": self.sender.as_json(),
            "chat": self.chat.as_json(),
            "date": int(self.sent_at),
        }
        if self.sender is ANONYMOUS_ADMIN:
            message["sender_chat"] = message["chat"]
        if self.edited_at is not None:
            message["edit_date"] = int(self.edited_at)
        if thread_id := self.chat.thread_of(self):
            message["message_thread_id"] = thread_id
        if self.topic_id:
            message["is_topic_message"] = True
        if with_reply and (parent := self.chat.parent_of(self)):
            message["reply_to_message"] = parent.as_json(with_reply=False)
        return message | (self.service or self._content()) | self.extra

    def _content(self) -> Json:
        content = self.file.as_json() if self.file else {}
        is_caption = self.file or self.extra.keys() - {"forward_origin"}
        if self.text:
            content["caption" if is_caption else "text"] = self.text
        if self.entities:
            content["caption_entities" if is_caption else "entities"] = self.entities
        if self.keyboard:
            rows = [[button.as_json() for button in row] for row in self.keyboard]
            content["reply_markup"] = {"inline_keyboard": rows}
        return content

    def __repr__(self) -> str:
        content = next(iter(self.service)) if self.service else repr(self.text)
        return f"<{self.id} from {self.sender.first_name}: {content} {self.labels}>"


Event = Literal["send", "edit", "delete"]
Listener = Callable[[Event, Message], object]


class Chat(ABC):
    def __init__(self, world: Shared, chat_id: int) -> None:
        self.world = world
        self.id = chat_id
        self.by_id: dict[int, Message] = {}
        self.listeners: list[Listener] = []
        self._last_id = 0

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

    async def wait_for(self, text: str = "", *, button: str = "", timeout: float = 60) -> Message:
        """Wait until `find` finds a message."""
        try:
            return await self.world.until(lambda: self.find(text, button=button), timeout)
        except TimeoutError:
            wanted = f"text {text!r} and button {button!r}"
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
        return message.topic_id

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
