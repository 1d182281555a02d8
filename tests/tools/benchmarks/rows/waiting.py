"""How long players wait: at a live table under Telegram's limits, and at a busy bot."""

import asyncio
import math
import re
import time

from tests.tools.benchmarks.crowd import NAMES
from tests.tools.benchmarks.run import Finding, look, percentile, spread
from tests.tools.benchmarks.stage import open_stage

_API_LATENCY = 0.05
_BUSY_RATE = 50
_MOST_BOARD_LAG = 4
# The board waits for seconds at a time, so a message held behind it would be later than this.
_HELD_AFTER = 1
_STEP = re.compile(rf"^({'|'.join(NAMES)}) (?:took|(?:led|played) (\w+[♠♥♦♣]))", re.MULTILINE)


async def live(run):
    seconds = run.size(70, quick=10)  # longer than the minute over which a group's limit is counted
    async with open_stage(run, "live", limits=True, latency=_API_LATENCY) as stage:
        await stage.start_bot(pictures=True)
        await stage.seat([len(NAMES)])
        board = _BoardWatch(stage.crowd.parties[0].group)
        await stage.measure(seconds, rate=1, watch=board.moves.append)
        refusals = sum(n for (_, status), n in stage.sandbox.counts.items() if status == 429)
    delays, lags = _delays(board.moves), board.lags()
    setting = f"Real limits, 5 players, {len(board.moves)} moves at one a second, pictures"
    yield Finding(f"{setting}: answers of 429", str(refusals), "none", not refusals)
    yield Finding(
        "The same: from a tap to the next player's message",
        spread(delays),
        f"never behind a board edit: under {_HELD_AFTER} s",
        max(delays) < _HELD_AFTER,
    )
    yield Finding(
        "The same: from a tap until the board shows it",
        f"median {percentile(lags, 0.5):.2f} s, worst {max(lags):.2f} s",
        f"at most {_MOST_BOARD_LAG} s",
        max(lags) <= _MOST_BOARD_LAG,
    )


async def latency(run):
    bound = 4 * _API_LATENCY
    for pictures in (False, True):
        moves = []
        async with open_stage(run, f"latency-{look(pictures)}", latency=_API_LATENCY) as stage:
            await stage.start_bot(pictures=pictures)
            await stage.warm_up(run.warm_up_moves // 2)
            count = run.size(20, quick=4) * _BUSY_RATE
            await stage.measure(count, rate=_BUSY_RATE, watch=moves.append)
        delays, rate = _delays(moves), (len(moves) - 1) / (moves[-1].made_at - moves[0].made_at)
        yield Finding(
            f"From a tap to the next player's message, {_BUSY_RATE} moves a second, "
            f"{_API_LATENCY * 1000:.0f} ms API latency, {look(pictures)}",
            f"{spread(delays)}, in {len(delays)} moves at {rate:.1f} a second",
            f"p99 at most {bound * 1000:.0f} ms",
            percentile(delays, 0.99) <= bound and rate >= 0.95 * _BUSY_RATE,
        )


async def play_and_time(crowd, most, **manner):
    """For each tap the seconds until its answer, and for each move until the next message."""
    moves, timers = [], []

    def watch(move):
        moves.append(move)
        timers.append(asyncio.create_task(_answer_time(move)))

    await crowd.play(most, watch=watch, **manner)
    return await asyncio.gather(*timers), _delays(moves)


async def _answer_time(move):
    try:
        await move.tap.wait(timeout=15)
    except TimeoutError:
        return math.inf
    return time.monotonic() - move.made_at


def _delays(moves):
    return [move.delay for move in moves if not move.ended_game]


class _BoardWatch:
    """Tells from the last moves that a board lists how far it has come."""

    def __init__(self, group):
        self.moves = []
        self._shown_at = []
        group.listeners.append(self._read)

    def lags(self):
        shown_at = self._shown_at + [math.inf] * (len(self.moves) - len(self._shown_at))
        return [at - move.made_at for move, at in zip(self.moves, shown_at, strict=True)]

    def _read(self, event, message):
        listed = _STEP.findall(message.text)
        made = [(move.name, "" if "Take" in move.label else move.label) for move in self.moves]
        # The earliest fit, so that a repeated run of moves never flatters the board.
        for end in range(len(self._shown_at) + 1, len(made) + 1):
            if listed and made[:end][-len(listed) :] == listed:
                self._shown_at += [time.monotonic()] * (end - len(self._shown_at))
                return
