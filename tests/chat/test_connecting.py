"""Proxies, certificates and strange replies. Every server here is the test's own, on loopback."""

import asyncio
import base64
import json
import shutil
import ssl
import subprocess
from contextlib import asynccontextmanager, suppress

import pytest
from telegram.error import NetworkError, TimedOut
from yarl import URL

from stortok_bot.chat.api import Api
from stortok_bot.chat.bot_info import UnreachableError, inquire
from stortok_bot.chat.route import find_route
from stortok_bot.config import Settings
from stortok_bot.errors import UserError
from stortok_bot.sandbox import Fault, Sandbox
from tests.chat.simulated_time import SimulatedLoop


@pytest.fixture
async def sandbox():
    async with Sandbox(flood=None) as sandbox:
        yield sandbox


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    """For 127.0.0.1, signed by itself. Its key is beside it."""
    if shutil.which("openssl") is None:
        pytest.skip("openssl is not installed")
    folder = tmp_path_factory.mktemp("tls")
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 "
        "-subj /CN=sandbox -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    return folder / "cert.pem"


@pytest.fixture
async def https_url(sandbox, certificate):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, certificate.with_name("key.pem"))
    async with relay(sandbox.url, context) as (address, _):
        yield f"https://{address}"


@asynccontextmanager
async def relay(url, tls=None):
    """A proxy that leads only to `url`. It gives its address, and each connection's first head."""
    heads = []

    async def pipe(reader, writer):
        with suppress(OSError):
            while data := await reader.read(2**16):
                writer.write(data)
        writer.close()

    async def serve(reader, writer):
        heads.append((await reader.readuntil(b"\r\n\r\n")).decode())
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", URL(url).port)
        if heads[-1].startswith("CONNECT"):
            writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        else:
            far_writer.write(heads[-1].encode())
        await asyncio.gather(pipe(reader, far_writer), pipe(far_reader, writer))

    async with await asyncio.start_server(serve, "127.0.0.1", ssl=tls) as server:
        yield f"127.0.0.1:{server.sockets[0].getsockname()[1]}", heads


def settings(sandbox, url=None, **values):
    values = {"telegram_bot_token": sandbox.token, "telegram_api_url": url or sandbox.url} | values
    return Settings(_env_file=None, **values)


@pytest.mark.parametrize("variable", ["HTTP_PROXY", "http_proxy", "ALL_PROXY"])
async def test_calls_go_through_the_proxy_with_its_password(sandbox, monkeypatch, variable):
    async with relay(sandbox.url) as (address, heads):
        monkeypatch.setenv(variable, f"ann:s%40fe@{address}")
        await inquire(settings(sandbox))
    assert base64.b64encode(b"ann:s@fe").decode() in heads[0]


@pytest.mark.parametrize("exempt", ["127.0.0.1", "example.org, 127.0.0.1", "*"])
async def test_no_proxy_exempts_a_server(sandbox, monkeypatch, exempt):
    async with relay(sandbox.url) as (address, heads):
        monkeypatch.setenv("HTTP_PROXY", f"http://{address}")
        monkeypatch.setenv("NO_PROXY", exempt)
        await inquire(settings(sandbox))
    assert not heads


async def test_https_is_tunnelled_to_a_server_that_ssl_cert_file_vouches_for(
    sandbox, https_url, certificate, monkeypatch
):
    async with relay(https_url) as (address, heads):
        monkeypatch.setenv("HTTPS_PROXY", f"http://{address}")
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        me, _ = await inquire(settings(sandbox, https_url))
    assert me["username"] == sandbox.username
    assert heads[0].startswith("CONNECT") and sandbox.token not in heads[0]


async def test_an_unknown_certificate_is_refused_and_not_blamed_on_the_token(sandbox, https_url):
    with pytest.raises(UnreachableError, match="certificate is not trusted"):
        await inquire(settings(sandbox, https_url))
    assert not sandbox.calls


async def test_a_system_without_certificates_still_has_some(sandbox, monkeypatch, tmp_path):
    for variable in ("SSL_CERT_FILE", "SSL_CERT_DIR"):  # where OpenSSL looks for the system's
        monkeypatch.setenv(variable, str(tmp_path / "none"))
    route = find_route(settings(sandbox, "https://127.0.0.1", ssl_cert_file=None))
    assert route.certificates.get_ca_certs()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("https_proxy", "socks5://ann:secret@127.0.0.1"),
        ("https_proxy", "http://ann:secret@127.0.0.1:port"),
        ("ssl_cert_file", "missing.pem"),
        ("ssl_cert_file", __file__),
    ],
)
async def test_a_bad_setting_is_named(sandbox, name, value):
    with pytest.raises(UserError, match=name.upper()) as raised:
        find_route(settings(sandbox, "https://127.0.0.1", **{name: value}))
    assert "secret" not in str(raised.value)


@pytest.mark.parametrize(
    ("status", "body"),
    [
        *((status, "<html>No</html>") for status in (200, 302, 400, 401, 403, 404, 429, 599)),
        *((200, body) for body in ("", "null", "[]", {"ok": True}, {"ok": False})),
        *((200, {"ok": True, "result": result}) for result in (None, True, [], {}, {"id": "1"})),
        (400, "[]"),
        (403, {"message": "Forbidden"}),
        (403, {"ok": False, "error_code": 1020, "description": "Access denied"}),
        (429, {"ok": False, "description": "Wait", "parameters": {"retry_after": "soon"}}),
        (429, {"ok": False, "description": "Wait", "parameters": {"retry_after": 10**20}}),
        (429, {"ok": False, "description": "Wait", "parameters": [1]}),
    ],
)
async def test_a_reply_that_is_not_the_bot_apis_is_a_fault_of_the_network(sandbox, status, body):
    body = body if isinstance(body, str) else json.dumps(body)
    sandbox.faults.add(Fault.reply(status, body), times=None)
    api = Api(settings(sandbox))
    for method in ("getMe", "getWebhookInfo", "getChatMember", "sendMessage"):
        with pytest.raises(NetworkError, match="is not the Bot API's"):
            await api.call(method)
    await api.close()


def test_a_send_is_waited_for_for_a_minute():
    async def send(delay):
        async with Sandbox(flood=None) as sandbox:
            ann, answered, api = sandbox.user("Ann"), asyncio.Event(), Api(settings(sandbox))
            ann.start()
            sandbox.faults.add(Fault.held(answered))
            call = asyncio.create_task(api.call("sendMessage", {"chat_id": ann.id, "text": "Hi"}))
            await ann.chat.wait_for("Hi")
            asyncio.get_running_loop().now += delay
            answered.set()
            try:
                return await call
            finally:
                await api.close()

    with asyncio.Runner(loop_factory=lambda: SimulatedLoop(skips_waits=False)) as runner:
        assert runner.run(send(55))["text"] == "Hi"
        with pytest.raises(TimedOut):
            runner.run(send(65))
