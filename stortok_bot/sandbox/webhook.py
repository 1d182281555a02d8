"""Delivery by webhook: in order within a lane, lanes in parallel, and only to this machine."""

import asyncio
import re
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address
from itertools import count

import aiohttp
from yarl import URL

from stortok_bot.sandbox.errors import Json, bad_request
from stortok_bot.sandbox.faults import Faults
from stortok_bot.sandbox.updates import Update, Updates

_FIRST_RETRY = 0.02
_SLOWEST_RETRY = 1.0
_SECRET = re.compile(r"[A-Za-z0-9_-]{0,256}")


class Webhook:
    def __init__(self, updates: Updates, faults: Faults, now: Callable[[], float]) -> None:
        self._updates = updates
        self._faults = faults
        self._now = now
        self.url = ""
        self._headers: dict[str, str] = {}
        self._max_connections = 0
        self._last_error: Json = {}
        self._routes: tuple[str, ...] = ()
        self._turns = count()
        self._lanes: dict[tuple[bool, int], deque[Update]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._slots = asyncio.Semaphore()
        self._session: aiohttp.ClientSession | None = None

    def route(self, *urls: str) -> None:
        """Act as the host's load balancer: deliver to these in turn, whatever address is set."""
        if not all(map(_is_loopback, urls)):
            raise ValueError("The sandbox delivers only to loopback addresses")
        self._routes = urls

    def set(self, url: str, secret: str, max_connections: int) -> None:
        if not self._routes and not _is_loopback(url):
            raise bad_request("bad webhook: the sandbox delivers only to loopback addresses")
        if not _SECRET.fullmatch(secret):
            raise bad_request("secret token contains unallowed characters")
        self.url = url
        self._headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
        if max_connections != self._max_connections:
            self._max_connections = max_connections
            self._slots = asyncio.Semaphore(max_connections)
        self._updates.wake_poller("terminated by setWebhook request")
        if self._updates.on_push is None:
            self._updates.on_push = self._enqueue
            for update in self._updates.pending():
                self._enqueue(update)

    def delete(self) -> None:
        self.url, self._last_error, self._lanes = "", {}, {}
        self._updates.on_push = None
        for task in self._tasks:
            task.cancel()

    def info(self) -> Json:
        info: Json = {
            "url": self.url,
            "has_custom_certificate": False,
            "pending_update_count": len(self._updates.pending()),
        }
        if self.url:
            info["max_connections"] = self._max_connections
        if self._updates.allowed:
            info["allowed_updates"] = self._updates.allowed
        return info | self._last_error

    async def close(self) -> None:
        self.delete()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        if self._session:
            await self._session.close()

    def _enqueue(self, update: Update) -> None:
        if update.lane not in self._lanes:
            self._lanes[update.lane] = deque()
            task = asyncio.create_task(self._drain(update.lane))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        self._lanes[update.lane].append(update)

    async def _drain(self, lane: tuple[bool, int]) -> None:
        queue = self._lanes[lane]
        while queue:
            update, pause = queue.popleft(), _FIRST_RETRY
            while self._updates.is_pending(update) and (error := await self._post(update)):
                self._last_error = {
                    "last_error_date": int(self._now()),
                    "last_error_message": error,
                }
                await asyncio.sleep(pause)
                pause = min(2 * pause, _SLOWEST_RETRY)
            self._updates.confirm(update)
        del self._lanes[lane]

    async def _post(self, update: Update) -> str | None:
        """Try once. The result says what went wrong, if anything did."""
        if self._faults.unreachable:
            return "Connection timed out"
        url = self._routes[next(self._turns) % len(self._routes)] if self._routes else self.url
        self._session = self._session or aiohttp.ClientSession(
            timeout=aiohttp.ClientTimeout(total=60)
        )
        await self._faults.travel()
        try:
            async with (
                self._slots,
                self._session.post(
                    url, json=update.body, headers=self._headers, allow_redirects=False
                ) as response,
            ):
                await response.read()
        except (aiohttp.ClientError, TimeoutError):
            return "Connection refused"
        if response.status // 100 == 2:
            return None
        return f"Wrong response from the webhook: {response.status} {response.reason}"


def _is_loopback(url: str) -> bool:
    with suppress(ValueError):
        address = URL(url)
        return address.scheme in ("http", "https") and (
            address.host == "localhost" or ip_address(address.host or "").is_loopback
        )
    return False
