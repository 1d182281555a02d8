"""What to do about a parcel that keeps failing, though Telegram never refuses it."""

from dataclasses import dataclass, replace
from math import inf
from typing import Final

from telegram.error import RetryAfter, TelegramError

from stortok_bot.chat.sending import Fallbacks, Outcome
from stortok_bot.service.outbox.group_messages import RetireBoard
from stortok_bot.service.outbox.parcels import Chore, Delivery, Rejection

_UNTIL_NO_PICTURE: Final = 3
_UNTIL_HOPELESS: Final = 5


@dataclass(slots=True)
class Failures:
    count: int = 0
    errors: int = 0  # a 429 is none
    lone_errors: int = 0  # other calls got through since the error before, so it is no outage
    _reached_telegram_at: float = inf

    def add(self, error: TelegramError, reached_telegram_at: float) -> None:
        self.count += 1
        if not isinstance(error, RetryAfter):
            self.errors += 1
            self.lone_errors += reached_telegram_at > self._reached_telegram_at
            self._reached_telegram_at = reached_telegram_at


def way_around(delivery: Delivery, fallbacks: Fallbacks, failures: Failures) -> Outcome:
    """Tidying is given up in the end. A message never is, but it tries a simpler form."""
    is_hopeless = failures.lone_errors >= _UNTIL_HOPELESS
    if is_hopeless and isinstance(delivery.parcel.payload, Chore | RetireBoard):
        return Rejection.REFUSED
    no_picture = fallbacks.no_picture or failures.errors >= _UNTIL_NO_PICTURE
    return replace(fallbacks, no_picture=no_picture, anew=fallbacks.anew or is_hopeless)
