"""Telegram's sending limits, kept with a margin so that jitter causes no 429."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from itertools import cycle
from math import inf
from typing import Final, NamedTuple, Protocol

from stortok_bot.chat.retries import Sleep
from stortok_bot.service.outbox.parcels import Urgency


class Rate(NamedTuple):
    burst: int
    seconds_each: float


GROUP: Final = Rate(3, 3.65)  # 19 in any minute, and 20 if the sender changes
PRIVATE: Final = Rate(3, 1.0)
OVERALL: Final = Rate(3, 1 / 26)
_MOST_IN_A_SECOND: Final = 27

_FORGET_RESTED_ABOVE: Final = 5000
# In seconds.
_LOOK_FOR_SPARE_EVERY: Final = 0.05
_LONGEST_WAIT_FOR_SPARE: Final = 2
_CROWDED_FOR: Final = 30


# Of every seven places three are reserved, so that nothing starves. The rest go by urgency.
_RESERVED: Final = (Urgency.BOARD, None, Urgency.REPLY, None, None, Urgency.RECEIPT, None)


class Rank(NamedTuple):
    """The lower goes first."""

    urgency: Urgency
    row_id: int  # in the outbox, so that the older of two equals wins


class Ranked(Protocol):
    @property
    def rank(self) -> Rank: ...


class Limits:
    """`scale` multiplies every rate, and 0 lifts them all."""

    def __init__(
        self,
        scale: float,
        clock: Callable[[], float] = time.monotonic,
        sleep: Sleep = asyncio.sleep,
    ) -> None:
        self._scale = scale
        self._clock = clock
        self._sleep = sleep
        # When each chat's allowance is whole again. The overall one has the key 0.
        self._whole_at: dict[int, float] = {}
        self._taken_over_at = self._crowded_until = -inf
        self._latest_calls = deque([-inf] * _MOST_IN_A_SECOND, _MOST_IN_A_SECOND)
        self._queue: dict[asyncio.Future[None], Ranked] = {}
        self._reserved = cycle(_RESERVED)
        self._admitting: asyncio.Task[None] | None = None
        self.pacing = 0  # chats that their own limit holds back

    @property
    def is_crowded(self) -> bool:
        """Whether something has lately waited in vain for spare capacity."""
        return self._clock() < self._crowded_until

    async def wait_for_spare(self, chat_id: int, is_wanted: Callable[[], bool]) -> None:
        """Until a call would hold up no other, or it is crowded, or no longer `is_wanted`."""
        rested_at = self._clock()
        while self._scale and not self.is_crowded and is_wanted():
            now = self._clock()
            # A turn may follow at once, so the chat must have room for two calls.
            if self._delay(chat_id) + _rate_of(chat_id).seconds_each / self._scale > 0:
                rested_at = now
            elif not self._queue and self._delay(0) <= 0:
                return
            elif now - rested_at >= _LONGEST_WAIT_FOR_SPARE:
                self._crowded_until = now + _CROWDED_FOR
            await self._pace(_LOOK_FOR_SPARE_EVERY)

    async def wait_for_chat(self, chat_id: int) -> None:
        if self._scale and (delay := self._delay(chat_id)) > 0:
            await self._pace(delay)

    async def wait_for_overall(self, waiter: Ranked) -> None:
        """Takes a place in the overall limit. The waiter's rank may rise meanwhile."""
        if not self._scale:
            return
        if not self._queue and self._delay(0) <= 0:
            self._charge(0)
            return
        place: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._queue[place] = waiter
        if self._admitting is None or self._admitting.done():
            self._admitting = asyncio.create_task(self._admit_in_order())
        await place

    def refund_overall(self) -> None:
        """The place that `wait_for_overall` took was not needed."""
        if self._scale and 0 in self._whole_at:
            self._whole_at[0] -= OVERALL.seconds_each / self._scale

    async def start_call(self, chat_id: int | None) -> None:
        """Count a call, to a chat or not. Calls that were slow to prepare must not bunch up."""
        if not self._scale:
            return
        while (delay := self._latest_calls[0] + 1 / self._scale - self._clock()) > 0:
            await self._sleep(delay)
        self._latest_calls.append(self._clock())
        if chat_id is not None:
            self._charge(chat_id)

    def take_over(self) -> None:
        """The sender before us may have used up any burst, so each must be earned again."""
        self._taken_over_at = self._clock()

    async def _pace(self, seconds: float) -> None:
        self.pacing += 1
        try:
            await self._sleep(seconds)
        finally:
            self.pacing -= 1

    def _charge(self, chat_id: int) -> None:
        now = self._clock()
        if len(self._whole_at) > _FORGET_RESTED_ABOVE:
            self._whole_at = {key: at for key, at in self._whole_at.items() if at > now}
        start = max(now, self._when_whole(chat_id))
        self._whole_at[chat_id] = start + _rate_of(chat_id).seconds_each / self._scale

    def _delay(self, chat_id: int) -> float:
        return self._when_whole(chat_id) - self._slack(chat_id) - self._clock()

    def _when_whole(self, chat_id: int) -> float:
        return max(self._whole_at.get(chat_id, -inf), self._taken_over_at + self._slack(chat_id))

    def _slack(self, chat_id: int) -> float:
        rate = _rate_of(chat_id)
        return (rate.burst - 1) * rate.seconds_each / self._scale

    async def _admit_in_order(self) -> None:
        while self._queue:
            if (delay := self._delay(0)) > 0:
                await self._sleep(delay)
            place = self._next_in_line()
            del self._queue[place]
            if not place.cancelled():
                self._charge(0)
                place.set_result(None)

    def _next_in_line(self) -> asyncio.Future[None]:
        queue, reserved_for = self._queue, next(self._reserved)
        entitled = [place for place, each in queue.items() if each.rank.urgency is reserved_for]
        return min(entitled or queue, key=lambda place: queue[place].rank)


def _rate_of(chat_id: int) -> Rate:
    return OVERALL if chat_id == 0 else GROUP if chat_id < 0 else PRIVATE
