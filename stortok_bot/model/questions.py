"""A question that the bot has put to a player. Their next text is read as its answer first."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Final

from stortok_bot.model.clock import DAY, HOUR, MINUTE
from stortok_bot.model.intents import Intent
from stortok_bot.model.stored import Stored


class Subject(StrEnum):
    CONFIRMATION = "confirmation"  # its answers are yes and no
    COMMAND = "command"  # which of the bot's guesses was meant
    GAME = "game"
    MOVE = "move"
    ZONE = "zone"
    ZONE_AGAIN = "zone_again"  # after an answer that was none; another gets no complaint


SECONDS_OPEN: Final = {
    Subject.CONFIRMATION: 5 * MINUTE,
    Subject.COMMAND: 10 * MINUTE,
    Subject.GAME: 10 * MINUTE,
    Subject.MOVE: DAY,
    Subject.ZONE: HOUR,
    Subject.ZONE_AGAIN: 10 * MINUTE,
}
_TICKET: Final = "?"


@dataclass(frozen=True, slots=True)
class Answer:
    """One thing that the player may mean."""

    intent: Intent
    name: str = ""  # by which it can be typed
    reading: dict[str, Any] = field(default_factory=dict)  # of their first words, never the words


class OpenQuestion(Stored):
    id: int
    chat_id: int
    subject: Subject
    answers: tuple[Answer, ...]
    until: float
    admin: bool = False  # whether the player was one when they were asked
    message_id: int | None = None  # None until it is sent

    @property
    def has_tickets(self) -> bool:
        """Whether its buttons work only while it is open, and so only once."""
        return any(is_ticket(answer.intent.argument) for answer in self.answers)


def ticket(question_id: int) -> str:
    """The argument of a button that answers an open question."""
    return f"{_TICKET}{question_id:x}"


def is_ticket(argument: str) -> bool:
    return argument.startswith(_TICKET)
