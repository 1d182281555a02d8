"""What grows with the number of open games, and with the number of moves."""

import asyncio
import time
from contextlib import AsyncExitStack
from statistics import median

from tests.tools.benchmarks.crowd import mixed_sizes
from tests.tools.benchmarks.rows.waiting import play_and_time
from tests.tools.benchmarks.run import GROUPS, HOUR, Finding, spread
from tests.tools.benchmarks.seeding import sandbox_places, seed, set_pulse
from tests.tools.benchmarks.stage import open_stage

_MOST_GROWTH = 1.25
_MOST_MEGABYTES = 175
_FLAT = 1.05
_SAMPLES = 10
_LIVE_GROUPS = 10
_GAMES_IN_REACH = 2000  # more than are corrected while the row lasts


async def scale(run):
    idle_seconds = run.size(15, quick=3)
    async with AsyncExitStack() as stack:
        stages = [
            await stack.enter_async_context(
                open_stage(run, f"scale-{games}", run.database_with(games))
            )
            for games in _open_games(run)
        ]
        starts = await _in_turns(stages, run.rounds, _restart)
        for stage in stages:
            await stage.warm_up(run.warm_up_moves // 2)

        async def move_cost(stage):
            played = await stage.measure(run.round_moves * 2 // 3)
            return 1000 * played.cpu_seconds / played.moves

        costs = await _in_turns(stages, run.rounds, move_cost)
        idle = await asyncio.gather(*(_idle_cost(stage, idle_seconds) for stage in stages))
    yield _compared(run, "CPU a move", costs, "ms")
    yield _compared(run, "CPU while idle", idle, "ms a second")
    yield _compared(run, "From launch to the first answer", starts, "s")


async def outage(run):
    games, seconds = _open_games(run)[-1], run.size(8, quick=3)
    in_reach = min(_GAMES_IN_REACH, games // 2)
    async with open_stage(run, "outage", run.database_with(games)) as stage:
        places = sandbox_places(stage.sandbox, in_reach)
        seed(stage.database_url, places, time.time() - 2 * HOUR)
        set_pulse(stage.database_url, time.time() - HOUR)
        start_up = await stage.start_bot()
        start = time.monotonic()
        await stage.seat(mixed_sizes(_LIVE_GROUPS))
        answers, _ = await play_and_time(stage.crowd, seconds * _LIVE_GROUPS, rate=_LIVE_GROUPS)
        boards = [stage.sandbox.world.chats[place.chat_id].messages[0] for place in places]
        pace = sum(board.edits > 0 for board in boards) / (time.monotonic() - start)
    yield Finding(
        f"A start after an hour's outage, {games + in_reach:,} open games, limits lifted",
        f"first answer after {start_up:.2f} s; {pace:.0f} boards a second get their new deadline, "
        f"while taps are answered in {spread(answers)}",
    )


async def memory(run):
    games, moves = _open_games(run)[-1], run.size(100_000, quick=1_500)
    peak = await _peak_with_pictures(run, games)
    yield Finding(
        f"Peak memory, {games:,} open games, {GROUPS} groups playing, pictures",
        f"{peak:.0f} MB",
        f"at most {_MOST_MEGABYTES} MB",
        peak <= _MOST_MEGABYTES,
    )
    async with open_stage(run, "memory-text", run.database_with(games)) as stage:
        await _restart(stage)
        await stage.seat(mixed_sizes(GROUPS))
        samples, give_up_at = [], time.monotonic() + run.size(900, quick=90)
        while len(samples) < _SAMPLES and time.monotonic() < give_up_at:
            share = moves // _SAMPLES
            await stage.measure(share, until=lambda: time.monotonic() > give_up_at)
            samples.append(stage.processes[0].megabytes())
        made = stage.crowd.moves_counted
    shortfall = "" if made >= moves else f"; time ran out after {made:,} moves"
    yield Finding(
        f"Memory after each tenth of {moves:,} moves, {games:,} open games, text",
        f"{', '.join(f'{sample:.1f}' for sample in samples)} MB{shortfall}",
        f"flat: within {_FLAT - 1:.0%} of the first, and at most {_MOST_MEGABYTES} MB",
        not shortfall and max(samples) <= min(_FLAT * samples[0], _MOST_MEGABYTES),
    )


def _open_games(run):
    return run.size((1_000, 10_000, 100_000), quick=(1_000, 10_000))


async def _peak_with_pictures(run, games):
    async with open_stage(run, "memory-pictures", run.database_with(games)) as stage:
        await _restart(stage, pictures=True)
        await stage.warm_up(run.round_moves)
        return stage.processes[0].megabytes(peak=True)


async def _restart(stage, *, pictures=False):
    await stage.stop()
    set_pulse(stage.database_url, time.time())
    return await stage.start_bot(pictures=pictures)


async def _in_turns(stages, rounds, measure):
    """Each stage's median. Taking turns spreads a change in the machine's speed over all."""
    figures = [[await measure(stage) for stage in stages] for _ in range(rounds)]
    return [median(column) for column in zip(*figures, strict=True)]


async def _idle_cost(stage, seconds):
    cpu, start = stage.cpu_seconds(), time.monotonic()
    await asyncio.sleep(seconds)
    return 1000 * (stage.cpu_seconds() - cpu) / (time.monotonic() - start)


def _compared(run, measure, figures, unit):
    growth = figures[-1] / figures[0]
    return Finding(
        f"{measure} at {' / '.join(f'{games:,}' for games in _open_games(run))} open games",
        f"{growth:.2f} ×: {' / '.join(f'{figure:.2f}' for figure in figures)} {unit}",
        f"the last at most {_MOST_GROWTH} × the first",
        growth <= _MOST_GROWTH,
    )
