"""Messages that the bot will not rewrite, and must tidy when their table moves on."""

from dataclasses import dataclass
from typing import TypeAlias

ButtonRows: TypeAlias = tuple[tuple[tuple[str, str], ...], ...]  # each button's label and data


@dataclass(frozen=True, slots=True)
class Keyboard:
    chat_id: int
    message_id: int
    rows: ButtonRows
    sent_at: float = 0.0


@dataclass(frozen=True, slots=True)
class SentMention:
    chat_id: int
    message_id: int
    turn: int
