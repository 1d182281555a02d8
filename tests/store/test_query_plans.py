"""The statements that the bot really runs must not read a whole table that grows with its use."""

import re
from contextlib import contextmanager

import pytest
from sqlalchemy import Engine, event, text

from stortok_bot.model.clock import HOUR, MINUTE
from stortok_bot.sandbox import Sandbox
from stortok_bot.store.connecting import one_transaction
from tests.e2e.daily_scenes import keep_ready
from tests.e2e.harness import Bot, Clock
from tests.e2e.scenes import resign

pytestmark = pytest.mark.both_databases

SMALL = {"alembic_version", "pulse", "outages", "notes"}  # notes have a test of their own
_ON_ROWS = re.compile(r"(?:SELECT\b.*?\bFROM|UPDATE|DELETE FROM) \w+", re.DOTALL)
_FIRST_COLUMN = text("SELECT pg_get_indexdef(CAST(:index AS regclass), 1, true)")
_INDEXED_TABLE = text("SELECT tablename FROM pg_indexes WHERE indexname = :index")


@pytest.fixture
async def bot(database_url):
    clock = Clock()
    async with Sandbox(clock, flood=None) as sandbox:
        bot = Bot(sandbox, clock, database_url)
        await bot.start()
        yield bot
        await bot.stop()


@contextmanager
def captured():
    """Each statement that looks for rows, with values that it was given."""
    statements = {}

    def note(connection, cursor, statement, values, context, many):
        if _ON_ROWS.match(statement):
            statements[statement] = values[0] if many else values

    event.listen(Engine, "before_cursor_execute", note)
    try:
        yield statements
    finally:
        event.remove(Engine, "before_cursor_execute", note)


def scans(bot, statements, *, expected):
    """Pairs of a table that is read whole, and the statement that does it."""
    statements = dict(statements)
    for words in expected:
        assert any(words in statement for statement in statements), f"nothing ran with {words}"
    with one_transaction(bot.database_url, writing=False) as connection:
        scanned = _on_sqlite if connection.dialect.name == "sqlite" else _on_postgres
        return [
            (table, statement)
            for statement, values in statements.items()
            for table in scanned(connection, statement, values)
        ]


def large(found):
    return [(table, statement) for table, statement in found if table not in SMALL]


def _on_sqlite(connection, statement, values):
    for *_, step in connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", values):
        if step.startswith("SCAN") or "AUTOMATIC" in step:
            yield step.split()[1]


def _on_postgres(connection, statement, values):
    # With so few rows a scan is cheapest. Forbid it, and it remains only where no index fits.
    for method in ("seqscan", "hashjoin", "mergejoin"):
        connection.exec_driver_sql(f"SET LOCAL enable_{method} = off")
    [plan] = connection.exec_driver_sql(f"EXPLAIN (FORMAT JSON) {statement}", values).scalar()
    steps = [plan["Plan"]]
    for step in steps:
        steps += step.get("Plans", [])
        if step["Node Type"] == "Seq Scan":
            yield step["Relation Name"]
        elif index := step.get("Index Name"):
            # An index is read whole unless its first column is searched for.
            first = connection.execute(_FIRST_COLUMN, {"index": index}).scalar()
            if not re.search(rf"\({first} ", step.get("Index Cond", "")):
                yield connection.execute(_INDEXED_TABLE, {"index": index}).scalar()


@pytest.mark.parametrize(
    ("query", "table"),
    [
        ("SELECT id FROM tables WHERE revision = 3", "tables"),
        ("SELECT id FROM tables WHERE open_thread_id = 3", "tables"),
        ("SELECT count(*) FROM seats", "seats"),
    ],
)
async def test_a_scan_is_noticed(bot, query, table):
    with captured() as statements:
        bot.sql(query)
    assert large(scans(bot, statements, expected=[query])) == [(table, query)]


async def test_the_sweep_reminds_times_out_and_prunes_without_a_scan(bot):
    game = await bot.game(2, "10m")
    with captured() as statements:
        await bot.wait(11 * MINUTE)
    assert len(game.moves) == 1
    assert not large(scans(bot, statements, expected=["due_at <=", "DELETE FROM seen_updates"]))


async def test_the_sweep_prunes_notes_without_a_scan(bot):
    with captured() as statements:
        await bot.wait(2 * HOUR)
    assert "notes" not in dict(scans(bot, statements, expected=["DELETE FROM notes"]))


async def test_the_sweep_corrects_deadlines_after_an_outage_without_a_scan(bot):
    game = await bot.game(2)
    deadline = game.table.deadline
    await bot.stop()
    bot.clock.set(bot.clock.now + HOUR)
    with captured() as statements:
        await bot.start()
        await bot.say(game.users[0], "/help")  # the sweep waits until updates are heard
    assert game.table.deadline == deadline + HOUR
    found = large(scans(bot, statements, expected=["FROM outages", "tables.id >"]))
    assert not [statement for _, statement in found if "set_aside" not in statement]  # at the start


async def test_a_move_goes_through_the_outbox_without_a_scan(bot):
    game = await bot.game(3)
    with captured() as statements:
        await game.move()
    expected = ["UPDATE tables", "outbox.id >", "DELETE FROM outbox", "UPDATE seats"]
    assert not large(scans(bot, statements, expected=expected))


async def test_games_needs_no_scan(bot):
    game = await bot.game(2)
    with captured() as statements:
        await bot.say(game.users[0], "/games")
    assert not large(scans(bot, statements, expected=["seats.is_open", "FROM tables"]))


@pytest.mark.parametrize("in_group", [False, True])
async def test_stats_needs_no_scan(bot, in_group):
    game = await bot.game(2)
    await game.finish()
    with captured() as statements:
        await bot.say(game.users[0], "/stats", game.group if in_group else None)
    assert not large(scans(bot, statements, expected=["FROM standings", "tables.tallied"]))


async def test_the_deal_of_the_day_needs_no_scan(bot):
    keep_ready(bot, 1)
    group, (ann, _) = await bot.friends()
    with captured() as statements:
        await bot.say(ann, "/daily", group)
        await bot.say(ann, "/daily")
        await resign(bot, ann)
    assert not large(scans(bot, statements, expected=["UPDATE daily_tries", "FROM daily_lists"]))
