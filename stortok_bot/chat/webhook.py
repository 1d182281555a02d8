"""Updates by webhook. Telegram gets its 200 only after the commit."""

import hmac
import json
import logging
import re
from typing import Final

from aiohttp import web
from telegram.error import BadRequest, InvalidToken, RetryAfter, TelegramError

from stortok_bot.chat.api import Api
from stortok_bot.chat.backlog import Backlog
from stortok_bot.chat.inbox import Inbox
from stortok_bot.chat.polling import is_update
from stortok_bot.chat.retries import Sleep, cause_of, insist, pause_after
from stortok_bot.chat.updates import UPDATE_KINDS
from stortok_bot.errors import UserError

log = logging.getLogger(__name__)

_SECRET_HEADER: Final = "X-Telegram-Bot-Api-Secret-Token"
_CHECK_EVERY: Final = 2
_LASTING_REFUSAL: Final = re.compile(
    r"https url|\bports\b|invalid webhook url|is reserved|loopback|secret token", re.IGNORECASE
)


class Webhook:
    def __init__(self, api: Api, inbox: Inbox, url: str, secret: str, sleep: Sleep) -> None:
        self._api = api
        self._inbox = inbox
        self._url = url
        self._secret = secret
        self._sleep = sleep
        self._is_lost = False  # until it is set again, even if the signs of it fade
        self._refused_a_secret = False
        self._backlog = Backlog(api.monotonic)
        self.hears = False  # whether the way here is open, as far as can be told
        self.trouble: str | None = None

    async def register(self) -> None:
        """Raises only if the address can never work. `run` tries again after any other refusal."""
        try:
            await insist(self._set, self._sleep)
        except TelegramError as error:
            if isinstance(error, InvalidToken) or _LASTING_REFUSAL.search(error.message):
                raise UserError(f"Telegram refused WEBHOOK_URL ({error})") from None
            self._is_lost, self.trouble = True, f"Telegram refuses WEBHOOK_URL ({error})"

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
            self._refused_a_secret = True
            raise web.HTTPForbidden
        try:
            update = json.loads(await request.read())
        except (ValueError, RecursionError):
            raise web.HTTPBadRequest(text="The body is not JSON.") from None
        if not is_update(update):
            raise web.HTTPBadRequest(text="The body is not an update.")
        await self._inbox.receive([update])
        self._backlog.note_arrival()
        return web.Response()

    async def _check(self) -> None:
        try:
            info = await self._api.call("getWebhookInfo", seconds=5)
        except (BadRequest, InvalidToken):
            self.hears, self.trouble = True, None  # this server will not say
            return
        self._backlog.note(info)
        # Telegram does not show the secret. A 403 can also be the word of the host's proxy.
        has_other_secret = self._refused_a_secret and " 403 " in f"{self._backlog.error} "
        kinds = info.get("allowed_updates") or UPDATE_KINDS
        is_ours = info["url"] == self._url and set(UPDATE_KINDS) <= set(kinds)
        if not self._is_lost and (has_other_secret or not is_ours):
            log.warning("The webhook was removed or replaced; I set it again")
            self._is_lost, self.trouble = True, "the webhook was removed or replaced"
        if self._is_lost:
            self.hears = False
            await self._set()
        else:
            # No trouble for /healthz: a balancer that heeds it would never let the updates in.
            self.hears, self.trouble = not self._backlog.may_hold_anyone, None

    async def _set(self) -> None:
        params = {"url": self._url, "secret_token": self._secret, "allowed_updates": UPDATE_KINDS}
        await self._api.call("setWebhook", params)
        self._is_lost = self._refused_a_secret = False
