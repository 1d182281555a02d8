"""Long polling. PTB's own updater confirms an update before handling it, so a crash loses it."""

import asyncio
import logging
import random
import time
from typing import Final

from telegram.error import Conflict, RetryAfter, TelegramError

from stortok_bot.chat.api import Api, Json
from stortok_bot.chat.inbox import Inbox
from stortok_bot.chat.retries import Sleep, cause_of, pause_after
from stortok_bot.chat.updates import UPDATE_KINDS

log = logging.getLogger(__name__)

_BATCH: Final = 100
_POLL_SECONDS: Final = 5  # short, since a dead connection shows only when this has run out
_SHORTEST_IDLE_POLL: Final = 0.5  # some servers answer at once, whatever the timeout
_LONGEST_PAUSE: Final = 2


class Poller:
    def __init__(self, api: Api, inbox: Inbox, sleep: Sleep) -> None:
        self._api = api
        self._inbox = inbox
        self._sleep = sleep
        self._offset: int | None = None
        self._webhook_removed = False
        self.hears = False  # whether no update is known to be waiting
        self.trouble: str | None = None

    async def run(self) -> None:
        failures = 0
        while True:
            try:
                await self._poll()
            except Conflict as error:
                log.warning("Another process is receiving this bot's updates: %s", error)
                # Another poller stores them in the same database. A webhook can lead anywhere.
                self.hears = self._webhook_removed = "webhook" not in error.message.lower()
                self.trouble = None if self.hears else "a webhook takes the bot's updates"
                await self._sleep(random.uniform(0.5, _LONGEST_PAUSE))
            except TelegramError as error:
                self.hears = False
                failures += 1
                log.log(logging.DEBUG if failures > 1 else logging.WARNING, "No updates: %s", error)
                pause = pause_after(error, failures)
                if not isinstance(error, RetryAfter):
                    pause = min(pause, _LONGEST_PAUSE)
                if pause >= _LONGEST_PAUSE:  # not a mere hiccup
                    self.trouble = f"no updates arrive ({cause_of(error)})"
                await self._sleep(pause)
            else:
                if failures:
                    log.info("Updates are arriving again")
                failures, self.trouble = 0, None

    async def _poll(self) -> None:
        if not self._webhook_removed:
            await self._api.call("deleteWebhook")
            self._webhook_removed = True
        wait, asked_at = _POLL_SECONDS if self.hears else 0, time.monotonic()
        params = {
            "offset": self._offset,
            "limit": _BATCH,
            "timeout": wait,
            "allowed_updates": UPDATE_KINDS,
        }
        batch = await self._api.call("getUpdates", params, seconds=wait + 5)
        updates: list[Json] = [each for each in batch if is_update(each)]
        await self._inbox.receive(updates)
        # Once all is confirmed the offset is dropped: after an idle week, ids start anew.
        self._offset = updates[-1]["update_id"] + 1 if updates else None
        # A poll that is repeated at once gets one update at most, however many wait.
        self.hears |= len(updates) not in (1, _BATCH)
        if wait and not updates:
            await asyncio.sleep(asked_at + _SHORTEST_IDLE_POLL - time.monotonic())


def is_update(body: object) -> bool:
    return isinstance(body, dict) and isinstance(body.get("update_id"), int)
