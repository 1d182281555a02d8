"""Users' own text, made safe to show: names, titles and quoted words."""

import html
import re
import unicodedata
from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from typing import Final

from stortok_bot.model.board import Board
from stortok_bot.views.message import length
from stortok_bot.views.translator import Translator

FOOLS_CAP: Final = "🃏"

_LONGEST: Final = 24
_BLANK_LETTERS: Final = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")
# They show nothing themselves, but emoji and some scripts need them.
_JOINERS: Final = re.compile(
    "[\u034f\u17b4\u17b5\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e01ef]"
)
_LINK_STARTS: Final = re.compile(
    r"""
      (?<![\w/<>]) [/\#$] (?=\w)  # a command, a hashtag or a cashtag
    | @ (?=\w)
    | : (?=//)
    | \. (?=[^\W\d]{2} | \d+\.\d)  # a domain or an address
    | \d (?=\d{6})  # a phone number
    """,
    re.VERBOSE,
)


@lru_cache(maxsize=2048)
def tidy(text: str) -> str:
    """One short line that cannot reorder the words around it. Empty if nothing would show."""
    words = (
        "".join(filter(_may_show, word)) for word in _BLANK_LETTERS.sub(" ", text[:256]).split()
    )
    line = " ".join(filter(_look_of, words))
    if all(unicodedata.category(char)[0] in "CMZ" for char in line):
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
    """A word joiner keeps Telegram from making a link of a name such as /resign or a.com."""
    return html.escape(_LINK_STARTS.sub("\\g<0>\u2060", tidy(text)), quote=False)


def person(_: Translator, name: str) -> str:
    return escaped(name) or _("Someone")


def told_apart(names: Sequence[str], numbers: Sequence[int]) -> list[str]:
    """If two would look alike, they get their numbers."""
    looks = list(map(_look_of, names))
    if len(set(looks)) == len(looks):
        return list(names)
    shown = [
        f"{name} ({number})" if looks.count(look) > 1 else name
        for name, look, number in zip(names, looks, numbers, strict=True)
    ]
    if len(set(map(_look_of, shown))) == len(shown):
        return shown
    return [f"{name} ({number})" for name, number in zip(names, numbers, strict=True)]


def distinct_names(_: Translator, given: Sequence[str]) -> list[str]:
    return told_apart([person(_, name) for name in given], range(1, len(given) + 1))


def seat_names(_: Translator, board: Board) -> list[str]:
    """As HTML, by seat."""
    names = [("🤖 " if seat.level else "") + person(_, seat.name) for seat in board.seats]
    return told_apart(names, [seat.joined for seat in board.seats])


def players(_: Translator, board: Board) -> str:
    return ", ".join(seat_names(_, board))


def mentioned(name: str, user_id: int) -> str:
    return f'<a href="tg://user?id={user_id}">{name}</a>'


def table_name(_: Translator, board: Board) -> str | None:
    """None where the chat says enough: in a solo game, and in a group with one table."""
    if board.venue.by_link:
        return _("{badge} {name}'s table", badge=board.badge, name=person(_, board.title))
    return _("Table {number}", number=board.badge) if board.badge else None


def day_heading(_: Translator, day: date) -> str:
    return _("Deal of the day, {day}", day=_.day(day))


def place_name(_: Translator, board: Board) -> str:
    """What a private message calls the game."""
    if board.is_lesson:
        return _("Lesson")
    if board.day is not None:
        return day_heading(_, board.day)
    if board.is_retry:
        return _("Second try")
    if board.venue.solo:
        return _("Solo game")
    name = table_name(_, board) if board.venue.by_link else escaped(board.title)
    return name or _("Your group")


def _may_show(char: str) -> bool:
    return unicodedata.category(char) not in ("Cc", "Cf") or bool(_JOINERS.match(char))


@lru_cache(maxsize=2048)
def _look_of(text: str) -> str:
    """The same for two texts that differ only by what cannot be seen."""
    return unicodedata.normalize("NFC", "".join(filter(_may_show, _JOINERS.sub("", text))))
