"""Loads the vocabulary files. docs/typing.md describes their format."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from typing import Any, Final

from engine.rules import Tier
from stortok_bot.language.lexicon.keyboard import KeyLayout
from stortok_bot.language.lexicon.roles import Role, Sense
from stortok_bot.language.lexicon.tokens import PAUSE, fold
from stortok_bot.language.reading import TRUMP, Extreme, Name

FALLBACK: Final = "en"

_KINDS: Final = {
    "trump": TRUMP,
    "high_trump": Name(tiers=(Tier.HIGH_TRUMP,)),
    "low_trump": Name(tiers=(Tier.LOW_TRUMP,)),
    "plain": Name(tiers=(Tier.PLAIN,)),
    "lowest": Name(extreme=Extreme.LOWEST),
    "highest": Name(extreme=Extreme.HIGHEST),
    "highest_trump": Name(tiers=TRUMP.tiers, extreme=Extreme.HIGHEST),
    "any": Name(),
}
_IMPLIED_NAMES: Final = {Role.LOW: _KINDS["lowest"], Role.HIGH: _KINDS["highest"]}
_CHOICE: Final = re.compile(r"\(([^()]*)\)")
_FORM: Final = re.compile(r"<(\w+)>")

Phrase = tuple[str, ...]


class Vocabulary:
    """One language's words. Raises ValueError if the data gives a phrase two senses."""

    def __init__(self, code: str, data: Mapping[str, Any]) -> None:
        self.code = code
        self._forms: Mapping[str, str] = data.get("forms", {})
        self.keyboard = KeyLayout(data["keyboard"], data["shifted"])
        self.instrumental = tuple(self._list(fold(data.get("instrumental", ""))))
        self.ordinary = frozenset(self._list(data.get("ordinary", "")))
        self.headwords = sorted(self._list(fold(data.get("headwords", ""))))
        self.numerals = frozenset(self._list(fold(data.get("numerals", ""))))
        self.abbreviations = frozenset(self._list(fold(data.get("abbreviations", ""))))
        self.rank_letters = {
            text: Name(ranks=rank) for rank, text in self._entries(data["rank_letters"])
        }
        self.suit_letters = {
            text: Name(suits=suit) for suit, text in self._entries(data["suit_letters"])
        }
        self.senses: dict[Phrase, Sense] = {}
        for sense, text in self._senses(data):
            if self.senses.setdefault(tuple(text.split()), sense) != sense:
                raise ValueError(f"{code}.toml gives {text!r} two senses")
        names = (
            p[0] for p, sense in self.senses.items() if len(p) == 1 and sense.role is Role.CARD
        )
        self.name_parts = frozenset({*names, *self.rank_letters, *self.suit_letters})
        self.doubts = frozenset(p for p, sense in self.senses.items() if sense.role is Role.DOUBT)
        self.next_words: dict[Phrase, set[str]] = {}
        for phrase in self.senses:
            for at, word in enumerate(phrase):
                self.next_words.setdefault(phrase[:at], set()).add(word)
        self.links = list(self._list(fold(data["words"].get(Role.OF, ""))))
        self.words = frozenset[str]().union(*self.senses)
        self._by_end: dict[tuple[int, int, str], list[str]] = {}
        for word in self.words:
            for end in (0, -1):
                self._by_end.setdefault((len(word), end, word[end]), []).append(word)

        latin = data.get("latin", {})
        self._latin_variants: list[list[str]] = latin.get("variants", [])
        letters = str.maketrans(latin.get("letters", {}))
        # Where two words look alike in Latin letters, one with a sense of its own wins.
        ranked = sorted(self.words, key=lambda word: ((word,) in self.senses, -len(word), word))
        self._by_latin = {self._blur(w.translate(letters)): w for w in ranked} if latin else {}

    def words_like(self, text: str, length: int) -> list[str]:
        """Those that start or end as `text` does, since one edit cannot change both ends."""
        first, last = (self._by_end.get((length, end, text[end]), ()) for end in (0, -1))
        return [*first, *last]

    def from_latin(self, text: str) -> str | None:
        """The word that `text` transliterates."""
        return self._by_latin.get(self._blur(text)) if self._by_latin else None

    def _blur(self, text: str) -> str:
        for variant, plain in self._latin_variants:
            text = text.replace(variant, plain)
        return text

    def _senses(self, data: Mapping[str, Any]) -> Iterator[tuple[Sense, str]]:
        for ranks, text in self._entries(data["ranks"]):
            yield Sense(Role.CARD, Name(ranks=ranks)), text
        for ranks, text in self._entries(data["plurals"]):
            yield Sense(Role.PLURAL, Name(ranks=ranks)), text
        for suits, text in self._entries(data["suits"]):
            yield Sense(Role.CARD, Name(suits=suits)), text
        for kind, text in self._entries(data["kinds"]):
            yield Sense(Role.CARD, _KINDS[kind]), text
        for key, entry in data["words"].items():
            role, groups = Role(key), {"": entry} if isinstance(entry, str) else entry
            for group, text in self._entries(groups):
                yield Sense(role, _IMPLIED_NAMES.get(role), group), text

    def _entries(self, table: Mapping[str, str]) -> Iterator[tuple[str, str]]:
        return ((key, text) for key, entry in table.items() for text in self._list(fold(entry)))

    def _list(self, entry: str) -> Iterator[str]:
        entry = _FORM.sub(lambda form: f"({fold(self._forms[form[1]])})", entry)
        for pattern in entry.replace("'", "").split(","):
            yield from filter(None, map(str.strip, _expand(pattern.replace(";", PAUSE))))


def _expand(pattern: str) -> list[str]:
    """`a(b|c|)` is ab, ac and a. Brackets nest."""
    choice = _CHOICE.search(pattern)
    if choice is None:
        return [pattern]
    before, after = pattern[: choice.start()], pattern[choice.end() :]
    return [text for option in choice[1].split("|") for text in _expand(before + option + after)]


@cache
def vocabularies() -> dict[str, Vocabulary]:
    """Every language that has a file, by its code."""
    folder = files(__package__).joinpath("vocabularies")
    found = {f.name.removesuffix(".toml"): f for f in folder.iterdir() if f.name.endswith(".toml")}
    return {
        code: Vocabulary(code, tomllib.loads(found[code].read_text(encoding="utf-8")))
        for code in sorted(found)
    }


def preferring(language: str) -> list[Vocabulary]:
    """All vocabularies: that of `language` (such as `sv` or `sv-FI`), English, then the rest."""
    own = re.split("[-_]", language.strip().lower())[0]
    return sorted(vocabularies().values(), key=lambda v: (v.code != own, v.code != FALLBACK))
