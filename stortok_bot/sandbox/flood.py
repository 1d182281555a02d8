"""Telegram's limits on how fast a bot may send and edit."""

import math
import time
from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass

from stortok_bot.sandbox.errors import too_many_requests


@dataclass(frozen=True)
class FloodLimits:
    chat_per_second: float = 1
    chat_burst: int = 5
    group_per_minute: int = 20
    total_per_second: int = 30
    clock: Callable[[], float] = time.monotonic


class FloodControl:
    def __init__(self, limits: FloodLimits) -> None:
        self._limits = limits
        self._rested_at: dict[int, float] = {}
        self._overall: deque[float] = deque(maxlen=limits.total_per_second)
        self._in_group: defaultdict[int, deque[float]] = defaultdict(
            lambda: deque(maxlen=limits.group_per_minute)
        )

    def admit(self, chat_id: int) -> None:
        """Count one message, or refuse it with the time until it would fit."""
        now, gap = self._limits.clock(), 1 / self._limits.chat_per_second
        rested_at = max(self._rested_at.get(chat_id, now), now)
        windows = [(self._overall, 1)]
        if chat_id < 0:
            windows.append((self._in_group[chat_id], 60))
        waits = [sent[0] + span - now for sent, span in windows if len(sent) == sent.maxlen]
        wait = max([rested_at - now - (self._limits.chat_burst - 1) * gap, *waits])
        if wait > 1e-6:
            raise too_many_requests(math.ceil(wait))
        self._rested_at[chat_id] = rested_at + gap
        for sent, _ in windows:
            sent.append(now)
