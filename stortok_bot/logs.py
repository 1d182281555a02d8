"""Logging that holds no token and no hand."""

import logging
from typing import Final

# At lower levels these print addresses with the token, and whole messages.
_TALKATIVE: Final = ("telegram", "httpx", "httpcore", "aiohttp", "sqlalchemy", "psycopg", "PIL")
_ROUTINE: Final = ("apscheduler", "alembic", "asyncio", "tzlocal")


class _Redacting(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).replace(self._token, "<token>")


def set_up_logging(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(token))
    logging.basicConfig(level=level, handlers=[handler])
    for name in _TALKATIVE + _ROUTINE:
        logging.getLogger(name).setLevel(max(logging.WARNING, logging.getLogger().level))
