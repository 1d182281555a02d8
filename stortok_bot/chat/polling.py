"""Long polling. PTB's own updater confirms an update before handling it, so a crash loses it."""

import asyncio
import logging
import random
from typing import Final

from telegram.error import Conflict, RetryAfter, TelegramError

from stortok_bot.chat.api import Api, Json
from stortok_bot.chat.inbox import Inbox
from stortok_bot.chat.retries import Sleep, pause_after
from stortok_bot.chat.updates import UPDATE_KINDS

log = logging.getLogger(__name__)

_BATCH: Final = 100
_POLL_SECONDS: Final = 5  # short, since a dead connection shows only when this has run out
_LONGEST_PAUSE: Final = 2


class Poller:
    def __init__(self, api: Api, inbox: Inbox, sleep: Sleep) -> None:
        self._api = api
        self._inbox = inbox
        self._sleep = sleep
        self._offset: int | None = None
        self._webhook_removed = False
        self.hears = False  # whether no update is known to be waiting

    async def run(self) -> None:
        failures = 0
        while True:
            try:
                await self._poll()
            except Conflict as error:
                # Another process gets the updates and stores them in the same database.
                self.hears = "webhook" not in error.message.lower()
                log.warning("Another process is receiving this bot's updates: %s", error)
                await self._sleep(random.uniform(0.5, _LONGEST_PAUSE))
            except TelegramError as error:
                self.hears = False
                failures += 1
                log.log(logging.DEBUG if failures > 1 else logging.WARNING, "No updates: %s", error)
                pause = pause_after(error, failures)
                await self._sleep(
                    pause if isinstance(error, RetryAfter) else min(pause, _LONGEST_PAUSE)
                )
            else:
                if failures:
                    log.info("Updates are arriving again")
                failures = 0
                await asyncio.sleep(0)

    async def _poll(self) -> None:
        if not self._webhook_removed:
            await self._api.call("deleteWebhook")
            self._webhook_removed = True
        wait = _POLL_SECONDS if self.hears else 0
        params = {
            "offset": self._offset,
            "limit": _BATCH,
            "timeout": wait,
            "allowed_updates": UPDATE_KINDS,
        }
        updates: list[Json] = await self._api.call("getUpdates", params, seconds=wait + 5)
        await self._inbox.receive(updates)
        # Once all is confirmed the offset is dropped: after an idle week, ids start anew.
        self._offset = updates[-1]["update_id"] + 1 if updates else None
        self.hears = self.hears or len(updates) < _BATCH
