"""The vocabulary of a table that holds no secret."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Final

from engine.play import Event
from engine.rules import STANDARD, Rules
from stortok_bot.model.clock import DAY, HOUR

MIN_PACE: Final = 10
MAX_PACE: Final = 7 * DAY
MAX_GAMES: Final = 20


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
    ORDER = "order"  # known to its owner alone


class Lesson(StrEnum):
    TRUMPS = "trumps"
    TAKING = "taking"
    TRICKS = "tricks"


@dataclass(frozen=True, slots=True)
class Options:
    pace: int = 12 * HOUR
    rules: Rules = STANDARD
    hints: bool = False
    games: int = 1

    @property
    def break_length(self) -> int:
        """Seconds between two games of a match, unless someone deals sooner."""
        return min(self.pace, HOUR)


@dataclass(frozen=True, slots=True)
class Step:
    event: Event
    mover: Mover = Mover.SELF

    def in_public(self) -> "Step":
        mover = Mover.SELF if self.mover is Mover.ORDER else self.mover
        return Step(self.event.seen_by(None), mover)
