"""Telling the Bot API's replies from those of a proxy, a firewall or a broken server."""

import json
from typing import Annotated, Any, Final, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter
from telegram.error import NetworkError, TelegramError

_Seconds: TypeAlias = Annotated[int, Field(ge=0, lt=2**32)]


class RejectedTokenError(TelegramError):
    """PTB's `InvalidToken` also stands for an unknown method."""


class _Shape(BaseModel):
    model_config = ConfigDict(strict=True)


class _Success(_Shape):
    ok: Literal[True]
    result: Any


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


_ANYTHING: Final[TypeAdapter[Any]] = TypeAdapter(Any)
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


def check_reply(method: str, status: int, payload: bytes) -> None:
    """Lets through only Telegram's own results and refusals, which PTB then reads."""
    try:
        body = json.loads(payload.decode(errors="replace"))
        if status == 200:
            result = _Success.model_validate(body).result
            is_genuine = _RESULTS.get(method, _ANYTHING).validate_python(result) is not None
        else:
            is_genuine = status >= 400 and _Refusal.model_validate(body).error_code in (
                status,
                None,
            )
    except (ValueError, RecursionError):
        is_genuine = False
    if not is_genuine:
        raise NetworkError(f"the reply, with status {status}, is not the Bot API's")
    if status == 401:
        raise RejectedTokenError("the token is rejected")
