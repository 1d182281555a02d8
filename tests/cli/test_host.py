"""The host's commands, and their settings."""

import asyncio
import json
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from stortok_bot.cli import main
from stortok_bot.config import Settings, load_settings
from stortok_bot.sandbox import Sandbox
from tests.e2e.harness import Bot, Clock, last


@pytest.fixture(autouse=True)
def empty_host(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.fixture
def stortok(capsys, monkeypatch):
    async def run(*arguments, **environment):
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        status = await asyncio.to_thread(main, arguments)
        return status, *capsys.readouterr()

    return run


@pytest.fixture
async def sandbox(monkeypatch):
    async with Sandbox(Clock(), flood=None) as sandbox:
        monkeypatch.setenv("TELEGRAM_API_URL", sandbox.url)
        yield sandbox


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PORT", "eighty"),
        ("STORTOK_RATE_SCALE", "-1"),
        ("STORTOK_PICTURES", "perhaps"),
        ("LOG_LEVEL", "loud"),
        ("TELEGRAM_API_URL", "localhost"),
        ("DATABASE_URL", "mysql://secret@db"),
        ("DATABASE_URL", "sqlite:///no/such/folder.db"),
    ],
)
async def test_a_bad_setting_gets_one_line_that_names_it(stortok, name, value):
    status, _, error = await stortok("migrate", **{name: value})
    assert status == 2 and name in error and error.count("\n") == 1 and "secret" not in error


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_dot_env_is_read_as_editors_save_it(encoding):
    text = 'TELEGRAM_BOT_TOKEN="1:a"\r\n# a comment\r\nexport LOG_LEVEL = debug\r\nPORT=\r\n'
    Path(".env").write_bytes(text.encode(encoding))
    settings = load_settings()
    assert (settings.token(), settings.log_level, settings.port) == ("1:a", "DEBUG", None)


@pytest.mark.both_databases
async def test_export_prints_finished_games_oldest_first_while_the_bot_runs(
    stortok, sandbox, database_url
):
    bot = Bot(sandbox, sandbox.world.now, database_url)
    await bot.start()
    games = [await bot.game(names=names) for names in (("Åsa", "<b>"), ("C", "D"), ("E", "F"))]
    for game in games[1::-1]:
        user = game.mover
        await bot.wait(1)
        await bot.say(user, "/resign")
        await bot.tap(user, last(user.chat), "Yes")
    status, output, _ = await stortok("export", DATABASE_URL=database_url)
    await bot.close()
    records = [json.loads(line) for line in output.splitlines()]
    assert status == 0 and [set(r["players"]) for r in records] == [{"C", "D"}, {"Åsa", "<b>"}]
    assert [record["resigned"] for record in records] == [0, 0]


@pytest.mark.parametrize("command", ["migrate", "export", "run"])
async def test_a_database_from_a_newer_version_is_refused_untouched(sandbox, stortok, command):
    await stortok("migrate")
    with closing(sqlite3.connect("stortok.db")) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")
    before = Path("stortok.db").read_bytes()
    environment = {"TELEGRAM_BOT_TOKEN": sandbox.token, "TELEGRAM_API_URL": sandbox.url}
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "stortok_bot", command),
        env=os.environ | environment | {"PYTHONPATH": str(Path(__file__).parents[2])},
        stderr=asyncio.subprocess.PIPE,
    )
    _, error = await process.communicate()
    assert process.returncode == 2 and b"newer version" in error
    assert Path("stortok.db").read_bytes() == before


async def test_doctor_passes_a_sound_set_up_and_explains_privacy_mode(stortok, sandbox):
    await stortok("migrate")
    status, report, _ = await stortok("doctor", TELEGRAM_BOT_TOKEN=sandbox.token)
    assert status == 0 and "FAIL" not in report and sandbox.token not in report
    assert all(word in report for word in ("token", "webhook", "migrations", "/setprivacy"))


@pytest.mark.parametrize(
    ("environment", "advice"),
    [
        ({"TELEGRAM_BOT_TOKEN": "1:wrong"}, "@BotFather"),
        ({"TELEGRAM_BOT_TOKEN": ""}, "@BotFather"),
        ({"WEBHOOK_URL": "https://bot.invalid/"}, "WEBHOOK_SECRET"),
        ({"DATABASE_URL": "sqlite:///no/such.db"}, "no folder"),
    ],
)
async def test_doctor_says_how_to_mend_each_fault(stortok, sandbox, environment, advice):
    status, report, error = await stortok(
        "doctor", **{"TELEGRAM_BOT_TOKEN": sandbox.token} | environment
    )
    [failure] = [line for line in report.splitlines() if line.startswith("FAIL")]
    assert status == 2 and advice in failure and error.count("\n") == 1
    assert not Path("stortok.db").exists()


async def test_doctor_warns_of_sqlite_on_a_host_that_wipes_its_disk(stortok, sandbox):
    _, report, _ = await stortok("doctor", DYNO="worker.1")
    assert "EVERY GAME WILL BE LOST" in report


async def test_backup_refuses_what_it_cannot_do(stortok):
    assert "no database" in (await stortok("backup", "copy.db"))[2]
    await stortok("migrate")
    assert "live database" in (await stortok("backup", "stortok.db"))[2]
    assert "cannot write" in (await stortok("backup", "no/such/copy.db"))[2]
    assert (
        "pg_dump" in (await stortok("backup", "copy.db", DATABASE_URL="postgres://db.invalid"))[2]
    )
