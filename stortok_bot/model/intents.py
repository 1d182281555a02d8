"""What someone wants done. A button's callback data is an intent, written short."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Final


class Verb(StrEnum):
    """The values stand in buttons that were sent long ago: change none."""

    ADD_BOT = "addbot"
    BACK = "back"
    CALL_OFF = "calloff"  # cancel, unless the cards have been dealt meanwhile
    CANCEL = "cancel"
    DEAL = "deal"
    DISMISS = "dismiss"
    EXPORT = "export"
    FORGET = "forget"
    FORGET_CONFIRMED = "forget!"
    GAMES = "games"
    HAND = "hand"
    HELP = "help"
    HINT = "hint"
    JOIN = "join"
    LEAVE = "leave"
    MEMORY = "memory"
    MENU = "menu"
    MORE_TIME = "moretime"
    MOVE = "m"
    NEW = "new"
    PAUSE = "pause"
    PLAY = "play"  # typed words that are surely meant as a move
    PLAY_ON = "playon"  # a vote against cancelling
    PRACTISE = "practise"
    REMATCH = "rematch"
    REMOVE_BOT = "unbot"
    RESIGN = "resign"
    RESIGN_CONFIRMED = "resign!"
    RESUME = "resume"
    RULES = "rules"
    SAY = "say"  # typed words that may be anything
    SET_OPTION = "option"
    SETTINGS = "settings"
    START = "start"
    STATS = "stats"
    TABLE = "table"
    WHICH = "which"  # the answer to "in which game?"
    WHY = "why"


class News(StrEnum):
    """What Telegram reports, as opposed to what a user asks. No button can carry it."""

    BOT_ADDED = "bot_added"
    CHAT_CLOSED = "chat_closed"  # the bot was blocked, removed or muted
    CHAT_OPENED = "chat_opened"
    CHATTER = "chatter"
    GROUP_MOVED = "group_moved"
    MEMBER_LEFT = "member_left"
    TOPIC_CLOSED = "topic_closed"
    UNKNOWN_BUTTON = "unknown_button"
    UNKNOWN_COMMAND = "unknown_command"


_BUTTON_DATA: Final = re.compile(r"([a-z!]+):([0-9a-f]{0,13}):([0-9]{0,3}):([ -~]{0,40})")
_VERBS: Final = {verb.value: verb for verb in Verb if verb not in (Verb.PLAY, Verb.SAY)}


@dataclass(frozen=True, slots=True)
class Intent:
    verb: Verb | News
    table_id: int | None = None
    turn: int | None = None  # the number of moves made when the button was offered
    argument: str = ""

    def about(self, table_id: int) -> "Intent":
        return Intent(self.verb, table_id, self.turn, self.argument)

    def to_button_data(self) -> str:
        table = "" if self.table_id is None else f"{self.table_id:x}"
        return f"{self.verb}:{table}:{'' if self.turn is None else self.turn}:{self.argument}"

    @staticmethod
    def from_button_data(data: str) -> "Intent":
        """A client can send any data at all."""
        match = _BUTTON_DATA.fullmatch(data)
        if match is None or match[1] not in _VERBS:
            return Intent(News.UNKNOWN_BUTTON)
        verb, table, turn, argument = match.groups()
        return Intent(
            _VERBS[verb], int(table, 16) if table else None, int(turn) if turn else None, argument
        )


@dataclass(frozen=True, slots=True)
class Sender:
    id: int
    name: str
    language: str


@dataclass(frozen=True, slots=True)
class Request:
    """An intent, and who expressed it where."""

    update_id: int
    intent: Intent
    chat_id: int
    sender: Sender | None = None  # None for an anonymous admin or a channel
    title: str = ""
    thread_id: int = 0
    message_id: int = 0  # the message typed, or the one whose button was tapped
    sent_at: float | None = None
    tap: bool = False
    on_picture: bool = False
    replied_to: int | None = None  # a message of the bot's
    admin: bool = False

    @property
    def private(self) -> bool:
        return self.chat_id > 0
