"""An old and a new version on one database, as during a deploy."""

import pytest
from sqlalchemy import text
from sqlalchemy.exc import DBAPIError

from stortok_bot.store.connecting import make_engine, one_transaction
from stortok_bot.store.migrating import upgrade
from tests.store.restoring import STORED, read_dump, restore
from tests.tools.chaos.party import Party

pytestmark = pytest.mark.both_databases


async def test_a_process_steps_aside_for_a_newer_schema(host, sandbox, database_url):
    host.settings["DATABASE_URL"] = database_url
    old = await host.start()
    party = await Party(sandbox).deal()
    await host.settle()
    everything = text("SELECT document, (SELECT count(*) FROM seen_updates) FROM tables")
    with one_transaction(database_url, writing=True) as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
        before = connection.execute(everything).all()
    party.move()

    assert await old.ended() == 0 and "steps aside" in old.log
    assert sandbox.updates.is_pending(sandbox.updates.last)
    with one_transaction(database_url, writing=False) as connection:
        assert connection.execute(everything).all() == before


# Version 0.2 reads the first for each update and sweep, and the others before it changes a row.
@pytest.mark.parametrize("table", ["pulse", "tables", "outbox"])
def test_version_0_2_cannot_read_what_it_would_go_on_to_change(table, empty_database_url):
    saved = STORED / "0002.sql"
    query = text(f"SELECT {', '.join(read_dump(saved)[table][0])} FROM {table}")
    restore(saved, empty_database_url)
    with make_engine(empty_database_url, writing=False).connect() as old:
        assert old.execute(query).all()
        old.rollback()
        upgrade(empty_database_url)
        with pytest.raises(DBAPIError, match="column"):
            old.execute(query)
