"""Telling the Bot API's replies from those of a proxy, a firewall or a broken server."""

import json
from functools import lru_cache
from typing import Annotated, Any, Final, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError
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
    **dict.fromkeys(("sendMessage", "sendPhoto", "sendDocument"), TypeAdapter(_Message)),
    "getMe": TypeAdapter(_Me),
    "getUpdates": TypeAdapter(list[Any]),
    "getChatMember": TypeAdapter(_Member),
    "getChatAdministrators": TypeAdapter(list[_Admin]),
    "getMyDescription": TypeAdapter(_Description),
    "getWebhookInfo": TypeAdapter(_WebhookInfo),
}


def check_reply(method: str, status: int, payload: bytes) -> None:
    """Lets through only Telegram's own results and refusals, which PTB then reads."""
    body = read_json(payload)
    try:
        is_genuine = _is_result(method, body) if status == 200 else _is_refusal(status, body)
    except ValidationError:
        is_genuine = False
    if not is_genuine:
        raise NetworkError(f"the reply, with status {status}, is not the Bot API's")
    if status == 401:
        raise RejectedTokenError("the token is rejected")


def _is_result(method: str, body: object) -> bool:
    if not isinstance(body, dict) or body.get("ok") is not True or body.get("result") is None:
        return False
    if shape := _RESULTS.get(method):
        shape.validate_python(body["result"])
    return True


def _is_refusal(status: int, body: object) -> bool:
    return status >= 400 and _Refusal.model_validate(body).error_code in (status, None)


@lru_cache(maxsize=1)
def read_json(payload: bytes) -> Any:
    """None if it is no JSON. PTB asks for a reply right after it was checked, hence the cache."""
    try:
        return json.loads(payload.decode(errors="replace"))
    except (ValueError, RecursionError):
        return None
