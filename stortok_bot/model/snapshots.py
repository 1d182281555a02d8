"""What the views are given: copies that hold only what their reader may see."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, TypeAlias

from engine.ai import Level
from engine.cards import Move
from engine.record import Record
from engine.view import PublicView, SeatView
from stortok_bot.model.intents import Intent
from stortok_bot.model.notices import Notice
from stortok_bot.model.people import Player
from stortok_bot.model.terms import Ending, Lesson, Options, Phase, Step


@dataclass(frozen=True, slots=True)
class Sitter:
    name: str
    joined: int = 0
    level: Level | None = None
    left: bool = False
    away: bool = False
    fool: bool = False
    wants_cancel: bool = False
    losses: int = 0


class Hold(StrEnum):
    """Why the clock stands still."""

    PAUSED = "paused"
    DESERTED = "deserted"
    SILENCED = "silenced"


@dataclass(frozen=True, slots=True)
class Board:
    """A table as anyone may see it."""

    id: int
    title: str
    solo: bool
    phase: Phase
    options: Options
    sitters: tuple[Sitter, ...]
    number: int = 1
    public: PublicView | None = None
    steps: tuple[Step, ...] = ()
    deadline: float | None = None
    expires_at: float | None = None
    hold: Hold | None = None
    fingerprint: str = ""
    ending: Ending | None = None
    next_id: int | None = None


@dataclass(frozen=True, slots=True)
class Outcome:
    """The message that ends a game."""

    board: Board


@dataclass(frozen=True, slots=True)
class Mention:
    board: Board
    seat: int
    user_id: int


class Prompt(StrEnum):
    ASKED = "asked"
    DEALT = "dealt"
    REMINDER = "reminder"
    MORNING = "morning"
    RESUMED = "resumed"


@dataclass(frozen=True, slots=True)
class Hand:
    """A table as one seat sees it."""

    board: Board
    view: SeatView
    offers_moves: bool = False
    result: Step | None = None  # the reader's own move, just made
    prompt: Prompt | None = None
    lessons: tuple[Lesson, ...] = ()


@dataclass(frozen=True, slots=True)
class Peek:
    """A hand in a popup."""

    view: SeatView


@dataclass(frozen=True, slots=True)
class Choice:
    board: Board
    moves: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Memory:
    board: Board
    seat: int


@dataclass(frozen=True, slots=True)
class Say:
    notice: Notice
    table_id: int | None = None
    facts: dict[str, Any] = field(default_factory=dict)
    board: Board | None = None  # for a notice that names the group or a player


class Page(StrEnum):
    MAIN = "main"
    ZONE = "zone"
    HOURS = "hours"
    ORDERS = "orders"


@dataclass(frozen=True, slots=True)
class PlayerSettings:
    player: Player
    page: Page
    now: float


@dataclass(frozen=True, slots=True)
class GroupSettings:
    language: str


@dataclass(frozen=True, slots=True)
class GameLine:
    board: Board
    waiting: bool
    intent: Intent  # what its button does


@dataclass(frozen=True, slots=True)
class Games:
    lines: tuple[GameLine, ...]
    asking: bool  # "in which game?", as opposed to a plain list


@dataclass(frozen=True, slots=True)
class Standing:
    name: str  # of a player in a group's standings, or of a group in a player's
    games: int
    losses: int
    expected: float
    streak: int  # the latest run: of losses if negative, else of games without one
    best_streak: int
    fool: bool = False


@dataclass(frozen=True, slots=True)
class Standings:
    rows: tuple[Standing, ...]
    games: int
    total: Standing | None = None  # only in private


@dataclass(frozen=True, slots=True)
class FinishedGame:
    record: Record
    ended_at: float
    solo: bool = False  # then no board has shown a fingerprint


@dataclass(frozen=True, slots=True)
class RetiredBoard:
    pass


Snapshot: TypeAlias = (
    Board
    | Outcome
    | Mention
    | Hand
    | Choice
    | Memory
    | Say
    | PlayerSettings
    | GroupSettings
    | Games
    | Standings
    | FinishedGame
    | RetiredBoard
)
