from urllib.parse import unquote

from aiohttp import web
from aiohttp.test_utils import TestServer
from telegram import InputFile

from stortok_bot.chat.api import Api
from stortok_bot.config import Settings


async def test_a_standard_server_reads_an_upload_as_it_was_meant():
    caption, name, data = 'Åsa\r\n--x--\r\nname="chat_id"', 'a "b" Ё.json', bytes(range(256))
    received = {}

    async def answer(request):
        received.update(await request.post())
        file = received.pop("document")
        received["document"] = unquote(file.filename), file.file.read()
        return web.json_response({"ok": True, "result": {"message_id": 1}})

    app = web.Application()
    app.router.add_post("/{path:.*}", answer)
    async with TestServer(app) as server:
        url = str(server.make_url(""))
        api = Api(Settings(_env_file=None, telegram_bot_token="1:a", telegram_api_url=url))
        params = {"chat_id": -5, "caption": caption, "document": InputFile(data, name)}
        await api.call("sendDocument", params | {"reply_markup": {"inline_keyboard": []}})
        await api.close()
    assert received == {
        "chat_id": "-5",
        "caption": caption,
        "document": (name, data),
        "reply_markup": '{"inline_keyboard": []}',
    }
