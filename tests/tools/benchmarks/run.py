"""What the rows of one run share: its folder, its databases, and the form of a result."""

import math
import os
import shutil
import time
from itertools import count
from typing import NamedTuple

from stortok_bot.store.connecting import sqlite_path
from tests.tools.benchmarks.seeding import distant_places, seed

GROUPS = 50  # that play at once, in the rows that keep the bot busy
HOUR = 3600


class Finding(NamedTuple):
    measure: str
    result: str
    target: str = ""  # named after the table if it is not met
    met: bool = True


class Run:
    def __init__(self, folder, *, quick, wrapper=()):
        self.folder, self.wrapper, self._quick = folder, wrapper, quick
        self.numbers = count(1)
        self.rounds = self.size(3, quick=1)
        self.warm_up_moves = self.size(1000, quick=150)
        self.round_moves = self.size(1500, quick=400)
        self._seeded = {}

    def size(self, full, *, quick):
        return quick if self._quick else full

    def new_database(self):
        return f"sqlite:///{self.folder / f'{next(self.numbers)}.db'}"

    def database_with(self, open_games):
        """A copy of its own. Its turns began two hours ago, and are far from their deadlines."""
        if open_games not in self._seeded:
            self._seeded[open_games] = original = self.new_database()
            seed(original, distant_places(open_games), time.time() - 2 * HOUR)
        copy = self.new_database()
        shutil.copy(sqlite_path(self._seeded[open_games]), sqlite_path(copy))
        with sqlite_path(copy).open("rb") as file:
            os.fsync(file)  # or the bot's first checkpoint would wait for all of it
        return copy


def percentile(values, share):
    return sorted(values)[math.ceil(share * len(values)) - 1]


def spread(seconds):
    p50, p99, worst = (percentile(seconds, share) * 1000 for share in (0.5, 0.99, 1))
    return f"p50 {p50:.0f} ms, p99 {p99:.0f} ms, worst {worst:.0f} ms"


def look(pictures):
    return "pictures" if pictures else "text"
