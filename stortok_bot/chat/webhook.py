"""Updates by webhook. Telegram gets its 200 only after the commit."""

import hmac
import json
import logging
from collections.abc import Callable
from functools import partial
from typing import Final

from aiohttp import web
from telegram.error import BadRequest, InvalidToken, TelegramError

from stortok_bot.chat.api import Api
from stortok_bot.chat.inbox import Inbox
from stortok_bot.chat.retries import Sleep, insist
from stortok_bot.chat.updates import UPDATE_KINDS
from stortok_bot.errors import UserError

log = logging.getLogger(__name__)

_SECRET_HEADER: Final = "X-Telegram-Bot-Api-Secret-Token"
_CHECK_EVERY: Final = 2
_RECENT_SECONDS: Final = 120  # Telegram retries a failing webhook at least this often


class Webhook:
    def __init__(
        self, api: Api, inbox: Inbox, url: str, secret: str, now: Callable[[], float], sleep: Sleep
    ) -> None:
        self._api = api
        self._inbox = inbox
        self._url = url
        self._secret = secret
        self._now = now
        self._sleep = sleep
        self.hears = False  # whether no update is known to be held up

    async def register(self) -> None:
        params = {"url": self._url, "secret_token": self._secret, "allowed_updates": UPDATE_KINDS}
        try:
            await insist(partial(self._api.call, "setWebhook", params), self._sleep)
        except TelegramError as error:
            raise UserError(f"Telegram refused WEBHOOK_URL ({error})") from None

    async def run(self) -> None:
        """Silence could mean a quiet evening or a broken webhook. Only Telegram knows which."""
        while True:
            self.hears = await self._is_delivering()
            await self._sleep(_CHECK_EVERY)

    async def handle(self, request: web.Request) -> web.Response:
        given = request.headers.get(_SECRET_HEADER, "")
        if not hmac.compare_digest(given.encode(errors="replace"), self._secret.encode()):
            raise web.HTTPForbidden
        try:
            update = json.loads(await request.read())
        except (ValueError, RecursionError):
            raise web.HTTPBadRequest(text="The body is not JSON.") from None
        if not isinstance(update, dict) or not isinstance(update.get("update_id"), int):
            raise web.HTTPBadRequest(text="The body is not an update.")
        await self._inbox.receive([update])
        return web.Response()

    async def _is_delivering(self) -> bool:
        try:
            info = await self._api.call("getWebhookInfo", seconds=5)
        except (BadRequest, InvalidToken):
            return True  # this server will not say
        except TelegramError:
            return False
        failing = self._now() - info.get("last_error_date", 0) < _RECENT_SECONDS
        return not (failing and info.get("pending_update_count"))
