"""Whether the bot can hear and speak. Clocks run only while it can, and /healthz says why not."""

import logging
from math import inf
from typing import Final

from telegram.error import BadRequest, InvalidToken, RetryAfter, TelegramError

from stortok_bot.chat.api import Api
from stortok_bot.chat.courier import Courier
from stortok_bot.chat.polling import Poller
from stortok_bot.chat.retries import pause_after
from stortok_bot.chat.webhook import Webhook

log = logging.getLogger(__name__)

_FRESH_FOR: Final = 0.5
_PROBE_WHEN_QUIET_FOR: Final = 5
_PROBE_AGAIN_AFTER: Final = 1
_SECONDS_FOR_A_PROBE: Final = 5


class Contact:
    def __init__(self, api: Api, receiver: Poller | Webhook, courier: Courier) -> None:
        self._api = api
        self._receiver = receiver
        self._courier = courier
        self._failed_probes = 0
        self._probed_at = api.monotonic()
        self._no_probe_before = -inf

    def hears(self) -> bool:
        """Whether players can be heard, with no update known to be waiting."""
        return self._receiver.hears and not self._is_cut_off() and not self._api.token_is_rejected

    async def still_hears(self) -> bool:
        """The same, made sure of: a connection can hang long before it fails."""
        if self._api.monotonic() - self._api.reached_telegram_at >= _FRESH_FOR:
            await self._probe()
        return self.hears()

    def trouble(self) -> list[str]:
        """In plain words, why the bot cannot hear or speak. A single failed call is no trouble."""
        if self._api.token_is_rejected:
            return ["Telegram rejects TELEGRAM_BOT_TOKEN"]
        is_lasting = self._is_cut_off() and self._failed_probes > 1
        cut_off = "Telegram cannot be reached" if is_lasting else None
        return list(filter(None, (self._receiver.trouble, cut_off, self._courier.trouble())))

    async def watch(self) -> None:
        """An outage must be noticed as it begins, for the clocks to get all of it back."""
        quiet_for = self._api.monotonic() - max(self._api.reached_telegram_at, self._probed_at)
        if quiet_for >= (_PROBE_AGAIN_AFTER if self._is_cut_off() else _PROBE_WHEN_QUIET_FOR):
            await self._probe()

    def _is_cut_off(self) -> bool:
        if self._api.reached_telegram_at > self._probed_at:
            self._failed_probes = 0
        return self._failed_probes > 0

    async def _probe(self) -> None:
        if self._api.monotonic() < self._no_probe_before:
            return
        failed_before = self._failed_probes if self._is_cut_off() else 0
        try:
            # It changes nothing, and unlike getMe it is passed on to Telegram itself.
            await self._api.call("getMyCommands", seconds=_SECONDS_FOR_A_PROBE)
            self._failed_probes = 0
        except (BadRequest, InvalidToken):  # a refusal is an answer too
            self._failed_probes = 0
        except RetryAfter as error:
            self._failed_probes = 0
            self._no_probe_before = self._api.monotonic() + pause_after(error, 1)
        except TelegramError as error:
            log.log(logging.DEBUG if failed_before else logging.WARNING, "No Telegram: %s", error)
            self._failed_probes = failed_before + 1
            self._receiver.hears = False  # until the updates that are held up have come in
        self._probed_at = self._api.monotonic()
