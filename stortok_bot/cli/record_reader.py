"""Records from a file or a pipe, each handed over as soon as its last line is in."""

import codecs
import json
import re
from collections.abc import Iterator
from io import BufferedReader, IncrementalNewlineDecoder
from typing import Any, Final

from engine.record import Record, RecordError, parse_record
from stortok_bot.errors import UserError

MAX_RECORD_BYTES: Final = 1024 * 1024

_STDIN: Final = 0
_BLANK: Final = re.compile(r"[\s\ufeff]*")  # files that were joined have a byte-order mark each


def read_records(file: str) -> Iterator[tuple[str, Record]]:
    """Each record, after the place where it starts. `-` is standard input."""
    name = "standard input" if file == "-" else file
    line, found = 1, 0
    try:
        with open(_STDIN if file == "-" else file, "rb", closefd=file != "-") as stream:
            text = ""
            for piece, is_last in _pieces(stream):
                text += piece
                while True:
                    rest = _BLANK.sub("", text, count=1)
                    line, text = line + text.count("\n", 0, len(text) - len(rest)), rest
                    if not text or (first := _first_document(text, line, is_last)) is None:
                        break
                    data, end = first
                    yield f"{name}, record at line {line}", parse_record(data)
                    line, text, found = line + text.count("\n", 0, end), text[end:], found + 1
    except OSError as error:
        raise UserError(f"cannot read {name}: {error.strerror}") from None
    except UnicodeError:
        raise UserError(f"{name}, line {line}: this is not text in UTF-8 or UTF-16") from None
    except RecordError as error:
        raise UserError(f"{name}, record at line {line}: {error}") from None
    if not found:
        raise UserError(f"{name} is empty: it holds no record")


def _pieces(stream: BufferedReader) -> Iterator[tuple[str, bool]]:
    """The text as it arrives. Bad bytes are let through, to be found in their own record."""
    decoder = codecs.getincrementaldecoder(json.detect_encoding(stream.peek(4)))("surrogateescape")
    decode = IncrementalNewlineDecoder(decoder, translate=True).decode
    while piece := stream.read1(2**16):
        yield decode(piece), False
    yield decode(b"", final=True), True


def _first_document(text: str, line: int, is_all: bool) -> tuple[object, int] | None:
    """Its data and its length, or None if more of it may come."""
    whole_lines = (text if is_all else text[: text.rfind("\n") + 1]).rstrip()
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats, parse_int=_short_number)
    try:
        data, end = decoder.raw_decode(whole_lines)
    except json.JSONDecodeError as error:
        if error.pos < len(whole_lines):
            place = f"line {line + error.lineno - 1}, column {error.colno}"
            cause = error.msg.removesuffix(" at").removesuffix(" starting")
            raise RecordError(f"not valid JSON at {place} ({cause})") from None
        if is_all:
            raise RecordError("the JSON stops before the record is complete") from None
        data, end = None, 0
    except RecursionError:
        raise RecordError("the JSON is nested too deeply") from None
    if len(text[: end or None].encode()) > MAX_RECORD_BYTES:
        raise RecordError("too large; a record is at most 1 MiB")
    return (data, end) if end else None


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
