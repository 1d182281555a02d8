"""The updates that Telegram fails to deliver to the webhook: a few, or everybody's?"""

import logging
from collections.abc import Callable
from math import inf
from typing import Final

from stortok_bot import metrics
from stortok_bot.chat.api import Json

log = logging.getLogger(__name__)

_RECENT_SECONDS: Final = 120  # Telegram retries a failing webhook at least this often


class Backlog:
    """Telegram tells only how many wait. Those that another has overtaken are stuck by themselves,
    as when the host's proxy dislikes their text, and no reason to stop every game.
    """

    def __init__(self, monotonic: Callable[[], float]) -> None:
        self._monotonic = monotonic
        self._error_date, self._failed_at = 0, -inf
        self._held_up = self._overtaken = 0
        self._has_arrivals = False
        self.error = ""  # in Telegram's words, for as long as any is held up
        self.may_hold_anyone = False

    def note_arrival(self) -> None:
        self._has_arrivals = True

    def note(self, info: Json) -> None:
        """Call this with each answer to `getWebhookInfo`."""
        held_up = self._count_held_up(info)
        self._overtaken = min(held_up, self._held_up if self._has_arrivals else self._overtaken)
        self.may_hold_anyone = held_up > self._overtaken and not self._has_arrivals
        self.error = info.get("last_error_message", "") if held_up else ""
        if held_up and not self._held_up:
            log.warning("Telegram cannot deliver to the webhook: %s", self.error)
        elif self._held_up and not held_up:
            log.info("Telegram delivers to the webhook again")
        self._held_up, self._has_arrivals = held_up, False
        metrics.WEBHOOK_HELD_UP.set(held_up)

    def _count_held_up(self, info: Json) -> int:
        # The error's date is by Telegram's clock, so only a change in it tells of a new one.
        if (date := info.get("last_error_date", 0)) != self._error_date:
            self._error_date = date
            self._failed_at = self._monotonic() if date else -inf
        if not (pending := int(info.get("pending_update_count", 0))):
            self._failed_at = -inf
        return pending if self._monotonic() - self._failed_at < _RECENT_SECONDS else 0
