"""The host's commands, and their settings."""

import asyncio
import json
import os
import pty
import sqlite3
import sys
import tomllib
from contextlib import closing
from pathlib import Path

import pytest

from stortok_bot.cli import main
from stortok_bot.config import load_settings
from stortok_bot.store.sqlite_file import files_of
from tests.e2e.harness import Bot, last
from tests.store.damage import damage_page
from tests.store.restoring import STORED, restore

pytestmark = pytest.mark.usefixtures("empty_host")
CHECKOUT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PORT", "eighty"),
        ("STORTOK_RATE_SCALE", "-1"),
        ("STORTOK_PICTURES", "perhaps"),
        ("LOG_LEVEL", "loud"),
        ("STORTOK_ALLOWED", "12,@secret"),
        ("STORTOK_ALLOWED", ","),
        ("DATABASE_URL", "postgres://me:a@secret@127.0.0.1/db"),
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


@pytest.mark.parametrize("text", ["12,-345", " 12 , -345, ", "12 −345", "12;-345"])
def test_allowed_ids_are_read_as_people_type_them(text, monkeypatch):
    monkeypatch.setenv("STORTOK_ALLOWED", text)
    assert load_settings().stortok_allowed == {12, -345}


@pytest.mark.parametrize(
    "line",
    [
        'DATABASE_URL="postgres://secret',
        'DATABASE_URL="postgres://secret\nLOG_LEVEL=INFO"',
        "DATABASE_URL=sqlite:///secret.db'",
        "DATABASE_URL: postgres://secret",
        "1:secret",
    ],
)
async def test_a_line_of_dot_env_that_cannot_be_read_starts_nothing(stortok, line):
    Path(".env").write_text(f"# settings\n\n{line}\nPORT=8080\n")
    status, _, error = await stortok("migrate")
    assert status == 2 and "line 3 of .env" in error and "secret" not in error
    assert [file.name for file in Path().iterdir()] == [".env"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TELEGRAM_BOT_TOKEN", '"1:secret"'),
        ("TELEGRAM_BOT_TOKEN", "1:secret # from BotFather"),
        ("DATABASE_URL", "sqlite:///secret.db # games"),
        ("DATABASE_URL", "'sqlite:///secret.db'"),
        ("METRICS_TOKEN", " # secret"),
    ],
)
async def test_what_an_env_file_leaves_in_a_value_is_named(stortok, name, value):
    status, _, error = await stortok("migrate", **{name: value})
    assert status == 2 and name in error and "--env-file" in error and "secret" not in error
    assert not list(Path().iterdir())


def test_dot_env_may_quote_and_comment_and_yields_to_the_environment(monkeypatch):
    Path(".env").write_text('NAME=games\nDATABASE_URL="sqlite:///${NAME} #1.db" # mine\nPORT=1\n')
    monkeypatch.setenv("PORT", "2")
    monkeypatch.setenv("DATABASE_URL", "")
    settings = load_settings()
    assert (settings.database_url, settings.port) == ("sqlite:///games #1.db", 2)


def test_the_version_is_the_packages(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    assert capsys.readouterr().out == f"stortok {project['version']}\n"


@pytest.mark.both_databases
async def test_status_counts_what_a_released_database_holds(stortok, empty_database_url):
    stored = restore(STORED / "0001.sql", empty_database_url)
    phases = [table["phase"] for table in stored["tables"]]
    status, output, _ = await stortok("status", "--json", DATABASE_URL=empty_database_url)
    expected = {
        "games_running": phases.count("playing"),
        "lobbies": phases.count("lobby"),
        "games_finished": phases.count("finished"),
        "players": len(stored["players"]),
        "outbox": len(stored["outbox"]),
    }
    assert status == 0 and all(expected.values())
    assert json.loads(output).items() >= expected.items()
    assert f"Players: {len(stored['players'])}" in " ".join((await stortok("status"))[1].split())


async def test_status_makes_no_database(stortok):
    status, _, error = await stortok("status")
    assert status == 2 and "no database" in error and not list(Path().iterdir())


async def test_only_their_owner_can_read_the_database_and_its_backups(stortok, sandbox):
    Path("stortok.db").touch(0o644)
    bot = Bot(sandbox, sandbox.world.now, "sqlite:///stortok.db")
    await bot.start()
    await stortok("backup", "copy.db")
    modes = {file.name: file.stat().st_mode & 0o777 for file in Path().iterdir()}
    await bot.close()
    names = ["copy.db", *(file.name for file in files_of(Path("stortok.db")))]
    assert modes == dict.fromkeys(names, 0o600)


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
        env=os.environ | environment | {"PYTHONPATH": str(CHECKOUT)},
        stderr=asyncio.subprocess.PIPE,
    )
    _, error = await process.communicate()
    assert process.returncode == 2 and b"newer version" in error
    assert Path("stortok.db").read_bytes() == before


async def test_backup_refuses_what_it_cannot_do(stortok):
    assert "no database" in (await stortok("backup", "copy.db"))[2]
    await stortok("migrate")
    assert "live database" in (await stortok("backup", "stortok.db"))[2]
    assert "cannot write" in (await stortok("backup", "no/such/copy.db"))[2]
    assert (
        "pg_dump" in (await stortok("backup", "copy.db", DATABASE_URL="postgres://db.invalid"))[2]
    )


@pytest.mark.parametrize(
    ("flags", "typed", "status"),
    [([], None, 2), (["--force"], None, 0), ([], "\n", 2), ([], "Yes\n", 0)],
)
async def test_backup_overwrites_only_when_asked(
    stortok, database_url, monkeypatch, flags, typed, status
):
    Path("copy.db").write_bytes(b"precious")
    keyboard, terminal = pty.openpty()
    with os.fdopen(keyboard, "w") as keys, os.fdopen(terminal) as stdin:
        if typed:
            print(typed, end="", file=keys, flush=True)
            monkeypatch.setattr(sys, "stdin", stdin)
        assert (await stortok("backup", "copy.db", *flags))[0] == status
    assert Path("copy.db").read_bytes().startswith(b"precious" if status else b"SQLite")


async def test_backup_saves_no_damaged_copy(stortok, database_url):
    damage_page(Path("stortok.db"), "seats")
    status, output, error = await stortok("backup", "copy.db")
    assert (status, output) == (2, "") and "damaged" in error and not Path("copy.db").exists()
