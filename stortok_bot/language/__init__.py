"""Typed text to a move or a command. `read` sees no hand; `decide` holds a move against one."""

from stortok_bot.language.moves.decision import Ask, Decision, Make, Refuse, decide
from stortok_bot.language.reader import read
from stortok_bot.language.reading import CommandReading, MoveReading, Question, Reading

__all__ = [
    "Ask",
    "CommandReading",
    "Decision",
    "Make",
    "MoveReading",
    "Question",
    "Reading",
    "Refuse",
    "decide",
    "read",
]
