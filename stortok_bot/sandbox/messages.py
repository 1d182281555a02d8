"""A message as it now stands in its chat."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from stortok_bot.sandbox.accounts import ANONYMOUS_ADMIN, Account
from stortok_bot.sandbox.errors import Json
from stortok_bot.sandbox.files import File
from stortok_bot.sandbox.keyboards import Button, Keyboard

if TYPE_CHECKING:
    from stortok_bot.sandbox.chats import Chat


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
        return message | (self.service or self._content())

    def _content(self) -> Json:
        content = self.file.as_json() if self.file else {}
        if self.text:
            content["caption" if self.file else "text"] = self.text
        if self.entities:
            content["caption_entities" if self.file else "entities"] = self.entities
        if self.keyboard:
            rows = [[button.as_json() for button in row] for row in self.keyboard]
            content["reply_markup"] = {"inline_keyboard": rows}
        return content

    def __repr__(self) -> str:
        content = next(iter(self.service)) if self.service else repr(self.text)
        return f"<{self.id} from {self.sender.first_name}: {content} {self.labels}>"
