import pytest

from tests.sandbox.client import Clock, connect


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def api(clock):
    async with connect(clock) as client:
        yield client


@pytest.fixture
def sandbox(api):
    return api.sandbox


@pytest.fixture
async def ann(api):
    """Has pressed Start."""
    ann = api.sandbox.user("Ann", "sv")
    ann.start()
    await api.drain()
    return ann


@pytest.fixture
def bo(sandbox):
    """Has never opened the bot."""
    return sandbox.user("Bo")


@pytest.fixture
async def group(api, ann, bo):
    group = api.sandbox.group("Friday", ann, bo)
    await api.drain()
    return group
