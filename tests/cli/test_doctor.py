"""`stortok doctor`."""

import resource
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from tests.e2e.harness import Bot
from tests.store.damage import damage_page
from tests.tools.process import eventually


@pytest.fixture
def doctor(stortok, sandbox):
    """Gives the lines that are not `ok`, but for that on privacy mode."""

    async def run(**environment):
        status, report, _ = await stortok("doctor", TELEGRAM_BOT_TOKEN=sandbox.token, **environment)
        assert status == (2 if "FAIL" in report else 0)
        lines = [line for line in report.splitlines() if "privacy mode" not in line]
        return "\n".join(line for line in lines if not line.startswith("ok"))

    return run


async def test_doctor_passes_a_sound_set_up_and_explains_privacy_mode(stortok, sandbox):
    await stortok("migrate")
    status, report, _ = await stortok("doctor", TELEGRAM_BOT_TOKEN=sandbox.token)
    assert status == 0 and "FAIL" not in report and sandbox.token not in report
    assert all(word in report for word in ("token", "webhook", "migrations", "/setprivacy"))
    assert str(Path("stortok.db").resolve()) in report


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


async def test_doctor_fails_on_a_disk_that_takes_no_more(doctor, database_url):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2**20, before[1]))
    try:
        report = await doctor()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert report.startswith("FAIL") and "disk is full" in report


async def test_doctor_finds_one_damaged_page(doctor, database_url):
    assert await doctor() == ""
    damage_page(Path("stortok.db"), "seats")
    assert "FAIL" in (report := await doctor()) and "damaged" in report


@pytest.mark.parametrize("database_kind", ["postgres"])
async def test_doctor_names_a_postgres_database_and_sees_it_read_only(doctor, database_url):
    url = database_url.replace("@", ":secret@")
    assert await doctor(DATABASE_URL=url) == ""
    report = await doctor(DATABASE_URL=f"{url}?options=-cdefault_transaction_read_only%3Don")
    assert "read-only" in report and url.rpartition("/")[2] in report and "secret" not in report


async def test_doctor_warns_of_misspelt_settings(doctor, database_url):
    Path(".env").write_text("BOT_TOKEN=1:secret\nlog_level=info\nPOSTGRES_PASSWORD=secret\n")
    other_programs = dict.fromkeys(("SSL_CERT_DIR", "NIX_SSL_CERT_FILE", "FTP_PROXY"), "x")
    report = await doctor(STORTOK_ALOWED="1", DATABSE_URL="x", **other_programs)
    assert [line.rpartition(" ")[2] for line in report.splitlines()] == [
        "TELEGRAM_BOT_TOKEN?",
        "DATABASE_URL?",
        "STORTOK_ALLOWED?",
    ]


@pytest.mark.parametrize(("port", "is_refused"), [("", False), (":8443", False), (":8080", True)])
async def test_doctor_warns_of_a_webhook_port_that_telegram_refuses(doctor, port, is_refused):
    url = f"https://127.0.0.1{port}/hook"
    report = await doctor(WEBHOOK_URL=url, WEBHOOK_SECRET="s", PORT="8080")
    assert ("refuses port" in report) == is_refused


async def test_doctor_tells_when_the_webhook_last_failed(doctor, sandbox):
    sandbox.webhook.set(f"{sandbox.url}/nowhere", "s", max_connections=1)
    sandbox.user("Ann").start()
    await eventually(lambda: "last_error_date" in sandbox.webhook.info(), "a failed delivery")
    assert "last error was at 2027-01-13 12:00:00 UTC" in await doctor()


async def test_doctor_warns_of_another_bots_database(doctor, sandbox, database_url):
    bot = Bot(sandbox, sandbox.world.now, database_url)
    await bot.start()
    await bot.stop()
    assert await doctor() == ""
    bot.sql("UPDATE pulse SET first_bot_id = 42")
    await bot.close()
    assert "made by another bot (id 42)" in await doctor()


async def test_doctor_warns_of_a_database_that_others_can_read(doctor, database_url):
    Path("stortok.db").chmod(0o644)
    assert "can read every hand" in await doctor()


async def test_doctor_blames_the_connection_for_a_tls_fault(doctor, sandbox, database_url):
    report = await doctor(TELEGRAM_API_URL=sandbox.url.replace("http:", "https:"))
    assert report.startswith("FAIL  connection") and "BotFather" not in report


@pytest.mark.parametrize(
    ("status", "body"),
    [
        (407, "<html>Proxy Authentication Required</html>"),
        (401, "<html>Log in</html>"),
        (200, "[]"),
        (200, '{"ok": true, "result": null}'),
        (200, '{"ok": true, "result": {"id": "x"}}'),
        (200, '{"ok": true, "result": {"id": 1, "username": "b", "last_error_date": "x"}}'),
        (429, '{"ok": false, "error_code": 429, "parameters": {"retry_after": "soon"}}'),
    ],
)
async def test_doctor_blames_the_connection_for_a_proxys_own_reply(
    doctor, database_url, status, body
):
    async def reply(request):
        return web.Response(status=status, text=body)

    async with RawTestServer(reply, host="127.0.0.1") as proxy:
        report = await doctor(HTTP_PROXY=f"http://127.0.0.1:{proxy.port}")
    assert report.startswith("FAIL  connection") and "BotFather" not in report
