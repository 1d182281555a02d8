"""What all chats share: the clock, the bot, its updates and the signal that something changed."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from stortok_bot.sandbox.accounts import Account
from stortok_bot.sandbox.updates import Updates

T = TypeVar("T")


class Shared:
    def __init__(self, now: Callable[[], float], keep_messages: int | None) -> None:
        self.now = now
        self.keep_messages = keep_messages
        self.username = "stortok_sandbox_bot"
        self.bot = Account(7_000_000_001, "Stortok", self.username, is_bot=True)
        self.updates = Updates(now, self.changed)
        self.revision = 0
        self._change = asyncio.Event()

    def changed(self) -> None:
        self.revision += 1
        self._change.set()
        self._change.clear()

    async def until(self, condition: Callable[[], T | None], timeout: float) -> T:
        async with asyncio.timeout(timeout):
            while not (result := condition()):
                await self._change.wait()
        return result
