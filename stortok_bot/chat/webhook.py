"""Updates by webhook. Telegram gets its 200 only after the commit."""

import hmac
import json
import logging
from math import inf
from typing import Final

from aiohttp import web
from telegram.error import BadRequest, InvalidToken, RetryAfter, TelegramError

from stortok_bot.chat.api import Api, Json
from stortok_bot.chat.inbox import Inbox
from stortok_bot.chat.polling import is_update
from stortok_bot.chat.retries import Sleep, cause_of, insist, pause_after
from stortok_bot.chat.updates import UPDATE_KINDS
from stortok_bot.errors import UserError

log = logging.getLogger(__name__)

_SECRET_HEADER: Final = "X-Telegram-Bot-Api-Secret-Token"
_CHECK_EVERY: Final = 2
_RECENT_SECONDS: Final = 120  # Telegram retries a failing webhook at least this often


class Webhook:
    def __init__(
        self,
        api: Api,
        inbox: Inbox,
        url: str,
        secret: str,
        sleep: Sleep,
    ) -> None:
        self._api = api
        self._inbox = inbox
        self._url = url
        self._secret = secret
        self._sleep = sleep
        self._is_lost = False  # until it is set again, even if the signs of it fade
        self._error_date, self._failed_at = 0, -inf
        self.hears = False  # whether no update is known to be held up
        self.trouble: str | None = None

    async def register(self) -> None:
        try:
            await insist(self._set, self._sleep)
        except TelegramError as error:
            raise UserError(f"Telegram refused WEBHOOK_URL ({error})") from None

    async def run(self) -> None:
        """Silence could mean a quiet evening or a broken webhook. Only Telegram knows which."""
        while True:
            pause: float = _CHECK_EVERY
            try:
                await self._check()
            except TelegramError as error:
                if not self.hears:  # not a mere hiccup
                    self.trouble = (
                        self.trouble or f"the webhook cannot be checked ({cause_of(error)})"
                    )
                self.hears = False
                if isinstance(error, RetryAfter):
                    pause = max(pause, pause_after(error, 1))
            await self._sleep(pause)

    async def handle(self, request: web.Request) -> web.Response:
        given = request.headers.get(_SECRET_HEADER, "")
        if not hmac.compare_digest(given.encode(errors="replace"), self._secret.encode()):
            raise web.HTTPForbidden
        try:
            update = json.loads(await request.read())
        except (ValueError, RecursionError):
            raise web.HTTPBadRequest(text="The body is not JSON.") from None
        if not is_update(update):
            raise web.HTTPBadRequest(text="The body is not an update.")
        await self._inbox.receive([update])
        return web.Response()

    async def _check(self) -> None:
        try:
            info = await self._api.call("getWebhookInfo", seconds=5)
        except (BadRequest, InvalidToken):
            self.hears, self.trouble = True, None  # this server will not say
            return
        is_held_up = self._is_held_up(info)
        # Telegram does not show the secret, but a wrong one gets our 403.
        has_other_secret = is_held_up and " 403 " in f"{info.get('last_error_message')} "
        kinds = info.get("allowed_updates") or UPDATE_KINDS
        if info["url"] != self._url or has_other_secret or not set(UPDATE_KINDS) <= set(kinds):
            self._is_lost = True
        if self._is_lost:
            log.warning("The webhook was removed or replaced; I set it again")
            self.hears, self.trouble = False, "the webhook was removed or replaced"
            await self._set()
        else:
            # No trouble for /healthz: a balancer that heeds it would never let the updates in.
            self.hears, self.trouble = not is_held_up, None

    def _is_held_up(self, info: Json) -> bool:
        """The error's date is by Telegram's clock, so only a change in it tells of a new one."""
        if (date := info.get("last_error_date", 0)) != self._error_date:
            self._error_date = date
            self._failed_at = self._api.monotonic() if date else -inf
        if not info.get("pending_update_count"):
            self._failed_at = -inf
        return self._api.monotonic() - self._failed_at < _RECENT_SECONDS

    async def _set(self) -> None:
        params = {"url": self._url, "secret_token": self._secret, "allowed_updates": UPDATE_KINDS}
        await self._api.call("setWebhook", params)
        self._is_lost = False
