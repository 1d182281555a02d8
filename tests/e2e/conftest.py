import logging

import pytest

from stortok_bot.sandbox import Sandbox
from stortok_bot.store.documents import Document
from stortok_bot.store.tables import Tables
from tests.e2e.harness import Bot, Clock
from tests.sandbox.spec import check_call


@pytest.fixture(autouse=True)
def no_change_goes_unsaved(monkeypatch):
    """After a job that only shows a table, nothing but its screens is searched for changes."""
    flush, unsaved = Tables.flush, []

    def checked(tables, **manner):
        flush(tables, **manner)
        for key, stored in tables.fetched.items():
            if stored.written != Document.of(stored.table, stored.screens):
                unsaved.append(key)

    monkeypatch.setattr(Tables, "flush", checked)
    yield
    assert not unsaved


@pytest.fixture
async def sandbox():
    async with Sandbox(Clock(), flood=None, check=check_call) as sandbox:
        yield sandbox


@pytest.fixture
async def bot(sandbox, database_url, caplog, request):
    """A running bot. It may log no error, unless the test is marked `logs_errors`."""
    bot = Bot(sandbox, sandbox.world.now, database_url)
    await bot.start()
    yield bot
    await bot.close()
    if not request.node.get_closest_marker("logs_errors"):
        records = caplog.get_records("setup") + caplog.get_records("call")
        assert not [record.getMessage() for record in records if record.levelno >= logging.ERROR]
