"""A text whose words are crossed out as they are understood."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache
from typing import Final

from stortok_bot.language.commands.phrasebook import entries, meanings, phrase
from stortok_bot.language.lexicon.tokens import MAX_LENGTH, MAX_TOKENS, fold

_WORD: Final = re.compile(r"[^\s,]+(?:(?<=\d),\d[^\s,]*)?")
_TOKEN: Final = re.compile(r"\d+(?:[.,:]\d+)?|[^\W\d_]+|[-+]$|[-+](?=\d)|(?<=\d)-|[♠-♧❤]")
_REWRITES: Final = str.maketrans("−–—", "---", "'’`\u200b\u200c\u200d\u2060\ufeff\u00ad")
_COMPOUND: Final = re.compile(r"(?<=\d)-(?=[^\W\d_]\D*$)")  # 10-minute
_CROSSED_OUT: Final = "#"
_SET_ASIDE: Final = "~"

Span = tuple[int, int]


class Unread:
    """`text` holds the words in lower case, without accents or punctuation, one space apart.

    Numbers are in digits, and stand apart from letters: `Twenty five min, bo3` is `25 min bo 3`.
    """

    def __init__(self, typed: str) -> None:
        self.too_long = len(typed) > MAX_LENGTH or len(_TOKEN.findall(typed)) > MAX_TOKENS
        self._typed = typed
        self._words: list[tuple[str, Span]] = []
        self.text = ""
        tens = False
        for word in () if self.too_long else _WORD.findall(typed):
            start = len(self.text)
            for token in _tokens(word):
                number = _number_words().get(token)
                if tens and number and len(number) == 1:
                    self.text = f"{self.text[:-2]}{number} "
                    start = min(start, len(self.text) - 3)
                else:
                    self.text += f"{number or token} "
                tens = number is not None and number.endswith("0") and number != "10"
            self._words.append((word, (start, len(self.text))))

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Cross out the first match."""
        if match := pattern.search(self.text):
            self.cross_out(match.span())
        return match

    def take_all(self, pattern: re.Pattern[str]) -> list[re.Match[str]]:
        matches = list(pattern.finditer(self.text))
        for match in matches:
            self.cross_out(match.span())
        return matches

    def take_number(self, *templates: str) -> int | None:
        """Cross out the first phrase that fits, and give the number in it."""
        match = self.take(phrase(*templates))
        return int(match[match.lastindex]) if match and match.lastindex else None

    def take_meaning(self, table: str) -> str | None:
        """Cross out the first phrase from a table such as [level], and give its key."""
        found = {key: m for key, each in meanings(table).items() if (m := each.search(self.text))}
        if not found:
            return None
        key = min(found, key=lambda key: (found[key].start(), -found[key].end()))
        self.take_all(meanings(table)[key])
        return key

    def take_words(self, is_understood: Callable[[str], bool]) -> None:
        """A last step. Asking is slow, so it ends once a word that can be named is found."""
        self.take_all(phrase("<filler>"))
        unknown = False
        for word, span in self._words:
            if self._is_crossed_out(*span):
                continue
            if unknown or is_understood(word):
                self.cross_out(span)
            else:
                unknown = any(map(str.isalnum, word))

    def cross_out(self, span: Span) -> None:
        self._cover(span, _CROSSED_OUT)

    def set_aside(self, span: Span) -> None:
        """Hide words from every later pattern, although they are not understood."""
        self._cover(span, _SET_ASIDE)

    def is_after(self, span: Span, template: str) -> bool:
        return bool(phrase(f"{template} $").search(self.text[: span[0]]))

    def is_before(self, span: Span, template: str) -> bool:
        return bool(phrase(template).match(self.text, span[1] + 1))

    def is_alone(self, span: Span) -> bool:
        """Whether every other word is crossed out or says nothing."""
        rest = f"{self.text[: span[0]]}{self.text[span[1] :]}"
        return not phrase("<filler>").sub("", rest).strip(f" {_CROSSED_OUT}")

    def rest(self) -> list[str]:
        """The words that are not crossed out, as they were typed."""
        return [word for word, (start, end) in self._words if not self._is_crossed_out(start, end)]

    def not_understood(self) -> tuple[str, ...]:
        """The last step: cross out the words that say nothing, and give the others."""
        if self.too_long:
            return (self._typed[:MAX_TOKENS],)
        self.take_all(phrase("<filler>"))
        return tuple(word for word in self.rest() if any(map(str.isalnum, word)))

    def _is_crossed_out(self, start: int, end: int) -> bool:
        return start < end and not self.text[start:end].strip(f" {_CROSSED_OUT}")

    def _cover(self, span: Span, mark: str) -> None:
        start, end = span
        covered = re.sub("[^ ]", mark, self.text[start:end])
        self.text = f"{self.text[:start]}{covered}{self.text[end:]}"


def _tokens(word: str) -> Iterator[str]:
    plain = fold(unicodedata.normalize("NFKC", word.translate(_REWRITES)))
    return (token.replace(",", ".") for token in _TOKEN.findall(_COMPOUND.sub(" ", plain)))


@cache
def _number_words() -> dict[str, str]:
    return {word: number for number, words in entries("numbers").items() for word in words}
