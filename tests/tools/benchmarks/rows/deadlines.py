"""Thousands of clocks that run out in the same instant, while other groups play."""

import asyncio
import gc
import time
from collections import Counter

from stortok_bot.model.board import Mover
from stortok_bot.store.connecting import one_transaction
from stortok_bot.store.transaction import Transaction
from tests.tools.benchmarks.crowd import BenchError, mixed_sizes, offered_turn
from tests.tools.benchmarks.rows.waiting import play_and_time
from tests.tools.benchmarks.run import Finding, spread
from tests.tools.benchmarks.seeding import OPTIONS, sandbox_places, seed
from tests.tools.benchmarks.stage import open_stage

_LIVE_GROUPS = 10
_SLOWEST_ANSWER = 1
_SECONDS_TO_START = 20
_SEEDED_A_SECOND = 1000


async def deadlines(run):
    count, longest = run.size(10_000, quick=500), run.size(900, quick=90)
    async with open_stage(run, "deadlines") as stage:
        places = sandbox_places(stage.sandbox, count)
        gc.freeze()  # a pause to walk all these chats would count as the bot's
        due = time.time() + _SECONDS_TO_START + count / _SEEDED_A_SECOND
        moves_before = seed(stage.database_url, places, due - OPTIONS.pace, reminded=True)
        calls = _count_calls_to_play(stage.sandbox, moves_before)
        await stage.start_bot()
        await stage.seat(mixed_sizes(_LIVE_GROUPS))
        await stage.measure(2 * _LIVE_GROUPS)
        if time.time() > due:
            raise BenchError("the deadlines fell due before play had begun")
        await asyncio.sleep(due - time.time())
        answers, delays = await play_and_time(
            stage.crowd,
            longest * _LIVE_GROUPS,
            rate=_LIVE_GROUPS,
            until=lambda: len(calls) == count or time.time() > due + longest,
        )
        seconds = time.time() - due
        if len(calls) == count:
            await stage.settle()
        peak = stage.processes[0].megabytes(peak=True)
    gc.unfreeze()
    once = sum(calls[key] == 1 for key in _timed_out_once(stage.database_url, moves_before))
    yield Finding(
        f"{count:,} deadlines due at once, limits lifted, text",
        f"{once:,} made one timeout move and called the next player once, in {seconds:.1f} s; "
        f"peak memory {peak:.0f} MB",
        "each handled once",
        once == count,
    )
    yield Finding(
        f"Meanwhile: answers to {_LIVE_GROUPS} live taps a second",
        f"{spread(answers)}, in {len(answers)} taps; the next player's message: {spread(delays)}",
        f"within {_SLOWEST_ANSWER} s",
        max(answers) <= _SLOWEST_ANSWER,
    )


def _count_calls_to_play(sandbox, table_ids):
    calls = Counter()

    def read(event, message):
        if event != "delete" and (offered := offered_turn(message)) and offered[0] in table_ids:
            calls[offered[0]] += 1

    sandbox.listeners.append(read)
    return calls


def _timed_out_once(database_url, moves_before):
    with one_transaction(database_url, writing=False) as connection:
        tables = Transaction(connection, None).tables
        for table_id, before in moves_before.items():
            game = tables.get(table_id).game
            if len(game.moves) == before + 1 and game.recent[-1].mover is Mover.TIMEOUT:
                yield table_id
