"""Records from a file or a pipe, each handed over as soon as its last line is in."""

import json
import re
from collections.abc import Iterator
from io import BufferedReader, TextIOWrapper
from typing import Any, Final

from engine.record import Record, RecordError, parse_record
from stortok_bot.errors import UserError

MAX_RECORD_BYTES: Final = 1024 * 1024

_STDIN: Final = 0
_UTF16_FIRST_BYTES: Final = (b"\xff", b"\xfe")
_NOT_TEXT: Final = re.compile("[\0\ud800-\udfff]")
_STRING: Final = re.compile(r'"(?:[^"\\]|\\.)*+"?')
_JSON_SPACE: Final = " \t\r\n"
_BAD_ENCODING: Final = "this is not text in UTF-8, or in UTF-16 with a byte-order mark"
_CUT_SHORT: Final = "the JSON stops before the record is complete"


def read_records(file: str) -> Iterator[tuple[str, Record]]:
    """Each record, after the place where it starts. `-` is standard input."""
    name = "standard input" if file == "-" else file
    try:
        with open(_STDIN if file == "-" else file, "rb", closefd=file != "-") as stream:
            yield from _Reader(stream, name).records()
    except OSError as error:
        raise UserError(f"cannot read {name}: {error.strerror}") from None


class _Reader:
    def __init__(self, stream: BufferedReader, name: str) -> None:
        # One byte decides, since a pipe need not have delivered more yet.
        utf16 = stream.peek(1)[:1] in _UTF16_FIRST_BYTES
        # Bad bytes are let through and found line by line, so that the message names the line.
        encoding, errors = ("utf-16", "surrogatepass") if utf16 else ("utf-8", "surrogateescape")
        self._text = TextIOWrapper(stream, encoding, errors)
        self._name = name
        self._line = 0
        self._start = 0  # the line on which the current record starts
        self._size = 0

    def records(self) -> Iterator[tuple[str, Record]]:
        json_lines: bool | None = None  # the first record settles it
        while line := self._opening_line():
            try:
                data = self._decode(line) if json_lines else self._document(line)
                record = parse_record(data)
            except EOFError:
                raise UserError(f"{self._place}: {_CUT_SHORT}") from None
            except RecordError as error:
                raise UserError(f"{self._place}: {error}") from None
            if json_lines is None:
                json_lines = self._line == self._start
            yield self._place, record
        if json_lines is None:
            raise UserError(f"{self._name} is empty: it holds no record")

    @property
    def _place(self) -> str:
        return f"{self._name}, record at line {self._start}"

    def _opening_line(self) -> str:
        self._size = 0
        while True:
            self._start = self._line + 1
            # Files that were joined together have a byte-order mark each.
            line = self._next_line().lstrip("\ufeff")
            if not line.isspace():
                return line

    def _next_line(self) -> str:
        self._line += 1
        try:
            line = self._text.readline(MAX_RECORD_BYTES + 1)
        except UnicodeError:
            raise UserError(f"{self._name}: {_BAD_ENCODING}") from None
        self._size += len(line.encode(errors="replace"))
        if self._size - line.endswith("\n") > MAX_RECORD_BYTES:
            raise UserError(f"{self._place}: too large; a record is at most 1 MiB")
        if _NOT_TEXT.search(line):
            raise UserError(f"{self._name}, line {self._line}: {_BAD_ENCODING}")
        return line

    def _document(self, line: str) -> object:
        """Read on from `line` until its brackets close."""
        lines: list[str] = []
        depth = 0
        while line:
            lines.append(line)
            depth += _brackets_opened(line)
            # Also try after 1, 2, 4… lines: that finds a fault early, in linear time.
            if depth <= 0 or len(lines).bit_count() == 1:
                try:
                    return self._decode("".join(lines))
                except EOFError:
                    pass
            line = self._next_line()
        return self._decode("".join(lines))

    def _decode(self, text: str) -> object:
        """Raises EOFError if `text` is sound so far but unfinished."""
        text = text.rstrip(_JSON_SPACE)
        try:
            return json.loads(text, object_pairs_hook=_without_repeats, parse_int=_short_number)
        except json.JSONDecodeError as error:
            if error.pos == len(text):
                raise EOFError from None
            place = f"line {self._start + error.lineno - 1}, column {error.colno}"
            cause = error.msg.removesuffix(" at").removesuffix(" starting")
            raise RecordError(f"not valid JSON at {place} ({cause})") from None
        except RecursionError:
            raise RecordError("the JSON is nested too deeply") from None


def _brackets_opened(line: str) -> int:
    bare = _STRING.sub("", line) if '"' in line else line
    return bare.count("{") + bare.count("[") - bare.count("}") - bare.count("]")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """With two decks in a record, a person could read one while the other is checked."""
    data: dict[str, Any] = {}
    for key, value in pairs:
        if key in data:
            raise RecordError(f"the key {key[:20]!r} appears twice")
        data[key] = value
    return data


def _short_number(digits: str) -> int:
    try:
        return int(digits)
    except ValueError:
        raise RecordError(f"a number of {len(digits)} digits is too long") from None
