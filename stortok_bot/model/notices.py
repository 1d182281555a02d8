"""Every short thing that the bot can say. The wording is in `views.notices`."""

from enum import StrEnum, auto


class Notice(StrEnum):
    """The values are stored in the outbox: rename none."""

    # Getting started
    HELLO = auto()
    WELCOME = auto()
    HELP = auto()
    RULES = auto()
    UNKNOWN_COMMAND = auto()
    UNKNOWN_BUTTON = auto()
    ANONYMOUS = auto()
    SLOW_DOWN = auto()
    FAILED = auto()
    IN_PRIVATE = auto()
    OPEN_PRIVATE = auto()  # on a tap, opens the private chat

    # Lobby
    BAD_WORD = auto()
    BAD_PACE = auto()
    BAD_GAMES = auto()
    BAD_PLAYERS = auto()
    BAD_LEVEL = auto()
    LOBBY_OPEN = auto()
    GAME_RUNNING = auto()
    SOLO_RUNNING = auto()
    JOINED = auto()
    ALREADY_SEATED = auto()
    SEATED_IN = auto()
    TABLE_FULL = auto()
    GOT_UP = auto()
    TOO_FEW = auto()
    JOIN_FIRST = auto()
    ALREADY_DEALT = auto()
    NOT_DEALT = auto()
    GROUP_ONLY = auto()

    # Finding the game
    NO_GAME = auto()
    NO_GAMES = auto()
    NOT_SEATED = auto()
    NOT_YOURS = auto()
    GAME_OVER = auto()
    GAME_CANCELLED = auto()
    GAME_GONE = auto()
    LOBBY_IDLE = auto()
    GROUP_SILENT = auto()
    SET_ASIDE = auto()

    # Moves
    NOT_YOUR_TURN = auto()
    STALE_TURN = auto()
    TOO_EARLY = auto()
    YOU_LEFT = auto()
    YOU_ARE_OUT = auto()
    ILLEGAL = auto()
    NOTHING_FITS = auto()
    NOT_UNDERSTOOD = auto()
    SEVERAL_FIT = auto()
    NOT_MADE = auto()
    WHY_EXPIRED = auto()
    HINT = auto()
    HINTS_OFF = auto()
    MENU = auto()

    # Time
    TIMED_OUT = auto()
    NOW_AWAY = auto()
    AWAY_UNREACHED = auto()  # said in the group
    WELCOME_BACK = auto()
    NOT_AWAY = auto()
    DESERTED = auto()
    NO_CLOCK = auto()
    MORE_TIME = auto()
    MORE_TIME_USED = auto()
    MORE_TIME_SELF = auto()
    PAUSED = auto()
    ALREADY_PAUSED = auto()
    NO_PAUSES_LEFT = auto()
    RESUMED = auto()
    NOT_PAUSED = auto()

    # Leaving and ending
    LEFT = auto()
    CONFIRM_RESIGN = auto()
    CANCEL_ASKED = auto()
    CANCEL_COUNTED = auto()
    CANCEL_DENIED = auto()
    LOBBY_CLOSED = auto()
    NOTHING_TO_EXPORT = auto()
    CONFIRM_FORGET = auto()
    FORGOTTEN = auto()

    # Settings
    SLEEP_OFFER = auto()
    BAD_ZONE = auto()
    SLEEP_TOO_LONG = auto()
    ORDER_ON = auto()
