"""What a move costs in CPU: against the baseline, and on PostgreSQL."""

from statistics import median

from tests.postgres import Cluster, find_programs
from tests.tools.benchmarks.crowd import mixed_sizes
from tests.tools.benchmarks.run import Finding, look
from tests.tools.benchmarks.stage import open_stage


async def text(run):
    yield await _against_baseline(run, pictures=False, target=2.5)


async def pictures(run):
    yield await _against_baseline(run, pictures=True, target=1.25)


async def postgres(run):
    if find_programs() is None:
        yield Finding("PostgreSQL", "report", "not measured: PostgreSQL is not installed")
        return
    sizes = run.sizes
    with Cluster(durable=True) as cluster:
        for count, processes in ((1, "one webhook process"), (2, "two webhook processes")):
            async with open_stage(run, "postgres", cluster.new_database()) as stage:
                await stage.start_webhooks(count)
                await warm_up(stage, sizes.groups, sizes.warm_up_moves // 2)
                rounds = [await stage.measure(sizes.round_moves // 2) for _ in range(sizes.rounds)]
            yield Finding(
                f"PostgreSQL with fsync, {processes}, {sizes.groups} groups, text",
                "report",
                f"{_per_cpu_second(rounds):.0f} moves per CPU second, the server's CPU left out; "
                f"{_per_second(rounds):.0f} a second",
            )


async def warm_up(stage, groups, moves):
    await stage.seat(mixed_sizes(groups))
    await stage.measure(moves)


async def _against_baseline(run, *, pictures, target):
    sizes, ours, theirs = run.sizes, [], []
    async with open_stage(run, look(pictures)) as bot, open_stage(run, "baseline") as baseline:
        await bot.start_bot(pictures=pictures)
        await baseline.start_baseline()
        await warm_up(bot, sizes.groups, sizes.warm_up_moves)
        await warm_up(baseline, sizes.groups, sizes.groups)
        # In turns, so that a change in the machine's speed hits both.
        for _ in range(sizes.rounds):
            theirs.append(await baseline.measure(sizes.baseline_moves))
            ours.append(await bot.measure(sizes.round_moves))
    ratios = [
        _per_cpu_second([our]) / _per_cpu_second([their])
        for our, their in zip(ours, theirs, strict=True)
    ]
    messages = sum(each.messages for each in ours) / sum(each.moves for each in ours)
    return Finding(
        f"Moves per CPU second, SQLite, {sizes.groups} groups, limits lifted, {look(pictures)}",
        f"at least {target} × the baseline",
        f"{median(ratios):.2f} × (rounds {min(ratios):.2f} to {max(ratios):.2f}): "
        f"{_per_cpu_second(ours):.0f} against {_per_cpu_second(theirs):.0f}; "
        f"{_per_second(ours):.0f} a second; {messages:.2f} messages a move, with deals and endings",
        median(ratios) >= target,
    )


def _per_cpu_second(rounds):
    return median(each.moves / each.cpu_seconds for each in rounds)


def _per_second(rounds):
    return median(each.moves / each.seconds for each in rounds)
