"""Loads the files in phrases/, and makes one pattern of each entry for all languages together."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import Final

from stortok_bot.language.lexicon.tokens import fold

_BUILT_IN: Final = {
    "n": r"(\d+)",
    "few": r"([0-5])",  # a number that is no card's rank
    "word": r"[^\W\d]+",
    "gap": r"(?:[^\W\d]+ ){0,3}?",
}
_SLOT: Final = re.compile(r"<(\w+)>")
_EMPTY_FIRST: Final = re.compile(r"\(\|([^()]*)\)")  # it must be tried last
_PLAIN_BRACKET: Final = re.compile(r"\((?!\?)")

Table = dict[str, str]


@cache
def _files() -> dict[str, dict[str, Table]]:
    folder = files(__package__).joinpath("phrases")
    return {
        file.name.removesuffix(".toml"): tomllib.loads(file.read_text(encoding="utf-8"))
        for file in sorted(folder.iterdir(), key=lambda file: file.name)
    }


def languages() -> list[str]:
    return list(_files())


@cache
def entries(table: str) -> dict[str, list[str]]:
    """What every language lists under each key of a table."""
    merged: dict[str, list[str]] = {}
    for tables in _files().values():
        for key, entry in tables.get(table, {}).items():
            merged.setdefault(key, []).extend(text.strip() for text in fold(entry).split(","))
    return merged


def any_of(templates: list[str]) -> str:
    """The source of a pattern that matches each of the templates, the longest first."""
    joined = "|".join(sorted(templates, key=len, reverse=True))
    source = _PLAIN_BRACKET.sub("(?:", _EMPTY_FIRST.sub(r"(\1|)", joined)).replace("*", r"\w*")
    return f"(?:{_SLOT.sub(_fill_slot, source)})"


def _fill_slot(slot: re.Match[str]) -> str:
    return _BUILT_IN.get(slot[1]) or any_of(entries("phrases")[slot[1]])


def whole_words(source: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![^ ]){source}(?:(?<= )|(?![^ ]))")


@cache
def phrase(*templates: str) -> re.Pattern[str]:
    """The pattern for templates such as `<until> <n>`, whose slots name entries of [phrases]."""
    return whole_words(any_of(list(templates)))


@cache
def meanings(table: str) -> dict[str, re.Pattern[str]]:
    """The pattern of each key in a table such as [level]."""
    return {key: whole_words(any_of(templates)) for key, templates in entries(table).items()}
