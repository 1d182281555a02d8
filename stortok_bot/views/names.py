"""Users' own text, made safe to show: names, titles and quoted words."""

import html
import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from stortok_bot.model.board import Board
from stortok_bot.views.message import length
from stortok_bot.views.translator import Translator

FOOLS_CAP: Final = "🃏"

_LONGEST: Final = 24
_DIRECTION_MARKS: Final = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_BLANK_LETTERS: Final = "\u115f\u1160\u2800\u3164\uffa0"
_COMMAND_OR_MENTION: Final = re.compile(r"(?<![\w/<>])([/@])(?=\w)")


@lru_cache(maxsize=2048)
def tidy(text: str) -> str:
    """One short line that cannot reorder the words around it. Empty if nothing would show."""
    line = " ".join(_DIRECTION_MARKS.sub("", text[:256]).split())
    if all(unicodedata.category(char)[0] in "CMZ" or char in _BLANK_LETTERS for char in line):
        return ""
    if length(line) > _LONGEST:
        line = line[: _LONGEST - 1]
        while length(line) >= _LONGEST:
            line = line[:-1]
        line = line.rstrip() + "…"
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in line):
        return f"\u2068{line}\u2069"
    return line


@lru_cache(maxsize=2048)
def escaped(text: str) -> str:
    """A word joiner keeps Telegram from making a link of a name such as /resign."""
    return html.escape(_COMMAND_OR_MENTION.sub("\\1\u2060", tidy(text)), quote=False)


def told_apart(names: Sequence[str], numbers: Sequence[int]) -> list[str]:
    """If two would look alike, they get their numbers."""
    shown = [
        f"{name} ({number})" if names.count(name) > 1 else name
        for name, number in zip(names, numbers, strict=True)
    ]
    if len(set(shown)) == len(shown):
        return shown
    return [f"{name} ({number})" for name, number in zip(names, numbers, strict=True)]


def seat_names(_: Translator, board: Board) -> list[str]:
    """As HTML, by seat."""
    names = [
        ("🤖 " if player.level else "") + (escaped(player.name) or _("Someone"))
        for player in board.seats
    ]
    return told_apart(names, [player.joined for player in board.seats])


def mentioned(name: str, user_id: int) -> str:
    return f'<a href="tg://user?id={user_id}">{name}</a>'


def place_name(_: Translator, board: Board) -> str:
    if board.is_lesson:
        return _("Lesson")
    return _("Solo game") if board.venue.solo else escaped(board.title) or _("Your group")
