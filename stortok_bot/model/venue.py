"""Where a table stands."""

from dataclasses import dataclass
from typing import ClassVar, Final

MOST_TABLES_IN_A_GROUP: Final = 4  # or in one of its topics
MOST_LOBBIES_AHEAD: Final = 4  # for a set time, beside those
MOST_TABLES_BY_LINK: Final = 20  # open at once, for one user


@dataclass(frozen=True, slots=True)
class Venue:
    chat_id: int = 0
    thread_id: int = 0  # the forum topic, or 0
    solo: ClassVar[bool] = False  # one human against computers, with no lobby and no clock
    by_link: ClassVar[bool] = False

    @property
    def group_id(self) -> int | None:
        """The group that shows the board, and in which a player can be mentioned."""
        return None


class GroupTopic(Venue):
    @property
    def group_id(self) -> int:
        return self.chat_id


class SoloChat(Venue):
    solo = True


class PrivateChats(Venue):
    """A table by link. It has no chat of its own, so each player's stands in."""

    by_link = True


def is_group(chat_id: int) -> bool:
    return chat_id < 0


def venue_in(chat_id: int, thread_id: int = 0) -> Venue:
    if is_group(chat_id):
        return GroupTopic(chat_id, thread_id)
    return SoloChat(chat_id) if chat_id else PrivateChats()
