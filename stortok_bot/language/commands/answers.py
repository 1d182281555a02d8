"""Short answers to the bot's own questions: yes, no, "the second", "the lower one", a name."""

from collections.abc import Sequence
from typing import Final

from stortok_bot.language.commands.phrasebook import phrase
from stortok_bot.language.commands.unread import Unread

_THUMBS: Final = {"👍": True, "👎": False}
_LONGEST_EMOJI: Final = 3


def says_yes(text: str) -> bool | None:
    """False for a no, and None for a text that is neither, or both, or says more."""
    unread = Unread(text)
    if not unread.text:
        return _THUMBS.get(text.strip()[:1]) if len(text) <= _LONGEST_EMOJI else None
    no, yes = unread.take_all(phrase("<no>")), unread.take_all(phrase("<yes>"))
    unread.take_all(phrase("<after_yes_or_no>"))
    return bool(yes) if bool(yes) != bool(no) and _is_all(unread, text) else None


def place_chosen(text: str, count: int) -> int | None:
    """Which of `count` things, counted from 0, "the first" or `2` picks."""
    return _chosen(text, "places_in_a_row", count)


def strength_chosen(text: str, count: int) -> int | None:
    """Which of `count` cards, the weakest first, "the lower one" picks."""
    return _chosen(text, "strengths", count)


def name_chosen(text: str, names: Sequence[str]) -> int | None:
    """The one name that holds every telling word of the text."""
    unread = Unread(text)
    whole = set(unread.text.split())
    unread.take_all(phrase("<filler>"))
    for words in (whole, set(unread.text.replace("#", "").split())):
        fits = [n for n, name in enumerate(names) if words <= set(Unread(name).text.split())]
        if words and len(fits) == 1:
            return fits[0]
    return None


def _chosen(text: str, table: str, count: int) -> int | None:
    unread = Unread(text)
    key = unread.take_meaning(table)
    if key is None or not _is_all(unread, text) or not -count <= int(key) < count:
        return None
    return int(key) % count


def _is_all(unread: Unread, text: str) -> bool:
    return "?" not in text and not unread.not_understood()
