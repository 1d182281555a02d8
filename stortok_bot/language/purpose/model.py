"""The trained weights, and the scores that they give a sentence. `make model` writes the file."""

import json
import struct
from array import array
from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from math import sqrt
from typing import Final
from zipfile import ZipFile
from zlib import crc32

from stortok_bot.language.purpose.features import Features

WEIGHTS_FILE: Final = files(__package__).joinpath("weights.zip")

# The labels of examples that are no chat command.
PLAY: Final = "move"
TAKE: Final = "take"
CHATTER: Final = "none"


@dataclass(frozen=True, slots=True)
class Scores:
    """Margins: about 1 or more for a typical example of the class, -1 or less for any other."""

    purposes: Mapping[str, float]
    questions: Mapping[str, float]  # which one-sentence answer fits; "" for none
    meant: float  # whether the move that the grammar found is meant as one


class Model:
    def __init__(self, archive: ZipFile) -> None:
        header, keys = json.loads(archive.read("header.json")), archive.read("keys")
        self.fingerprint: str = header["fingerprint"]
        self.familiar = frozenset[str](header["familiar"])
        self._purposes: list[str] = header["purposes"]
        self._questions: list[str] = header["questions"]
        self._biases: list[float] = header["biases"]
        self._unit: float = header["unit"]
        self._keys = array("L", (key for (key,) in struct.iter_unpack("<I", keys)))
        self._rows = archive.read("rows")  # for each key in order, a signed byte for each score

    def scores(self, features: Features) -> Scores:
        totals, width = self._biases, len(self._biases)
        for part in filter(None, features):
            weights = array("b", b"".join([self._row(key_of(name), width) for name in part]))
            scale = self._unit / sqrt(len(part))
            totals = [total + scale * sum(weights[at::width]) for at, total in enumerate(totals)]
        row = iter(totals)
        return Scores(
            {purpose: next(row) for purpose in self._purposes},
            {question: next(row) for question in self._questions},
            next(row),
        )

    def _row(self, key: int, width: int) -> bytes:
        at = bisect_left(self._keys, key)
        known = at < len(self._keys) and self._keys[at] == key
        return self._rows[at * width : (at + 1) * width] if known else b""


def key_of(feature: str) -> int:
    return crc32(feature.encode())


@cache
def trained_model() -> Model:
    with WEIGHTS_FILE.open("rb") as file, ZipFile(file) as archive:
        return Model(archive)
