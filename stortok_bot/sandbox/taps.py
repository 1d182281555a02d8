"""Taps on buttons, from the moment they are made until the bot answers."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Generator
from dataclasses import dataclass
from itertools import count
from typing import Any

from stortok_bot.sandbox.errors import bad_request

ANSWER_SECONDS = 15


@dataclass(frozen=True, slots=True)
class Answer:
    """What the tapper alone sees: a toast, a popup (`alert`), or a link that opens."""

    text: str = ""
    alert: bool = False
    url: str | None = None


class Tap:
    """A tap that is already on its way. Await it for the bot's answer, or let it go."""

    def __init__(self, tap_id: str, made_at: float) -> None:
        self.id = tap_id
        self.made_at = made_at
        self.answer: asyncio.Future[Answer] = asyncio.Future()

    async def wait(self, timeout: float = 60) -> Answer:
        try:
            # Shielded, since the bot may still answer when nobody waits any more.
            return await asyncio.wait_for(asyncio.shield(self.answer), timeout)
        except TimeoutError:
            raise TimeoutError(f"The bot did not answer a tap within {timeout} s") from None

    def __await__(self) -> Generator[Any, None, Answer]:
        return self.wait().__await__()


class Taps:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._ids = count(4_000_000_000_000_000_001)
        self._open: OrderedDict[str, Tap] = OrderedDict()

    def open(self) -> Tap:
        self._forget_old()
        tap = Tap(str(next(self._ids)), self._now())
        self._open[tap.id] = tap
        return tap

    def answer(self, tap_id: str, answer: Answer) -> None:
        self._forget_old()
        if tap_id not in self._open:
            raise bad_request(
                "query is too old and response timeout expired or query ID is invalid"
            )
        self._open.pop(tap_id).answer.set_result(answer)

    def _forget_old(self) -> None:
        cutoff = self._now() - ANSWER_SECONDS
        while self._open and next(iter(self._open.values())).made_at < cutoff:
            self._open.popitem(last=False)
