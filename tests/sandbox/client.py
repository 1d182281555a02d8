"""A bare Bot API client and a clock, for the sandbox's own tests."""

from contextlib import asynccontextmanager
from io import BytesIO

import aiohttp
from PIL import Image

from stortok_bot.sandbox import Sandbox


class Clock:
    def __init__(self):
        self.seconds = 1_800_000_000.5

    def __call__(self):
        return self.seconds


class Client:
    def __init__(self, sandbox, session):
        self.sandbox = sandbox
        self.session = session

    async def post(self, method, **request):
        url = f"{self.sandbox.url}/bot{self.sandbox.token}/{method}"
        async with self.session.post(url, **request) as response:
            body = await response.json()
        assert response.status == body.get("error_code", 200)
        return body

    async def call(self, method, **params):
        body = await self.post(method, json=params)
        assert body["ok"], body
        return body["result"]

    async def refusal(self, method, **params):
        body = await self.post(method, json=params)
        assert not body["ok"], body
        return f"{body['error_code']} {body['description']}"

    async def send(self, chat, text="Hello", **params):
        sent = await self.call("sendMessage", chat_id=chat.id, text=text, **params)
        return chat.by_id[sent["message_id"]]

    async def drain(self):
        """Fetch and confirm every waiting update."""
        updates = await self.call("getUpdates")
        if updates:
            await self.call("getUpdates", offset=updates[-1]["update_id"] + 1)
        return updates


@asynccontextmanager
async def connect(now=None, flood=None, **options):
    sandbox = Sandbox(now or Clock(), flood=flood, **options)
    async with sandbox, aiohttp.ClientSession() as session:
        yield Client(sandbox, session)


def keyboard(*labels):
    return {"inline_keyboard": [[{"text": label, "callback_data": label} for label in labels]]}


def jpeg(size=(40, 30)):
    picture = BytesIO()
    Image.new("RGB", size).save(picture, "JPEG")
    return picture.getvalue()
