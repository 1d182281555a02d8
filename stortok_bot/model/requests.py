"""What an update from Telegram comes down to: a tap, a typed message or a report."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from stortok_bot.model.intents import Intent


class SentMessage(NamedTuple):
    """One of the bot's own."""

    message_id: int
    picture: bool = False
    turn: int | None = None  # the turn that its buttons offer


@dataclass(frozen=True, slots=True)
class Sender:
    id: int
    name: str
    language: str | None  # Telegram leaves it out of some updates


@dataclass(frozen=True, slots=True)
class Origin:
    update_id: int
    chat_id: int
    private: bool
    sender: Sender | None  # None for an anonymous admin or a channel
    title: str = ""
    thread_id: int = 0
    message_id: int = 0  # the message that came, or the one whose button was tapped
    admin: bool = False
    basic_group: bool = False  # as opposed to a supergroup
    forum: bool = False


@dataclass(frozen=True, slots=True)
class Tap:
    origin: Origin
    intent: Intent
    message: SentMessage
    message_sent_at: float = 0.0  # 0 if it is too old for Telegram to tell


class Unread(Enum):
    """Why the words of a private message are left out."""

    EDITED = auto()
    SPOKEN = auto()


@dataclass(frozen=True, slots=True)
class Typed:
    origin: Origin
    command: str | None  # the word after a leading slash, in lower case
    text: str  # what follows it
    sent_at: float
    names_bot: bool = False
    replied_to: int | None = None  # a message of the bot's
    unread: Unread | None = None

    @property
    def addressed(self) -> bool:
        """Whether it is said to the bot, as opposed to the people in a group."""
        return self.origin.private or self.names_bot or self.replied_to is not None


class News(Enum):
    BOT_ADDED = auto()
    CHAT_CLOSED = auto()  # the bot was blocked, removed or muted
    CHAT_OPENED = auto()
    CHATTER = auto()
    MEMBER_LEFT = auto()  # the origin's sender
    TOPIC_CLOSED = auto()


@dataclass(frozen=True, slots=True)
class GroupMoved:
    old_id: int
    new_id: int


@dataclass(frozen=True, slots=True)
class Report:
    """What Telegram tells, as opposed to what a user asks."""

    origin: Origin
    news: News | GroupMoved


Request: TypeAlias = Tap | Typed | Report
