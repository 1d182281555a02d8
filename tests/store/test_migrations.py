"""Migrations match the models, and what each schema stored opens whole in this version."""

import json
from random import Random

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlmodel import SQLModel

from stortok_bot.sandbox import Sandbox
from stortok_bot.store.connecting import one_transaction
from stortok_bot.store.migrating import upgrade
from tests.e2e.harness import Bot, Clock
from tests.store.restoring import STORED, is_played_by_the_rules, restore
from tests.store.stored import Cast
from tests.tools.process import CHECKOUT

SAVED_REVISIONS = sorted(path.stem for path in STORED.glob("????.sql"))


@pytest.mark.both_databases
def test_the_migrations_build_what_the_models_describe(empty_database_url):
    upgrade(empty_database_url)
    upgrade(empty_database_url)
    with one_transaction(empty_database_url, writing=False) as connection:
        assert compare_metadata(MigrationContext.configure(connection), SQLModel.metadata) == []


def test_a_database_of_the_newest_schema_is_saved_for_later_versions():
    newest = max(path.name[:4] for path in (CHECKOUT / "alembic" / "versions").glob("0*.py"))
    assert newest in SAVED_REVISIONS, "run `python -m tests.store.stored`"


@pytest.mark.both_databases
@pytest.mark.parametrize("revision", SAVED_REVISIONS)
async def test_a_stored_database_opens_and_its_games_go_on(revision, empty_database_url, caplog):
    old = restore(STORED / f"{revision}.sql", empty_database_url)
    phases = {table["id"]: table["phase"] for table in old["tables"]}
    assert set(phases.values()) == {"lobby", "break", "playing", "finished", "cancelled"}

    async with Sandbox(Clock(old["pulse"][0]["alive_at"] + 60), flood=None) as sandbox:
        cast = Cast(sandbox)
        bot = Bot(sandbox, sandbox.world.now, empty_database_url)
        bot.rng = Random(2)  # the stored ids were drawn from the usual one
        await bot.start()
        assert dict(bot.sql("SELECT id, phase FROM tables")) == phases
        await bot.say(cast.users[0], "/settings")
        assert cast.users[0].chat.find("Stockholm")
        await bot.wait(20 * 24 * 3600)
        finished = dict(bot.sql("SELECT id, document FROM tables WHERE phase = 'finished'"))
        await bot.close()
    in_groups = [t["id"] for t in old["tables"] if t["phase"] == "playing" and t["chat_id"] < 0]
    assert in_groups and set(in_groups) <= finished.keys()
    assert all(is_played_by_the_rules(json.loads(document)) for document in finished.values())
    assert "ERROR" not in caplog.text
