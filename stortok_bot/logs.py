"""Logging that holds no token, no hand and no message's text."""

import logging
import traceback
from typing import Any, Final

# At lower levels these print addresses with the token, and whole messages.
_TALKATIVE: Final = ("telegram", "httpx", "httpcore", "aiohttp", "sqlalchemy", "psycopg", "PIL")
_ROUTINE: Final = ("apscheduler", "alembic", "asyncio", "tzlocal")


class RedactingFormatter(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).replace(self._token, "<token>")

    def formatException(self, ei: Any) -> str:
        """Where it happened and its type. An exception's own words can quote anything."""
        chain: list[BaseException] = []
        error = ei[1]
        while error is not None and error not in chain:
            chain.append(error)
            error = error.__cause__ or error.__context__
        return "Traceback (most recent call last):\n" + "\nwhich led to:\n".join(
            "".join(traceback.format_tb(link.__traceback__)) + type(link).__qualname__
            for link in reversed(chain)
        )


def set_up_logging(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(token))
    logging.basicConfig(level=level, handlers=[handler])
    for name in _TALKATIVE + _ROUTINE:
        logging.getLogger(name).setLevel(max(logging.WARNING, logging.getLogger().level))
