"""Typed text to intent. `read` sees no hand; `decide` holds its reading against one."""

from stortok_bot.language.moves.decision import Ask, Decision, Make, Refuse, decide
from stortok_bot.language.reader import read
from stortok_bot.language.reading import Reading, Topic

__all__ = ["Ask", "Decision", "Make", "Reading", "Refuse", "Topic", "decide", "read"]
