"""What a text says, before any hand is looked at."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, Final, TypeAlias

from stortok_bot.model.card_names import CardName

Values: TypeAlias = dict[str, Any]  # a command's arguments, by name

# These change nothing, so they may run on the classifier's word. No other command may.
SHOWING_COMMANDS: Final = frozenset(
    [
        "hand",
        "table",
        "memory",
        "history",
        "games",
        "stats",
        "rules",
        "help",
        "hint",
        "review",
        "why",
    ]
)


class Topic(StrEnum):
    """What a question is about."""

    TRUMP = auto()
    TIME = auto()
    TURN = auto()
    TO_BEAT = auto()
    STOCK = auto()
    BEATS = auto()
    WHERE_IS_CARD = auto()
    TRUMPS_LEFT = auto()
    LAST_MOVE = auto()
    STANDING = auto()
    CARDS_OF = auto()
    CAN_PLAY = auto()
    UNDER_TOP = auto()
    HOW_TO = auto()
    DURAK = auto()
    # Wishes that the bot cannot meet
    CONDITION = auto()
    OTHER_LANGUAGE = auto()


# The command that shows the answer to a question, among other things
SHOWN_BY: Final = {
    **dict.fromkeys([Topic.TRUMP, Topic.TIME, Topic.TURN, Topic.TO_BEAT, Topic.STOCK], "table"),
    **dict.fromkeys([Topic.STANDING, Topic.CARDS_OF], "table"),
    **dict.fromkeys([Topic.WHERE_IS_CARD, Topic.TRUMPS_LEFT, Topic.UNDER_TOP], "memory"),
    **dict.fromkeys([Topic.BEATS, Topic.DURAK], "rules"),
    Topic.LAST_MOVE: "history",
    Topic.CAN_PLAY: "hand",
    Topic.HOW_TO: "help",
}


@dataclass(frozen=True, slots=True)
class QuestionReading:
    topic: Topic
    cards: tuple[CardName, ...] = ()  # those that the text names, in its order
    about: str | None = None  # the command that a how-to asks about


@dataclass(frozen=True, slots=True)
class CommandReading:
    command: str
    values: Values = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Suggestions:
    """Commands that may be meant, the likeliest first. They are only to be offered."""

    commands: tuple[CommandReading, ...]


@dataclass(frozen=True, slots=True)
class MoveReading:
    plays: tuple[CardName, ...] = ()  # several are alternatives
    takes: bool = False
    guessed: bool = False  # to be confirmed even if only one move fits
    unmistakable: bool = False  # a move that cannot be a group's chatter
    top: CardName | None = None  # what the text calls the card to beat
    may_name_top: bool = False  # "beat the 8": the name in `plays` may be the card to beat
    then: CommandReading | QuestionReading | None = None  # wanted once the move is made


# None is chatter.
Reading: TypeAlias = MoveReading | CommandReading | QuestionReading | Suggestions | None


class MisreadError(ValueError):
    """The words fit a template but make no sense, as "31 April" and "10m 2h" do not."""
