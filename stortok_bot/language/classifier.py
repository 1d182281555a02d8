"""A linear model of what a text is for. It may veto or suggest, and `make model` trains it."""

import json
import struct
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from math import sqrt
from typing import Final, TypeAlias
from zipfile import ZipFile
from zlib import crc32

from stortok_bot.language.features import Features

WEIGHTS_FILE: Final = files(__package__).joinpath("weights.zip")
ZERO: Final = 128  # the byte that stands for a weight of nothing

# The purposes that are neither a command nor, as `?trump` is, the topic of a question.
PLAY: Final = "move"
TAKE: Final = "take"
CHATTER: Final = "none"
ANY_MOVE: Final = "any move"  # scored against all else, among the texts that name a move

# By purpose: about 1 or more for a typical example of it, and -1 or less for any other.
Margins: TypeAlias = dict[str, float]


class Classifier:
    def __init__(self, archive: ZipFile) -> None:
        header, keys = json.loads(archive.read("header.json")), archive.read("keys")
        self.fingerprint: str = header["fingerprint"]
        self.familiar = frozenset[str](header["familiar"])  # the stems that requests use
        self.ordinary = frozenset[str](header["ordinary"])  # the words of chatter
        self._purposes: list[str] = header["purposes"]
        self._biases: list[float] = header["biases"]
        self._unit: float = header["unit"]
        width = len(self._biases)  # a byte for each purpose
        with archive.open("rows") as rows:  # read row by row, so that they are never held twice
            self._rows = {key: rows.read(width) for (key,) in struct.iter_unpack("<I", keys)}

    def margins(self, features: Features) -> Margins:
        totals, width = self._biases, len(self._biases)
        for part in filter(None, features):
            rows = b"".join(filter(None, map(self._rows.get, hashes_of(part))))
            scale, zero = self._unit / sqrt(len(part)), ZERO * len(rows) // width
            totals = [
                total + scale * (sum(rows[at::width]) - zero) for at, total in enumerate(totals)
            ]
        return dict(zip(self._purposes, totals, strict=True))


def hashes_of(features: Iterable[str]) -> Iterator[int]:
    return map(crc32, map(str.encode, features))


@cache
def trained_classifier() -> Classifier:
    with WEIGHTS_FILE.open("rb") as file, ZipFile(file) as archive:
        return Classifier(archive)
