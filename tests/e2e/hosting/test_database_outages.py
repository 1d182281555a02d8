"""No update is confirmed unless it is in the real database, and no one update blocks the rest."""

import asyncio
import json
import shutil
import sqlite3
from contextlib import closing, contextmanager

import psycopg
import pytest

from stortok_bot.errors import UserError
from stortok_bot.store.backup import copy_database
from stortok_bot.store.connecting import sqlite_path
from tests.e2e.database_faults import outbox_refusing
from tests.e2e.harness import Bot, cards_in, move_buttons, turn_message
from tests.store.damage import damage_page
from tests.tools.process import eventually

pytestmark = pytest.mark.logs_errors


on_postgres = pytest.mark.parametrize("database_kind", ["postgres"])


@pytest.fixture
async def game(bot):
    return await bot.game()


@pytest.fixture
def take_in_vain(bot, game, caplog):
    """Taps Take, and sees that this is not confirmed and that the host is told why."""
    user = game.mover
    message = turn_message(user)

    async def take(cause):
        user.tap(message, move_buttons(message)["take"])
        tap = bot.sandbox.updates.last

        await eventually(lambda: tap.was_served and "unavailable" in caplog.text, "the outage")

        async def is_unhealthy():
            return cause in " ".join(await bot.app.find_trouble())

        await eventually(is_unhealthy, "the health check to fail")
        assert bot.sandbox.updates.is_pending(tap)
        assert any("Unhealthy" in line and cause in line for line in caplog.messages)

    return take


def moves_in(path):
    with closing(sqlite3.connect(path)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        [(document,)] = database.execute("SELECT document FROM tables")
    return json.loads(document)["game"]["moves"]


@contextmanager
def read_only(postgres, database_url):
    name = database_url.rpartition("/")[2]
    postgres.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    try:
        with postgres.database_down(database_url):
            pass  # as in a failover, everyone must connect anew
        yield
    finally:
        postgres.execute(f"ALTER DATABASE {name} RESET default_transaction_read_only")


@on_postgres
async def test_a_read_only_postgres_is_waited_out(bot, take_in_vain, postgres):
    with read_only(postgres, bot.database_url):
        await take_in_vain("read-only")
    await bot.settle()
    assert await bot.app.find_trouble() == []
    with psycopg.connect(bot.database_url) as connection:
        [(document,)] = connection.execute("SELECT document FROM tables")
    assert json.loads(document)["game"]["moves"] == ["take"]


async def test_a_damaged_page_stops_the_confirming(bot, take_in_vain):
    path = sqlite_path(bot.database_url)
    await bot.close()
    mend = damage_page(path, "tables")
    await bot.start()
    await take_in_vain("malformed")
    mend()
    await bot.settle()
    assert moves_in(path) == ["take"]


@pytest.mark.both_databases
async def test_a_missing_table_that_every_move_needs_is_waited_out(bot, game, take_in_vain):
    bot.sql("ALTER TABLE tables RENAME TO elsewhere")
    await take_in_vain("tables")
    bot.sql("ALTER TABLE elsewhere RENAME TO tables")
    await bot.settle()
    assert game.moves == ["take"]


async def test_a_file_that_is_taken_away_is_waited_for(bot, take_in_vain, tmp_path):
    path = sqlite_path(bot.database_url)
    await bot.close()
    await bot.start()
    path.rename(tmp_path / "away.db")
    await take_in_vain("deleted or replaced")
    assert not path.exists()
    (tmp_path / "away.db").rename(path)
    await bot.settle()
    assert moves_in(path) == ["take"]


async def test_a_file_that_is_replaced_gets_the_tap_after_a_restart(bot, take_in_vain, tmp_path):
    path = sqlite_path(bot.database_url)
    await bot.close()
    await bot.start()
    copy_database(path, tmp_path / "copy.db", may_overwrite=bool)
    (tmp_path / "copy.db").replace(path)
    await take_in_vain("deleted or replaced")
    await bot.stop()
    assert moves_in(path) == []  # nothing of the old file's WAL has leaked into it
    await bot.start()
    assert moves_in(path) == ["take"]


async def test_a_backup_that_is_copied_over_the_file_is_noticed(bot, take_in_vain, tmp_path):
    path = sqlite_path(bot.database_url)
    copy_database(path, tmp_path / "copy.db", may_overwrite=bool)
    shutil.copyfile(tmp_path / "copy.db", path)
    await take_in_vain("overwritten")
    await bot.stop()
    assert moves_in(path) == []


async def test_a_plain_copy_over_the_file_is_noticed_and_left_whole(bot, game, caplog, tmp_path):
    path, user = sqlite_path(bot.database_url), game.mover
    await bot.close()
    shutil.copyfile(path, tmp_path / "copy.db")
    await bot.start()
    await bot.tap(user, turn_message(user), "Take")
    await eventually(
        lambda: path.read_bytes()[:100] != (tmp_path / "copy.db").read_bytes()[:100], "a checkpoint"
    )
    await bot.say(user, "/help")
    shutil.copyfile(tmp_path / "copy.db", path)
    assert "overwritten" in " ".join(await bot.app.find_trouble())
    await bot.stop()
    assert moves_in(path) == []
    await bot.start()
    assert "was restored" in caplog.text


async def test_a_deleted_wal_file_loses_nothing(bot, game, tmp_path):
    path, user = sqlite_path(bot.database_url), game.mover
    await bot.close()
    await bot.start()
    (tmp_path / "stortok.db-wal").unlink()
    await bot.tap(user, turn_message(user), "Take")
    for name in ("stortok.db", "stortok.db-wal"):  # what a crash would leave
        shutil.copyfile(tmp_path / name, tmp_path / f"left-{name}")
    assert moves_in(path.with_name("left-stortok.db")) == ["take"]


@pytest.mark.both_databases
async def test_an_error_in_one_statement_fails_only_its_update(bot, game, caplog):
    bot.sql("ALTER TABLE outages RENAME TO elsewhere")
    bot.sql("UPDATE pulse SET last_outage_end = :soon", soon=bot.clock.now + 1)
    game.waiter.say("/hand")
    game.waiter.say("/id")
    await bot.sandbox.confirmed()
    bot.sql("ALTER TABLE elsewhere RENAME TO outages")
    await bot.settle()
    answers = " ".join(message.text for message in game.waiter.chat.bot_messages[-2:])
    assert "went wrong" in answers and "id is" in answers
    assert "A statement failed" in caplog.text and "unavailable" not in caplog.text


async def test_a_batch_that_runs_again_charges_the_throttle_once(bot, game, caplog):
    await bot.restart(stortok_rate_scale=1000)
    user, other, board = game.mover, game.waiter, game.board
    with outbox_refusing(bot, "chat_id", other.id):
        # The write lock holds the updates back, so that they share a batch.
        with closing(sqlite3.connect(sqlite_path(bot.database_url))) as blocker:
            blocker.execute("BEGIN IMMEDIATE")
            taps = [user.tap(board, "My hand") for _ in range(20)]
            other.say("/help")
            await eventually(lambda: bot.sandbox.updates.last.was_served, "the poll")
        await bot.settle()
    assert "failed and is set aside" in caplog.text
    assert all([cards_in((await tap).text) for tap in taps])
    assert "wait a moment" in (await bot.tap(user, board, "My hand")).text


@on_postgres
async def test_a_database_that_is_down_at_start_up_is_waited_for(sandbox, database_url, postgres):
    bot = Bot(sandbox, sandbox.world.now, database_url)
    with postgres.database_down(database_url):
        start = asyncio.create_task(bot.start())
        await bot.clock.has_sleeper()
    bot.clock.set(bot.clock.now + 1)
    await start
    assert (await bot.game()).mover
    await bot.close()


@on_postgres
async def test_a_wrong_database_name_is_not_waited_for(sandbox, database_url):
    with pytest.raises(UserError, match="does not exist"):
        await Bot(sandbox, sandbox.world.now, f"{database_url}_misspelt").start()


async def test_another_bots_update_ids_are_not_taken_for_repeats(bot, game, caplog):
    async with bot.stopped():
        bot.sql("UPDATE pulse SET first_bot_id = 42, latest_bot_id = 42")
        game.mover.say("/take")
        update_id = bot.sandbox.updates.last.body["update_id"]
        bot.sql("INSERT INTO seen_updates VALUES (:id, :now)", id=update_id, now=bot.clock.now)
    assert game.moves == ["take"] and "made by another bot (id 42)" in caplog.text
    await bot.restart()
    assert bot.sql("SELECT id FROM seen_updates") == [(update_id,)]
