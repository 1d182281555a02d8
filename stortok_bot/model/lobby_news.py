"""What people are told of a lobby, beyond what it shows."""

from enum import StrEnum, auto


class LobbyNews(StrEnum):
    SOON = auto()
    MOVED = auto()
    MISSED = auto()  # the bot was away at the start
    CALLED_OFF = auto()
    TOO_FEW = auto()
    LAST_WEEK = auto()  # too few again, so a weekly game stops
    NOBODY_CAME = auto()  # to a rematch
    MATCH_OVER = auto()
