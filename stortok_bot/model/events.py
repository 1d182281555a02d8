"""What can happen at a table. The game records these, and the presenter tells of them.

A `seat` is a number at that table. The table itself may have gone on by the time of telling.
"""

from enum import Enum, auto

from stortok_bot.model.board import Canceller, Phase, Step
from stortok_bot.model.frozen import Frozen
from stortok_bot.model.lobby_news import LobbyNews
from stortok_bot.model.table import Table


class Occasion(Enum):
    """Why the player on turn is called."""

    TURN = auto()
    REMINDER = auto()
    MORNING = auto()
    RESUMED = auto()
    NUDGED = auto()
    TAPS_LOST = auto()  # the bot was away for longer than Telegram keeps a tap
    RESTORED = auto()  # the game has come back as it stood earlier


class TableEvent(Frozen):
    table: Table


class SeatEvent(TableEvent):
    seat: int


class UserEvent(TableEvent):
    """About someone who need not have a seat."""

    user_id: int


class LobbyChanged(TableEvent): ...


class GotUp(UserEvent): ...


class DealSuggested(TableEvent): ...


class Dealt(TableEvent): ...


class TurnBegan(SeatEvent):
    """A human's. They may be called later, or not at all."""


class PlanChanged(SeatEvent): ...


class Undone(SeatEvent): ...


class ClockChanged(TableEvent): ...


class TimeGiven(SeatEvent):
    """By that seat, to the player on turn."""


class Paused(SeatEvent): ...


class Resumed(SeatEvent): ...


class Left(SeatEvent): ...


class CameBack(SeatEvent): ...


class Deserted(TableEvent):
    """Every human with cards is away."""


class CancelProposed(SeatEvent): ...


class CancelAgreed(SeatEvent): ...


class CancelRejected(SeatEvent): ...


class VoteLapsed(SeatEvent): ...


class Discarded(TableEvent):
    """A solo table has made way for another."""


class Reviewed(SeatEvent): ...


class Changed(TableEvent):
    """Something that anyone may see, and that is no news."""


class GroupLost(TableEvent): ...


class GroupRegained(TableEvent): ...


class PlayerFound(SeatEvent):
    """Their private chat is open again."""


class PlayerLost(SeatEvent):
    """The player on turn cannot be told so in private."""


class Moved(SeatEvent):
    turn: int  # the moves made before it
    step: Step  # with the card drawn


class Called(SeatEvent):
    turn: int
    occasion: Occasion


class Absence(Enum):
    TIMEOUTS = auto()
    VOTED = auto()
    UNREACHABLE = auto()


class WentAway(SeatEvent):
    cause: Absence


class StandInProposed(SeatEvent):
    turn: int
    voters: tuple[int, ...]  # the seats that have yet to agree


class PaceEvent(TableEvent): ...


class PaceProposed(PaceEvent):
    by: int | None  # None is the bot's own offer
    voters: tuple[int, ...]


class PaceKept(PaceEvent):
    by: int


class PaceChanged(PaceEvent):
    is_agreed: bool  # or else everyone had stopped answering


class Relocated(TableEvent):
    keeps_messages: bool


class Ended(TableEvent):
    was: Phase
    by: Canceller = None


class Notified(TableEvent):
    news: LobbyNews
    user_ids: tuple[int, ...]
    at: float | None = None  # the start that it is about


class Invited(TableEvent):
    user_ids: tuple[int, ...]


class NextWeekOpened(TableEvent): ...


class StartCame(TableEvent):
    """It is about to be dealt, perhaps days after its lobby was shown."""
