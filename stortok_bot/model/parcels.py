"""Rows of the outbox. A parcel names a view that is out of date, and is rendered when sent."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Final


class Kind(StrEnum):
    """The values are stored: change none."""

    BOARD = "board"  # fresh: post it anew
    ENDING = "ending"
    MENTION = "mention"  # turn
    TURN = "turn"
    HAND = "hand"  # prompt; the turn again, for the player on turn
    REFRESH = "refresh"  # the open turn message, in place
    RESULT = "result"  # turn, event, by, tapped
    CHOICE = "choice"  # turn, moves
    MEMORY = "memory"
    NOTICE = "notice"  # notice, facts
    SETTINGS = "settings"  # page, edit
    GAMES = "games"  # verb, argument
    STATS = "stats"
    RECORD = "record"
    RETIRE = "retire"  # message: an old board
    DELETE = "delete"  # message
    PIN = "pin"  # message
    UNPIN = "unpin"  # message


CHORES: Final = frozenset({Kind.DELETE, Kind.PIN, Kind.UNPIN})  # these show nothing


@dataclass(frozen=True, slots=True)
class Parcel:
    chat_id: int
    kind: Kind
    table_id: int | None = None
    data: dict[str, Any] = field(default_factory=dict)
    id: int = 0


@dataclass(frozen=True, slots=True)
class Post:
    """A message that the bot has sent."""

    message_id: int
    picture: bool = False
    turn: int | None = None  # the turn that its buttons offer


class Fault(StrEnum):
    """Why Telegram will not accept a parcel, however often it is tried."""

    UNREACHABLE = "unreachable"  # blocked, never started, removed or muted
    TOPIC_CLOSED = "topic_closed"
    TOPIC_GONE = "topic_gone"
    REFUSED = "refused"
