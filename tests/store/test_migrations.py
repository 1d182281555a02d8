"""Migrations match the models, and what each schema stored opens whole in this version."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlmodel import SQLModel

from engine.record import replay
from stortok_bot.sandbox import Sandbox
from stortok_bot.store.connecting import one_transaction
from stortok_bot.store.migrating import upgrade
from tests.e2e.harness import Bot, Clock
from tests.store.stored import STORED, Cast

REVISIONS = [
    s.revision for s in ScriptDirectory(Path(__file__).parents[2] / "alembic").walk_revisions()
]


@pytest.mark.both_databases
def test_the_migrations_build_what_the_models_describe(empty_database_url):
    upgrade(empty_database_url)
    upgrade(empty_database_url)
    with one_transaction(empty_database_url, writing=False) as connection:
        assert compare_metadata(MigrationContext.configure(connection), SQLModel.metadata) == []


@pytest.mark.parametrize("revision", REVISIONS)
async def test_a_stored_database_opens_and_its_games_go_on(revision, tmp_path, caplog):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((STORED / f"{revision}.sql").read_text(encoding="utf-8"))
        phases = dict(old.execute("SELECT id, phase FROM tables"))
        [(stopped_at,)] = old.execute("SELECT alive_at FROM pulse")
        old.execute("DELETE FROM seen_updates")  # the sandbox counts its updates from the start
        old.commit()
    assert set(phases.values()) == {"lobby", "break", "playing", "finished", "cancelled"}

    async with Sandbox(Clock(stopped_at + 60), flood=None) as sandbox:
        cast = Cast(sandbox)
        bot = Bot(sandbox, sandbox.world.now, f"sqlite:///{tmp_path / 'old.db'}")
        await bot.start()
        tables = [bot.stored(table_id) for table_id in phases]
        assert [table.phase for table in tables] == list(phases.values())
        assert all(replay(t.record())[0] == t.game.state for t in tables if t.game)
        await bot.say(cast.users[0], "/settings")
        assert cast.users[0].chat.find("Europe/Stockholm")
        await bot.wait(20 * 24 * 3600)
        assert all(
            bot.stored(t.id).phase == "finished"
            for t in tables
            if t.phase == "playing" and not t.solo
        )
        await bot.close()
    assert "ERROR" not in caplog.text
