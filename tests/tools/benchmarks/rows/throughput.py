"""What a move costs in CPU: against the baseline, with pictures, and on PostgreSQL."""

from statistics import median

from tests.tools.benchmarks.run import GROUPS, Finding
from tests.tools.benchmarks.stage import open_stage
from tests.tools.postgres import Cluster, find_programs

_LEAST_LEAD_ON_THE_BASELINE = 3.5
_MOST_COST_OF_PICTURES = 1.2


async def text(run):
    ours, theirs = [], []
    async with open_stage(run, "text") as bot, open_stage(run, "baseline") as baseline:
        await bot.start_bot(pictures=False)
        await baseline.start_baseline()
        await bot.warm_up(run.warm_up_moves)
        await baseline.warm_up(GROUPS)
        # In turns, so that a change in the machine's speed hits both.
        for _ in range(run.rounds):
            theirs.append(await baseline.measure(run.size(500, quick=150)))
            ours.append(await bot.measure(run.round_moves))
    our_rate, their_rate = _per_cpu_second(ours), _per_cpu_second(theirs)
    messages = sum(each.messages for each in ours) / sum(each.moves for each in ours)
    yield Finding(
        f"Moves per CPU second, SQLite, {GROUPS} groups, limits lifted, text",
        f"{our_rate:.0f} against the baseline's {their_rate:.0f}, or {our_rate / their_rate:.2f} × "
        f"({_single_rounds(ours, theirs)}); "
        f"{_per_second(ours):.0f} a second; {messages:.2f} messages a move, with deals and endings",
        f"at least {_LEAST_LEAD_ON_THE_BASELINE} × the baseline",
        our_rate / their_rate >= _LEAST_LEAD_ON_THE_BASELINE,
    )


async def pictures(run):
    plain, pictured = [], []
    async with open_stage(run, "text") as without, open_stage(run, "pictures") as bot:
        await without.start_bot(pictures=False)
        await bot.start_bot(pictures=True)
        await without.warm_up(run.warm_up_moves)
        await bot.warm_up(run.warm_up_moves)
        for _ in range(run.rounds * 3):
            plain.append(await without.measure(run.round_moves // 3))
            pictured.append(await bot.measure(run.round_moves // 3))
    cost, text_cost = 1000 / _per_cpu_second(pictured), 1000 / _per_cpu_second(plain)
    yield Finding(
        f"CPU a move with pictures, SQLite, {GROUPS} groups, limits lifted",
        f"{cost:.2f} ms against {text_cost:.2f} ms in text, or {cost / text_cost:.2f} × "
        f"({_single_rounds(plain, pictured)})",
        f"at most {_MOST_COST_OF_PICTURES} × text",
        cost / text_cost <= _MOST_COST_OF_PICTURES,
    )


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


def _single_rounds(faster, slower):
    ratios = [
        _per_cpu_second([fast]) / _per_cpu_second([slow])
        for fast, slow in zip(faster, slower, strict=True)
    ]
    return f"single rounds {min(ratios):.2f} to {max(ratios):.2f}"


def _per_cpu_second(rounds):
    return median(each.moves / each.cpu_seconds for each in rounds)


def _per_second(rounds):
    return median(each.moves / each.seconds for each in rounds)
