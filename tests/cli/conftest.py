import asyncio

import pytest

from stortok_bot.cli import main
from stortok_bot.config import Settings, misspelling_warnings
from stortok_bot.sandbox import Sandbox
from tests.e2e.harness import Clock


@pytest.fixture
def empty_host(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
        monkeypatch.delenv(name, raising=False)
    for warning in list(misspelling_warnings()):
        monkeypatch.delenv(warning.split()[0])


@pytest.fixture
def stortok(empty_host, capsys, monkeypatch):
    """Runs a command, and gives its status, its output and its errors."""

    async def run(*arguments, **environment):
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        status = await asyncio.to_thread(main, arguments)
        return status, *capsys.readouterr()

    return run


@pytest.fixture
async def sandbox(empty_host, monkeypatch):
    async with Sandbox(Clock(), flood=None) as sandbox:
        monkeypatch.setenv("TELEGRAM_API_URL", sandbox.url)
        yield sandbox
