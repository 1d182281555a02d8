"""A question that the bot has asked: of whom, about what, its answers, and until when."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, Final

from stortok_bot.model.clock import DAY, HOUR, MINUTE
from stortok_bot.model.intents import Intent
from stortok_bot.model.moments import Moment
from stortok_bot.model.stored import Stored


class Subject(StrEnum):
    CONFIRMATION = auto()  # its answers are yes and no
    OFFER = auto()  # nobody asked for it; its answers are yes, and perhaps no
    COMMAND = auto()  # which of the bot's guesses was meant
    GAME = auto()
    LABELS = auto()  # no question, but the latest buttons, whose labels may be typed
    MOVE = auto()
    START = auto()  # the day or the hour of a game for a set time
    START_ZONE = auto()  # by whose clock
    ZONE = auto()
    ZONE_AGAIN = auto()  # after an answer that was none; another gets no complaint


# An offer stands for as long as its buttons do.
SECONDS_OPEN: Final = {
    Subject.CONFIRMATION: 5 * MINUTE,
    Subject.COMMAND: 10 * MINUTE,
    Subject.GAME: 10 * MINUTE,
    Subject.LABELS: HOUR,
    Subject.MOVE: DAY,
    Subject.START: 10 * MINUTE,
    Subject.START_ZONE: 10 * MINUTE,
    Subject.ZONE: HOUR,
    Subject.ZONE_AGAIN: 10 * MINUTE,
}
_TICKET: Final = "?"


@dataclass(frozen=True, slots=True)
class Answer:
    """One thing that the player may mean."""

    intent: Intent
    name: str = ""  # by which it can be typed
    arguments: dict[str, Any] = field(default_factory=dict)  # from their words, never the words

    @property
    def needs_its_question(self) -> bool:
        """Whether its button works only while the question is open, and so only once."""
        return needs_its_question(self.intent)


class Question(Stored):
    id: int
    chat_id: int
    user_id: int | None  # None asks anyone in a group
    subject: Subject
    answers: tuple[Answer, ...]
    until: Moment | None = None
    admin: bool = False  # whether the user was one when they were asked
    message_id: int | None = None  # None until it is sent
    is_next: bool = True  # the user has done nothing since, so their next words may answer it

    def is_open(self, now: Moment) -> bool:
        return self.until is None or now < self.until

    def is_for(self, user_id: int | None) -> bool:
        return self.user_id in (None, user_id)


def ticket(question_id: int) -> str:
    """The argument of a button whose real arguments wait with the question."""
    return f"{_TICKET}{question_id:x}"


def has_ticket(intent: Intent) -> bool:
    return intent.argument.startswith(_TICKET)


def needs_its_question(intent: Intent) -> bool:
    """A verb with an exclamation mark does something final."""
    return has_ticket(intent) or intent.verb.endswith("!")
