"""The Bot API, called with plain dicts: building PTB's objects would double the cost of a move."""

import time
import warnings
from collections.abc import Callable
from typing import Any, Final, TypeAlias

from telegram import Bot
from telegram.error import BadRequest, InvalidToken, NetworkError, TelegramError
from telegram.warnings import PTBUserWarning

from stortok_bot import metrics
from stortok_bot.chat.transport import SECONDS_FOR_A_CALL, Transport
from stortok_bot.config import TOKEN_ADVICE
from stortok_bot.errors import UserError

Json: TypeAlias = dict[str, Any]

_FRESH_FOR: Final = 0.5
_SECONDS_FOR_A_PROBE: Final = 2


class Api:
    def __init__(self, url: str, token: str, now: Callable[[], float] = time.time) -> None:
        # PTB advises its typed methods at every call, and warns that retry_after will change type.
        warnings.filterwarnings("ignore", "Please use 'Bot|.*retry_after", PTBUserWarning)
        self._transport = Transport()
        self._bot = Bot(
            token,
            base_url=lambda token: f"{url.rstrip('/')}/bot{token}",
            request=self._transport,
            get_updates_request=self._transport,
        )
        self._now = now
        self._answered_at = 0.0
        self.me: Json = {}

    async def call(
        self, method: str, params: Json | None = None, *, seconds: float = SECONDS_FOR_A_CALL
    ) -> Any:
        """Raises PTB's errors. Parameters that are None are left out."""
        try:
            result = await self._bot.do_api_request(method, params, read_timeout=seconds)
        except TelegramError as error:
            metrics.API_ERRORS.labels(type(error).__name__).inc()
            raise
        self._answered_at = self._now()
        return result

    async def is_in_touch(self) -> bool:
        """Whether Telegram answers right now. A connection can hang long before it fails."""
        if self._now() - self._answered_at >= _FRESH_FOR:
            try:
                await self.call("getMe", seconds=_SECONDS_FOR_A_PROBE)
            except TelegramError as error:
                return not isinstance(error, NetworkError)
        return True

    async def introduce(self) -> None:
        try:
            self.me = await self.call("getMe")
        except (InvalidToken, BadRequest):
            raise UserError(f"Telegram rejected TELEGRAM_BOT_TOKEN; {TOKEN_ADVICE}") from None

    def link(self, query: str) -> str:
        return f"https://t.me/{self.me['username']}?{query}"

    async def close(self) -> None:
        await self._transport.shutdown()
