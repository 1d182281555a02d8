"""What can happen on the way to a deal that someone must be told of."""

from dataclasses import dataclass
from enum import StrEnum, auto

from stortok_bot.model.events import TableEvent


class LobbyEvent(TableEvent): ...


class LobbyNews(StrEnum):
    SOON = auto()
    MOVED = auto()
    MISSED = auto()  # the bot was away at the start
    CALLED_OFF = auto()
    TOO_FEW = auto()
    LAST_WEEK = auto()  # too few again, so a weekly game stops
    NOBODY_CAME = auto()  # to a rematch
    MATCH_OVER = auto()


@dataclass(frozen=True)
class Notified(LobbyEvent):
    news: LobbyNews
    user_ids: tuple[int, ...]
    at: float | None = None  # the start that it is about


@dataclass(frozen=True)
class Invited(LobbyEvent):
    user_ids: tuple[int, ...]


class NextWeekOpened(LobbyEvent): ...


class StartCame(LobbyEvent):
    """It is about to be dealt, perhaps days after its lobby was shown."""
