"""The side of a table that holds no secret."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import TypeAlias

from engine.ai import Level
from engine.play import Event
from engine.view import PublicView
from stortok_bot.model.options import Options
from stortok_bot.model.start import Start
from stortok_bot.model.venue import Venue

# A seat, or the name of an admin (empty if anonymous). None if no one person ended the game.
Canceller: TypeAlias = int | str | None


class Phase(StrEnum):
    LOBBY = "lobby"
    BREAK = "break"  # between two games of a match
    PLAYING = "playing"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Ending(StrEnum):
    PLAYED_OUT = "played_out"
    RESIGNED = "resigned"
    CANCELLED = "cancelled"
    MATCH_STOPPED = "match_stopped"
    LOBBY_IDLE = "lobby_idle"
    GROUP_SILENT = "group_silent"


class Mover(StrEnum):
    """Who really made a seat's move."""

    SELF = "self"
    TIMEOUT = "timeout"
    STAND_IN = "stand_in"
    ORDER = "order"  # a plan or a standing order; known to its owner alone


class Tip(StrEnum):
    """A rule that a newcomer is told once, when it first comes up."""

    TRUMPS = "trumps"
    TAKING = "taking"
    TRICKS = "tricks"


class Hold(StrEnum):
    """Why the clock stands still."""

    PAUSED = "paused"
    DESERTED = "deserted"
    SILENCED = "silenced"


@dataclass(frozen=True, slots=True)
class Step:
    event: Event
    mover: Mover = Mover.SELF

    def in_public(self) -> "Step":
        mover = Mover.SELF if self.mover is Mover.ORDER else self.mover
        return Step(self.event.seen_by(None), mover)


@dataclass(frozen=True, slots=True)
class PublicSeat:
    name: str
    joined: int = 0
    level: Level | None = None
    left: bool = False
    away: bool = False
    wants_cancel: bool = False
    losses: int = 0
    missed: int = 0
    fool: bool = False


@dataclass(frozen=True, slots=True)
class Board:
    """A table as anyone may see it."""

    id: int
    title: str  # of its group or, at a table by link, its opener's name
    venue: Venue
    phase: Phase
    options: Options
    seats: tuple[PublicSeat, ...]
    number: int = 1
    public: PublicView | None = None
    steps: tuple[Step, ...] = ()
    deadline: float | None = None
    expires_at: float | None = None
    hold: Hold | None = None
    paused_by: int | None = None  # a seat, as is the next
    time_given_by: int | None = None  # in this turn
    fingerprint: str = ""
    ending: Ending | None = None
    next_id: int | None = None
    badge: str = ""
    invited: tuple[str, ...] = ()  # the names that a rematch waits for
    gives_up_at: float | None = None  # on them
    start: Start | None = None
    options_shown: bool = False  # under the lobby
    message_id: int | None = None  # in the group
    is_lesson: bool = False
    day: date | None = None  # of a deal of the day
    is_retry: bool = False
