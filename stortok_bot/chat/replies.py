"""Telling the Bot API's replies from those of a proxy, a firewall or a broken server."""

import json
from contextlib import suppress
from typing import Annotated, Any, Final, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter
from telegram.error import NetworkError, TelegramError

_Seconds: TypeAlias = Annotated[int, Field(ge=0, lt=2**32)]


class RejectedTokenError(TelegramError):
    """PTB's `InvalidToken` also stands for an unknown method."""


class _Shape(BaseModel):
    model_config = ConfigDict(strict=True)


class _Advice(_Shape):
    retry_after: _Seconds | None = None
    migrate_to_chat_id: int | None = None


class _Refusal(_Shape):
    ok: Literal[False]
    error_code: int | None = None
    description: str
    parameters: _Advice | None = None


class _Message(_Shape):
    message_id: int


class _User(_Shape):
    id: int


class _Me(_User):
    username: str


class _Member(_Shape):
    status: str


class _Admin(_Shape):
    user: _User


class _Description(_Shape):
    description: str


class _WebhookInfo(_Shape):
    url: str
    pending_update_count: int = 0
    last_error_date: _Seconds = 0
    last_error_message: str = ""
    allowed_updates: list[str] | None = None


# What the bot reads of each result.
_RESULTS: Final[dict[str, TypeAdapter[Any]]] = {
    **dict.fromkeys(
        ("sendMessage", "sendPhoto", "sendDocument", "copyMessage"), TypeAdapter(_Message)
    ),
    "getMe": TypeAdapter(_Me),
    "getUpdates": TypeAdapter(list[Any]),
    "getChatMember": TypeAdapter(_Member),
    "getChatAdministrators": TypeAdapter(list[_Admin]),
    "getMyDescription": TypeAdapter(_Description),
    "getWebhookInfo": TypeAdapter(_WebhookInfo),
}


def read_json(payload: bytes) -> dict[str, Any]:
    """For PTB. What is not the Bot API's gets a result of None, which `check_result` refuses."""
    with suppress(ValueError, RecursionError):
        body = json.loads(payload.decode(errors="replace"))
        if isinstance(body, dict):
            return body if body.get("ok") is True and "result" in body else body | {"result": None}
    return {"result": None}


def check_result(method: str, result: object) -> None:
    with suppress(ValueError):
        if (_RESULTS[method].validate_python(result) if method in _RESULTS else result) is not None:
            return
    raise _not_the_apis(200)


def check_refusal(status: int, payload: bytes) -> None:
    """Lets through only Telegram's own, which PTB then reads."""
    try:
        refusal = _Refusal.model_validate(read_json(payload))
    except ValueError:
        raise _not_the_apis(status) from None
    if status < 400 or refusal.error_code not in (status, None):
        raise _not_the_apis(status)
    if status == 401:
        raise RejectedTokenError("the token is rejected")


def _not_the_apis(status: int) -> NetworkError:
    return NetworkError(f"the reply, with status {status}, is not the Bot API's")
