"""What a move costs in CPU: against the baseline, and on PostgreSQL."""

from statistics import median

from tests.tools.benchmarks.run import GROUPS, Finding, look
from tests.tools.benchmarks.stage import open_stage
from tests.tools.postgres import Cluster, find_programs


async def text(run):
    yield await _against_baseline(run, pictures=False, target=2.5)


async def pictures(run):
    yield await _against_baseline(run, pictures=True, target=1.25)


async def postgres(run):
    if find_programs() is None:
        yield Finding("PostgreSQL", "not measured: PostgreSQL is not installed")
        return
    with Cluster(durable=True) as cluster:
        for count, processes in ((1, "one webhook process"), (2, "two webhook processes")):
            async with open_stage(run, "postgres", cluster.new_database()) as stage:
                await stage.start_webhooks(count)
                await stage.warm_up(run.warm_up_moves // 2)
                rounds = [await stage.measure(run.round_moves // 2) for _ in range(run.rounds)]
            yield Finding(
                f"PostgreSQL with fsync, {processes}, {GROUPS} groups, text",
                f"{_per_cpu_second(rounds):.0f} moves per CPU second, the server's CPU left out; "
                f"{_per_second(rounds):.0f} a second",
            )


async def _against_baseline(run, *, pictures, target):
    ours, theirs = [], []
    async with open_stage(run, look(pictures)) as bot, open_stage(run, "baseline") as baseline:
        await bot.start_bot(pictures=pictures)
        await baseline.start_baseline()
        await bot.warm_up(run.warm_up_moves)
        await baseline.warm_up(GROUPS)
        # In turns, so that a change in the machine's speed hits both.
        for _ in range(run.rounds):
            theirs.append(await baseline.measure(run.size(500, quick=150)))
            ours.append(await bot.measure(run.round_moves))
    ratios = [
        _per_cpu_second([our]) / _per_cpu_second([their])
        for our, their in zip(ours, theirs, strict=True)
    ]
    our_rate, their_rate = _per_cpu_second(ours), _per_cpu_second(theirs)
    messages = sum(each.messages for each in ours) / sum(each.moves for each in ours)
    return Finding(
        f"Moves per CPU second, SQLite, {GROUPS} groups, limits lifted, {look(pictures)}",
        f"{our_rate:.0f} against the baseline's {their_rate:.0f}, or {our_rate / their_rate:.2f} × "
        f"(single rounds {min(ratios):.2f} to {max(ratios):.2f}); "
        f"{_per_second(ours):.0f} a second; {messages:.2f} messages a move, with deals and endings",
        f"at least {target} × the baseline",
        our_rate / their_rate >= target,
    )


def _per_cpu_second(rounds):
    return median(each.moves / each.cpu_seconds for each in rounds)


def _per_second(rounds):
    return median(each.moves / each.seconds for each in rounds)
