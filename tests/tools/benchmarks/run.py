"""What the rows of one run share: its sizes, its folder, and the form of a result."""

import math
import os
import shutil
import time
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from stortok_bot.model.clock import HOUR
from stortok_bot.store.connecting import sqlite_path
from tests.tools.benchmarks.seeding import distant_places, seed


@dataclass(frozen=True)
class Sizes:
    groups: int = 50
    rounds: int = 3
    warm_up_moves: int = 1000
    round_moves: int = 1500
    baseline_moves: int = 500
    counted_turns: int = 60
    live_seconds: int = 70  # longer than the minute over which a group's limit is counted
    latency_seconds: int = 20
    open_games: tuple[int, ...] = (1_000, 10_000, 100_000)
    idle_seconds: int = 15
    outage_seconds: int = 8
    long_run_moves: int = 100_000
    deadlines: int = 10_000
    longest_seconds: int = 900  # for the long run, and for the deadlines


QUICK = Sizes(
    rounds=1,
    warm_up_moves=150,
    round_moves=400,
    baseline_moves=150,
    counted_turns=10,
    live_seconds=10,
    latency_seconds=4,
    open_games=(1_000, 10_000),
    idle_seconds=3,
    outage_seconds=3,
    long_run_moves=1_500,
    deadlines=500,
    longest_seconds=90,
)


class Finding(NamedTuple):
    measure: str
    target: str
    result: str
    met: bool | None = None  # None where there is only something to report


class Run:
    def __init__(self, sizes, folder, wrapper):
        self.sizes, self.folder, self.wrapper = sizes, folder, wrapper
        self.numbers = count(1)
        self._seeded = {}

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
