"""Where a table stands. Only its venue knows where its board goes and who hears its news."""

from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True, slots=True)
class Venue:
    chat_id: int = 0
    thread_id: int = 0  # the forum topic, or 0
    solo: ClassVar[bool] = False  # one human against computers, with no lobby and no clock

    @property
    def group_id(self) -> int | None:
        """The group that shows the board, and in which a player can be mentioned."""
        return None

    @property
    def news_chats(self) -> tuple[int, ...]:
        return (self.chat_id,)


class GroupTopic(Venue):
    @property
    def group_id(self) -> int:
        return self.chat_id


class SoloChat(Venue):
    solo = True


def is_group(chat_id: int) -> bool:
    return chat_id < 0


def venue_in(chat_id: int, thread_id: int = 0) -> Venue:
    return GroupTopic(chat_id, thread_id) if is_group(chat_id) else SoloChat(chat_id)
