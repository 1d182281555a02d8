"""What can happen on the way to a deal that someone must be told of."""

from dataclasses import dataclass

from stortok_bot.model.events import TableEvent
from stortok_bot.model.lobby_news import LobbyNews


class LobbyEvent(TableEvent): ...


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
