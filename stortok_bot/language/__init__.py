"""Typed text to what it asks for. `read` sees no hand; `decide` holds a move against one."""

from stortok_bot.language.arguments import ArgumentsReading, read_arguments
from stortok_bot.language.decision import Ask, Decision, Make, Refuse, decide
from stortok_bot.language.reader import read, read_move
from stortok_bot.language.reading import (
    CommandReading,
    MoveReading,
    QuestionReading,
    Reading,
    Suggestions,
    Topic,
    Values,
)

__all__ = [
    "ArgumentsReading",
    "Ask",
    "CommandReading",
    "Decision",
    "Make",
    "MoveReading",
    "QuestionReading",
    "Reading",
    "Refuse",
    "Suggestions",
    "Topic",
    "Values",
    "decide",
    "read",
    "read_arguments",
    "read_move",
]
