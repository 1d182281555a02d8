import pytest

from stortok_bot.sandbox import Sandbox
from tests.tools.chaos.oracle import judge_log
from tests.tools.host import Host


@pytest.fixture
async def sandbox():
    async with Sandbox(flood=None) as sandbox:
        yield sandbox


@pytest.fixture
def host(sandbox, tmp_path):
    """On SQLite. Whatever happens in a test, no log may hold the token or a card."""
    with Host(sandbox, tmp_path) as host:
        yield host
    assert judge_log(host.log, sandbox.token) == []


@pytest.fixture
def postgres_host(host, postgres):
    host.settings["DATABASE_URL"] = postgres.new_database()
    return host
