"""Why the rules of a table do not allow what a player wants."""

from enum import StrEnum, auto

from stortok_bot.model.table import Table


class Obstacle(StrEnum):
    """Each is told by the notice whose name is its value."""

    ALREADY_DEALT = auto()
    ALREADY_PAUSED = auto()
    GAME_RUNNING = auto()
    JOIN_FIRST = auto()
    LEFT_BY_LINK = auto()
    MATCH_UNDER_WAY = auto()
    MORE_TIME_SELF = auto()
    MORE_TIME_USED = auto()
    NO_CLOCK = auto()
    NO_COMPUTER = auto()
    NO_FREE_TABLE = auto()
    NO_HELP_TODAY = auto()
    NO_PAUSES_LEFT = auto()
    NO_PLAN_HERE = auto()
    NO_SEAT_LEFT = auto()
    NOBODY_TO_NUDGE = auto()
    NOT_ALLOWED = auto()
    NOT_DEALT = auto()
    NOT_PAUSED = auto()
    NOT_SEATED = auto()
    NOT_YOUR_TURN = auto()
    NOTHING_TO_UNDO = auto()
    NUDGE_ASLEEP = auto()
    NUDGE_OWN_TURN = auto()
    NUDGE_PAUSED = auto()
    STAND_IN_TOO_EARLY = auto()
    TABLE_FULL = auto()
    TOO_FEW = auto()
    TOO_MANY_AHEAD = auto()
    TOO_MANY_LINKS = auto()
    UNDO_IS_FOR_SOLO = auto()
    YOU_ARE_OUT = auto()
    YOU_LEFT = auto()


class Blocked(Exception):
    """`table` is the one to name, or to offer a button for."""

    def __init__(self, obstacle: Obstacle, table: Table | None = None) -> None:
        super().__init__(obstacle)
        self.obstacle, self.table = obstacle, table
