"""How long to wait before trying a call again."""

import logging
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import Final, TypeAlias, TypeVar

from telegram.error import BadRequest, InvalidToken, RetryAfter, TelegramError

log = logging.getLogger(__name__)

Sleep: TypeAlias = Callable[[float], Awaitable[None]]
T = TypeVar("T")

_FIRST_PAUSE: Final = 0.25
_LONGEST_PAUSE: Final = 15


def pause_after(error: TelegramError, failures: int) -> float:
    if isinstance(error, RetryAfter):
        asked = error.retry_after
        return asked.total_seconds() if isinstance(asked, timedelta) else asked
    return min(_FIRST_PAUSE * 2.0 ** min(failures - 1, 10), _LONGEST_PAUSE)


def cause_of(error: TelegramError) -> str:
    """In words that stay the same for as long as the cause does."""
    return "Telegram asks the bot to wait" if isinstance(error, RetryAfter) else error.message


async def insist(call: Callable[[], Awaitable[T]], sleep: Sleep) -> T:
    """Try until Telegram either accepts the call or finds fault with it."""
    failures = 0
    while True:
        try:
            return await call()
        except (BadRequest, InvalidToken):  # the latter also stands for an unknown method
            raise
        except TelegramError as error:
            failures += 1
            if failures == 1:
                log.warning("Telegram does not answer (%s); I keep trying", error)
            await sleep(pause_after(error, failures))
