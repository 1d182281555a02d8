import logging

import pytest

from stortok_bot.sandbox import Sandbox
from tests.e2e.harness import Clock
from tests.sandbox.spec import check_call
from tests.store.release.upgraded import Upgraded, saved_by


@pytest.fixture
async def restored(request, empty_database_url, caplog):
    """A second after the test module's `RELEASE` stopped. The bot may log no warning."""
    release = request.module.RELEASE
    clock = Clock(saved_by(release)["now"] + 1)
    async with Sandbox(clock, flood=None, check=check_call) as sandbox:
        restored = Upgraded(sandbox, empty_database_url, release)
        yield restored
        await restored.bot.close()
    records = caplog.get_records("setup") + caplog.get_records("call")
    assert [record.getMessage() for record in records if record.levelno >= logging.WARNING] == []


@pytest.fixture
async def upgraded(restored):
    await restored.bot.start()
    return restored
