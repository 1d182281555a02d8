"""The Bot API, called with plain dicts: building PTB's objects would double the cost of a move."""

import time
import warnings
from collections.abc import Callable
from math import inf
from typing import Any, Final, TypeAlias

from telegram import Bot
from telegram.error import BadRequest, InvalidToken, TelegramError
from telegram.warnings import PTBUserWarning

from stortok_bot import metrics
from stortok_bot.chat.replies import RejectedTokenError, check_result
from stortok_bot.chat.route import find_route
from stortok_bot.chat.transport import SECONDS_FOR_A_CALL, Transport
from stortok_bot.config import TOKEN_ADVICE, Settings
from stortok_bot.errors import UserError

Json: TypeAlias = dict[str, Any]

# A send that is given up on is made again, though it may yet arrive.
_SECONDS_FOR_A_MESSAGE: Final = 60
# The Bot API server answers these by itself, even while it cannot reach Telegram.
_PROVE_NOTHING: Final = {"getMe", "getUpdates", "getWebhookInfo", "setWebhook", "deleteWebhook"}


class Api:
    def __init__(self, settings: Settings, monotonic: Callable[[], float] = time.monotonic) -> None:
        # PTB advises its typed methods at every call, and warns that retry_after will change type.
        warnings.filterwarnings("ignore", "Please use 'Bot|.*retry_after", PTBUserWarning)
        token, url = settings.token(), settings.telegram_api_url.rstrip("/")
        self._transport = Transport(find_route(settings))
        self._bot = Bot(
            token,
            base_url=lambda token: f"{url}/bot{token}",
            request=self._transport,
            get_updates_request=self._transport,
        )
        self.monotonic = monotonic
        self.reached_telegram_at = -inf
        self.token_is_rejected = False
        self.me: Json = {}

    async def call(
        self, method: str, params: Json | None = None, *, seconds: float | None = None
    ) -> Any:
        """Raises PTB's errors. Parameters that are None are left out."""
        if seconds is None:
            is_message = method.startswith(("send", "edit", "copy"))
            seconds = _SECONDS_FOR_A_MESSAGE if is_message else SECONDS_FOR_A_CALL
        try:
            result = await self._bot.do_api_request(method, params, read_timeout=seconds)
            check_result(method, result)
        except TelegramError as error:
            metrics.API_ERRORS.labels(type(error).__name__).inc()
            self.token_is_rejected |= isinstance(error, RejectedTokenError)
            raise
        self.token_is_rejected = False
        if method not in _PROVE_NOTHING:
            self.reached_telegram_at = self.monotonic()
        return result

    async def introduce(self) -> None:
        try:
            self.me = await self.call("getMe")
        except (RejectedTokenError, InvalidToken, BadRequest):
            raise UserError(f"Telegram rejected TELEGRAM_BOT_TOKEN; {TOKEN_ADVICE}") from None

    def link(self, query: str) -> str:
        return f"https://t.me/{self.me['username']}?{query}"

    async def close(self) -> None:
        await self._transport.shutdown()
