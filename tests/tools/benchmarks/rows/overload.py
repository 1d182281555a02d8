"""More live games than Telegram's overall limit can carry."""

import asyncio
import time
from itertools import pairwise
from random import Random

from tests.tools.benchmarks.crowd import Crowd, mixed_sizes
from tests.tools.benchmarks.run import GROUPS, Finding, percentile
from tests.tools.benchmarks.stage import open_stage

_PONDERING = (2, 6)
_MOST_TURN_DELAY = 5
_MOST_BOARD_AGE = 30


async def overload(run):
    seconds = run.size(120, quick=30)
    async with open_stage(run, "overload", limits=True, latency=0.05) as stage:
        await stage.start_bot()
        crowd = _Unhurried(stage.sandbox, mixed_sizes(GROUPS), stage.processes[0].check_alive)
        await crowd.gather()
        await stage.settle()
        board_ages = await crowd.play_for(seconds)
        refusals = sum(n for (_, status), n in stage.sandbox.counts.items() if status == 429)
    delays = [move.delay for move in crowd.moves if not move.ended_game]
    p50, p95, worst = (percentile(delays, share) for share in (0.5, 0.95, 1))
    yield Finding(
        f"Real limits, {GROUPS} groups that move every 2 to 6 s: from a tap to the next turn",
        f"p50 {p50:.1f} s, p95 {p95:.1f} s, worst {worst:.1f} s, in {len(delays)} moves; "
        f"{refusals} answers of 429",
        f"p95 at most {_MOST_TURN_DELAY} s",
        p95 <= _MOST_TURN_DELAY,
    )
    yield Finding(
        "The same: a board's age when it is next edited",
        f"median {percentile(board_ages, 0.5):.1f} s, worst {max(board_ages):.1f} s",
        f"at most {_MOST_BOARD_AGE} s",
        max(board_ages) <= _MOST_BOARD_AGE,
    )


class _Unhurried(Crowd):
    """Each player ponders, and then moves."""

    def __init__(self, *arguments):
        self.moves, self._dice, self._playing = [], Random(1), False
        super().__init__(*arguments)

    async def play_for(self, seconds):
        """Returns the seconds for which each board stood unchanged, each time."""
        edited_at = [self._watch_board(party.group) for party in self.parties]
        self._playing = True
        while self._ready:
            self.on_turn(self._ready.popleft())
        await asyncio.sleep(seconds)
        self._playing = False
        ages = [b - a for times in edited_at for a, b in pairwise([*times, time.monotonic()])]
        await self.gather()
        return ages

    def on_turn(self, party):
        if self._playing:
            pause = self._dice.uniform(*_PONDERING)
            asyncio.get_running_loop().call_later(pause, self._move, party)
        else:
            super().on_turn(party)

    def _move(self, party):
        self.moves.append(party.move(self._dice))

    def _watch_board(self, group):
        times = [time.monotonic()]
        group.listeners.append(lambda event, _: event == "edit" and times.append(time.monotonic()))
        return times
