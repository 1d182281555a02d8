"""Reads a text."""

from engine.cards import TAKE, UnreadableError, parse_move
from stortok_bot.language.reading import Name, Reading, Topic

_NOTATION = str.maketrans("♠♥♦♣", "shdc", " \ufe0f")


def read(text: str, language: str, *, commanded: bool = False) -> Reading:
    """What `text` asks for. `commanded` marks the text after `/play`."""
    try:
        move = parse_move(text.translate(_NOTATION).replace("10", "t"))
    except UnreadableError:
        return Reading(Topic.NONE)
    if move == TAKE:
        return Reading(Topic.MOVE, unmistakable=True, takes=True)
    name = Name(frozenset(move[0]), frozenset(move[1]))
    return Reading(Topic.MOVE, unmistakable=True, plays=(name,))
