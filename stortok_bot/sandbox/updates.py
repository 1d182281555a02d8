"""The queue of updates that the bot has not confirmed yet, and long polling on it."""

import asyncio
import random
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace

from stortok_bot.sandbox.errors import Json, conflict

TAP_LIFE = 150
UPDATE_LIFE = 24 * 3600
IDLE_RESTART = 7 * 24 * 3600
_OPT_IN = ("chat_member",)
_ANOTHER_POLLER = (
    "terminated by other getUpdates request; make sure that only one bot instance is running"
)


@dataclass(eq=False, slots=True)
class Update:
    id: int
    body: Json
    lane: tuple[bool, int]
    expires_at: float
    is_repeat: bool = False
    was_served: bool = False


class Updates:
    def __init__(self, now: Callable[[], float], on_change: Callable[[], None]) -> None:
        self._now = now
        self._on_change = on_change
        self._pending: OrderedDict[Update, None] = OrderedDict()
        self._next_id = 500_000_001
        self._last_pushed_at: float | None = None
        self._poller: asyncio.Future[str | None] | None = None
        self._held_back: list[Update] | None = None
        self.holds_polls = True
        self.allowed: list[str] = []
        self.last: Update | None = None
        self.on_push: Callable[[Update], None] | None = None

    def push(self, kind: str, content: Json, lane: int) -> None:
        """Queue an update. A webhook gets each `lane` (a tapper, or else a chat) in order."""
        if kind not in self.allowed and (self.allowed or kind in _OPT_IN):
            return
        now = self._now()
        if self._last_pushed_at is not None and now - self._last_pushed_at > IDLE_RESTART:
            # Any id may follow an idle week. A lower one is what trips a bot up.
            self._next_id = random.Random(now).randint(self._next_id // 4, self._next_id // 2)
        self._last_pushed_at = now
        is_tap = kind == "callback_query"
        body = {"update_id": self._next_id, kind: content}
        expires_at = now + (TAP_LIFE if is_tap else UPDATE_LIFE)
        self.last = Update(self._next_id, body, (is_tap, lane), expires_at)
        self._next_id += 1
        self._enqueue(self.last)

    def repeat(self, update: Update | None = None) -> None:
        """Deliver an update, by default the newest, once more under the same id."""
        update = update or self.last
        if update is None:
            raise ValueError("There has been no update to repeat")
        self._enqueue(replace(update, is_repeat=True, was_served=False))

    @contextmanager
    def held_back(self) -> Iterator[None]:
        """New updates join the queue only at the end of the block."""
        held: list[Update] = []
        self._held_back = held
        try:
            yield
        finally:
            self._held_back = None
            for update in held:
                self._enqueue(update)

    def pending(self, limit: int | None = None) -> list[Update]:
        """The oldest updates that are neither confirmed nor expired."""
        now = self._now()
        alive: list[Update] = []
        expired: list[Update] = []
        for update in self._pending:
            if len(alive) == limit:
                break
            (alive if now <= update.expires_at else expired).append(update)
        for update in expired:
            del self._pending[update]
        return alive

    def is_pending(self, update: Update) -> bool:
        return update in self._pending and self._now() <= update.expires_at

    def confirm(self, *updates: Update) -> None:
        for update in updates:
            self._pending.pop(update, None)
        self._on_change()

    async def poll(self, offset: int, limit: int, timeout: float) -> list[Json]:
        self.wake_poller(_ANOTHER_POLLER)
        self._confirm_before(offset)
        if timeout > 0 and self.holds_polls and not self.pending(1):
            self._poller = poller = asyncio.get_running_loop().create_future()
            with suppress(TimeoutError):
                async with asyncio.timeout(timeout):
                    if reason := await poller:
                        raise conflict(reason)
        batch = sorted(self.pending(limit), key=lambda update: update.id)
        for update in batch:
            update.was_served = True
        return [update.body for update in batch]

    def wake_poller(self, conflict_reason: str | None = None) -> None:
        if self._poller and not self._poller.done():
            self._poller.set_result(conflict_reason)

    def _confirm_before(self, offset: int) -> None:
        if offset < 0:
            self.confirm(*self.pending()[:offset])
        # Telegram ignores an offset from the future, which is what a restart of the ids leaves.
        elif 0 < offset <= self._next_id + 10:
            confirmed = []
            for update in self._pending:
                if not (update.was_served if update.is_repeat else update.id < offset):
                    break
                confirmed.append(update)
            self.confirm(*confirmed)

    def _enqueue(self, update: Update) -> None:
        if self._held_back is not None:
            self._held_back.append(update)
            return
        self._pending[update] = None
        if self.on_push:
            self.on_push(update)
        self.wake_poller()
