"""Telling the Bot API's replies from those of a proxy, a firewall or a broken server."""

import json
from contextlib import suppress
from types import GenericAlias
from typing import Annotated, Any, Final, Literal, TypeAlias

from pydantic import ConfigDict, Field, TypeAdapter, create_model
from telegram.error import NetworkError, TelegramError

_Seconds: TypeAlias = Annotated[int, Field(ge=0, lt=2**32)]


class RejectedTokenError(TelegramError):
    """PTB's `InvalidToken` also stands for an unknown method."""


def _shape(**fields: Any) -> Any:
    """Each field has a type or, if it may be missing, a type and a default."""
    return create_model("Reply", __config__=ConfigDict(strict=True), **fields)


_ADVICE: Final = _shape(retry_after=(_Seconds | None, None), migrate_to_chat_id=(int | None, None))
_REFUSAL: Final = _shape(
    ok=Literal[False],
    error_code=(int | None, None),
    description=str,
    parameters=(_ADVICE | None, None),
)
_MESSAGE: Final = _shape(message_id=int)
_ADMIN: Final = _shape(user=_shape(id=int))
# What the bot reads of each result.
_SHAPES: Final = {
    **dict.fromkeys(("sendMessage", "sendPhoto", "sendDocument", "copyMessage"), _MESSAGE),
    "getMe": _shape(id=int, username=str),
    "getUpdates": list,
    "getChatMember": _shape(status=str),
    "getChatAdministrators": GenericAlias(list, _ADMIN),
    "getMyDescription": _shape(description=str),
    "getWebhookInfo": _shape(
        url=str,
        pending_update_count=(int, 0),
        last_error_date=(_Seconds, 0),
        last_error_message=(str, ""),
        allowed_updates=(list[str] | None, None),
    ),
}
_RESULTS: Final = {method: TypeAdapter(shape) for method, shape in _SHAPES.items()}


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
        refusal = _REFUSAL.model_validate(read_json(payload))
    except ValueError:
        raise _not_the_apis(status) from None
    if status < 400 or refusal.error_code not in (status, None):
        raise _not_the_apis(status)
    if status == 401:
        raise RejectedTokenError("the token is rejected")


def _not_the_apis(status: int) -> NetworkError:
    return NetworkError(f"the reply, with status {status}, is not the Bot API's")
