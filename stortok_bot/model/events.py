"""What can happen at a table. The game records these, and the presenter tells of them.

A `seat` is a number at that table. The table itself may have gone on by the time of telling.
"""

from dataclasses import dataclass
from enum import Enum, auto

from stortok_bot.model.board import Canceller, Phase, Step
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


@dataclass(frozen=True)
class TableEvent:
    table: Table


@dataclass(frozen=True)
class SeatEvent(TableEvent):
    seat: int


@dataclass(frozen=True)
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


@dataclass(frozen=True)
class Moved(SeatEvent):
    turn: int  # the moves made before it
    step: Step  # with the card drawn


@dataclass(frozen=True)
class Called(SeatEvent):
    turn: int
    occasion: Occasion


class Absence(Enum):
    TIMEOUTS = auto()
    VOTED = auto()
    UNREACHABLE = auto()


@dataclass(frozen=True)
class WentAway(SeatEvent):
    cause: Absence


@dataclass(frozen=True)
class StandInProposed(SeatEvent):
    turn: int
    voters: tuple[int, ...]  # the seats that have yet to agree


class PaceEvent(TableEvent): ...


@dataclass(frozen=True)
class PaceProposed(PaceEvent):
    by: int | None  # None is the bot's own offer
    voters: tuple[int, ...]


@dataclass(frozen=True)
class PaceKept(PaceEvent):
    by: int


@dataclass(frozen=True)
class PaceChanged(PaceEvent):
    is_agreed: bool  # or else everyone had stopped answering


@dataclass(frozen=True)
class Relocated(TableEvent):
    keeps_messages: bool


@dataclass(frozen=True)
class Ended(TableEvent):
    was: Phase
    by: Canceller = None
