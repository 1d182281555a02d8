"""What Telegram does wrong: failed calls, and updates that come again."""

import asyncio
from collections import Counter, deque
from random import Random

from stortok_bot.sandbox import Fault

_REPEATED_UPDATES = 0.05  # for each call that the bot makes
# The chance for each call.
_FAULTS = {
    "429": (0.004, lambda: Fault.flood(1)),
    "5xx": (0.008, lambda: Fault.server_error(502)),
    "5xx, delivered": (0.005, lambda: Fault.server_error(500, carried_out=True)),
    "dropped": (0.004, lambda: Fault.dropped(carried_out=False)),
    "dropped, delivered": (0.01, Fault.dropped),
    "timed out, delivered": (0.0005, lambda: Fault.held(asyncio.Event())),
}


class Mischief:
    """A fault hook. A timeout costs a real minute, so a short run does without `timeouts`."""

    def __init__(self, sandbox, seed, *, timeouts):
        self._sandbox, self._timeouts = sandbox, timeouts
        # Rolled once for each call, so the seed alone decides which calls fail.
        self._fault_dice = Random(f"faults {seed}")
        self._dice = Random(f"repeats {seed}")
        self._recent_updates = deque(maxlen=200)
        self.counts = Counter()
        self.unanswered = Counter()  # sends that were delivered all the same, by chat id

    def __call__(self, method, params):
        self._repeat_an_update()
        roll = self._fault_dice.random()
        for name, (chance, make) in _FAULTS.items():
            roll -= chance
            if roll < 0:
                return self._inject(name, make(), method, params)
        return None

    def _inject(self, name, fault, method, params):
        if fault.held_until and not (self._timeouts and "chat_id" in params):
            return None
        self.counts[name] += 1
        if fault.carried_out and method.startswith("send"):
            self.unanswered[int(params["chat_id"])] += 1
        return fault

    def _repeat_an_update(self):
        updates = self._sandbox.updates
        if updates.last is None:
            return
        self._recent_updates.append(updates.last)
        if self._dice.random() < _REPEATED_UPDATES:
            self.counts["repeated updates"] += 1
            updates.repeat(
                self._dice.choice([updates.last, self._dice.choice(self._recent_updates)])
            )
