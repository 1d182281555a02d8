import asyncio

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer


class Receiver:
    def __init__(self):
        self.requests = asyncio.Queue()

    async def handle(self, request):
        status = asyncio.get_running_loop().create_future()
        self.requests.put_nowait((request, await request.json(), status))
        return web.Response(status=await status)

    async def next(self):
        return await asyncio.wait_for(self.requests.get(), 10)


@pytest.fixture
async def receiver():
    receiver = Receiver()
    async with RawTestServer(receiver.handle) as server:
        receiver.url = str(server.make_url("/hook"))
        yield receiver


async def test_a_failed_delivery_is_retried_and_blocks_only_its_own_queue(
    api, sandbox, ann, bo, receiver
):
    ann.say("first")
    await api.call("setWebhook", url=receiver.url, secret_token="s3cret")
    ann.say("second")
    request, _, held = await receiver.next()
    assert request.headers["X-Telegram-Bot-Api-Secret-Token"] == "s3cret"
    bo.say("other")
    seen = []
    for _ in range(3):
        _, update, status = await receiver.next()
        seen.append(update["message"]["text"])
        status.set_result(200)
        if not held.done():
            held.set_result(500)
    assert seen == ["other", "first", "second"]
    await sandbox.confirmed()
    info = await api.call("getWebhookInfo")
    assert info["pending_update_count"] == 0 and "500" in info["last_error_message"]


async def test_polling_conflicts_with_a_webhook_and_takes_over_its_updates(api, ann, receiver):
    await api.call("setWebhook", url=receiver.url)
    assert "409 Conflict: can't use getUpdates" in await api.refusal("getUpdates")
    ann.say("kept")
    _, update, status = await receiver.next()
    await api.call("deleteWebhook")
    status.cancel()
    assert await api.drain() == [update]


async def test_routes_take_turns_like_a_load_balancer(api, sandbox, ann, receiver):
    sandbox.webhook.route(f"{receiver.url}/a", f"{receiver.url}/b")
    await api.call("setWebhook", url=receiver.url)
    for path in ("/hook/a", "/hook/b"):
        ann.say("x")
        request, _, status = await receiver.next()
        status.set_result(200)
        assert request.path == path


# No update is waiting in these cases, so nothing would be sent even if an address were accepted.
@pytest.mark.parametrize("url", ["https://bot.invalid/", "http://127.0.0.1@bot.invalid/", "x"])
async def test_only_loopback_addresses_are_accepted(api, sandbox, url):
    assert "only to loopback" in await api.refusal("setWebhook", url=url)
    with pytest.raises(ValueError, match="only to loopback"):
        sandbox.webhook.route(url)
