import logging

import pytest

from stortok_bot.sandbox import Sandbox
from tests.e2e.harness import Bot, Clock
from tests.sandbox.spec import check_call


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
