"""The trained weights, and the scores that they give a sentence. `make model` writes the file."""

import json
import struct
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from math import sqrt
from typing import Final
from zipfile import ZipFile
from zlib import crc32

from stortok_bot.language.purpose.features import Features

WEIGHTS_FILE: Final = files(__package__).joinpath("weights.zip")
ZERO: Final = 128  # the byte that stands for a weight of nothing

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
        width = len(self._biases)  # a byte for each score
        with archive.open("rows") as rows:  # read row by row, so that they are never held twice
            self._rows = {key: rows.read(width) for (key,) in struct.iter_unpack("<I", keys)}

    def scores(self, features: Features) -> Scores:
        totals, width = self._biases, len(self._biases)
        for part in filter(None, features):
            rows = b"".join(filter(None, map(self._rows.get, keys_of(part))))
            scale, zero = self._unit / sqrt(len(part)), ZERO * len(rows) // width
            totals = [
                total + scale * (sum(rows[at::width]) - zero) for at, total in enumerate(totals)
            ]
        row = iter(totals)
        return Scores(
            {purpose: next(row) for purpose in self._purposes},
            {question: next(row) for question in self._questions},
            next(row),
        )


def keys_of(features: Iterable[str]) -> Iterator[int]:
    return map(crc32, map(str.encode, features))


@cache
def trained_model() -> Model:
    with WEIGHTS_FILE.open("rb") as file, ZipFile(file) as archive:
        return Model(archive)
